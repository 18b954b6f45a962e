package larp

import (
	"maps"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/grip"
	"snarl.example/snarl/internal/words"
)

// A Character is a sheet and all that has happened to it. Its lists and maps
// are replaced, never changed in place, so a plain copy is a safe one.
type Character struct {
	rules.Persona

	Kind      Kind                     `json:"kind,omitempty"`
	Breed     garou.Breed              `json:"breed,omitempty"`
	Rank      int                      `json:"rank,omitempty"`
	Physical  Traits                   `json:"physical,omitempty"`
	Social    Traits                   `json:"social,omitempty"`
	Mental    Traits                   `json:"mental,omitempty"`
	Negatives []string                 `json:"negatives,omitempty"`
	Abilities map[Ability]rules.Points `json:"abilities,omitempty"`
	Rage      rules.Points             `json:"rage"`
	Gnosis    rules.Points             `json:"gnosis"`
	Willpower rules.Points             `json:"willpower"`

	Gifts        []string `json:"gifts,omitempty"`
	Fetishes     []string `json:"fetishes,omitempty"`
	Talens       []string `json:"talens,omitempty"`
	Weapons      []string `json:"weapons,omitempty"`
	Gear         []string `json:"gear,omitempty"`
	Doublings    int      `json:"doublings,omitempty"`
	ExtraActions int      `json:"extra_actions,omitempty"`
	ExtraHealth  int      `json:"extra_health,omitempty"`

	State
}

// maxSlowed is the most steps that hamstringing can take away.
const maxSlowed = 50

// State is what play has done to a character.
type State struct {
	Form garou.Form `json:"form,omitempty"`
	// FormLost counts form traits lost in bids. Shifting does not bring them back.
	FormLost int           `json:"form_lost,omitempty"`
	Damage   damage.Levels `json:"damage,omitzero"`
	Dead     bool          `json:"dead,omitempty"`
	Frenzy   bool          `json:"frenzy,omitempty"`
	Unseen   bool          `json:"unseen,omitempty"`
	Disarmed bool          `json:"disarmed,omitempty"`
	Slowed   int           `json:"slowed,omitempty"`
	InUmbra  bool          `json:"in_umbra,omitempty"`
	grip.Grip
	Near []rules.ID `json:"near,omitempty"`
	// StandsBy is the character's own choice. Unlike Near it goes one way, and ends with the fight.
	StandsBy []rules.ID `json:"stands_by,omitempty"`
	effects.Bearer
	Round Round `json:"round,omitzero"`
}

// Kind is what sort of creature a character is.
type Kind uint8

const (
	kindGarou Kind = iota
	kindHuman
	kindOther
)

var kinds = words.NewEnum[Kind]("kind", "garou", "human", "other")

func (k Kind) String() string                   { return kinds.Name(k) }
func (k Kind) MarshalText() ([]byte, error)     { return kinds.Text(k) }
func (k *Kind) UnmarshalText(text []byte) error { return kinds.Parse(k, text) }
func (Kind) Choices() []string                  { return kinds.Names() }

// traits returns nil for Gnosis and Willpower.
func (c *Character) traits(in category) *Traits {
	return [...]*Traits{&c.Physical, &c.Social, &c.Mental, nil, nil}[in]
}

// temper returns nil for the three categories of traits.
func (c *Character) temper(in category) *rules.Points {
	return [...]*rules.Points{nil, nil, nil, &c.Gnosis, &c.Willpower}[in]
}

func (g *Game) formTraits(c *Character) int { return max(0, g.data.Forms[c.Form].Traits-c.FormLost) }

// biddable counts what c can still bid in a category.
func (g *Game) biddable(c *Character, in category) int {
	if temper := c.temper(in); temper != nil {
		return temper.Current
	}
	n := c.traits(in).points().Current
	if in == physical {
		n += g.formTraits(c)
	}
	return n
}

// setAbility sets an ability's levels. One with no permanent level leaves the sheet.
func (c *Character) setAbility(ability Ability, levels rules.Points) {
	if c.Abilities[ability] == levels {
		return
	}
	next := map[Ability]rules.Points{}
	maps.Copy(next, c.Abilities)
	next[ability] = levels
	if levels.Permanent == 0 {
		delete(next, ability)
	}
	c.Abilities = next
}

// replaceList replaces one of a character's lists, unless the new one is equal.
// The journal takes a list that was replaced as a sign that its character has changed.
func replaceList[L ~[]E, E comparable](list *L, next L) {
	if !slices.Equal(*list, next) {
		*list = next
	}
}
