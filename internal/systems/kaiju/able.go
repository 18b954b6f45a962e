package kaiju

import "snarl.example/snarl/internal/rules"

func (g *Game) requireConscious(t *rules.Table, c *Character) {
	t.Require(c.State != out, ruleKnockedOut, "%s is knocked out", c)
	t.Require(c.State != banished, ruleBanish, "%s is banished", c)
	t.Require(c.State != dead, ruleCheck, "%s is dead", c)
}

func (g *Game) requireTarget(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleCheck, "%s needs someone else for that", c)
	}
	g.requireConscious(t, target)
}

// requireAbleToAct refuses any action, even a free one, to one who can take none.
func (g *Game) requireAbleToAct(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	t.Require(c.Eruption.Arrives == 0, ruleManifest, "%s's Kaiju is still on its way", c)
	t.Require(c.Stun != knockedDown || g.fightOf(c) == nil, ruleStun, "%s is knocked down", c)
}

// requireUnhindered refuses one who cannot act, or is held.
func (g *Game) requireUnhindered(t *rules.Table, c *Character) {
	g.requireAbleToAct(t, c)
	g.requireUnheld(t, c)
}

func (g *Game) requireUnheld(t *rules.Table, c *Character) {
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and can only break free", c)
}
