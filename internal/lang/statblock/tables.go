package statblock

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// This file lays tables out as plain lines, in which each value follows its label.

// with gives the line with other text, as a paragraph's first line or a later one.
func (l line) with(text string, isAfterBreak bool) line {
	return line{number: l.number, text: text, isAfterBreak: isAfterBreak}
}

// layOut rewrites the tables among some lines. Each way of doing so says how many lines it took, or 0.
func (v vocabulary) layOut(lines []line) (laid []line) {
	ways := []func([]line) ([]line, int){v.byForm, v.byHalves, v.sideBySide, v.underLabels, v.bySlashes, v.onNextLine}
	for len(lines) > 0 {
		plain, taken := lines[:1], 1
		for _, way := range ways {
			rewritten, n := way(lines)
			if n > 0 {
				plain, taken = rewritten, n
				break
			}
		}
		laid = append(laid, plain...)
		lines = lines[taken:]
	}
	return laid
}

// withHeader says how many lines a table took, of which each row became one. A header with no rows is no table.
func withHeader(rows []line) (plain []line, taken int) {
	if rows == nil {
		return nil, 0
	}
	return rows, 1 + len(rows)
}

// body gives the lines under a table's header, as far as they pass a test.
func body(lines []line, belongs func(line) bool) []line {
	end := 1
	for end < len(lines) && (end == 1 || !lines[end].isAfterBreak) && belongs(lines[end]) {
		end++
	}
	return lines[1:end]
}

// byForm reads a table with a trait in each row and a form in each column. It keeps the usual shape's column.
func (v vocabulary) byForm(lines []line) (plain []line, taken int) {
	forms := lines[0].row()
	if len(forms) > 0 && v.termOfCell(forms[0]).Sort != Form {
		forms = forms[1:]
	}
	usual := slices.IndexFunc(forms, func(form string) bool { return v.termOfCell(form).Scope == "" })
	if len(forms) < 2 || usual < 0 || !v.areAll(forms, Form) {
		return nil, 0
	}
	isRow := func(l line) bool { return len(l.row()) == len(forms)+1 && v.areAll(l.row()[:1], Rating) }
	for _, l := range body(lines, isRow) {
		plain = append(plain, l.with(l.row()[0]+" "+l.row()[1+usual], false))
	}
	return withHeader(plain)
}

// byHalves reads a table with a trait in each row, and columns for its permanent and its temporary number.
func (v vocabulary) byHalves(lines []line) (plain []line, taken int) {
	header := lines[0].row()
	halves := header[max(len(header)-2, 0):]
	areHalves := len(halves) == 2 && onlyHalfWord.MatchString(halves[0]) && onlyHalfWord.MatchString(halves[1])
	if !areHalves || len(header) > 3 {
		return nil, 0
	}
	isRow := func(l line) bool { return len(l.row()) == 3 && v.areAll(l.row()[:1], Rating) }
	for _, l := range body(lines, isRow) {
		cells := l.row()
		text := fmt.Sprintf("%s %s %s, %s %s", cells[0], cells[1], halves[0], cells[2], halves[1])
		plain = append(plain, l.with(text, false))
	}
	return withHeader(plain)
}

// bySlashes reads a line such as "Rage/Gnosis/Willpower: 4/3/5".
func (v vocabulary) bySlashes(lines []line) (plain []line, taken int) {
	before, after, _ := strings.Cut(lines[0].text, ":")
	labels, values := strings.Split(before, "/"), strings.Split(after, "/")
	if len(labels) < 2 || len(labels) != len(values) || !v.areAll(labels, Rating, Phrase) {
		return nil, 0
	}
	for i := range labels {
		labels[i] = strings.TrimSpace(labels[i]) + ": " + strings.TrimSpace(values[i])
	}
	return []line{lines[0].with(strings.Join(labels, "; "), lines[0].isAfterBreak)}, 1
}

// sideBySide reads columns of which one is a list or a form, since their lines mean nothing without the heading.
func (v vocabulary) sideBySide(lines []line) (plain []line, taken int) {
	if !v.headsColumns(lines[0]) || v.areAll(lines[0].row(), Heading) {
		return nil, 0
	}
	headings := lines[0].cells()
	columns := make([][]line, len(headings))
	for i, heading := range headings {
		text := countedHeading.ReplaceAllString(strings.TrimRight(heading.text, ":"), "$2 ($1)")
		columns[i] = []line{lines[0].with(text+":", true)}
	}
	rows := body(lines, func(l line) bool { return !v.headsColumns(l) })
	for _, l := range rows {
		for i, c := range l.cells() {
			if !l.isDelimited() {
				i = nearestHeading(headings, c)
			}
			i = min(i, len(columns)-1)
			if c.text != "" {
				columns[i] = append(columns[i], l.with(c.text, false))
			}
		}
	}
	return slices.Concat(columns...), 1 + len(rows)
}

func (v vocabulary) headsColumns(l line) bool {
	isOther := func(c cell) bool {
		term := v.termOfCell(c.text)
		return term.ListKey == "" && !slices.Contains([]Sort{Heading, List, Form}, term.Sort)
	}
	cells := l.cells()
	return len(cells) > 1 && !slices.ContainsFunc(cells, isOther)
}

// underLabels reads a row of labels with rows of values under it. A first column may name each row's form or owner.
func (v vocabulary) underLabels(lines []line) (plain []line, taken int) {
	labels := lines[0].row()
	if len(labels) < 2 || !v.areAll(labels[1:], Rating, Phrase) {
		return nil, 0
	}
	namesRows := labels[0] == "" || words.Same(labels[0], "form") || v.areAll(labels[:1], name)
	if !namesRows && !v.areAll(labels[:1], Rating, Phrase) {
		return nil, 0
	}
	isRow := func(l line) bool {
		values := l.row()
		return len(values) == len(labels) && !v.areAll(values[:1], Rating, Phrase) && !v.areAll(values[1:2], Rating)
	}
	for _, l := range body(lines, isRow) {
		var entries []string
		for i, value := range l.row() {
			entries = append(entries, strings.TrimRight(labels[i], ":")+": "+value)
		}
		if namesRows && !v.areAll(labels[:1], name) {
			entries[1] = l.row()[0] + ": " + entries[1]
			entries = entries[1:]
		}
		plain = append(plain, l.with(strings.Join(entries, "; "), true))
	}
	return withHeader(plain)
}

// onNextLine reads a value that is on the line after its label, as a web page is copied.
func (v vocabulary) onNextLine(lines []line) (plain []line, taken int) {
	label := strings.TrimRight(lines[0].text, ": ")
	if len(lines) < 2 || lines[1].isBullet || !v.isValueOf(v.term(strings.Trim(label, " \t|=.…_-–—")), lines[1]) {
		return nil, 0
	}
	joined := lines[0]
	joined.text = label + ": " + strings.TrimSpace(lines[1].text)
	joined.number = lines[1].number // The value is what may need mending.
	return []line{joined}, 2
}

// isValueOf reports whether a line holds a value for a label, and nothing else.
func (v vocabulary) isValueOf(term Term, l line) bool {
	if term.Sort == Unknown {
		return false
	}
	ts := tokensOf(l.text)
	if term.Sort == Rating && ts.startsValue() {
		return ts.is(1, nothing, comma, brackets, dots)
	}
	takesWords := term.Sort == Phrase || term.Sort == name || term.HasNames
	isOnlyWords := ts.is(0, word) && ts.skip(word).is(0, nothing, brackets) && l.style == ""
	if !takesWords || !isOnlyWords {
		return false
	}
	isKnownValue := v.LabelFor(ts[:ts.count(word)].String()) != ""
	return isKnownValue || !l.isAfterBreak && v.labelAt(ts).length == 0
}
