package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/chronicle"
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

	Kind Kind `json:"kind,omitempty"`
	// Fera names a people of the data. Their breeds and forms are kept as the Garou's that they are like.
	Fera    string        `json:"fera,omitempty"`
	Breed   garou.Breed   `json:"breed,omitempty"`
	Auspice garou.Auspice `json:"auspice,omitempty"`
	Tribe   string        `json:"tribe,omitempty"`
	Pack    string        `json:"pack,omitempty"`
	Bond    Bond          `json:"bond,omitzero"`
	chronicle.Standing

	// Dots holds attributes as they are in Homid, abilities and backgrounds.
	Dots      Dots         `json:"dots"`
	Rage      rules.Points `json:"rage"`
	Gnosis    rules.Points `json:"gnosis"`
	Willpower rules.Points `json:"willpower"`
	// EssenceRating replaces the sum of a spirit's Rage, Gnosis and Willpower, if it is not 0.
	EssenceRating int `json:"essence_rating,omitempty"`

	Specialties []string    `json:"specialties,omitempty"`
	Gifts       []string    `json:"gifts,omitempty"`
	KnownRites  []string    `json:"known_rites,omitempty"`
	RiteLevels  []RiteLevel `json:"rite_levels,omitempty"`
	Fetishes    []string    `json:"fetishes,omitempty"`
	Merits      []string    `json:"merits,omitempty"`
	Flaws       []string    `json:"flaws,omitempty"`
	Talens      []string    `json:"talens,omitempty"`
	Charms      []string    `json:"charms,omitempty"`
	Manoeuvres  []string    `json:"manoeuvres,omitempty"`
	Powers      []string    `json:"powers,omitempty"`
	Gear        []string    `json:"gear,omitempty"`
	Scars       []string    `json:"scars,omitempty"`
	// Weapons names those carried: the table's, or one of the character's own Arms.
	Weapons []string `json:"weapons,omitempty"`
	Arms    []Weapon `json:"arms,omitempty"`
	Armour  int      `json:"armour,omitempty"`
	Wears   string   `json:"wears,omitempty"`
	// Soaks replaces what the character's kind soaks.
	Soaks *[]damage.Type `json:"soaks,omitempty"`
	// RageDifficulty replaces the moon's, if it is not 0.
	RageDifficulty int `json:"rage_difficulty,omitempty"`
	ExtraHealth    int `json:"extra_health,omitempty"`

	State

	// settled is empty except in a simulation.
	settled settled
}

// State is what play has done to a character.
type State struct {
	Form   garou.Form    `json:"form,omitempty"`
	Damage damage.Levels `json:"damage,omitzero"`
	// Silver counts the aggravated levels that silver made.
	Silver   int    `json:"silver,omitempty"`
	Dead     bool   `json:"dead,omitempty"`
	Fell     Fall   `json:"fell,omitzero"`
	Frenzy   Frenzy `json:"frenzy,omitempty"`
	LostWolf bool   `json:"lost_wolf,omitempty"`
	grip.Grip
	// RemainedIn is the last scene with a roll to remain active. SawMoonOn is the last night with a sight of the moon.
	RemainedIn int `json:"remained_in,omitempty"`
	SawMoonOn  int `json:"saw_moon_on,omitempty"`
	// ScarredIn is the scene of the latest battle scar.
	ScarredIn int `json:"scarred_in,omitempty"`
	// SawBeastIn is the last scene in which the Delirium struck.
	SawBeastIn  int `json:"saw_beast_in,omitempty"`
	EssenceLost int `json:"essence_lost,omitempty"`
	// Rested is the rest toward healing the next aggravated level, or toward a spirit's next Essence.
	Rested rules.Span `json:"rested,omitempty"`
	// Mending is the rest toward the next level that heals naturally.
	Mending rules.Span `json:"mending,omitempty"`
	// MeditatedOn lists the days of the latest meditations.
	MeditatedOn []int `json:"meditated_on,omitempty"`
	// OwnTime is not used if the variant keeps downtime itself. See [Game.Downtime].
	OwnTime Downtime `json:"downtime,omitzero"`

	Cover  string `json:"cover,omitempty"`
	Clips  Clips  `json:"clips,omitzero"`
	Aim    Aim    `json:"aim,omitzero"`
	Ambush Ambush `json:"ambush,omitzero"`

	Realm Realm `json:"realm,omitempty"`
	// Arrives is when a crossing ends, and NextCrossing when a failed one may be tried again.
	Arrives      rules.Clock `json:"arrives,omitempty"`
	NextCrossing rules.Clock `json:"next_crossing,omitempty"`

	Tasks []Task `json:"tasks,omitempty"`
	effects.Bearer
	Turn Turn `json:"turn,omitzero"`
}

// Kind is what sort of creature a character is. What each sort has is in its [nature].
type Kind uint8

const (
	kindGarou Kind = iota
	kindFera
	kindHuman
	kindOther
	kindSpirit
	kindKinfolk
)

var kinds = words.NewEnum[Kind]("kind", "garou", "fera", "human", "other", "spirit", "kinfolk")

func (k Kind) String() string                   { return kinds.Name(k) }
func (k Kind) MarshalText() ([]byte, error)     { return kinds.Text(k) }
func (k *Kind) UnmarshalText(text []byte) error { return kinds.Parse(k, text) }
func (Kind) Choices() []string                  { return kinds.Names() }

// PackName lets the pack be named for its members.
func (c *Character) PackName() string { return c.Pack }

// Shifter reports whether c is Garou or Fera.
func (c *Character) Shifter() bool { return c.Kind == kindGarou || c.Kind == kindFera }

// isSupernatural reports whether the body is now a shifter's: it regenerates,
// soaks aggravated damage, and burns at the touch of silver.
func (c *Character) isSupernatural() bool { return c.Shifter() && !c.Breed.Mortal(c.Form) }

func (c *Character) isSpirit() bool { return c.Kind == kindSpirit }

func (c *Character) isHuman() bool { return c.Kind == kindHuman || c.Kind == kindKinfolk }

// hasRage reports whether c has Rage that can be spent, and can bring a frenzy. A spirit's is only a rating.
func (c *Character) hasRage() bool { return c.Rage.Permanent > 0 && !c.isSpirit() }

// points returns Rage, Gnosis or Willpower, and nil for any other trait.
func (c *Character) points(trait Trait) *rules.Points {
	switch trait {
	case rage:
		return &c.Rage
	case gnosis:
		return &c.Gnosis
	case willpower:
		return &c.Willpower
	}
	return nil
}

// Rating is the dice that a trait gives in the present form, and under c's powers.
func (g *Game) Rating(c *Character, trait Trait) int {
	return g.changedRating(c, trait, g.ratingIn(c, c.Form, trait))
}

func (g *Game) ratingIn(c *Character, form garou.Form, trait Trait) int {
	if place := trait.place(); place >= 0 {
		n := g.natureOf(c)
		if n.Rolls.Physical == "" {
			return max(0, c.Dots.attributes[place]+n.forms[form].bonus(trait))
		}
		trait = g.rolledTraits(c, Pool{trait}, forAnything)[0]
	}
	switch trait {
	case rage:
		return max(c.Rage.Permanent, c.Rage.Current)
	case gnosis, willpower:
		return c.points(trait).Permanent
	}
	return max(0, c.Dots.ofOther(trait))
}

// bonus is what the form adds to a trait.
func (row *physique) bonus(trait Trait) int {
	switch trait {
	case strength:
		return row.Strength
	case dexterity:
		return row.Dexterity
	case stamina:
		return row.Stamina
	case manipulation:
		return row.Manipulation
	case appearance:
		return row.Appearance
	}
	return 0
}
