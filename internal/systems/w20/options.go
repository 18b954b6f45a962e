package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// HouseRules are a table's options.
type HouseRules struct {
	IgnoreOnes       bool        `json:"ignore_ones,omitempty"`
	Tens             tens        `json:"tens,omitempty"`
	LowestDifficulty int         `json:"lowest_difficulty"`
	OnesCancelDamage bool        `json:"ones_cancel_damage,omitempty"`
	AuspiceMoon      bool        `json:"auspice_moon,omitempty"`
	RankCalm         bool        `json:"rank_calm,omitempty"`
	BeastWithin      beastWithin `json:"beast_within,omitempty"`
	InitiativeOnce   bool        `json:"initiative_once,omitempty"`
	AutoNext         bool        `json:"auto_next,omitempty"`
	Outnumbered      bool        `json:"outnumbered,omitempty"`
}

// Options lists the house rules.
func (g *Game) Options() keyset.Keys {
	h := &g.House
	return append(headed(keyset.Keys{
		keyset.Either("ones", "Whether a 1 takes away a success. Either way it can botch.",
			&h.IgnoreOnes, "cancel", "ignore").For(rulePool),
		keyset.Choice("tens", "When a 10 counts double, or rolls another die.", &h.Tens).For(rulePool),
		keyset.Number("lowest-difficulty", "Modifiers take no difficulty below this.",
			&h.LowestDifficulty, 2, 10).For(rulePool),
		keyset.Either("ones-on-damage", "Whether a 1 takes away a success on damage and soak rolls.",
			&h.OnesCancelDamage, "ignore", "cancel").For(ruleSoak),
		keyset.Toggle("auspice-moon", "Rage rolls are 1 easier under the auspice's moon or in Crinos.",
			&h.AuspiceMoon).For(ruleRageRoll),
		keyset.Toggle("rank-calm",
			"Rage rolls are 1 harder at rank 3 and 2 from rank 4. Frenzy takes 5 successes at rank 5, and 6 at rank 6.",
			&h.RankCalm).For(ruleRageRoll),
		keyset.Choice("beast-within", "Which Rage is compared with permanent Willpower on social rolls.",
			&h.BeastWithin).For(ruleBeastWithin),
		keyset.Either("initiative", "How often initiative is rolled in a fight.",
			&h.InitiativeOnce, "each-turn", "once").For(ruleInitiative),
		keyset.Toggle("outnumbered", "Each close opponent after the first makes attacks and defences 1 harder.",
			&h.Outnumbered).For(ruleOutnumbered),
		keyset.Toggle("auto-next", "A go ends by itself once its last action is taken.",
			&h.AutoNext).For(rules.RuleTurn),
	}), g.variant().Options().Under("This chronicle")...)
}

type tens uint8

const (
	tensSpecialty tens = iota
	tensAlwaysDouble
	tensExplode
	tensExplodeWithSpecialty
)

var tensNames = words.NewEnum[tens]("value", "specialty", "always-double", "explode", "explode-with-specialty")

func (t tens) String() string                   { return tensNames.Name(t) }
func (t tens) MarshalText() ([]byte, error)     { return tensNames.Text(t) }
func (t *tens) UnmarshalText(text []byte) error { return tensNames.Parse(t, text) }
func (tens) Choices() []string                  { return tensNames.Names() }

type beastWithin uint8

const (
	beastPermanent beastWithin = iota
	beastCurrent
	beastOff
)

var beastNames = words.NewEnum[beastWithin]("value", "permanent", "current", "off")

func (b beastWithin) String() string                   { return beastNames.Name(b) }
func (b beastWithin) MarshalText() ([]byte, error)     { return beastNames.Text(b) }
func (b *beastWithin) UnmarshalText(text []byte) error { return beastNames.Parse(b, text) }
func (beastWithin) Choices() []string                  { return beastNames.Names() }
