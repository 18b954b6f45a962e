package sheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/statblock"
	"snarl.example/snarl/internal/rules/keyset"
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

	errNoHeader = errors.New("this is no format that Snarl reads; " +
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
	// Blank cells before the first heading do not count as another column.
	wide := func(r row) bool { return len(slices.Compact(append([]string{""}, r.cells...))) > 2 }
	if i := slices.IndexFunc(top, func(r row) bool { return named(r) && wide(r) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(top, named)
}

// readDelimited takes the delimiter that makes the widest header.
func readDelimited(text string) (File, error) {
	best, widest := ',', 0
	for _, delimiter := range ",;\t|" {
		top, err := split(text[:min(len(text), 64<<10)], delimiter, true)
		if top.hasWideHeader {
			return File{}, err
		}
		if i := top.header(); i >= 0 && len(top.rows[i].cells) > widest {
			best, widest = delimiter, len(top.rows[i].cells)
		}
	}
	if widest == 0 {
		return File{}, errNoHeader
	}
	if strings.Count(text, string(best)) > 10*maxValues { // the library reads a whole row at once
		return File{}, errors.New("the file has more than 150,000 values")
	}
	g, err := split(text, best, false)
	if errors.Is(err, csv.ErrBareQuote) { // as in a height of 5'10"
		g, err = split(text, best, true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return File{}, fmt.Errorf("%s: a quotation mark opens a cell and does not close it", line(broken.StartLine))
	} else if err != nil {
		return File{}, err
	}
	return g.roster()
}

func split(text string, delimiter rune, lazy bool) (*grid, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = delimiter
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = lazy
	reader.TrimLeadingSpace = delimiter != '\t'
	g := &grid{}
	for {
		cells, err := reader.Read()
		if err == nil {
			n, _ := reader.FieldPos(0)
			err = g.add(row{place: line(n), line: n, cells: cells})
		}
		if errors.Is(err, io.EOF) {
			return g, nil
		} else if err != nil {
			return g, err
		}
	}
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
	draft := ruleset.Draft{Name: nameable(unguard(r.cell(name))), Place: r.place, Line: r.line}
	if r.cell(name) == "" {
		draft.Problem = fmt.Errorf("the row has no name (this is read as a roster, with its header at %s)",
			header.place)
	}
	for i, cell := range r.cells {
		if i == name || g.looks.hiddenColumns[i] {
			continue
		}
		field := cellValue(cell)
		blameSpreadsheet(&field, cell, g.looks.formats[spot{r.number, i}])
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

// dotMarks are what makes a cell a rating. A stat block knows more, such as "*", but there a label comes before them.
const dotMarks = "●•⬤⚫◉■★○◦◯⚪□☆"

var decimal = regexp.MustCompile(`^(\d+)([.,]0+|(\.0+)?[eE]\+00)$`)

// whole reads 3.0 as 3.
func whole(number string) string { return decimal.ReplaceAllString(number, "$1") }

func cellValue(cell string) keyset.Field {
	switch {
	case strings.Trim(cell, "-–— ") == "", strings.EqualFold(cell, "n/a"):
		return keyset.Field{}
	case strings.Trim(cell, dotMarks+"oO \ufe0f") == "" && strings.ContainsAny(cell, dotMarks):
		return keyset.Field{Text: cmp.Or(statblock.CountDots(cell), cell)}
	case cell[0] == '[' || cell[0] == '{':
		if parts, err := parseJSON(cell); err == nil {
			return parts
		}
	case cell[0] == '\'':
		return keyset.Field{Text: unguard(cell)}
	}
	return keyset.Field{Text: whole(cell)}
}

// needsGuard matches text that must be written after an apostrophe. Without one, a spreadsheet would run it as
// a formula or make a date or a number of it, or cellValue would read it back as something else.
var needsGuard = regexp.MustCompile(`^'*([=+\-@\t＝＋－＠–—\[{` + dotMarks + `]` +
	`|0\d|(?i:n/a$)|\d+[/.,:-]\d|[oO ]+[` + dotMarks + `])`)

func unguard(cell string) string {
	if needsGuard.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

func cellOf(f keyset.Field) string {
	text := f.Text
	breaksList := func(item keyset.Field) bool {
		return len(words.Split(item.Text)) != 1 || strings.ContainsAny(item.Text, ",;()")
	}
	if f.Fields != nil || slices.ContainsFunc(f.Items, breaksList) {
		return string(jsonOf(nil, f))
	}
	if f.Items != nil {
		text = keyset.OrNone(f.Flat())
	}
	if needsGuard.MatchString(text) {
		return "'" + text
	}
	return text
}

// WriteCSV writes a roster. It starts with a byte order mark, without which Excel garbles accents.
func (file File) WriteCSV(w io.Writer) error {
	rows := [][]string{{"name"}}
	for _, d := range file.Drafts {
		after := 0
		for _, f := range d.Fields {
			if i := slices.Index(rows[0], f.Key); i >= 0 {
				after = i
			} else {
				after++
				rows[0] = slices.Insert(rows[0], after, f.Key)
			}
		}
	}
	for _, d := range file.Drafts {
		cells := make([]string, len(rows[0]))
		for _, f := range fieldsWithName(d) {
			cells[slices.Index(rows[0], f.Key)] = cellOf(f)
		}
		rows = append(rows, cells)
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(rows)
}
