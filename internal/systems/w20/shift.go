package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
)

type shiftArgs struct {
	Who  *Character `arg:"NAME" help:"Who shifts."`
	Form garou.Form `arg:"FORM" help:"The form to take."`
	Rage bool       `flag:"rage" help:"Spend a point of Rage to do it at once, with no roll and no action."`
	Effort
}

func (g *Game) mayShift(t *rules.Table, c *Character, to garou.Form) {
	switch {
	case !c.shifter():
		t.Refuse(ruleShift, "%s is not a shifter", c)
	case c.Form == to:
		t.Refuse(ruleShift, "%s is already in %s", c, to.Title())
	}
	t.Require(!c.LostWolf || to == c.Breed.Form(), ruleLostWolf, "%s has lost the wolf, and can take only breed form until some Rage is back", c)
}

// mayShiftAtOnce refuses an instant shift, which is free to breed form and else takes Rage.
func (g *Game) mayShiftAtOnce(t *rules.Table, c *Character, to garou.Form) {
	g.mayThink(t, c)
	if g.mayShift(t, c, to); to != c.Breed.Form() {
		g.mayPay(t, c, cost{Rage: 1}, ruleRageShift)
	}
}

func (g *Game) shiftAtOnce(t *rules.Table, c *Character, to garou.Form) {
	if to == c.Breed.Form() {
		g.become(t, c, to, ruleShift)
		return
	}
	g.pay(t, c, cost{Rage: 1}, ruleRageShift, "shifting")
	g.become(t, c, to, ruleRageShift)
}

func (g *Game) shift(t *rules.Table, a *shiftArgs) {
	c := a.Who
	if a.Rage || a.Form == c.Breed.Form() {
		g.mayShiftAtOnce(t, c, a.Form)
		g.shiftAtOnce(t, c, a.Form)
		return
	}
	traits := Pool{stamina, primalUrge}
	g.mayShift(t, c, a.Form)
	share := g.takeAction(t, c, traits)
	k := g.check(t, c, traits, forShifting, namedDifficulty(t, c.Form.Title().String(), g.data.Forms[c.Form].Leave))
	k.Purpose, k.Rule, k.Effort = "shifting", ruleShift, a.Effort
	k.share(t, share)
	switch reached := c.Form.Toward(a.Form, g.roll(t, &k).Value); reached {
	case c.Form:
		t.Tell(ruleShift, "%s stays in %s.", c, c.Form.Title())
	case a.Form:
		g.become(t, c, reached, ruleShift)
	default:
		g.become(t, c, reached, ruleShift)
		t.Tell(ruleShift, "%s needed %s more to reach %s.", c, rules.Successes(reached.Steps(a.Form)), a.Form.Title())
	}
	g.afterAction(t, c)
}

// become is the one place where play changes a form.
func (g *Game) become(t *rules.Table, c *Character, form garou.Form, why *rules.Rule) {
	c.Form = form
	t.Tell(why, "%s takes %s form.", c, form.Title())
}
