package w20

import (
	"cmp"
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// shiftArgs are the arguments of shift.
type shiftArgs struct {
	Who    *Character `arg:"NAME" help:"Who shifts."`
	Form   formName   `arg:"FORM" words:"form" help:"The form to take. Fera have names of their own."`
	Rage   bool       `flag:"rage" label:"Spend Rage" help:"Spend a point of Rage to do it at once, with no roll and no action."`
	Forced bool       `flag:"forced" label:"Forced by a power" for:"gm" help:"For the GM: a power forces the change, at no cost."`
	Effort
}

// A formName is a form as it was typed. Which one it means depends on whose it is.
type formName string

// Choices lists the Garou's names, which every shifter answers to.
func (formName) Choices() []string { return garou.Homid.Choices() }

func (g *Game) requireCanShift(t *rules.Table, c *Character, to garou.Form) {
	switch {
	case !c.Shifter():
		t.Refuse(ruleShift, "%s is not a shifter", c)
	case !g.natureOf(c).hasForm(to):
		t.Refuse(g.natureOf(c).rule, "the %s have no %s form", g.natureOf(c), to.Title())
	case c.Form == to:
		t.Refuse(ruleShift, "%s is already in %s", c, g.formOf(c, to))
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
		g.takeForm(t, c, to, rule)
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

// shift is the verb shift.
func (g *Game) shift(t *rules.Table, a *shiftArgs) {
	c := a.Who
	to, err := g.findForm(c, string(a.Form))
	if err != nil {
		t.Stop(words.InKey("form", err))
		return
	}
	if a.Forced {
		t.Require(t.Author.GM, rules.RuleSeat, "only the GM can force a change of form")
		g.requireCanShift(t, c, to)
		g.forceShift(t, c, to, ruleShift)
		return
	}
	if a.Rage || g.shiftsFreely(t, c, to) {
		g.requireCanShiftAtOnce(t, c, to)
		g.shiftAtOnce(t, c, to)
		return
	}
	g.rollToShift(t, c, to, a.Effort)
}

func (g *Game) rollToShift(t *rules.Table, c *Character, to garou.Form, effort Effort) {
	n := g.natureOf(c)
	g.requireCanShift(t, c, to)
	g.RequireCanAct(t, c)
	g.requireAllowed(t, c, nil, toShift)
	confirmed := g.variant().ConfirmShift(t, c, n.toward(c.Form, to, 1), to)
	if !confirmed {
		return
	}
	share := g.useAction(t, c, shiftPool)
	difficulty := namedDifficulty(t, n.forms[c.Form].title, n.forms[c.Form].Leave)
	k := g.check(t, c, shiftPool, forShifting, difficulty)
	k.Purpose, k.Rule, k.Effort = "shifting", ruleShift, effort
	k.toward = to
	k.limitToShare(t, share)
	t.Stake(c, reachesForm)
	successes := g.Roll(t, &k).Value
	reached := n.toward(c.Form, to, successes)
	switch reached {
	case c.Form:
		t.Tell(ruleShift, "%s stays in %s.", c, &n.forms[c.Form])
	case to:
		t.Mark(c, reachesForm)
		g.takeForm(t, c, reached, ruleShift)
	default:
		g.takeForm(t, c, reached, ruleShift)
		t.Tell(ruleShift, "%s needed %s more to reach %s.", c, rules.Successes(n.steps(reached, to)), &n.forms[to])
	}
	g.afterAction(t, c)
}

// takeForm completes a shift, however it came about.
func (g *Game) takeForm(t *rules.Table, c *Character, form garou.Form, why *rules.Rule) {
	c.Form = form
	t.Tell(why, "%s takes %s form.", c, g.formOf(c, form))
	g.variant().Shifted(t, g, c)
	g.raiseMoment(t, onShifted, c, &setting{}, 0)
	g.endLapsedEffects(t, c)
	if t.Live {
		g.suggestDelirium(t, c)
	}
}

// forceShift is a change of form that c has not chosen.
func (g *Game) forceShift(t *rules.Table, c *Character, form garou.Form, why *rules.Rule) {
	if !t.Allows(func() { g.requireCanShift(t, c, form) }) {
		return
	}
	resisted := g.variant().ResistShift(t, g, c)
	if !resisted {
		g.takeForm(t, c, form, why)
	}
}

func (g *Game) formMeanings(c *Character) (list []display.Meaning) {
	n := &g.data.Kinds[kindGarou]
	if c != nil {
		n = g.natureOf(c)
	}
	for _, form := range garou.Forms {
		if !n.hasForm(form) {
			continue
		}
		row := &n.forms[form]
		var changes []string
		for _, attribute := range attributes {
			switch bonus := row.bonus(attribute); {
			case bonus <= -maxRating:
				changes = append(changes, attribute.title()+" 0")
			case bonus != 0:
				changes = append(changes, fmt.Sprintf("%s %+d", attribute.title(), bonus))
			}
		}
		if row.Perception != 0 {
			changes = append(changes, fmt.Sprintf("%+d difficulty on Perception rolls", row.Perception))
		}
		help := "Gives " + cmp.Or(words.And(changes), "the attributes on the sheet")
		if c != nil && c.Shifter() && form == c.Breed.Form() {
			help += ", and is free to return to"
		}
		list = append(list, display.Meaning{Word: row.Name, Label: row.title, Help: help + "."})
	}
	return list
}
