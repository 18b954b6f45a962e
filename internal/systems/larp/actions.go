package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// recoverWord is the act that picks up a weapon after a disarm.
const recoverWord = "recover"

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	What string     `arg:"[WHAT...]" label:"What they do" words:"act" as:"text" help:"Any words. The word recover picks up a weapon after a disarm."`
}

// act is an athletic act: climbing, throwing, diving for cover.
func (g *Game) act(t *rules.Table, a *actArgs) {
	c := a.Who
	g.takeAction(t, c, anyTurn)
	switch {
	case words.Same(a.What, recoverWord):
		c.Disarmed = false
		t.Tell(ruleNormalAction, "%s takes an action to recover their weapon.", c)
	case a.What == "":
		t.Tell(ruleNormalAction, "%s takes an action to do something athletic.", c)
	default:
		t.Tell(ruleNormalAction, "%s takes an action: %s.", c, a.What)
	}
}

type shiftArgs struct {
	Who  *Character `arg:"NAME" help:"Who shifts."`
	Form garou.Form `arg:"FORM" words:"form" help:"The form to take."`
	Rage bool       `flag:"rage" label:"At once, for Rage" help:"Spend a point of Rage to take any form at once, with no action."`
}

func (g *Game) shift(t *rules.Table, a *shiftArgs) {
	c := a.Who
	g.requireAllowed(t, c, nil, toShift)
	switch {
	case c.Kind != kindGarou:
		t.Refuse(ruleNormalAction, "%s is not Garou", c)
	case c.Form == a.Form:
		t.Refuse(ruleNormalAction, "%s is already in %s", c, a.Form.Title())
	case a.Rage:
		g.requireCanShiftAtOnce(t, c)
		g.pay(t, c, Cost{Rage: 1}, true, ruleRageCap)
	default:
		t.Require(c.Form.Steps(a.Form) == 1 || g.fightOf(c) == nil, ruleNormalAction,
			"a slow shift goes only to the next form; with Rage it can go to any")
		g.takeAction(t, c, normalOnly)
	}
	g.takeForm(t, c, a.Form, ruleNormalAction)
}

func (g *Game) requireCanShiftAtOnce(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	g.requireAllowed(t, c, nil, toAct)
	g.requirePoints(t, c, Cost{Rage: 1}, true, ruleRageCap)
}

func (g *Game) takeForm(t *rules.Table, c *Character, form garou.Form, rule *rules.Rule) {
	c.Form = form
	t.Tell(rule, "%s takes %s form.", c, form.Title())
	if g.mayHaveRule(c, qHealthLevels.Mask) {
		(*host)(g).Settle(t, c) // A power's health levels may belong to one form.
	}
	g.raiseMoment(t, onShifted, c, "", 0)
}

type stepArgs struct {
	Who      *Character `arg:"NAME" help:"Who steps."`
	Gauntlet int        `key:"gauntlet!" range:"1..100" label:"Gauntlet's traits" help:"The traits of the Gauntlet in this place."`
	Contest
}

func (g *Game) stepSideways(t *rules.Table, a *stepArgs) {
	c := a.Who
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and must escape before stepping sideways", c)
	g.requireAllowed(t, c, nil, toStepSideways)
	g.takeAction(t, c, normalOnly)
	g.prepareBid(t, c, gnosis)
	ch := challenge{in: gnosis, purpose: "stepping sideways", manner: tagStepping, throwing: a.Throwing}
	ch.attacker.who = c
	ch.aim = "step sideways"
	won := g.resolveStatic(t, &ch, a.Gauntlet)
	if won {
		g.crossGauntlet(t, c, ruleNormalAction)
	}
}

func (g *Game) crossGauntlet(t *rules.Table, c *Character, rule *rules.Rule) {
	c.InUmbra = !c.InUmbra
	g.letGo(t, c)
	t.Tell(rule, "%s crosses the Gauntlet.", c)
}
