package larp

import (
	"iter"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Fight is one of a table's fights.
type Fight struct {
	turnorder.Lineup
	Round    int  `json:"round"`
	Turn     int  `json:"turn"`
	Surprise bool `json:"surprise,omitempty"`
	// CutIn is the holder who has taken up their go, which lasts until someone else acts or the go passes.
	CutIn rules.ID `json:"cut_in,omitempty"`
	// OnFloor is set once a result has been recorded. One round then follows another with no question.
	OnFloor bool `json:"on_floor,omitempty"`
	// Called is the turn of this round's latest roll call for Rage.
	Called int `json:"called,omitempty"`

	// isAtLastCall is set only while the command that makes the last call runs.
	isAtLastCall bool
}

func (g *Game) fightOf(c *Character) *Fight { return turnorder.Of(g.Battles, c.ID) }

// roundOf returns the fight whose round binds c: the one that they are in, or have left during its present round.
func (g *Game) roundOf(c *Character) *Fight {
	if c.Round.LeftFight == 0 {
		return g.fightOf(c)
	}
	for _, f := range g.Battles {
		if f.ID == c.Round.LeftFight {
			return f
		}
	}
	return nil
}

// inRound yields everyone whom a fight's round binds: its members, and then those who have left during the round.
func (g *Game) inRound(f *Fight) iter.Seq[*Character] {
	return func(yield func(*Character) bool) {
		for _, id := range f.Members {
			if !yield(g.character(id)) {
				return
			}
		}
		for _, c := range g.Characters {
			if c.Round.LeftFight == f.ID && !yield(c) {
				return
			}
		}
	}
}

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
	if len(f.Members) > 0 {
		requireSameScene(t, c, g.character(f.Members[0]))
	}
	// One who has left a round that is still going on brings back all that they had spent in it.
	round := c.Round
	if round.LeftFight == 0 {
		round = Round{Initiative: g.initiative(c)}
	}
	if round.LeftFight != f.ID {
		round.Surprised = f.Surprise && !g.sidesWithAmbush(f, c)
	}
	round.LeftFight = 0
	turnorder.Enlist(t, g.Battles, f, c)
	c.Round = round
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
	for _, c := range a.Who {
		holder := g.character(c.HeldBy)
		t.Require(holder == nil || slices.Contains(a.Who, holder), ruleGrapple,
			"%s is held, and must escape before leaving the fight", c)
	}
	g.withdraw(t, a.Who...)
}

func (g *Game) withdraw(t *rules.Table, who ...*Character) {
	for _, c := range who {
		g.letGo(t, c)
		if f := g.fightOf(c); f != nil {
			markLeft(f, c)
			c.StandsBy = nil
		}
	}
	turnorder.Withdraw(g.Battles, who, func(f *Fight) { g.closeFight(t, f) }, func(f *Fight) { g.passOn(t, f) })
}

// markLeft keeps c's round for their return. A held action is lost, and so is the rest of a go whose action is taken.
func markLeft(f *Fight, c *Character) {
	round := &c.Round
	round.LeftFight = f.ID
	round.Holding = false
	if f.CutIn == c.ID {
		f.CutIn = 0
	}
	if f.Go == c.ID && round.hasActed(f.Turn) {
		round.Gone = f.Turn
	}
}

func (g *Game) end(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.closeFight(t, f)
	}
}

func (g *Game) closeFight(t *rules.Table, f *Fight) {
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleRound, "The fight is over.")
	fighters := slices.Collect(g.inRound(f))
	for _, c := range fighters {
		c.Round = Round{}
		c.Disarmed = false
		c.StandsBy = nil
	}
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
	for _, c := range fighters {
		g.wearOff(t, c, effects.Elapsed{Fight: true})
	}
}
