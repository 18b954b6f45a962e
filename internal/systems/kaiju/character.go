package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/grip"
	"snarl.example/snarl/internal/words"
)

// A Character is a sheet and all that has happened to it. Its lists and maps
// are replaced, never changed in place, so a plain copy is a safe one.
type Character struct {
	rules.Persona

	Kind      Kind      `json:"kind,omitempty"`
	Manifests Manifests `json:"manifests,omitempty"`
	Archetype Archetype `json:"archetype,omitempty"`
	// Human holds what was given for the Human form, and Kaiju what differs in the other.
	Human Ratings `json:"human,omitempty"`
	Kaiju Ratings `json:"kaiju,omitempty"`

	Powers          []string `json:"powers,omitempty"`
	Weapons         []string `json:"weapons,omitempty"`
	Gear            []string `json:"gear,omitempty"`
	Armour          Damage   `json:"armour,omitzero"`
	Vulnerabilities []string `json:"vulnerabilities,omitempty"`
	XP              int      `json:"xp,omitempty"`
	KP              int      `json:"kp,omitempty"`

	Emotion string     `json:"emotion,omitempty"`
	Rampage []string   `json:"rampage,omitempty"`
	Desire  string     `json:"desire,omitempty"`
	Travel  rules.Span `json:"travel,omitempty"`

	Primal       int          `json:"primal,omitempty"`
	PrimalCap    int          `json:"primal_cap,omitempty"`
	Hara         rules.Points `json:"hara,omitzero"`
	Celestial    int          `json:"celestial,omitempty"`
	CelestialCap int          `json:"celestial_cap"`
	State        State        `json:"state,omitempty"`

	History
}

// History is what play has done to a character, and its ties to others.
type History struct {
	Touchstone rules.ID   `json:"touchstone,omitempty"`
	Support    []rules.ID `json:"support,omitempty"`
	Cause      rules.ID   `json:"cause,omitempty"`
	InTheWay   rules.ID   `json:"in_the_way,omitempty"`

	Stresses []Stress `json:"stresses,omitempty"`
	// DrankOn is the day of the last source that serves once a day.
	DrankOn  int      `json:"drank_on,omitempty"`
	Eruption Eruption `json:"eruption,omitzero"`
	// Groggy is set for one knocked out in an eruption, until they wake.
	Groggy bool `json:"groggy,omitempty"`
	// OutAsHuman is set for one knocked out in Human form, until they wake.
	OutAsHuman bool `json:"out_as_human,omitempty"`

	Stun Stun `json:"stun,omitempty"`
	// StunRating is what must be beaten to get up, and Tries how often that has failed.
	StunRating int     `json:"stun_rating,omitempty"`
	Tries      int     `json:"tries,omitempty"`
	Wounds     []Wound `json:"wounds,omitempty"`
	effects.Bearer
	Story []string `json:"story,omitempty"`
	grip.Grip
	Battle Battle `json:"battle,omitzero"`

	// dry is set, within one command, once the character has spent the last Primal. An eruption then crashes.
	dry bool
}

// The powers and drawbacks that rules read.
const (
	roar           = "roar"
	giantSize      = "giant-size"
	powerfulHara   = "powerful-hara"
	mothersTouch   = "mothers-touch"
	aetherial      = "aetherial"
	bestowal       = "bestowal"
	harvesting     = "harvesting"
	conversion     = "conversion"
	noLandingGears = "no-landing-gears"
	focus          = "focus"
)

var knownPowers = []string{
	roar, giantSize, powerfulHara, mothersTouch, aetherial, bestowal, harvesting, conversion, noLandingGears, focus,
}

func (c *Character) has(power string) bool { return slices.Contains(c.Powers, power) }

func (c *Character) erupted() bool { return c.State == steering || c.State == rampaging }

// onItsWay reports whether c is a summoned Kaiju that has been called, and has not come yet.
func (c *Character) onItsWay() bool { return c.Eruption.Arrives != 0 }

// absent reports whether nothing of c is here yet: it is on its way, and its Human half is another character.
func (c *Character) absent() bool { return c.onItsWay() && c.Touchstone != 0 }

// travels reports whether c's Kaiju takes time to come.
func (c *Character) travels() bool { return c.Manifests == summoned && c.Travel > 0 }

// isRampagingHere reports whether c is rampaging here and now. One that is on its way has yet to roll to steer.
func (c *Character) isRampagingHere() bool { return c.State == rampaging && !c.onItsWay() }

// atPeace reports whether c is a Kaiju with no eruption or walk under way or coming.
func (c *Character) atPeace() bool {
	return c.Kind == kindKaiju && c.State == human && !c.Eruption.Coming
}

// inForm reports whether an eruption or a walk has brought the Kaiju form, which may since have fallen.
func (c *Character) inForm() bool {
	return c.burnsPrimal() || c.Eruption.Fallen
}

// burnsPrimal reports whether c is up and about in Kaiju form, which costs Primal in each round of a fight.
func (c *Character) burnsPrimal() bool { return (c.erupted() || c.State == abroad) && !c.onItsWay() }

// monstrous reports whether the Kaiju form is here, even if it lies senseless. A permanent Kaiju's always is.
func (c *Character) monstrous() bool {
	return c.Kind == kindKaiju && (c.Manifests == permanent || c.inForm())
}

func (c *Character) isDown() bool { return c.State >= out }

func (c *Character) inPlay() bool { return c.State != dead && c.State != banished }

// clearStunAndEruption ends any stun, and all that is left of an eruption.
func (c *Character) clearStunAndEruption() {
	c.Stun = unstunned
	c.Groggy = false
	c.OutAsHuman = false
	c.Eruption = Eruption{}
}

func (c *Character) giant() bool { return c.monstrous() && c.has(giantSize) }

// State is where a character stands between the Human and the monster.
type State uint8

const (
	human State = iota
	steering
	rampaging
	abroad
	out
	dead
	banished
)

var states = words.NewEnum[State]("state", "human", "steering", "rampaging", "abroad", "out", "dead", "banished")

func (s State) String() string                   { return states.Name(s) }
func (s State) MarshalText() ([]byte, error)     { return states.Text(s) }
func (s *State) UnmarshalText(text []byte) error { return states.Parse(s, text) }
func (State) Choices() []string                  { return states.Names() }
