package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

func (g *Game) plainSteps(c *Character) int { return max(0, g.data.Forms[c.Form].Steps-c.Slowed) }

// allowance is the steps that a turn gives beside its action, and in place of it.
// Each doubling adds the base number once.
func (g *Game) allowance(c *Character, turn int) (beside, instead int) {
	base, _ := g.ofSheet(c, qSteps, g.plainSteps(c))
	doublings, _ := g.ofSheet(c, qDoublings, c.Doublings)
	stride := base * (1 + doublings)
	beside, instead = stride, stride+base
	if turn > 1 {
		beside, instead = min(1, stride), stride
	}
	beside, _ = g.ofSheet(c, qStepsBeside, beside)
	instead, _ = g.ofSheet(c, qStepsInstead, instead)
	return beside, max(beside, instead)
}

// stepsWithAction counts those that go with a Normal Action.
func (g *Game) stepsWithAction(c *Character) int {
	beside, _ := g.allowance(c, 1)
	return beside
}

// powersOnSteps names the powers and conditions that change how far c moves.
func (g *Game) powersOnSteps(c *Character) (names []string) {
	for _, q := range [...]*effects.Quantity{qSteps, qDoublings, qStepsBeside, qStepsInstead} {
		for _, share := range g.sharesOf(c, q) {
			if title := g.data.catalogue.Title(share.Name); share.Amount != 0 && !slices.Contains(names, title) {
				names = append(names, title)
			}
		}
	}
	return names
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
	g.requireAllowed(t, c, nil, toMove)
	rule := ruleMove
	if f := g.fightOf(c); f != nil {
		rule = g.takeSteps(t, f, c, a.Steps)
	}
	dragged := g.heldBy(c)
	for _, held := range dragged {
		g.requireJoined(t, c, held)
	}
	for _, held := range dragged {
		g.drag(t, c, held, a.Throwing)
	}
	t.Tell(rule, "%s moves %s.", c, steps(a.Steps))
	if names := g.powersOnSteps(c); len(names) > 0 {
		t.Whisper(c, rulePower, "%s's steps are changed by %s.", c, words.And(names))
	}
	g.raiseMoment(t, onMoved, c, "", a.Steps)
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
