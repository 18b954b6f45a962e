package w20

import "snarl.example/snarl/internal/rules"

// RequireConscious refuses anything at all to one who is dead or senseless.
func (g *Game) RequireConscious(t *rules.Table, c *Character) {
	if g.isDown(c) {
		t.Require(!c.Dead, ruleHealth, "%s is dead", c)
		t.Require(!c.slumbers(), ruleSlumber, "%s is in Slumber", c)
		t.Require(c.Dead || c.slumbers(), ruleHealth, "%s is Incapacitated", c)
	}
}

// requireHasTurn refuses one who is down, or who has lost this turn.
func (g *Game) requireHasTurn(t *rules.Table, c *Character) {
	g.RequireConscious(t, c)
	t.Require(!c.Turn.Stunned, ruleStun, "%s is stunned this turn", c)
	t.Require(!c.Turn.Forfeit, ruleFrenzy, "%s is spending this turn resisting a frenzy", c)
	g.requireAllowed(t, c, nil, toAct)
}

// RequireCanAct refuses whatever c would choose to do, if c can do nothing now.
func (g *Game) RequireCanAct(t *rules.Table, c *Character) {
	g.requireHasTurn(t, c)
	g.requireInAWorld(t, c)
}

// canAct reports whether [Game.RequireCanAct] would let c act.
func (g *Game) canAct(t *rules.Table, c *Character) bool {
	return t.Allows(func() { g.RequireCanAct(t, c) })
}

// RequireAtLeisure refuses a quiet task to one who cannot act, is in frenzy, or is held.
func (g *Game) RequireAtLeisure(t *rules.Table, c *Character) {
	g.RequireCanAct(t, c)
	t.Require(c.Frenzy == calm, ruleFrenzy, "%s is in frenzy", c)
	requireNotHeld(t, c)
}

func requireNotHeld(t *rules.Table, c *Character) {
	t.Require(c.HeldBy == 0, ruleAttack, "%s is held, and must escape first", c)
}

// requireInAWorld refuses one who is caught in the Gauntlet, or still crossing it.
func (g *Game) requireInAWorld(t *rules.Table, c *Character) {
	t.Require(!c.Realm.caught(), ruleStepSideways, "%s is caught in the Gauntlet", c)
	g.requireNotCrossing(t, c)
}

// RequireMaterial refuses what can be done only in the material world to one who is in the Umbra.
func RequireMaterial(t *rules.Table, c *Character) {
	t.Require(c.Realm != umbra, ruleStepSideways, "%s is in the Umbra, and that needs the material world", c)
}

// requireSameWorld refuses any dealing with one whom the Gauntlet keeps from c.
func (g *Game) requireSameWorld(t *rules.Table, c, other *Character) {
	t.Require(c.Realm == other.Realm, ruleStepSideways,
		"%s and %s are not on the same side of the Gauntlet", c, other)
	g.requireNotCrossing(t, other)
	t.Require(!g.isGone(other), rulePower, "%s has left the scene", other)
}

// requireCanReach refuses c anything that lays a hand, a weapon or a power on another.
func (g *Game) requireCanReach(t *rules.Table, c, other *Character) {
	t.Require(c.Frenzy != fox, ruleFrenzy, "%s is in a fox frenzy, and only flees", c)
	t.Require(c.HeldBy == 0 || c.HeldBy == other.ID, ruleAttack,
		"%s is held, and can reach only the holder, or escape", c)
	g.requireSameWorld(t, c, other)
}
