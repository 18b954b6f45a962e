package kaiju

import "snarl.example/snarl/internal/rules"

func (g *Game) requireConscious(t *rules.Table, c *Character) {
	t.Require(c.State != out, ruleKnockedOut, "%s is knocked out", c)
	t.Require(c.State != banished, ruleBanish, "%s is banished", c)
	t.Require(c.State != dead, ruleCheck, "%s is dead", c)
}

// requireAbleToAct refuses any action, even a free one, to one who is senseless, absent or stunned.
func (g *Game) requireAbleToAct(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	g.requireArrived(t, c)
	g.requireAllowed(t, c, nil, toAct)
	if c.Stun != unstunned && g.fightOf(c) != nil {
		t.Require(c.Stun != knockedDown, ruleStun, "%s is knocked down", c)
		t.Require(c.Stun != dazed, ruleStun, "%s is stunned, and can do nothing until that has cost a go", c)
	}
}

func (g *Game) canAct(t *rules.Table, c *Character) bool {
	return t.Allows(func() { g.requireAbleToAct(t, c) })
}

func (g *Game) requireArrived(t *rules.Table, c *Character) {
	t.Require(!c.onItsWay(), ruleManifest, "%s's Kaiju is still on its way", c)
}

// requireUnhindered refuses one who cannot act, or is on either side of a hold.
func (g *Game) requireUnhindered(t *rules.Table, c *Character) {
	g.requireAbleToAct(t, c)
	g.requireFreeHands(t, c, nil)
}

// requireSelfCommand refuses one who is hindered or rampaging.
func (g *Game) requireSelfCommand(t *rules.Table, c *Character) {
	g.requireUnhindered(t, c)
	g.requireNoRampage(t, c)
}

// requireFreeHands refuses one who is held. It also refuses a holder, unless the target is the one held.
// The target is nil for anything that a holder cannot do at all.
func (g *Game) requireFreeHands(t *rules.Table, c, target *Character) {
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and can only break free", c)
	if target == nil || target.HeldBy != c.ID {
		g.requireNoCaptive(t, c)
	}
}

func (g *Game) requireNoCaptive(t *rules.Table, c *Character) {
	for _, other := range g.Characters {
		if other.HeldBy == c.ID {
			t.Require(false, ruleGrapple, "%s holds %s, and must release them to do that", c, other)
			return
		}
	}
}

// requireTarget refuses a target who is not someone else, conscious and within reach.
func (g *Game) requireTarget(t *rules.Table, c, target *Character) {
	g.requireOther(t, c, target)
	g.requireReach(t, c, target)
}

// requireCanAttack refuses a target whom c cannot attack, whatever the weapon.
func (g *Game) requireCanAttack(t *rules.Table, c, target *Character) {
	g.requireTarget(t, c, target)
	g.requireFreeHands(t, c, target)
	g.requireAllowed(t, c, target, toAttack)
}

func (g *Game) requireOther(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleCheck, "%s needs someone else for that", c)
	}
	g.requireConscious(t, target)
}

// requireReach refuses a target who is not there, or is in a fight that c is not in.
// Actions are not counted outside a fight, so an outsider could otherwise act on it without end.
func (g *Game) requireReach(t *rules.Table, c, target *Character) {
	if target.absent() {
		g.requireArrived(t, target)
	}
	f := g.fightOf(target)
	t.Require(f == nil || f.Has(c.ID), rules.RuleTurn, "%s is in a fight, which %s must join first", target, c)
}
