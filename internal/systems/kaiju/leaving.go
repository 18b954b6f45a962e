package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Leaver is what a fight remembers of one who has left it, so that coming back starts nothing afresh.
type Leaver struct {
	Character rules.ID `json:"character"`
	// Round is the one in which they left.
	Round  int    `json:"round"`
	Battle Battle `json:"battle,omitzero"`
	effects.Bearer
	Stun       Stun `json:"stun,omitempty"`
	StunRating int  `json:"stun_rating,omitempty"`
	Tries      int  `json:"tries,omitempty"`
}

func (f *Fight) leaverIndex(id rules.ID) int {
	return slices.IndexFunc(f.Leavers, func(l Leaver) bool { return l.Character == id })
}

func (f *Fight) forgetLeaver(id rules.ID) {
	f.Leavers = without(f.Leavers, func(l Leaver) bool { return l.Character == id })
}

func (g *Game) hasLeftOpenFight(c *Character) bool {
	return slices.ContainsFunc(g.Battles, func(f *Fight) bool { return f.leaverIndex(c.ID) >= 0 })
}

func (g *Game) leave(t *rules.Table, a *turnorder.Leaving[*Character]) {
	turnorder.Leave(t, g.Characters, g.Battles, a.Who)
	for _, c := range a.Who {
		f := g.fightOf(c)
		if f == nil || t.Stopped() {
			continue
		}
		g.breakHolds(t, c)
		g.payUpkeepAndReward(t, f, c)
		g.noteDeparture(f, c)
		c.Battle.dropGuard()
		f.Leavers = append(slices.Clip(f.Leavers), Leaver{
			Character: c.ID, Round: f.Round, Battle: c.Battle,
			Bearer: effects.Bearer{
				Effects: without(c.Effects, func(e effects.Effect) bool { return !endsWithFight(e.End) }),
				Uses:    without(c.Uses, func(u effects.Tally) bool { return !endsWithFight(u.End) }),
			},
			Stun: c.Stun, StunRating: c.StunRating, Tries: c.Tries,
		})
		f.Drop(c.ID)
		g.afterFight(t, c)
	}
	g.withdraw(t)
}

// readmit gives one who comes back to a fight all that lasts for it. A held action, a stance and being stuck
// were given up by leaving.
func (g *Game) readmit(t *rules.Table, f *Fight, c *Character) {
	i := f.leaverIndex(c.ID)
	if i < 0 {
		return
	}
	left := f.Leavers[i]
	f.forgetLeaver(c.ID)
	t.Require(!left.Battle.Reward.Felled || c.isDown(), ruleKnockedOut, "%s was knocked out of this fight", c)
	now := &c.Battle
	now.Terrain = left.Battle.Terrain
	now.Reward = left.Battle.Reward
	now.Improvised = max(now.Improvised, left.Battle.Improvised)
	now.Disarmed = now.Disarmed || left.Battle.Disarmed
	roundsAway := f.Round - left.Round
	if roundsAway == 0 {
		now.Round = left.Battle.Round
		now.Round.Defending = false
		now.Round.Gone = now.Round.Gone || now.Round.Acted
	}
	if left.Stun > c.Stun && left.Stun != knockedOut && !c.isDown() {
		c.setStun(left.Stun, left.StunRating)
		c.Tries = left.Tries
	}
	g.resumeEffects(t, c, &left.Bearer, roundsAway)
}

// resumeEffects gives back the effects and the spent uses that have not run out while c was away.
// An effect that does something as it ends stays ended, since it did that when c left.
func (g *Game) resumeEffects(t *rules.Table, c *Character, kept *effects.Bearer, roundsAway int) {
	for _, e := range kept.Effects {
		hasRunOut := !e.Fight && e.Rounds <= roundsAway
		if hasRunOut || g.hasEnding(c, e) {
			continue
		}
		e.Rounds = max(0, e.Rounds-roundsAway)
		if g.isFigure(&e) {
			g.afflict(t, c, e, rules.RuleTurn)
		} else {
			g.Referee().Begin(t, c, e)
		}
	}
	for _, used := range kept.Uses {
		if used.Fight || roundsAway == 0 {
			isSame := func(u effects.Tally) bool { return u.Of == used.Of && u.Target == used.Target }
			c.Uses = append(slices.Clip(without(c.Uses, isSame)), used)
		}
	}
}

// hasEnding reports whether an effect would do something as it ended on c.
func (g *Game) hasEnding(c *Character, e effects.Effect) bool {
	alone := *c
	alone.Effects = []effects.Effect{e}
	return g.Referee().Awaits(&alone, effects.Ending)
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
		c := g.character(id)
		g.payUpkeepAndReward(t, f, c)
		g.afterFight(t, c)
	}
	for _, left := range f.Leavers {
		g.settleWounds(t, g.character(left.Character))
	}
}

// payUpkeepAndReward has one whose fight is ending pay for the last round, if anyone acted in it, and gives the reward.
func (g *Game) payUpkeepAndReward(t *rules.Table, f *Fight, c *Character) {
	if f.Begun {
		g.payForRound(t, c)
	}
	g.reward(t, f, c)
}

func (g *Game) afterFight(t *rules.Table, c *Character) {
	g.standDown(t, c)
	g.dismissFallenKaiju(t, c)
	g.settleWounds(t, c)
	if c.Eruption.Coming {
		g.erupt(t, c)
	} else if c.erupted() {
		c.Eruption.Upkeep = max(c.Eruption.Upkeep, g.Clock.Add(fiveMinutes))
	}
}

// standDown ends all that lasts only a fight.
func (g *Game) standDown(t *rules.Table, c *Character) {
	if c.HeldBy != 0 && c.Battle.Restrained {
		g.breakFree(t, c, ruleTerrain)
	}
	c.Battle = Battle{}
	if c.Stun != knockedOut {
		c.setStun(unstunned, 0)
	}
	g.wearOff(t, c, wholeFight)
}
