package kaiju

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A figure is an effect as sheets show it when it is only a number: one added to all actions, or to one trait.
type figure struct {
	name   string
	amount int
	trait  Trait
	effects.End
}

// shownNames has the conditions that the rules give, each with the name that screens know it by.
var shownNames = map[string]string{
	crashed: "crash", groggy: "knocked out", impaired: "called shot",
	drained: drained, distracted: distracted, confounded: confounded, injured: injured,
}

func shownName(e *effects.Effect) string {
	if e.Condition {
		return cmp.Or(shownNames[e.Power], e.Power)
	}
	return e.Power
}

// isFigure reports whether an effect is one of the rules' own conditions, or a power's plain modifier.
func (g *Game) isFigure(e *effects.Effect) bool {
	if e.Until == 0 && !endsWithFight(e.End) {
		return false
	}
	if e.Condition {
		return shownNames[e.Power] != ""
	}
	return len(e.Modifiers) > 0 || g.data.rowOf(g.data.catalogue.Power(e.Power)).isPlainModifier()
}

// addedToActions is what one effect adds to all of c's actions.
func (g *Game) addedToActions(c *Character, e *effects.Effect) int {
	o := g.occasion(c, &setting{isAction: true})
	return g.Referee().AddedBy(e, &o, qBonus)
}

// penalty is what c's effects take from all actions.
func (g *Game) penalty(c *Character) (n int) {
	for i := range c.Effects {
		n -= g.addedToActions(c, &c.Effects[i])
	}
	return n
}

func (g *Game) figuresOf(c *Character, e *effects.Effect) (figures []figure) {
	for _, b := range e.Modifiers {
		if b.Of == qRating.Name {
			figures = append(figures, figure{shownName(e), b.Amount, Trait(b.On), e.End})
		}
	}
	if amount := g.addedToActions(c, e); amount != 0 || len(figures) == 0 {
		figures = append(figures, figure{shownName(e), amount, "", e.End})
	}
	return figures
}

// splitEffects returns c's figures, and a copy of c with only the other effects, which the referee can show.
func (g *Game) splitEffects(c *Character) (figures []figure, rest *Character) {
	for i := range c.Effects {
		if e := &c.Effects[i]; g.isFigure(e) {
			figures = append(figures, g.figuresOf(c, e)...)
		}
	}
	if len(figures) == 0 {
		return nil, c
	}
	rest = new(*c)
	rest.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(e effects.Effect) bool { return g.isFigure(&e) })
	return figures, rest
}

func (g *Game) describeFigure(f figure) string {
	text := fmt.Sprintf("%+d", f.amount)
	if f.trait != "" {
		text += " " + f.trait.title()
	}
	switch {
	case f.Until > 0:
		return text + " for " + words.Time(f.Until.Since(g.Clock))
	case f.Rounds == 1:
		return text + " until this round ends"
	case f.Rounds > 0:
		return fmt.Sprintf("%s for this round and %d more", text, f.Rounds-1)
	}
	return text + " for this fight"
}

func (g *Game) describeAffliction(c *Character, e *effects.Effect) string {
	var parts []string
	for _, f := range g.figuresOf(c, e) {
		parts = append(parts, g.describeFigure(f))
	}
	return words.And(parts)
}
