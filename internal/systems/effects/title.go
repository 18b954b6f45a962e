package effects

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has the names that people read. A power's key, such as mothers-touch, is only for lines and files.

// minorWords keep a small letter inside a title.
var minorWords = strings.Fields("a an and as at by de for from in of on or the to with")

// powerTitle writes a key as a title: "sense-the-unnatural" is "Sense the Unnatural".
func powerTitle(key string) string {
	parts := strings.Split(key, "-")
	for i, part := range parts {
		if i == 0 || !slices.Contains(minorWords, part) {
			parts[i] = words.Capital(part)
		}
	}
	return strings.Join(parts, " ")
}

// conditionTitle has no capitals, since a condition is read as in "Mara is blinded".
func conditionTitle(key string) string { return strings.ReplaceAll(key, "-", " ") }

func (p *Power) setName(key string) { p.name, p.title = key, cmp.Or(p.Title, powerTitle(key)) }

func (c *Condition) setName(key string) { c.name, c.title = key, cmp.Or(c.Title, conditionTitle(key)) }

// TitleOf gives what people call the power or the condition of an effect, even one that is not in the data.
func (cat *Catalogue) TitleOf(e *Effect) string {
	switch l := cat.rulesOf(e); {
	case l != nil:
		return l.title
	case e.Condition:
		return conditionTitle(e.Power)
	}
	return powerTitle(e.Power)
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
