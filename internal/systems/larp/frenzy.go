package larp

import "snarl.example/snarl/internal/rules"

type frenzyArgs struct {
	Who *Character `arg:"NAME" help:"Who is tested."`
	Throwing
}

func (g *Game) frenzy(t *rules.Table, a *frenzyArgs) {
	c := a.Who
	g.requireConscious(t, c)
	t.Require(c.Rage.Permanent > 0, ruleFrenzy, "%s has no Rage", c)
	t.Require(!c.Frenzy, ruleFrenzy, "%s is in frenzy already", c)
	ch := challenge{in: willpower, purpose: "frenzy test", attacker: side{who: c}, sealed: a.Sealed, equalsWin: true}
	resisted := g.resolveStatic(t, &ch, c.Rage.Current)
	c.Frenzy = !resisted
	if c.Frenzy {
		t.Mark(c, rules.Frenzies)
		t.Tell(ruleFrenzy, "%s frenzies.", c)
	} else {
		t.Tell(ruleFrenzy, "%s keeps control.", c)
	}
}
