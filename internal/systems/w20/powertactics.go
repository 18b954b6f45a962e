package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// This file is what tactics need to know to use powers.

// openingTurns is how long a simulated fighter looks for a chance to use a power that does not heal.
const openingTurns = 2

// Hurt counts the levels of one who is badly hurt.
func (h *host) Hurt(who effects.Character) int {
	g, c := (*Game)(h), who.(*Character)
	switch {
	case !g.canFightOn(c):
		return -1
	case g.box(c, max(c.Damage.Total(), 1)).Penalty < badlyHurt:
		return 0
	}
	return c.Damage.Total()
}

// IsTimely never picks a talen, since a fight of no consequence should not use one up. A power that takes no
// action is used at the top of the turn, before any Rage is spent on actions.
func (h *host) IsTimely(_ *rules.Table, who effects.Character, each *effects.Power) bool {
	g, c, p := (*Game)(h), who.(*Character), h.data.rowOf(each)
	switch f := g.fightOf(c); {
	case p.Kind == talen || c.Frenzy != calm || f.Turn > openingTurns && !each.Heals():
		return false
	case p.takesAction(true):
		return g.hasAction(c)
	default:
		return f.isDeclaring()
	}
}

func (h *host) TryPower(t *rules.Table, who effects.Character, each *effects.Power, target effects.Character) bool {
	g, c, p := (*Game)(h), who.(*Character), h.data.rowOf(each)
	room := [...]effects.Character{target}
	named := room[:effects.OneIf(target != nil)]
	var use effects.Use
	if !t.Allows(func() { use = g.prepare(t, c, p, named, effects.Ways{}) }) {
		return false
	}
	if use.Rolls() && g.checkOfPower(t, &use, p).Pool.Total < 1 {
		return false
	}
	if p.isAttack() && !g.canStrike(t, new(g.blowOfManoeuvre(c, target.(*Character), p))) {
		return false
	}
	g.invoke(t, &use, p, Effort{}, 0)
	return true
}

// usePowers leaves the Rage passes to attacks, since Rage has barred any Gnosis by then.
func (g *Game) usePowers(t *rules.Table, c *Character, foes []rules.Character) {
	if g.hasPowers(c) && g.fightOf(c).Pass == 0 {
		g.Referee().UseSensibly(t, (*host)(g), c, foes)
	}
}
