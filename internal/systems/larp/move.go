package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// stride counts c's steps, with some doublings besides their own. Each doubling adds the base number once.
func (g *Game) stride(c *Character, doublings int) int {
	doublings += c.Doublings
	for _, e := range c.Effects {
		doublings += e.Doublings
	}
	return max(0, g.data.Forms[c.Form].Steps-c.Slowed) * (1 + doublings)
}

// allowance is the steps that a turn gives beside its action, and in place of it.
func (g *Game) allowance(c *Character, turn int) (beside, instead int) {
	if turn == 1 {
		return g.stride(c, 0), g.stride(c, 1)
	}
	return min(1, g.stride(c, 0)), g.stride(c, 0)
}

// steps words itself with its noun: "1 step", "3 steps".
type steps int

func (n steps) String() string { return words.Count(int(n), "step", "steps") }

type moveArgs struct {
	Who   *Character `arg:"NAME" help:"Who moves."`
	Steps int        `arg:"STEPS" range:"1..1000" help:"How far. More than goes with an action takes the action."`
	Throwing
}

func (g *Game) move(t *rules.Table, a *moveArgs) {
	c := a.Who
	g.requireAlert(t, c)
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and cannot move away", c)
	rule := ruleMove
	if f := g.fightOf(c); f != nil {
		rule = g.takeSteps(t, f, c, a.Steps)
	}
	dragged := g.heldBy(c)
	for _, held := range dragged {
		g.requireJoined(t, c, held)
	}
	for _, held := range dragged {
		g.drag(t, c, held, a.Sealed)
	}
	t.Tell(rule, "%s moves %s.", c, steps(a.Steps))
}

// takeSteps counts steps against the turn's allowance, and returns the rule that allows them.
func (g *Game) takeSteps(t *rules.Table, f *Fight, c *Character, n int) *rules.Rule {
	round := &c.Round
	rule := ruleMove
	beside, instead := g.allowance(c, f.Turn)
	total := round.Steps + n
	if f.Turn == 1 && total > beside {
		rule = ruleDoubleMove
	}
	t.Require(total <= instead, rule, "%s can go at most %s this turn, doing nothing else, and has gone %d",
		c, steps(instead), round.Steps)
	acted := round.hasActed(f.Turn)
	switch {
	case total > beside && !round.OnlyMoving:
		t.Require(!acted, ruleMove, "%s has acted, and so can go only %s this turn", c, steps(beside))
		g.takeAction(t, c, anyTurn)
		round.OnlyMoving = true
	case f.Turn > 1 && !acted:
		g.enterRageRound(t, f, c)
	default:
		g.useGo(t, f, c)
	}
	t.Charge(c, costSteps, n)
	round.Steps = total
	return rule
}
