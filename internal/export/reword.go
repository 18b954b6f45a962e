package export

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// forPaper rewords the groups that a screen shows only as far as they can be used now. Paper must last the evening.
func forPaper(sheet display.Sheet) *display.Sheet {
	sheet.Groups = slices.Clone(sheet.Groups)
	for i := range sheet.Groups {
		group := &sheet.Groups[i]
		if group.Key == "retests" {
			group.Title = "Abilities and retests"
		}
		isAdjectives := func(details display.Group) bool { return details.Key == group.Key+"-adjectives" }
		if at := slices.IndexFunc(sheet.Details, isAdjectives); at >= 0 {
			group.Items = withAdjectives(group.Items, sheet.Details[at].Items)
		}
	}
	return &sheet
}

// withAdjectives lists every adjective after the total of traits, also one that has been lost.
func withAdjectives(items, adjectives []display.Item) []display.Item {
	var names []string
	for _, adjective := range adjectives {
		name := words.Spaced(adjective.Name)
		// The spaces do not break, so that a count stays with its adjective.
		if adjective.Max > 1 {
			name += fmt.Sprintf("\u00a0×%d", adjective.Max)
		}
		if lost := adjective.Max - adjective.Number; lost > 0 {
			name += fmt.Sprintf("\u00a0(%d\u00a0lost)", lost)
		}
		names = append(names, name)
	}
	items = slices.DeleteFunc(slices.Clone(items), func(item display.Item) bool { return item.Key == "adjectives" })
	return slices.Insert(items, min(1, len(items)), display.Name(strings.Join(names, ", ")))
}
