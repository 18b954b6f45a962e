package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
)

// requireAtHand refuses one who cannot get at a computer or a store. Those are in the material world.
func requireAtHand(t *rules.Table, g *w20.Game, c *w20.Character) {
	g.RequireAtLeisure(t, c)
	w20.RequireMaterial(t, c)
}

// requireNotFighting refuses what takes more time than a fight gives. Odds look beyond the fight.
func requireNotFighting(t *rules.Table, g *w20.Game, c *w20.Character, rule *rules.Rule) {
	t.Require(t.Forecast || !g.Fighting(c), rule, "%s is in a fight", c)
}

// atTheConsole reports whether an admin is there to oppose a hack or a virus.
func atTheConsole(t *rules.Table, g *w20.Game, admin *w20.Character) bool {
	return admin != nil && !g.Fighting(admin) && t.Allows(func() { requireAtHand(t, g, admin) })
}
