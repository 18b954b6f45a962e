package larp

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

func (g *Game) initiative(c *Character) int {
	initiative, _ := g.ofSheet(c, qInitiative, c.Physical.points().Permanent+g.data.Forms[c.Form].Traits)
	return initiative
}

func (g *Game) sortOrder(f *Fight) {
	f.Sort(func(a, b rules.ID) int {
		return cmp.Compare(g.character(b).Round.Initiative, g.character(a).Round.Initiative)
	})
}

func (g *Game) startRound(t *rules.Table, f *Fight, ambushers []*Character) {
	f.Round++
	f.Turn = 1
	f.Go, f.Called = 0, 0
	f.Surprise = len(ambushers) > 0
	for c := range g.inRound(f) {
		if c.Round.LeftFight != 0 {
			g.forgetRound(t, c)
			continue
		}
		c.Round = Round{Initiative: g.initiative(c), Surprised: f.Surprise && !slices.Contains(ambushers, c)}
	}
	g.sortOrder(f)
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleInitiative, "Round %d.", f.Round)
	if f.Surprise {
		turnorder.Announce(t, g.Characters, &f.Lineup, ruleSurprise,
			"It is a surprise round: no Rage, and the surprised can only soak.")
	}
	// If nobody can act, the fight stays in this round. Otherwise empty rounds would follow each other for ever.
	g.giveGo(t, f)
}

// forgetRound ends the round, and so the fight, for one who has left it.
func (g *Game) forgetRound(t *rules.Table, c *Character) {
	c.Round = Round{}
	g.wearOff(t, c, effects.Elapsed{Fight: true})
}

func (g *Game) next(t *rules.Table, a *turnorder.Next[*Character]) {
	turnorder.Advance(t, g.Characters, g.Battles, a.Who, g.endGo, g.passOn)
}

// endGo ends c's go, and gives the next. A storyteller on the floor sets off no last call, which would ask a player.
func (g *Game) endGo(t *rules.Table, f *Fight, c *Character) {
	g.closeGo(t, f, c)
	if f.OnFloor && t.Author.GM {
		f.Go = 0
		g.moveOn(t, f)
		return
	}
	g.passOn(t, f)
}

// closeGo ends c's go, and gives the next to nobody yet.
func (g *Game) closeGo(t *rules.Table, f *Fight, c *Character) {
	t.Engage(c)
	round := &c.Round
	round.Gone = f.Turn
	if f.Turn > 1 && round.Paid < f.Turn {
		round.Out = true
		t.Tell(ruleRageAction, "%s passes, and has no more goes this round.", c)
	}
	g.countActions(t, c)
}

// isDueToGo reports whether c's go in this turn is still to come, whether or not they can pay for it.
func (g *Game) isDueToGo(f *Fight, c *Character) bool {
	round := &c.Round
	return !g.isDown(c) && !round.Surprised && round.Gone < f.Turn && (f.Turn == 1 || round.Acted < f.Turn)
}

func (g *Game) canBuyAction(t *rules.Table, c *Character) bool {
	return t.Allows(func() { g.requireCanBuyAction(t, c) })
}

// giveGo gives the go to the first who has one in this turn. If nobody has, it leaves f.Go at 0.
// One who cannot pay for a Rage round is out of the later ones too.
func (g *Game) giveGo(t *rules.Table, f *Fight) {
	f.Go = 0
	for _, id := range f.Order {
		switch c := g.character(id); {
		case !g.isDueToGo(f, c):
		case f.Turn == 1:
			f.Go = id
			t.Tell(rules.RuleTurn, "It is %s's go.", c)
			return
		case c.Round.Paid >= f.Turn || g.canBuyAction(t, c):
			f.Go = id
			g.tellOfRageGo(t, f, c)
			return
		default:
			c.Round.Out = true
		}
	}
}

func (g *Game) tellOfRageGo(t *rules.Table, f *Fight, c *Character) {
	switch {
	case !t.Worded:
	case g.awaitsRollCall(f):
		turnorder.Announce(t, g.Characters, &f.Lineup, ruleRageAction, "Rage round %d. Who is in?", f.Turn-1)
	case f.Called == f.Turn:
		t.Tell(ruleRageAction, "It is %s's go in Rage round %d.", c, f.Turn-1)
	default:
		t.Tell(ruleRageAction, "It is %s's go in Rage round %d. To pass, end the go.", c, f.Turn-1)
	}
}

var askContinue = &rules.Prompt{
	Key: "continue", Rule: ruleRound, Choices: rules.YesNo, Unanswered: rules.Yes,
	Help: "For the GM, as a round ends: whether there is another.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "Next round", Help: "Starts another round."},
		{Word: "no", Label: "End the fight", Help: "The fight is over for everyone in it."},
	},
}

// passOn moves the fight to the next go, through the ends of turns and of the round.
func (g *Game) passOn(t *rules.Table, f *Fight) {
	g.endCutIn(t, f)
	g.giveGo(t, f)
	for f.Go == 0 {
		turnorder.EngageAll(t, g.Characters, &f.Lineup)
		if f.Turn == 1 {
			g.lastCall(t, f)
		}
		g.endTurn(t, f)
		if f.Turn == lastTurn {
			g.endRound(t, f)
			g.askToContinue(t, f)
			return
		}
		f.Turn++
		g.giveGo(t, f)
	}
}

// askToContinue starts another round or closes the fight, as the GM says.
// On the floor nobody is asked, since the last blow would wait on the answer.
func (g *Game) askToContinue(t *rules.Table, f *Fight) {
	goesOn := f.OnFloor || t.Confirm(askContinue, nil, "Round %d is over. Does the fight go on?", f.Round)
	if goesOn {
		g.startRound(t, f, nil)
	} else {
		g.closeFight(t, f)
	}
}

// isTurnTaken reports whether this turn counts as one. A Rage round that nobody pays for does not.
func (g *Game) isTurnTaken(f *Fight) bool {
	for c := range g.inRound(f) {
		if f.Turn == 1 || c.Round.Paid >= f.Turn {
			return true
		}
	}
	return false
}

func (g *Game) endTurn(t *rules.Table, f *Fight) {
	if !g.isTurnTaken(f) {
		return
	}
	f.CutIn = 0
	for c := range g.inRound(f) {
		c.Round.Steps = 0
		c.Round.OnlyMoving = false
		c.Round.Holding = false
		g.countActionsUpTo(t, c, 1+c.Round.RageActions) // The Normal Action is gone, whether or not it was taken.
		g.passTurn(t, c)
	}
}

func (g *Game) endRound(t *rules.Table, f *Fight) {
	for c := range g.inRound(f) {
		g.passRound(t, c)
	}
}

func (g *Game) skipRound(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.endTurn(t, f)
		g.endRound(t, f)
		g.startRound(t, f, nil)
	}
}
