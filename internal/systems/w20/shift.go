package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
)

// ShiftArgs are the arguments of shift.
type ShiftArgs struct {
	Who    *Character `arg:"NAME" help:"Who shifts."`
	Form   garou.Form `arg:"FORM" words:"form" help:"The form to take."`
	Rage   bool       `flag:"rage" label:"Spend Rage" help:"Spend a point of Rage to do it at once, with no roll and no action."`
	Forced bool       `flag:"forced" label:"Forced by a power" for:"gm" help:"For the GM: a power forces the change, at no cost."`
	Effort
}

func (g *Game) requireCanShift(t *rules.Table, c *Character, to garou.Form) {
	switch {
	case !c.Shifter():
		t.Refuse(ruleShift, "%s is not a shifter", c)
	case c.Form == to:
		t.Refuse(ruleShift, "%s is already in %s", c, to.Title())
	}
	g.variant().RequireCanShift(t, c)
	t.Require(!c.LostWolf || to == c.Breed.Form(), ruleLostWolf,
		"%s has lost the wolf, and can take only breed form until some Rage is back", c)
}

// requireCanShiftAtOnce refuses an instant shift, which is free to breed form and else takes Rage.
func (g *Game) requireCanShiftAtOnce(t *rules.Table, c *Character, to garou.Form) {
	g.RequireCanAct(t, c)
	g.requireCanShift(t, c, to)
	g.requireAllowed(t, c, nil, toShift)
	if !g.shiftsFreely(t, c, to) {
		g.requirePoints(t, c, cost{Rage: 1}, ruleRageShift)
	}
}

// shiftsFreely reports whether c can take a form at once, with no roll and no Rage.
func (g *Game) shiftsFreely(t *rules.Table, c *Character, to garou.Form) bool {
	needsRoll, _ := g.shiftNeedsRoll(t, c, to)
	return !needsRoll
}

// shiftNeedsRoll also names a power that has decided the matter.
func (g *Game) shiftNeedsRoll(t *rules.Table, c *Character, to garou.Form) (needsRoll bool, by string) {
	return g.holds(t, c, &setting{use: forShifting}, qNeedsRoll, to != c.Breed.Form())
}

func (g *Game) shiftAtOnce(t *rules.Table, c *Character, to garou.Form) {
	confirmed := g.variant().ConfirmShift(t, c, to, to)
	if confirmed {
		rule := g.payToShiftAtOnce(t, c, to)
		g.become(t, c, to, rule)
	}
}

// payToShiftAtOnce returns the rule by which the shift is instant.
func (g *Game) payToShiftAtOnce(t *rules.Table, c *Character, to garou.Form) *rules.Rule {
	needsRoll, by := g.shiftNeedsRoll(t, c, to)
	if needsRoll {
		g.pay(t, c, cost{Rage: 1}, ruleRageShift, "shifting")
		return ruleRageShift
	}
	if by != "" && t.Worded {
		t.Whisper(c, rulePower, "By %s, %s needs no roll and no Rage to shift.", by, c)
	}
	return ruleShift
}

var (
	shiftPool   = Pool{stamina, primalUrge}
	reachesForm = &rules.Event{Key: "form", Text: "reaches that form", Weight: 2, Headline: rules.HeadlineAim}
)

// Shift is the verb shift.
func (g *Game) Shift(t *rules.Table, a *ShiftArgs) {
	c := a.Who
	if a.Forced {
		t.Require(t.Author.GM, rules.RuleSeat, "only the GM can force a change of form")
		g.requireCanShift(t, c, a.Form)
		g.compel(t, c, a.Form, ruleShift)
		return
	}
	if a.Rage || g.shiftsFreely(t, c, a.Form) {
		g.requireCanShiftAtOnce(t, c, a.Form)
		g.shiftAtOnce(t, c, a.Form)
		return
	}
	g.requireCanShift(t, c, a.Form)
	g.RequireCanAct(t, c)
	g.requireAllowed(t, c, nil, toShift)
	confirmed := g.variant().ConfirmShift(t, c, c.Form.Toward(a.Form, 1), a.Form)
	if !confirmed {
		return
	}
	share := g.useAction(t, c, shiftPool)
	difficulty := namedDifficulty(t, c.Form.Title().String(), g.data.Forms[c.Form].Leave)
	k := g.check(t, c, shiftPool, forShifting, difficulty)
	k.Purpose, k.Rule, k.Effort = "shifting", ruleShift, a.Effort
	k.toward = a.Form
	k.limitToShare(t, share)
	t.Stake(c, reachesForm)
	successes := g.Roll(t, &k).Value
	reached := c.Form.Toward(a.Form, successes)
	switch reached {
	case c.Form:
		t.Tell(ruleShift, "%s stays in %s.", c, c.Form.Title())
	case a.Form:
		t.Mark(c, reachesForm)
		g.become(t, c, reached, ruleShift)
	default:
		g.become(t, c, reached, ruleShift)
		t.Tell(ruleShift, "%s needed %s more to reach %s.", c, rules.Successes(reached.Steps(a.Form)), a.Form.Title())
	}
	g.afterAction(t, c)
}

// become completes a shift, however it came about.
func (g *Game) become(t *rules.Table, c *Character, form garou.Form, why *rules.Rule) {
	c.Form = form
	t.Tell(why, "%s takes %s form.", c, form.Title())
	g.variant().Shifted(t, g, c)
	g.raiseMoment(t, onShifted, c, &setting{}, 0)
}

// compel is a change of form that c has not chosen.
func (g *Game) compel(t *rules.Table, c *Character, form garou.Form, why *rules.Rule) {
	if !t.Allows(func() { g.requireCanShift(t, c, form) }) {
		return
	}
	resisted := g.variant().ResistShift(t, g, c)
	if !resisted {
		g.become(t, c, form, why)
	}
}
