package export

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

//go:embed paper.html
var paperHTML string

var (
	pageFuncs = template.FuncMap{"pips": pips, "dots": dots, "capital": words.Capital, "fewLines": fewLines}
	pages     = template.Must(template.New("").Funcs(pageFuncs).Parse(paperHTML))
)

// A paper is a page to print.
type paper struct {
	Table, Reader string
	Sheets        []*display.Sheet
}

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

// linesOnCard is how many of a ledger's latest lines fit in a pocket.
const linesOnCard = 3

func fewLines(items []display.Item) []display.Item { return items[:min(len(items), linesOnCard)] }

// pips gives a box for each of a meter's points, to tick off with a pencil. It is false for a point already spent.
func pips(m display.Meter) []bool {
	if m.Plain || m.Max > 30 {
		return nil
	}
	return slices.Concat(slices.Repeat([]bool{true}, m.Current), make([]bool, max(0, m.Max-m.Current)))
}

// dots draws a small rating that can be rolled, and leaves any other value as it is.
func dots(sheet *display.Sheet, item display.Item) string {
	rollsPools := sheet.Check != nil && sheet.Check.Dice && sheet.Check.Hardest <= 10
	n, err := strconv.Atoi(item.Value)
	if rollsPools && item.Pick != "" && err == nil && n >= 0 && n <= 10 {
		return strings.Repeat("●", n) + strings.Repeat("○", max(0, 5-n))
	}
	return item.Value
}
