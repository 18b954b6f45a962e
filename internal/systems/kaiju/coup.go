package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

var askProceed = &rules.Prompt{
	Key: "proceed", Rule: ruleCoup, Choices: []string{"yes", "no", "focus"},
	Unanswered: rules.No,
	Help:       "Whether to go through with a coup de grace, or with Focus to feed and not kill.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "Kill", Help: "They die for good."},
		{Word: "no", Label: "Hold back", Help: "They live, and nothing changes."},
		{Word: "focus", Label: "Feed on them", Help: "They live, at -2 to all actions for a day."},
	},
}

type coupArgs struct {
	Who    *Character `arg:"NAME" help:"Who does it."`
	Target *Character `arg:"TARGET" help:"To whom."`
}

func (g *Game) coupDeGrace(t *rules.Table, a *coupArgs) {
	c, target := a.Who, a.Target
	if target.State != out || target.Kind != kindKaiju && !g.isTouchstone(target) {
		t.Refuse(ruleCoup, "%s is not a Kaiju or a touchstone who lies knocked out", target)
		return
	}
	g.requireSelfCommand(t, c)
	g.requireReach(t, c, target)
	g.requireAllowed(t, c, target, toAttack)
	ward := Ward{Character: target.ID}
	// A Kaiju on guard stops even a friend.
	for _, guard := range slices.Concat(g.guardsOf(t, ward), g.lapsedGuardsOf(t, ward)) {
		t.Require(guard.Kind != kindKaiju || guard == c, ruleCoup, "%s guards %s", guard, target)
	}
	g.requireFreeWayTo(t, c, ward)
	answer := g.askToKill(t, c, target)
	switch answer {
	case "yes":
		t.Tell(ruleCoup, "%s kills %s.", c, target)
		g.die(t, target)
		if touchstone := g.character(target.Touchstone); touchstone != nil && touchstone.State != dead {
			t.Tell(ruleCoup, "%s dies too.", touchstone)
			g.die(t, touchstone)
		}
	case "focus":
		t.Tell(ruleFocus, "%s feeds on %s, who lives.", c, target)
		g.afflict(t, target, penaltyOf(drained, 2, g.endAfter(rules.Day)), ruleFocus)
		g.feed(t, &whoArgs{c})
	default:
		t.Tell(ruleCoup, "%s holds back.", c)
	}
}

func (g *Game) isTouchstone(c *Character) bool {
	return slices.ContainsFunc(g.Characters, func(other *Character) bool { return other.Touchstone == c.ID })
}

// askToKill asks whether c goes through with it. One who could neither kill nor feed is refused at once.
func (g *Game) askToKill(t *rules.Table, c, target *Character) string {
	requireDeadly := func() {
		t.Require(!target.has(giantSize) || target.OutAsHuman || g.dealsEpicDamage(t, c), ruleCoup,
			"%s is Giant-Size, and only Epic damage can kill it", target)
	}
	if !c.has(focus) {
		requireDeadly()
	}
	q := t.Question(askProceed, c,
		"This kills %s for good, and a Kaiju and its touchstone die together. Does %s go through with it?", target, c)
	if c.has(focus) {
		q.OfferIf("yes", requireDeadly)
	} else {
		q.Offer("yes")
	}
	q.Offer("no")
	q.OfferIf("focus", func() {
		t.Require(c.has(focus), ruleFocus, "%s does not have Focus", c)
		t.Require(target.Kind == kindKaiju, ruleFocus, "only a fallen Kaiju can be fed on")
		t.Require(target.condition(drained) == nil, ruleFocus, "%s is drained already", target)
	})
	q.Ask()
	return q.Answer()
}

func (g *Game) dealsEpicDamage(t *rules.Table, c *Character) bool {
	isEpic := func(name string) bool { return datafile.Get(g.data.Weapons, name).Epic }
	carried := !c.Battle.Disarmed && slices.ContainsFunc(c.Weapons, isEpic)
	granted := slices.ContainsFunc(g.grantedWeapons(c), func(w *weapon) bool { return w.Epic })
	epic, _ := g.ofSheet(t, c, qEpic, effects.OneIf(c.giant() || carried || granted))
	return epic > 0
}
