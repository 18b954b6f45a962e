package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/garou"
)

// soaks reports whether c's body can soak a type of damage in a form.
func (c *Character) soaks(kind damage.Type, form garou.Form) bool {
	switch {
	case c.Soaks != nil:
		return slices.Contains(*c.Soaks, kind)
	case kind == damage.Bashing:
		return true
	case kind == damage.Lethal:
		return c.Kind != kindHuman
	}
	return c.Shifter() && !c.Breed.Mortal(form)
}

// suffer takes a blow through silver's rule and soak to the health track.
func (g *Game) suffer(t *rules.Table, c *Character, levels damage.Levels, silver, soak bool) {
	burns := silver && c.supernatural()
	switch {
	case levels.Total() == 0:
	case burns:
		levels = damage.Of(damage.Aggravated, levels.Total())
		t.Tell(ruleSilver, "Silver burns %s: the damage is aggravated, and cannot be soaked.", c)
	case soak:
		levels = g.soak(t, c, levels)
	}
	g.wound(t, c, levels, silver)
}

// soak returns what gets through. What the body can soak takes one roll, and the rest another, on armour alone.
func (g *Game) soak(t *rules.Table, c *Character, levels damage.Levels) damage.Levels {
	var byBody, byArmour damage.Levels
	for _, kind := range damage.LeastFirst {
		if c.soaks(kind, c.Form) {
			*byBody.At(kind) = *levels.At(kind)
		} else {
			*byArmour.At(kind) = *levels.At(kind)
		}
	}
	pastBody := g.soakWith(t, c, Pool{stamina}, byBody)
	pastArmour := g.soakWith(t, c, Pool{}, byArmour)
	return pastBody.Plus(pastArmour)
}

func (g *Game) soakWith(t *rules.Table, c *Character, traits Pool, levels damage.Levels) damage.Levels {
	if levels.Total() == 0 {
		return levels
	}
	k := g.check(t, c, traits, forSoak, g.difficulty(t, g.data.Difficulties.Soak))
	k.Purpose, k.Rule = "soak", ruleSoak
	if traits[0] == "" {
		k.Pool = t.Sum() // A power's dice help only the body, and not armour alone.
	}
	k.Pool.Modify("armour", c.Armour)
	if k.Pool.Total < 1 {
		if t.Worded {
			t.Whisper(c, ruleSoak, "%s has nothing to soak %s with.", c, levels)
		}
		return levels
	}
	levels.Take(g.Roll(t, &k).Value, damage.WorstFirst[:]...)
	return levels
}

var askReact = &rules.Prompt{Key: "react", Rule: ruleRageShift, Manner: rules.InPassing,
	Help: "Whether to shift before soaking: no, a form, or the shift command in quotes."}

// A reaction is the question whether to shift before soaking, if it is worth asking.
type reaction struct {
	question *rules.Question
	forms    [len(garou.Forms) + 1]garou.Form
}

// toughness ranks the forms for taking a blow.
func (g *Game) toughness(c *Character, form garou.Form, levels damage.Levels, silver bool) int {
	if silver && !c.Breed.Mortal(form) {
		return -1
	}
	for _, kind := range damage.WorstFirst {
		if *levels.At(kind) > 0 && !c.soaks(kind, form) {
			return 0
		}
	}
	return g.ratingIn(c, form, stamina)
}

// offerShift starts the question of a reaction, if some form within reach would take the blow better.
func (g *Game) offerShift(t *rules.Table, c *Character, levels damage.Levels, silver bool) (r reaction) {
	if !c.Shifter() {
		return r
	}
	now := g.toughness(c, c.Form, levels, silver)
	better := func(form garou.Form) bool {
		return g.toughness(c, form, levels, silver) > now && t.Allows(func() { g.requireCanShiftAtOnce(t, c, form) })
	}
	if !slices.ContainsFunc(garou.Forms[:], better) {
		return r
	}
	r.question = t.Question(askReact, c, "If it lands, does %s shift before soaking?", c)
	r.question.Offer("no")
	for _, form := range garou.Forms {
		if form == c.Form {
			continue
		}
		r.forms[len(r.question.Options)] = form
		option := r.question.OfferIf(form.String(), func() { g.requireCanShiftAtOnce(t, c, form) })
		if t.Live { // Only a person answers with a command.
			option.Alias = shiftLine(c, form)
		}
	}
	return r
}

func shiftLine(c *Character, form garou.Form) string {
	if form == c.Breed.Form() {
		return fmt.Sprintf("shift %s %s", syntax.Typed(c.Name), form)
	}
	return fmt.Sprintf("shift %s %s rage", syntax.Typed(c.Name), form)
}

// A reflex is a shift that waits for a blow to land.
type reflex struct {
	form   garou.Form
	shifts bool
}

// chosen reads the answer, once the question has been put.
func (r reaction) chosen() reflex {
	if r.question == nil || r.question.Choice == 0 {
		return reflex{}
	}
	return reflex{r.forms[r.question.Choice], true}
}

func (g *Game) react(t *rules.Table, c *Character, r reflex) {
	if r.shifts && t.Allows(func() { g.requireCanShiftAtOnce(t, c, r.form) }) {
		g.shiftAtOnce(t, c, r.form)
	}
}
