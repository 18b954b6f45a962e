package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

const (
	maxColumns = 400
	// headerWithin is how many rows of title may come before the header.
	headerWithin = 30
)

var (
	nameHeadings   = []string{"name", "character", "character name", "char", "char name", "pc", "pc name", "npc name"}
	totalsHeadings = []string{"total", "totals", "sum", "average"}

	errNoHeader = errors.New("this is not a format that Snarl reads; " +
		"a stat block needs a name and traits such as Strength 3, a roster needs a header row with a Name column, " +
		"and a YAML sheet a line such as name: Mara")
)

// A row is a row of a spreadsheet. Blank ones are not kept.
type row struct {
	place string
	// number is the row's in its workbook, and line is its line in a file of text. One of them is 0.
	number, line int
	cells        []string
}

// cell is empty beyond the row's end.
func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// hasSeveralHeadings skips the blank cells before the first heading, and counts a repeated heading once.
func (r row) hasSeveralHeadings() bool {
	afterOneBlank := append([]string{""}, r.cells...)
	return len(slices.Compact(afterOneBlank)) > 2
}

// A grid is the rows of a workbook's sheet, or of a file of delimited text.
type grid struct {
	budget
	rows []row
	// looks is empty for a file of text.
	looks looks
	// hasWideHeader is set if it was a header that had too many columns.
	hasWideHeader bool
}

func (g *grid) add(r row) error {
	cells := r.cells
	for len(cells) > 0 && clean(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > maxColumns {
		g.hasWideHeader = slices.ContainsFunc(cells, isNameHeading)
		return fmt.Errorf("%s: a roster has at most %d columns, and this has %d", r.place, maxColumns, len(cells))
	}
	r.cells = make([]string, len(cells))
	for i, cell := range cells {
		if err := g.spend(r.place, 0, cell); err != nil {
			return err
		}
		r.cells[i] = clean(strings.ReplaceAll(strings.TrimSpace(cell), "\n", "; "))
	}
	if len(r.cells) > 0 {
		g.rows = append(g.rows, r)
	}
	return nil
}

func isNameHeading(cell string) bool {
	return words.Index(nameHeadings, strings.TrimRight(cell, ": ")) >= 0
}

// header finds the first row with a name column and any other, or else with that alone. It is -1 if there is none.
func (g *grid) header() int {
	top := g.rows[:min(len(g.rows), headerWithin)]
	named := func(r row) bool { return slices.ContainsFunc(r.cells, isNameHeading) }
	if i := slices.IndexFunc(top, func(r row) bool { return named(r) && r.hasSeveralHeadings() }); i >= 0 {
		return i
	}
	return slices.IndexFunc(top, named)
}

func (g *grid) roster() (File, error) {
	file := File{Format: "a roster"}
	top := g.header()
	if top < 0 {
		return file, errNoHeader
	}
	header, body := joinHeader(g.rows[top], g.rows[top+1:])
	name := slices.IndexFunc(header.cells, isNameHeading)
	if i := slices.IndexFunc(header.cells[name+1:], isNameHeading); i >= 0 {
		return file, fmt.Errorf(
			"%s: either %s or %s could be the character's name; rename one, to Player for example",
			header.place, words.Quote(header.cells[name]), words.Quote(header.cells[name+1+i]))
	}
	var passed, hidden tally
	for _, r := range body {
		first := cmp.Or(r.cells...)
		switch {
		case slices.Equal(r.cells, header.cells): // Some rosters repeat the header on each printed page.
		case words.Index(totalsHeadings, strings.TrimRight(first, ":")) >= 0:
			file.Skipped = append(file.Skipped, r.place+": a row of totals")
		case g.looks.isBanner(r, header):
			passed.add("heading", first)
		case g.looks.hiddenRows[r.number]:
			hidden.add("hidden row", cmp.Or(r.cell(name), r.place))
		default:
			file.Drafts = append(file.Drafts, g.draft(r, header, name))
		}
	}
	for i := range maxColumns {
		isFilled := func(r row) bool { return r.cell(i) != "" }
		if i != name && g.looks.hiddenColumns[i] && slices.ContainsFunc(body, isFilled) {
			hidden.add("hidden column", cmp.Or(header.cell(i), columnName(i)))
		}
	}
	file.Skipped = slices.Concat(file.Skipped, passed.summary(" between the rows"), hidden.summary(unhide))
	return file, nil
}

const unhide = "; what is hidden is not imported"

// joinHeader makes one header of two rows, if the name's heading is in both, as it is when merged down.
func joinHeader(header row, rest []row) (row, []row) {
	name := slices.IndexFunc(header.cells, isNameHeading)
	if len(rest) > 0 && rest[0].cell(name) == header.cells[name] {
		cells := make([]string, max(len(header.cells), len(rest[0].cells)))
		for i := range cells {
			cells[i] = cmp.Or(rest[0].cell(i), header.cell(i))
		}
		header.cells, rest = cells, rest[1:]
	}
	for i, heading := range header.cells {
		header.cells[i] = strings.ReplaceAll(heading, "; ", " ") // This rejoins a heading that was wrapped by hand.
	}
	return header, rest
}

// draft reads one character. Name is the column that has the names.
func (g *grid) draft(r, header row, name int) ruleset.Draft {
	draft := ruleset.Draft{Name: typeableName(unguard(r.cell(name))), Place: r.place, Line: r.line}
	if r.cell(name) == "" {
		draft.Problem = fmt.Errorf("the row has no name (this is read as a roster, with its header at %s)",
			header.place)
	}
	for i, cell := range r.cells {
		if i == name || g.looks.hiddenColumns[i] {
			continue
		}
		field := cellValue(cell)
		markGarbled(&field, cell, g.looks.formats[spot{r.number, i}])
		column := "column " + columnName(i)
		field.Key, field.Place, field.Line = cmp.Or(header.cell(i), column), r.place+", "+column, r.line
		draft.Fields = append(draft.Fields, field)
	}
	return draft
}

func columnName(i int) string {
	if i >= 26 {
		return columnName(i/26-1) + columnName(i%26)
	}
	return string(rune('A' + i))
}
