package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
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

func (ch *Chronicle) requireValidLanguages(t *rules.Table, c *w20.Character, dotsChanged bool) {
	withinLimit := c.Dots.Of(linguistics) <= ch.Most(c, linguistics)
	t.Require(!dotsChanged || withinLimit, ruleLinguistics,
		"only kind=other can pass 5 in Linguistics, unless the GM forces it")
	known := len(ch.page(c).Languages)
	t.Require(known <= ch.languageLimit(c), ruleLinguistics,
		"%s can know %d languages, the native one included, not %d", c, ch.languageLimit(c), known)
}
