package kaiju

import "snarl.example/snarl/internal/words"

// Kind is what sort of creature a character is.
type Kind uint8

const (
	kindKaiju Kind = iota
	kindHuman
	kindCelestial
)

var kinds = words.NewEnum[Kind]("kind", "kaiju", "human", "celestial")

func (k Kind) String() string                   { return kinds.Name(k) }
func (k Kind) MarshalText() ([]byte, error)     { return kinds.Text(k) }
func (k *Kind) UnmarshalText(text []byte) error { return kinds.Parse(k, text) }
func (Kind) Choices() []string                  { return kinds.Names() }

// Manifests is how a Kaiju comes into the world.
type Manifests uint8

const (
	transformation Manifests = iota
	possession
	summoned
	permanent
)

var manifests = words.NewEnum[Manifests]("way to manifest", "transformation", "possession", "summoned", "permanent")

func (m Manifests) String() string                   { return manifests.Name(m) }
func (m Manifests) MarshalText() ([]byte, error)     { return manifests.Text(m) }
func (m *Manifests) UnmarshalText(text []byte) error { return manifests.Parse(m, text) }
func (Manifests) Choices() []string                  { return manifests.Names() }

// Archetype is what sort of monster a Kaiju is.
type Archetype uint8

const elderGod Archetype = 8

var archetypes = words.NewEnum[Archetype]("archetype",
	"giant", "messenger", "dragon", "guardian", "queen", "true-form", "construct", "bogeyman", "elder-god")

func (a Archetype) String() string                   { return archetypes.Name(a) }
func (a Archetype) MarshalText() ([]byte, error)     { return archetypes.Text(a) }
func (a *Archetype) UnmarshalText(text []byte) error { return archetypes.Parse(a, text) }
func (Archetype) Choices() []string                  { return archetypes.Names() }
