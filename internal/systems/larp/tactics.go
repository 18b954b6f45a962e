package larp

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/garou"
)

var tactics = []*ruleset.Tactic{
	ruleset.Does("shift", "Spend Rage to take Crinos from Homid, Glabro or Lupus.", (*Game).takeWarForm).Usually(),
	ruleset.Does("attack", "Attack with the Normal Action, or try to escape a grapple.", func(g *Game, t *rules.Table, c *Character, foes []rules.Character) {
		if f := g.fightOf(c); f.Go == c.ID && f.Turn == 1 && !c.Round.NormalUsed {
			g.strike(t, c, foes)
		}
	}).Usually(),
	ruleset.Does("rage-actions", "Attack in each Rage round that can be paid for.", func(g *Game, t *rules.Table, c *Character, foes []rules.Character) {
		if f := g.fightOf(c); f.Go == c.ID && f.Turn > 1 && g.hasGo(t, f, c) {
			g.strike(t, c, foes)
		}
	}).Usually(),
	ruleset.Focus,
	ruleset.Says("counter", "Resist actively, at the price of an action.", askResist, "active"),
	ruleset.Says("dodge", "Dodge.", askResist, "dodge").Usually(),
	ruleset.Says("soak", "Soak.", askResist, "soak").Usually(),
	ruleset.Picks("retest", "Take every retest but an overbid, the free ones first.", askRetest, func(_ *Game, _ *Character, q *rules.Question) (word string) {
		for _, option := range q.Options[1:] {
			if option.Barred == nil && option.Word != "overbid" {
				word = option.Word // the ability is offered first, and costs a level
			}
		}
		return word
	}).Usually(),
	ruleset.Says("overbid", "Overbid.", askRetest, "overbid").Usually(),
	ruleset.Says("cancel", "Cancel the other side's ability retest.", askCancel, "yes").Usually(),
}

// Tactics lists what a simulated fighter can be told to do.
func (*Game) Tactics() []*ruleset.Tactic { return tactics }

func (g *Game) takeWarForm(t *rules.Table, c *Character, _ []rules.Character) {
	if c.Kind == kindGarou && c.Form != garou.Crinos && c.Form != garou.Hispo && t.Allows(func() { g.mayThink(t, c); g.mayPay(t, c, Cost{Rage: 1}, true, ruleRageCap) }) {
		g.shift(t, &shiftArgs{Who: c, Form: garou.Crinos, Rage: true})
	}
}

func (g *Game) strike(t *rules.Table, c *Character, foes []rules.Character) {
	weapon := datafile.Get(g.data.Weapons, g.usualWeapon(c))
	target, found := ruleset.Target(c, foes, func(foe *Character) int {
		if g.down(foe) || !t.Allows(func() { mayFace(t, c, foe) }) {
			return -1
		}
		return foe.Damage.Total()
	})
	switch {
	case !t.Allows(func() { g.requireGo(t, g.fightOf(c), c); g.mayBid(t, c, physical, 1, ruleChallenge) }):
	case c.HeldBy != 0:
		g.escape(t, &escapeArgs{Who: c})
	case found && t.Allows(func() { g.mayWield(t, c, weapon) }):
		g.attack(t, &attackArgs{Attacker: c, Target: target})
	}
}
