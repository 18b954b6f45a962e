package taintedweb

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/systems/w20"
)

// Keys lists the keys that the house rules add to a sheet.
func (ch *Chronicle) Keys(_ *w20.Game, c *w20.Character) keyset.Keys {
	page := ch.page(c)
	p := &page.Project
	number := func(name, help string, n *int) keyset.Key {
		return keyset.ShownNumber(name, help, func() int { return *n })
	}
	return keyset.Keys{
		keyset.Choice("pregnant", "What child she carries.", &page.Child),
		keyset.Number("trimester", "How far along.", &page.Trimester, 1, 3),
		keyset.Switch("final-days", "With a human or wolf child, shifting has stopped.", &page.FinalDays),
		keyset.List("languages", "The languages known, the native one included.", &page.Languages, nil),
		datafile.EntriesKey("crafted", "Exceptional Equipment, by name, each with its points, origin and traits.", &page.Equipment, func(item *Crafted) error {
			return given(item.Points, "its points")
		}),
		datafile.EntriesKey("finished-viruses", "Viruses, by name, each with its five ratings.", &page.Viruses, func(v *Virus) error {
			return given(min(v.Stats.Encryption, v.Stats.Potency, v.Stats.Speed, v.Stats.Intelligence, v.Stats.Countermeasures), "all five ratings")
		}),
		datafile.EntriesKey("stores", "The home and caches, by name, each with its size and goods.", (*[]Store)(&page.Stores), page.admitStore),
		keyset.ShownNumber("language-limit", "How many that can be.", func() int { return ch.languageLimit(c) }),
		keyset.ShownNumber("merit-points", "What Ritual Master, Ability Aptitude and Exceptional Equipment come to.", func() int { return ch.meritPoints(c) }),
		keyset.Shown("project.status", "None, running, won, lost, locked-out, done or abandoned.", func() string { return p.Status.String() }),
		number("project.progress", "The successes gathered.", &p.Progress),
		number("project.needed", "The successes needed.", &p.Needed),
		number("project.difficulty", "The difficulty, without fatigue.", &p.Difficulty),
		number("project.admin-progress", "The successes that the defence has gathered.", &p.Hack.AdminProgress),
		number("project.admin-needed", "Those that it needs.", &p.Hack.AdminNeeded),
		keyset.Shown("project.time", "The time worked.", func() string { return p.Spent.String() }),
		keyset.ShownSwitch("project.traced", "Whether the defence has the hacker's address.", func() bool { return p.Hack.Traced }),
		keyset.Shown("downtime", "The downtime left, if it is rationed.", func() string { return page.Time.String() }),
		keyset.ShownNumber("viruses", "How many are finished.", func() int { return len(page.Viruses) }),
		keyset.ShownNumber("debts", "How many are owed.", func() int { return len(page.Debts) }),
		keyset.ShownNumber("stored", "The square feet in use, in all stores.", func() int { return page.Stores.used() }),
	}
}

func given(n int, what string) error {
	if n == 0 {
		return fmt.Errorf("it needs %s", what)
	}
	return nil
}

// admitStore keeps the home first, and does not forget who knows of a store.
func (page *Page) admitStore(s *Store) error {
	page.Stores = page.Stores.edit()
	if old := datafile.Get(page.Stores, s.Name); old != nil {
		s.Known = old.Known
	}
	least := 1
	for _, goods := range s.Goods {
		least = min(least, goods.Size)
	}
	return given(least, "a size for all its goods")
}

func (o *OwnTime) String() string {
	if !o.Rationed {
		return "unlimited"
	}
	return o.Left.String()
}

// Glance adds a project that is under way, and how full the stores are.
func (ch *Chronicle) Glance(c *w20.Character, glance *display.Glance) {
	page := ch.page(c)
	if p := &page.Project; p.Status == running {
		glance.Meters = append(glance.Meters, display.Meter{Name: p.Name, Current: p.Progress, Max: p.Needed, Plain: true})
	}
	if stored := page.Stores.used(); stored > 0 {
		glance.Meters = append(glance.Meters, display.Meter{Name: "Stores", Current: stored, Max: livings[dots(c)].feet, Plain: true})
	}
}

// Sheet adds the house rules' part.
func (ch *Chronicle) Sheet(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	page := ch.page(c)
	if page.Child != noChild {
		stage := fmt.Sprint("trimester ", max(page.Trimester, 1))
		if page.FinalDays {
			stage = "final days"
		}
		sheet.AddList("Pregnant", page.Child.String()+" child", stage)
	}
	sheet.AddList("Languages", page.Languages...)
	var crafted, viruses, lockouts []display.Item
	for _, item := range page.Equipment {
		crafted = append(crafted, display.Item{Name: item.Name, Value: "(" + item.String() + ")"})
	}
	for _, virus := range page.Viruses {
		viruses = append(viruses, display.Item{Name: virus.Name, Value: virus.Stats.String()})
	}
	for _, lockout := range page.Lockouts {
		if lockout.Until > g.Clock {
			lockouts = append(lockouts, display.Item{Name: lockout.Network, Value: "for " + lockout.Until.Since(g.Clock).String()})
		}
	}
	sheet.Add("Equipment", crafted...)
	sheet.Add("Project", ch.projectItems(g, c)...)
	sheet.Add("Viruses", viruses...)
	sheet.Add("Locked out", lockouts...)
	if page.Time.Rationed {
		sheet.AddList("Downtime", page.Time.String())
	}
	if ch.House.Resources {
		ch.addStores(g, c, sheet)
	}
}

func (ch *Chronicle) projectItems(g *w20.Game, c *w20.Character) []display.Item {
	page := ch.page(c)
	p := &page.Project
	if p.Status == noProject {
		return nil
	}
	items := []display.Item{{Name: p.Name, Value: p.bar()}, {Name: p.Status.String()}, {Name: "difficulty", Value: fmt.Sprint(p.Difficulty)}, {Name: "spent", Value: p.Spent.String()}}
	if p.Status != running || !p.isVirus() {
		return items
	}
	hours, rest := ch.shift(g, c)
	next := display.Item{Name: fmt.Sprintf("a break of %s is due", rest), Value: fmt.Sprintf("in %dh", hours-page.Time.SinceBreak)}
	if rest == 0 {
		next = display.Item{Name: "needs no breaks"}
	} else if ch.breakDue(g, c) {
		next.Value = "now"
	}
	return append(items, next, display.Item{Name: "fatigue", Value: fmt.Sprintf("in %dh", max(0, 3*c.Willpower.Current-page.Time.SinceSleep))})
}

// addStores shows c's own stores and debts, and those of others that c knows of.
func (ch *Chronicle) addStores(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	var own, known, debts []display.Item
	for _, owner := range g.Characters {
		stores, name := ch.page(owner).Stores.edit(), owner.Name
		if owner.Hidden && owner != c {
			name = "someone"
		}
		for i := range stores {
			if s := &stores[i]; owner == c && (dots(c) > 0 || len(s.Goods) > 0) {
				own = append(own, display.Item{Name: s.Name, Value: stores.describe(c, s)})
			} else if slices.Contains(s.Known, c.ID) {
				known = append(known, display.Item{Name: name + "'s " + s.Name, Value: stores.describe(owner, s)})
			}
		}
		for _, debt := range ch.page(owner).Debts {
			if debt.To == c.ID {
				debts = append(debts, display.Item{Name: "owed by " + name + " for", Value: debt.For})
			}
		}
		for _, debt := range ch.page(c).Debts {
			if debt.To == owner.ID {
				debts = append(debts, display.Item{Name: "owes " + name + " for", Value: debt.For})
			}
		}
	}
	if dots(c) > 0 {
		sheet.AddList("Living", livings[dots(c)].with)
	}
	sheet.Add("Stores", own...)
	sheet.Add("Knows of", known...)
	sheet.Add("Debts", debts...)
}
