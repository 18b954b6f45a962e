package larp

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// addEffects lists c's effects and conditions. An effect's details are every game's, and then this game's own.
func (g *Game) addEffects(sheet *display.Sheet, c *Character) {
	r := g.Referee()
	r.AddToSheet(sheet, c)
	first := len(sheet.Details)
	r.AddDetails(sheet, c)
	for i := first; i < len(sheet.Details); i++ {
		if group := &sheet.Details[i]; group.Key == "effect" {
			group.Items = slices.Concat(ownDetails(c.Find(group.Title), group.Items), group.Items)
		}
	}
	if left := g.spareLevels(c); left > 0 {
		sheet.Add("Health", display.Number("spare levels", left))
	}
}

// ownDetails gives an effect's name, its length, and what it gives in the words of a power's shorthand.
func ownDetails(e *effects.Effect, shared []display.Item) []display.Item {
	items := []display.Item{display.Word("Name", e.Power)}
	switch {
	case e.Turns > 0:
		items = append(items, display.Word("Lasts", "turns"), display.Number("Left", e.Turns))
	case e.Rounds > 0:
		items = append(items, display.Word("Lasts", "rounds"), display.Number("Left", e.Rounds))
	case e.Actions > 0:
		items = append(items, display.Word("Lasts", "actions"), display.Number("Left", e.Actions))
	case e.End == effects.End{Latest: e.Latest}:
		items = append(items, display.Word("Lasts", "scene"))
	}
	// A shared item has its quantity in its key, and is named for what it is on, or else for the quantity again.
	for _, item := range shared {
		switch quantity, on := strings.TrimSuffix(item.Key, "-modifier"), item.Name; {
		case quantity == qRetests.Name && on == quantity:
			items = append(items, display.Word("Retest", anyCategory))
		case quantity == qRetests.Name:
			items = append(items, display.Word("Retest", on))
		case quantity == qTraits.Name && on == physical.word(),
			on == quantity && slices.Contains([]string{qDamage.Name, qDoublings.Name, qExtraActions.Name}, quantity):
			items = append(items, display.Number(words.Label(quantity), item.Number))
		}
	}
	return items
}

// powerRetestItems lists the powers that give c retests, each with the challenges that it is good for.
func (g *Game) powerRetestItems(c *Character) (items []display.Item) {
	for _, share := range g.sharesOf(c, qRetests) {
		word := anyCategory
		if share.Amount == 0 {
			word = cmp.Or(g.retestCategory(c, share.Name), "some")
		}
		item := display.Word(g.data.catalogue.Title(share.Name), word)
		items = append(items, item.Keyed(share.Name).Reading("("+word+")"))
	}
	return items
}

// retestCategory finds the first category in which a power always gives c a retest, or gives "".
func (g *Game) retestCategory(c *Character, name string) string {
	isIt := func(share effects.Share) bool { return share.Name == name && share.Amount > 0 }
	for _, word := range categoryWords {
		o := effects.Occasion{Who: c}
		o.Tag(word)
		var room [4]effects.Share
		if slices.ContainsFunc(g.Referee().AppendShares(room[:0], nil, &o, qRetests), isIt) {
			return word
		}
	}
	return ""
}
