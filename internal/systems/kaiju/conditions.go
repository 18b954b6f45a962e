package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// The conditions that the rules themselves give. Each is in base.yaml, where its size is read as its successes.
const (
	crashed    = "crashed"
	groggy     = "groggy"
	drained    = "drained"
	distracted = "distracted"
	confounded = "confounded"
	injured    = "injured"
	// impaired is what a called effect leaves. It has a bonus of its own for each such shot.
	impaired = "impaired"
)

func penaltyOf(condition string, size int, end effects.End) effects.Effect {
	return effects.Effect{Power: condition, Condition: true, End: end, Terms: effects.Terms{Successes: size}}
}

func (g *Game) endAfter(span rules.Span) effects.End { return effects.End{Until: g.Clock.Add(span)} }

func impairment(trait Trait, by int) effects.Effect {
	e := penaltyOf(impaired, 0, effects.End{Fight: true})
	e.Modifiers = []effects.Bonus{{On: string(trait), Of: qRating.Name, Amount: -by}}
	return e
}

// afflict starts an effect in place of any like it, except that injuries and called effects add up.
func (g *Game) afflict(t *rules.Table, c *Character, e effects.Effect, rule *rules.Rule) {
	addsUp := e.Condition && (e.Power == injured || e.Power == impaired)
	if old := c.condition(e.Power); addsUp && old != nil && old.End == e.End {
		e.Successes += old.Successes
		e.Modifiers = slices.Concat(old.Modifiers, e.Modifiers)
	}
	g.Referee().Put(c, e)
	if t.Worded {
		t.Whisper(c, rule, "%s is at %s (%s).", c, g.describeAffliction(c, &e), shownName(&e))
	}
}

// condition finds a condition that c is in, or returns nil.
func (c *Character) condition(name string) *effects.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Condition && e.Power == name {
			return e
		}
	}
	return nil
}

// wholeFight is what goes by as a fight ends. Whatever is counted in rounds ends with it.
var wholeFight = effects.Elapsed{Fight: true, Rounds: 1 << 20}

func endsWithFight(e effects.End) bool { return e.Fight || e.Rounds > 0 }

type conditionArgs struct {
	effects.ConditionArgs
	Bonus int `key:"bonus" range:"-20..20" help:"What it adds to checks, or takes away."`
}

func (g *Game) conditionCommand(t *rules.Table, a *conditionArgs) {
	g.Referee().Impose(t, &a.ConditionArgs, effects.Bonus{Of: qBonus.Name, Amount: a.Bonus})
}
