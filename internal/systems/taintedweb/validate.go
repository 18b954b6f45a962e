package taintedweb

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/w20"
)

// Validate makes sure that each character has a page, and that nothing on it is impossible.
func (ch *Chronicle) Validate(g *w20.Game) error {
	belongs := func(page *Page, c *w20.Character) bool { return page.ID == c.ID }
	if !slices.EqualFunc(ch.Pages, g.Characters, belongs) {
		return fmt.Errorf("%d characters have %d pages of house rules", len(g.Characters), len(ch.Pages))
	}
	for i, page := range ch.Pages {
		if err := page.check(g, g.Characters[i]); err != nil {
			return ruleset.AsFlaw(err)
		}
	}
	return nil
}

// check says what is impossible about c's page, if anything. The GM can force a store past its size,
// or a sheet past its languages, so those are not impossible.
func (page *Page) check(g *w20.Game, c *w20.Character) error {
	isNobodyElse := func(id rules.ID) bool { return id == c.ID || g.Character(id) == nil }
	p := &page.Project
	switch {
	case min(p.Progress, p.Hack.AdminProgress, page.Time.SinceBreak, page.Time.SinceSleep) < 0:
		return fmt.Errorf("%s has done less than no work", c)
	case p.Status == running && p.Needed < 1:
		return fmt.Errorf("%s would be at work on no hack or virus", c)
	case p.Hack.AdminAtTable && isNobodyElse(p.Hack.Admin):
		return fmt.Errorf("the admin of %s's hack would not be at the table", c)
	case slices.ContainsFunc(page.Debts, func(d Debt) bool { return isNobodyElse(d.To) }):
		return fmt.Errorf("%s would owe a debt to someone who is not at the table", c)
	}
	return nil
}
