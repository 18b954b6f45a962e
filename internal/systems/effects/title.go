package effects

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has the names that people read. A power's key, such as mothers-touch, is only for lines and files.

func (p *Power) setName(key string) { p.name, p.title = key, cmp.Or(p.Title, words.Title(key)) }

// setName gives no capitals, since a condition is read as in "Mara is blinded".
func (c *Condition) setName(key string) {
	c.name, c.title = key, cmp.Or(c.Title, words.Spaced(key))
	c.cause = "being " + c.title
}

// TitleOf gives what people call the power or the condition of an effect, even one that is not in the data.
func (cat *Catalogue) TitleOf(e *Effect) string {
	switch l := cat.rulesOf(e); {
	case l != nil:
		return l.title
	case e.Condition:
		return words.Spaced(e.Power)
	}
	return words.Title(e.Power)
}

// Title is [Catalogue.TitleOf] for a key that may be either's.
func (cat *Catalogue) Title(key string) string {
	return cat.TitleOf(&Effect{Power: key, Condition: cat.conditions[key] != nil})
}

// Items lists the powers of a sheet's list by their titles. What is not in the data stays as it was written.
func (cat *Catalogue) Items(entries []string) []display.Item {
	items := make([]display.Item, len(entries))
	for i, entry := range entries {
		items[i] = display.Name(entry)
		items[i].Name = cat.titleOfEntry(entry)
	}
	return items
}

func (cat *Catalogue) titleOfEntry(entry string) string {
	name, detail, hasDetail := strings.Cut(entry, ":")
	switch p := cat.Power(name); {
	case p == nil:
		return entry
	case hasDetail:
		return p.title + ": " + strings.TrimSpace(detail)
	default:
		return p.title
	}
}
