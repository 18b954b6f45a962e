package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

func (g *Game) leave(t *rules.Table, a *turnorder.Leaving[*Character]) {
	turnorder.Leave(t, g.Characters, g.Battles, a.Who)
	for _, c := range a.Who {
		if g.fightOf(c) != nil && !t.Stopped() {
			g.breakHolds(t, c)
			g.reward(t, c)
			g.fightOf(c).Drop(c.ID)
			g.afterFight(t, c)
		}
	}
	g.withdraw(t)
}

// withdraw takes characters out of their fights, and only then moves those on.
func (g *Game) withdraw(t *rules.Table, who ...*Character) {
	turnorder.Withdraw(g.Battles, who, func(f *Fight) { g.close(t, f) }, func(f *Fight) { g.passOn(t, f) })
}

func (g *Game) end(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.close(t, f)
	}
}

func (g *Game) close(t *rules.Table, f *Fight) {
	turnorder.Announce(t, g.Characters, &f.Lineup, rules.RuleTurn, "The fight is over.")
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
	for _, id := range f.Members {
		g.reward(t, g.character(id))
		g.afterFight(t, g.character(id))
	}
}

func (g *Game) afterFight(t *rules.Table, c *Character) {
	g.standDown(t, c)
	g.sendAway(t, c)
	if c.Eruption.Coming {
		g.erupt(t, c)
	} else if c.erupted() {
		c.Eruption.Upkeep = max(c.Eruption.Upkeep, g.Clock.Add(fiveMinutes))
	}
}

// standDown ends all that lasts only a fight.
func (g *Game) standDown(t *rules.Table, c *Character) {
	c.Battle = Battle{}
	if c.Stun != knockedOut {
		c.setStun(unstunned, 0)
	}
	g.wearOff(t, c, func(e Effect) bool { return e.Until == 0 })
}
