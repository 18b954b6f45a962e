package larp

import "snarl.example/snarl/internal/rules"

// A roundLeft is what a character can still do and spend in this round.
type roundLeft struct {
	normalAction       bool
	personalActivation bool
	rageActions        int
	rage               int
	gnosisAllowed      bool
	gnosisUsed         bool
	steps              int
	// canOnlyMove says that this turn's action can still go on moving, for stepsIfOnlyMoving.
	canOnlyMove       bool
	stepsIfOnlyMoving int
}

// leftThisRound works out what c has left. It asks the rules' own checks, on a table that nobody reads.
func (g *Game) leftThisRound(f *Fight, c *Character) (left roundLeft) {
	t := rules.NewTable(nil, rules.Terms{})
	round := &c.Round
	left.gnosisAllowed = !round.Surprised && t.Allows(func() { g.requireGnosisAllowed(t, c) })
	left.gnosisUsed = round.GnosisTurn != 0
	for left.rage < c.Rage.Current && t.Allows(func() { g.requireRageAllowed(t, c, left.rage+1) }) {
		left.rage++
	}
	affordable := g.affordableActions(t, f, c, left.rage)
	left.rageActions = max(0, min(affordable, lastTurn+1-nextRageRound(f, c)))

	isAlert := t.Allows(func() { g.requireAlert(t, c) })
	acting := isAlert && (round.Gone < f.Turn || round.holdsAction() || f.CutIn == c.ID)
	if f.Turn > 1 && f.Go != c.ID {
		acting = acting && affordable > 0 && round.Acted < f.Turn
	}
	left.normalAction = acting && hasNormalAction(f, c)
	left.personalActivation = acting && f.Turn == 1 && !round.Personal

	beside, instead := g.allowance(c, f.Turn)
	switch {
	case !acting || c.HeldBy != 0 || g.forbiddenBy(c, nil, toMove) != "":
	case round.OnlyMoving:
		left.steps = max(0, instead-round.Steps)
	default:
		left.steps = max(0, beside-round.Steps)
		if left.normalAction || f.Turn > 1 && round.Acted < f.Turn {
			left.canOnlyMove = true
			left.stepsIfOnlyMoving = instead - round.Steps
		}
	}
	return left
}

// affordableActions counts the Rage actions that c could pay for with so much Rage, however few turns are left.
func (g *Game) affordableActions(t *rules.Table, f *Fight, c *Character, rage int) (actions int) {
	if g.canBuyAction(t, c) {
		actions = g.extraActionsLeft(c)
		if c.Round.GnosisTurn == 0 {
			actions += rage
		}
	}
	if hasPaidAhead(f, c) {
		actions++
	}
	return actions
}
