package taintedweb

import (
	"fmt"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/keyset"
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
		datafile.EntriesKey("crafted", "Exceptional Equipment, by name, each with its points, origin and traits.",
			&page.Equipment, admitCrafted),
		datafile.EntriesKey("finished-viruses", "Viruses, by name, each with its five ratings.",
			&page.Viruses, admitVirus),
		datafile.EntriesKey("stores", "The home and caches, by name, each with its size and goods.",
			(*[]Store)(&page.Stores), page.admitStore),
		keyset.ShownNumber("language-limit", "How many that can be.", func() int { return ch.languageLimit(c) }),
		keyset.ShownNumber("merit-points", "What Ritual Master, Ability Aptitude and Exceptional Equipment come to.",
			func() int { return ch.meritPoints(c) }),
		keyset.Shown("project.status", "None, running, won, lost, locked-out, done or abandoned.",
			func() string { return p.Status.String() }),
		number("project.progress", "The successes gathered.", &p.Progress),
		number("project.needed", "The successes needed.", &p.Needed),
		number("project.difficulty", "The difficulty, without fatigue.", &p.Difficulty),
		number("project.admin-progress", "The successes that the defence has gathered.", &p.Hack.AdminProgress),
		number("project.admin-needed", "Those that it needs.", &p.Hack.AdminNeeded),
		keyset.Shown("project.time", "The time worked.", func() string { return p.Spent.String() }),
		keyset.ShownSwitch("project.traced", "Whether the defence has the hacker's address.",
			func() bool { return p.Hack.Traced }),
		keyset.ShownNumber("viruses", "How many are finished.", func() int { return len(page.Viruses) }),
		keyset.ShownNumber("debts", "How many are owed.", func() int { return len(page.Debts) }),
		keyset.ShownNumber("stored", "The square feet in use, in all stores.",
			func() int { return page.Stores.used() }),
	}
}

func admitCrafted(item *Crafted) error { return checkGiven(item.Points, "its points") }

func admitVirus(v *Virus) error {
	s := v.Stats
	return checkGiven(min(s.Encryption, s.Potency, s.Speed, s.Intelligence, s.Countermeasures), "all five ratings")
}

// checkGiven says that a number is missing from a file, if it is 0.
func checkGiven(n int, what string) error {
	if n == 0 {
		return fmt.Errorf("it needs %s", what)
	}
	return nil
}

// admitStore keeps the home first, and does not forget who knows of a store.
func (page *Page) admitStore(s *Store) error {
	page.Stores = page.Stores.editable()
	if old := datafile.Get(page.Stores, s.Name); old != nil {
		s.Known = old.Known
	}
	least := 1
	for _, goods := range s.Goods {
		least = min(least, goods.Size)
	}
	return checkGiven(least, "a size for all its goods")
}
