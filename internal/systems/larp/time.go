package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
)

// roundLength is what a round counts for when the clock moves. A fight does not move it.
const roundLength = 5 * rules.Second

// Pass lets time go by in the author's scene. For those in no fight it goes in rounds.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	rounds := common.Ticks(g.Clock, span, roundLength)
	for _, c := range g.Characters {
		if !t.IsHere(c) {
			continue
		}
		if rounds > 0 && c.Round.LeftFight != 0 {
			g.forgetRound(t, c)
		}
		if g.fightOf(c) == nil {
			g.passRounds(t, c, rounds)
		} else {
			g.wearOff(t, c, effects.Elapsed{})
		}
	}
}

// maxRoundsPlayed bounds the rounds of one wait whose ends are played one by one.
const maxRoundsPlayed = 100

// passRounds ends some rounds for one who is in no fight. Each has one turn and one action.
func (g *Game) passRounds(t *rules.Table, c *Character, rounds int) {
	for played := 0; rounds > 0 && played < maxRoundsPlayed && g.needsEachRound(c); played++ {
		g.wearOff(t, c, effects.Elapsed{Actions: 1})
		g.passTurn(t, c)
		g.passRound(t, c)
		rounds--
	}
	if c.Damage.Total() > 0 {
		g.regenerate(t, c, rounds)
	}
	g.wearOff(t, c, effects.Elapsed{Turns: rounds, Rounds: rounds, Actions: rounds})
}

// needsEachRound reports whether c has a power that makes one round differ from the next.
func (g *Game) needsEachRound(c *Character) bool {
	if c.Dead || !c.hasPowers() {
		return false
	}
	r := g.Referee()
	return r.Awaits(c, onTurnEnd) || r.Awaits(c, onRoundEnd) || len(g.sharesOf(c, qRegeneration)) > 0
}

func (g *Game) passTurn(t *rules.Table, c *Character) {
	g.raiseMoment(t, onTurnEnd, c, "", 0)
	g.wearOff(t, c, effects.Elapsed{Turns: 1})
}

func (g *Game) passRound(t *rules.Table, c *Character) {
	g.regenerate(t, c, 1)
	g.raiseMoment(t, onRoundEnd, c, "", 0)
	g.wearOff(t, c, effects.Elapsed{Rounds: 1})
}

// countActions takes the actions that c has used or let go in this round off the effects that count them.
func (g *Game) countActions(t *rules.Table, c *Character) {
	round := &c.Round
	isNormalGone := round.NormalUsed || round.Gone > 0 && !round.Holding
	g.countActionsUpTo(t, c, effects.OneIf(isNormalGone)+round.RageActions)
}

func (g *Game) countActionsUpTo(t *rules.Table, c *Character, actions int) {
	if more := actions - c.Round.Counted; more > 0 {
		c.Round.Counted = actions
		g.wearOff(t, c, effects.Elapsed{Actions: more})
	}
}

func (g *Game) wearOff(t *rules.Table, c *Character, gone effects.Elapsed) {
	if len(c.Effects)+len(c.Uses) > 0 {
		g.Referee().WearOff(t, c, gone)
	}
}

// NewScene ends the effects that last no longer than a scene. Those in no fight stand by nobody any more.
func (g *Game) NewScene(t *rules.Table) {
	for _, c := range g.Characters {
		if !t.IsHere(c) {
			continue
		}
		g.wearOff(t, c, effects.Elapsed{Scene: true})
		if g.fightOf(c) == nil {
			c.StandsBy = nil
		}
	}
}
