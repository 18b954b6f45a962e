package larp

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/garou"
)

var tactics = []*ruleset.Tactic{
	ruleset.Does("shift", "Spend Rage to take Crinos from Homid, Glabro or Lupus.", (*Game).takeWarForm).Usually(),
	ruleset.Does("attack", "Attack with the Normal Action, or try to escape a grapple.",
		(*Game).strikeWithNormalAction).Usually(),
	ruleset.Does("rage-actions", "Attack in each Rage round that can be paid for.", (*Game).strikeWithRage).Usually(),
	ruleset.Focus,
	ruleset.Says("counter", "Resist actively, at the price of an action.", askResist, "active"),
	ruleset.Says("dodge", "Dodge.", askResist, "dodge").Usually(),
	ruleset.Says("soak", "Soak.", askResist, "soak").Usually(),
	ruleset.Picks("retest", "Take every retest but an overbid, the free ones first.",
		askRetest, cheapestRetest).Usually(),
	ruleset.Says("overbid", "Overbid.", askRetest, "overbid").Usually(),
	ruleset.Says("cancel", "Cancel the other side's ability retest.", askCancel, "yes").Usually(),
}

// Tactics lists what a simulated fighter can be told to do.
func (*Game) Tactics() []*ruleset.Tactic { return tactics }

// cheapestRetest picks the last retest on offer, since the first is the ability, which costs a level.
func cheapestRetest(_ *Game, _ *Character, q *rules.Question) (word string) {
	for _, option := range q.Options[1:] {
		if option.Barred == nil && option.Word != "overbid" {
			word = option.Word
		}
	}
	return word
}

func (g *Game) takeWarForm(t *rules.Table, c *Character, _ []rules.Character) {
	if c.Kind != kindGarou || c.Form == garou.Crinos || c.Form == garou.Hispo {
		return
	}
	canShift := t.Allows(func() {
		g.requireConscious(t, c)
		g.requirePoints(t, c, Cost{Rage: 1}, true, ruleRageCap)
	})
	if canShift {
		g.shift(t, &shiftArgs{Who: c, Form: garou.Crinos, Rage: true})
	}
}

func (g *Game) strikeWithNormalAction(t *rules.Table, c *Character, foes []rules.Character) {
	if f := g.fightOf(c); f.Go == c.ID && f.Turn == 1 && !c.Round.NormalUsed {
		g.strike(t, c, foes)
	}
}

func (g *Game) strikeWithRage(t *rules.Table, c *Character, foes []rules.Character) {
	if f := g.fightOf(c); f.Go == c.ID && f.Turn > 1 && g.isDueToGo(f, c) && g.canBuyAction(t, c) {
		g.strike(t, c, foes)
	}
}

func (g *Game) strike(t *rules.Table, c *Character, foes []rules.Character) {
	weapon := datafile.Get(g.data.Weapons, g.usualWeapon(c))
	target, found := ruleset.Target(c, foes, func(foe *Character) int {
		if g.isDown(foe) || !t.Allows(func() { g.requireTarget(t, c, foe) }) {
			return -1
		}
		return foe.Damage.Total()
	})
	canAct := t.Allows(func() {
		g.requireGo(t, g.fightOf(c), c)
		g.requireBid(t, c, physical, 1, ruleChallenge)
	})
	switch {
	case !canAct:
	case c.HeldBy != 0:
		g.escape(t, &escapeArgs{Who: c})
	case found && t.Allows(func() { g.requireWeapon(t, c, weapon) }):
		g.attack(t, &attackArgs{Attacker: c, Target: target})
	}
}
