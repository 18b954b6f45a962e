package export

import (
	_ "embed"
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
