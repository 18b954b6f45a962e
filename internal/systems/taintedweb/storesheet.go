package taintedweb

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/w20"
)

func (ch *Chronicle) showOwnStores(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	dots := resourceDots(c)
	if dots > 0 {
		sheet.AddList("Living", livingStandards[dots].with)
	}
	sheet.AddDetails("resources", "Resources", display.Flag("caches", dots >= dotsForCaches))
	stores := ch.page(c).Stores.editable()
	var items []display.Item
	for i := range stores {
		if s := &stores[i]; dots > 0 || len(s.Goods) > 0 {
			items = append(items, stores.space(c, s, s.Name).Reading(stores.describe(c, s)))
			sheet.AddDetails("store", s.Name, append(stores.details(c, s), s.shownTo(g)...)...)
		}
	}
	sheet.Add("Stores", items...)
}

// shownTo lists those in sight who know of a store.
func (s *Store) shownTo(g *w20.Game) (items []display.Item) {
	for _, id := range s.Known {
		if other := rules.ByID(g.Characters, id); other != nil && !other.Hidden {
			items = append(items, display.Name(other.Name).Keyed("shown-to"))
		}
	}
	return items
}

func (ch *Chronicle) showKnownStores(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	var items []display.Item
	for _, s := range ch.knownStores(g, c) {
		owner := publicName(s.owner)
		item := s.all.space(s.owner, s.Store, owner+"'s "+s.Name)
		items = append(items, item.Reading(s.all.describe(s.owner, s.Store)))
		details := append(s.all.details(s.owner, s.Store), display.Text("owner", owner))
		sheet.AddDetails("known-store", s.Name, details...)
	}
	sheet.Add("Knows of", items...)
}

// space makes an item of the square feet that are used in a store, out of all that it has.
func (stores Stores) space(owner *w20.Character, s *Store, name string) display.Item {
	return display.Points(name, rules.Points{Current: s.used(), Permanent: stores.size(owner, s)})
}

func (stores Stores) details(owner *w20.Character, s *Store) []display.Item {
	items := []display.Item{stores.space(owner, s, "space")}
	for _, goods := range s.Goods {
		items = append(items, display.Number(goods.Name, goods.Size).Keyed("goods"))
	}
	return items
}

// showDebts lists what c owes and is owed, in the cast's order of the other party.
func (ch *Chronicle) showDebts(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	type entry struct {
		other rules.ID
		owes  bool
		goods string
	}
	var entries []entry
	for _, page := range ch.Pages {
		for _, debt := range page.Debts {
			if debt.To == c.ID {
				entries = append(entries, entry{other: page.ID, goods: debt.For})
			}
		}
	}
	for _, debt := range ch.page(c).Debts {
		entries = append(entries, entry{other: debt.To, owes: true, goods: debt.For})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.other, b.other) })
	var items []display.Item
	for _, e := range entries {
		name := publicName(rules.ByID(g.Characters, e.other))
		item := display.Text("owed by "+name+" for", e.goods).Keyed("owed")
		if e.owes {
			item = display.Text("owes "+name+" for", e.goods).Keyed("owes")
		}
		items = append(items, item)
		sheet.AddDetails("debt", name, display.Flag("owes", e.owes), display.Text("for", e.goods))
	}
	sheet.Add("Debts", items...)
}

// publicName keeps a hidden character's name off another's sheet.
func publicName(c *w20.Character) string {
	if c == nil || c.Hidden {
		return "someone"
	}
	return c.Name
}
