package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

type child uint8

const (
	noChild    child = 0
	metisChild child = 3
)

var children = words.NewEnum[child]("child", "no", "human", "wolf", "metis")

func (c child) String() string                   { return children.Name(c) }
func (c child) MarshalText() ([]byte, error)     { return children.Text(c) }
func (c *child) UnmarshalText(text []byte) error { return children.Parse(c, text) }
func (child) Choices() []string                  { return children.Names() }

// metisTrimester is 0 for one who carries no metis.
func (ch *Chronicle) metisTrimester(c *w20.Character) int {
	if page := ch.page(c); ch.House.Pregnancy && page.Child == metisChild && !c.Dead {
		return max(page.Trimester, 1)
	}
	return 0
}

// RequireCanShift stops shifting in the final days.
func (ch *Chronicle) RequireCanShift(t *rules.Table, c *w20.Character) {
	page := ch.page(c)
	due := ch.House.Pregnancy && page.FinalDays && page.Child != noChild && page.Child != metisChild && !c.Dead
	t.Require(!due, rulePregnancy, "%s is in her final days, and cannot shift", c)
}

func (ch *Chronicle) adjustShift(t *rules.Table, c *w20.Character, k *w20.Check) {
	to, shifting := k.ShiftTarget()
	switch {
	case !shifting || ch.metisTrimester(c) < 2:
	case to == garou.Crinos:
		k.Against.Add("carrying a metis", -1)
		t.Whisper(c, rulePregnancy, "%s's body wants to be in Crinos.", c)
	default:
		k.Against.Add("carrying a metis", 1)
		t.Whisper(c, rulePregnancy, "%s's body fights any form but Crinos.", c)
	}
}

var (
	askProceed = &rules.Prompt{
		Key: "proceed", Rule: ruleStrain, Choices: rules.YesNo, Unanswered: rules.No,
		Help: "Whether to go through with a shift that can do aggravated damage.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Shift anyway", Help: "Ending in any form but Crinos does 3 aggravated."},
			{Word: "no", Label: "Do not shift", Help: "She stays as she is, and pays nothing."},
		},
	}
	askWithstand = &rules.Prompt{
		Key: "withstand", Rule: ruleWithstand, Choices: rules.YesNo, Unanswered: rules.Yes,
		Help: "Whether to resist being forced out of Crinos.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Resist", Help: "Rolls Stamina + Primal-Urge to stay in Crinos."},
			{Word: "no", Label: "Give in", Help: "She changes form, with no roll."},
		},
	}
)

// ConfirmShift asks before a shift that can hurt.
func (ch *Chronicle) ConfirmShift(t *rules.Table, c *w20.Character, nearest, furthest garou.Form) bool {
	if ch.metisTrimester(c) < 3 || nearest == garou.Crinos && furthest == garou.Crinos {
		return true
	}
	goesOn := t.Confirm(askProceed, c, "If the shift ends in any form but Crinos, %s takes 3 aggravated. Go on?", c)
	if !goesOn {
		t.Whisper(c, ruleStrain, "%s stays as she is.", c)
	}
	return goesOn
}

// ResistShift offers the roll to stay in Crinos, and reports whether it was made and succeeded.
func (ch *Chronicle) ResistShift(t *rules.Table, g *w20.Game, c *w20.Character) bool {
	if ch.metisTrimester(c) < 2 || c.Form != garou.Crinos {
		return false
	}
	resists := t.Confirm(askWithstand, c, "%s is being forced out of Crinos. Resist?", c)
	if !resists {
		return false
	}
	k := g.Check(t, c, w20.Pool{"stamina", "primal-urge"}, 5, true)
	k.Purpose, k.Rule = "staying in Crinos", ruleWithstand
	if k.Pool.Total < 1 {
		return false
	}
	outcome := g.Roll(t, &k)
	if outcome.Value == 0 {
		return false
	}
	t.Tell(ruleWithstand, "%s stays in Crinos.", c)
	return true
}

// Shifted does the damage of the strain.
func (ch *Chronicle) Shifted(t *rules.Table, g *w20.Game, c *w20.Character) {
	if ch.metisTrimester(c) == 3 && c.Form != garou.Crinos {
		t.Tell(ruleStrain, "The strain tears at %s.", c)
		g.Wound(t, c, damage.Of(damage.Aggravated, 3))
	}
}
