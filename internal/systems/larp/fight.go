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
	Surprise []*Character `key:"surprise" help:"The ambushers, who have a surprise round."`
}

func (g *Game) fight(t *rules.Table, a *fightArgs) {
	f := &Fight{Lineup: turnorder.Lineup{ID: g.NewID()}}
	who := turnorder.Gather(t, g.Characters, a.Who, func(c *Character) bool { return !g.down(c) && g.fightOf(c) == nil })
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
	for _, c := range a.Who {
		turnorder.Which(t, g.Characters, g.Battles, c)
		t.Engage(c)
		t.Tell(rules.RuleTurn, "%s leaves the fight.", c)
		g.letGo(t, c)
	}
	g.withdraw(t, a.Who...)
}

// withdraw takes characters out of their fights, and only then moves those on.
func (g *Game) withdraw(t *rules.Table, who ...*Character) {
	for _, c := range who {
		if f := g.fightOf(c); f != nil {
			f.Drop(c.ID)
			c.Round = Round{}
		}
	}
	for _, f := range slices.Clone(g.Battles) {
		if len(f.Members) == 0 {
			g.close(t, f)
		} else if f.Go != 0 && !slices.Contains(f.Members, f.Go) {
			g.passOn(t, f)
		}
	}
}

func (g *Game) end(t *rules.Table, a *turnorder.Any[*Character]) {
	if f := turnorder.Which(t, g.Characters, g.Battles, a.Who); f != nil {
		turnorder.EngageAll(t, g.Characters, &f.Lineup)
		g.close(t, f)
	}
}

func (g *Game) close(t *rules.Table, f *Fight) {
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleRound, "The fight is over.")
	for _, id := range f.Members {
		c := g.character(id)
		c.Round, c.Disarmed = Round{}, false
	}
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
}
