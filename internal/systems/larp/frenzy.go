package larp

import "snarl.example/snarl/internal/rules"

type frenzyArgs struct {
	Who *Character `arg:"NAME" several:"yes" help:"Who is tested."`
	Contest
}

func (g *Game) requireCanFrenzy(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	t.Require(c.Rage.Permanent > 0, ruleFrenzy, "%s has no Rage", c)
	t.Require(!c.Frenzy, ruleFrenzy, "%s is in frenzy already", c)
	g.requireAllowed(t, c, nil, toFrenzy)
}

func (g *Game) frenzy(t *rules.Table, a *frenzyArgs) {
	g.requireCanFrenzy(t, a.Who)
	g.testFrenzy(t, a.Who, a.Throwing)
}

func (g *Game) testFrenzy(t *rules.Table, c *Character, how Throwing) {
	ch := challenge{in: willpower, purpose: "frenzy test", manner: tagFrenzyTest, throwing: how}
	ch.equalsWin = true
	ch.attacker.who = c
	ch.aim = "keep from frenzy"
	resisted := g.resolveStatic(t, &ch, c.Rage.Current)
	if resisted {
		c.Frenzy = false
		t.Tell(ruleFrenzy, "%s keeps control.", c)
	} else {
		g.startFrenzy(t, c)
	}
}

func (g *Game) startFrenzy(t *rules.Table, c *Character) {
	c.Frenzy = true
	t.Mark(c, rules.Frenzies)
	t.Tell(ruleFrenzy, "%s frenzies.", c)
	g.raiseMoment(t, onFrenzies, c, "", 0)
}
