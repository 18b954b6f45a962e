package w20

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

var deliriumPool = Pool{wits, "occult"}

// mostDeliriumSteps is the Willpower at which the table of reactions must end.
const mostDeliriumSteps = maxRating

// checkDelirium spells each reaction as the data spells that condition.
func (d *data) checkDelirium() error {
	if len(d.Delirium.Words) > mostDeliriumSteps {
		return fmt.Errorf("it lists at most %d conditions, one for each dot of Willpower", mostDeliriumSteps)
	}
	for i, name := range d.Delirium.Words {
		condition := d.catalogue.Condition(name)
		if condition == nil {
			return words.Unknown("condition", datafile.Names(d.Conditions), name)
		}
		d.Delirium.Words[i] = condition.Name
	}
	return nil
}

func (g *Game) causesDelirium(c *Character) bool {
	return c.Shifter() && !c.Dead && g.formOf(c, c.Form).Delirium
}

func (g *Game) feelsDelirium(c *Character) bool {
	return g.natureOf(c).Mortal && !g.isDown(c) && g.forbiddenBy(c, nil, toDelirium) == ""
}

// facesDelirium reports whether c has yet to react to a sight that would bring the Delirium.
func (g *Game) facesDelirium(c, shifter *Character) bool {
	return c.SawBeastIn != g.Scene && g.feelsDelirium(c) && g.isWith(c, shifter)
}

// suggestDelirium offers the GM one step for all the humans who are there, if one of some shifters frightens them.
func (g *Game) suggestDelirium(t *rules.Table, shifters ...*Character) {
	var worst *Character
	for _, c := range shifters {
		if g.causesDelirium(c) && (worst == nil || g.deliriumBonus(c) < g.deliriumBonus(worst)) {
			worst = c
		}
	}
	if worst == nil {
		return
	}
	var names, typed []string
	for _, c := range g.Characters {
		if g.facesDelirium(c, worst) && (!c.Hidden || g.fightOf(c) != nil) {
			names, typed = append(names, c.Name), append(typed, syntax.Typed(c.Name))
		}
	}
	if len(names) > 0 {
		reason := fmt.Sprintf("%s may see %s in %s, which brings the Delirium",
			words.And(names), worst, g.formOf(worst, worst.Form))
		t.Suggest(nil, ruleDelirium, reason, "delirium "+strings.Join(typed, " ")+" sees="+syntax.Typed(worst.Name))
	}
}

// deliriumBonus is what a shifter's form adds to the Willpower of those who see it.
func (g *Game) deliriumBonus(c *Character) int { return g.formOf(c, c.Form).DeliriumWillpower }

type deliriumArgs struct {
	Who    []*Character `arg:"NAME..." label:"Who sees it" help:"The humans who see it."`
	Sees   *Character   `key:"sees" label:"Whom they see" help:"The shifter. If not given, a Garou in Crinos."`
	Resist bool         `flag:"resist" label:"They may roll" help:"Each rolls Wits + Occult, and each success is a step up."`
}

func (g *Game) delirium(t *rules.Table, a *deliriumArgs) {
	mildness := 0
	if a.Sees != nil {
		t.Require(g.causesDelirium(a.Sees), ruleDelirium, "%s is in no form that brings the Delirium", a.Sees)
		mildness = g.deliriumBonus(a.Sees)
		for _, c := range a.Who {
			t.Require(c.Realm == a.Sees.Realm, ruleDelirium, "%s cannot see %s across the Gauntlet", c, a.Sees)
		}
	}
	if !slices.ContainsFunc(a.Who, g.feelsDelirium) {
		t.Refuse(ruleDelirium, "the Delirium strikes only humans who are awake, and no Kinfolk or other who is immune")
		return
	}
	for i, c := range a.Who {
		switch {
		case slices.Index(a.Who, c) != i:
		case g.feelsDelirium(c):
			g.sufferDelirium(t, c, mildness+g.resistDelirium(t, c, a.Resist))
		default:
			t.Advise(ruleDelirium, "The Delirium does not touch %s.", c)
		}
	}
}

// resistDelirium returns the steps that c gains.
func (g *Game) resistDelirium(t *rules.Table, c *Character, mayRoll bool) int {
	if !mayRoll {
		return 0
	}
	k := g.check(t, c, deliriumPool, forAnything, g.difficulty(t, g.data.Difficulties.Delirium))
	k.Purpose, k.Rule = "resisting the Delirium", ruleDelirium
	if k.Pool.Total < 1 {
		return 0
	}
	return g.Roll(t, &k).Value
}

func (g *Game) sufferDelirium(t *rules.Table, c *Character, steps int) {
	r, reactions := g.Referee(), g.data.Delirium.Words
	r.Drop(c, func(e effects.Effect) bool { return e.Condition && slices.Contains(reactions, e.Power) })
	c.SawBeastIn = g.Scene
	step := max(1, g.Rating(c, willpower)+steps)
	if step > len(reactions) {
		t.Tell(ruleDelirium, "%s looks on the beast, and is unmoved.", c)
		return
	}
	t.Tell(ruleDelirium, "The Delirium takes %s.", c)
	r.Give(t, c, reactions[step-1])
}

// faceDelirium is the tactic of suffering it, which at a live table is the GM's to call for.
func (g *Game) faceDelirium(t *rules.Table, c *Character, foes []rules.Character) {
	for _, each := range foes {
		if foe := each.(*Character); g.causesDelirium(foe) && g.facesDelirium(c, foe) {
			g.sufferDelirium(t, c, g.deliriumBonus(foe))
		}
	}
}
