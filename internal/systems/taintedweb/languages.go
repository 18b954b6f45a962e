package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// languageLimit counts the native language too.
func (ch *Chronicle) languageLimit(c *w20.Character) int {
	if ch.has(c, naturalLinguist) {
		return 1 + 2*c.Dots.Of(linguistics)
	}
	return 1 + c.Dots.Of(linguistics)
}

// Most lets some creatures take Linguistics past 5.
func (ch *Chronicle) Most(c *w20.Character, trait w20.Trait) int {
	if ch.House.Languages && trait == linguistics && c.Other() {
		return 10
	}
	return ch.Plain.Most(c, trait)
}

func (ch *Chronicle) requireValidLanguages(t *rules.Table, c *w20.Character, checkDots bool) {
	withinLimit := c.Dots.Of(linguistics) <= ch.Most(c, linguistics)
	t.Require(!checkDots || withinLimit, ruleLinguistics,
		"only %s can pass 5 in Linguistics, unless the GM forces it",
		words.Wording{Typed: "kind=other", Plain: "the kind Other"})
	known := len(ch.page(c).Languages)
	t.Require(known <= ch.languageLimit(c), ruleLinguistics,
		"%s can know %d languages, the native one included, not %d", c, ch.languageLimit(c), known)
}

// Puzzle marks a roll as one of language.
type Puzzle struct {
	Linguistic bool `flag:"linguistic" help:"A puzzle of language, on which a Natural Linguist has 3 more dice."`
}

type rollArgs struct {
	w20.RollArgs
	Puzzle
}

func (ch *Chronicle) roll(t *rules.Table, g *w20.Game, a *rollArgs) {
	ch.linguistic = a.Linguistic
	g.RollCommand(t, &a.RollArgs)
	ch.linguistic = false
}

type actArgs struct {
	w20.ActArgs
	Puzzle
}

func (ch *Chronicle) act(t *rules.Table, g *w20.Game, a *actArgs) {
	ch.linguistic = a.Linguistic
	g.Act(t, &a.ActArgs)
	ch.linguistic = false
}
