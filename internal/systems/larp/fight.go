package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Fight is one of a table's fights.
type Fight struct {
	turnorder.Lineup
	Round    int  `json:"round"`
	Turn     int  `json:"turn"`
	Surprise bool `json:"surprise,omitempty"`
}

func (g *Game) fightOf(c *Character) *Fight { return turnorder.Of(g.Battles, c.ID) }

type fightArgs struct {
	turnorder.Starting[*Character]
	Surprise []*Character `key:"surprise" label:"Ambushers" help:"The ambushers, who have a surprise round."`
}

func (g *Game) fight(t *rules.Table, a *fightArgs) {
	f := &Fight{Lineup: turnorder.Lineup{ID: g.NewID()}}
	ready := func(c *Character) bool { return !g.isDown(c) && g.fightOf(c) == nil }
	who := turnorder.Gather(t, g.Characters, a.Who, ready)
	g.Battles = append(g.Battles, f)
	for _, c := range who {
		g.enlist(t, f, c)
	}
	for _, c := range a.Surprise {
		if !slices.Contains(who, c) {
			t.Refuse(ruleSurprise, "%s is not in this fight, so cannot spring its ambush", c)
		}
	}
	g.startRound(t, f, a.Surprise)
}

func (g *Game) enlist(t *rules.Table, f *Fight, c *Character) {
	t.Require(!c.Dead, ruleHealth, "%s is dead", c)
	turnorder.Enlist(t, g.Battles, f, c)
	c.Round = Round{Initiative: g.initiative(c), Surprised: f.Surprise}
}

func (g *Game) join(t *rules.Table, a *turnorder.Arriving[*Character]) {
	f, newcomers := turnorder.Joining(t, g.Characters, g.Battles, a.Who)
	if f == nil {
		return
	}
	for _, c := range newcomers {
		g.enlist(t, f, c)
		t.Tell(rules.RuleTurn, "%s joins the fight.", c)
	}
	g.sortOrder(f)
}

func (g *Game) leave(t *rules.Table, a *turnorder.Leaving[*Character]) {
	turnorder.Leave(t, g.Characters, g.Battles, a.Who)
	g.withdraw(t, a.Who...)
}

func (g *Game) withdraw(t *rules.Table, who ...*Character) {
	for _, c := range who {
		g.letGo(t, c)
		c.Round = Round{}
	}
	turnorder.Withdraw(g.Battles, who, func(f *Fight) { g.closeFight(t, f) }, func(f *Fight) { g.passOn(t, f) })
}

func (g *Game) end(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.closeFight(t, f)
	}
}

func (g *Game) closeFight(t *rules.Table, f *Fight) {
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleRound, "The fight is over.")
	for _, id := range f.Members {
		c := g.character(id)
		c.Round = Round{}
		c.Disarmed = false
	}
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
}
