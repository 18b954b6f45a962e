package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

var askProceed = &rules.Prompt{
	Key: "proceed", Rule: ruleCoup, Choices: []string{"yes", "no", "focus"},
	Help: "Whether to go through with a coup de grace, or with Focus to feed and not kill.",
}

type coupArgs struct {
	Who    *Character `arg:"NAME" help:"Who does it."`
	Target *Character `arg:"TARGET" help:"To whom."`
}

func (g *Game) coupDeGrace(t *rules.Table, a *coupArgs) {
	c, target := a.Who, a.Target
	if target.Kind != kindKaiju || target.State != out {
		t.Refuse(ruleCoup, "%s is not a Kaiju who lies knocked out", target)
		return
	}
	g.requireUnhindered(t, c)
	g.requireNoRampage(t, c)
	for _, guard := range g.guardsOf(Ward{Character: target.ID}) {
		t.Require(guard.Kind != kindKaiju || guard == c, ruleCoup, "%s guards %s", guard, target)
	}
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
		g.affect(t, target, Effect{Source: "drained", Modifier: -2, Until: g.Clock.Add(rules.Day)}, ruleFocus)
		g.feed(t, &whoArgs{c})
	default:
		t.Tell(ruleCoup, "%s holds back.", c)
	}
}

// askToKill asks whether c goes through with it. One who could neither kill nor feed is refused at once.
func (g *Game) askToKill(t *rules.Table, c, target *Character) string {
	requireDeadly := func() {
		t.Require(!target.has(giantSize) || g.dealsEpicDamage(c), ruleCoup,
			"%s is Giant-Size, and only Epic damage can kill it", target)
	}
	if !c.has(focus) {
		requireDeadly()
	}
	q := t.Question(askProceed, c, "This kills %s and its touchstone for good. Does %s go through with it?", target, c)
	if c.has(focus) {
		q.OfferIf("yes", requireDeadly)
	} else {
		q.Offer("yes")
	}
	q.Offer("no")
	q.OfferIf("focus", func() {
		drained := slices.ContainsFunc(target.Effects, func(e Effect) bool { return e.Source == "drained" })
		t.Require(c.has(focus), ruleFocus, "%s does not have Focus", c)
		t.Require(!drained, ruleFocus, "%s is drained already", target)
	})
	q.Ask()
	return q.Answer()
}

func (g *Game) dealsEpicDamage(c *Character) bool {
	epic := func(name string) bool { return datafile.Get(g.data.Weapons, name).Epic }
	return c.giant() || slices.ContainsFunc(c.Weapons, epic)
}
