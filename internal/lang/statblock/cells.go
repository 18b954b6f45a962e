package statblock

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A cell is one part of a line that is set in columns.
type cell struct {
	text string
	// offset is how many letters from the left it starts.
	offset int
}

const mostColumns = 40

var spacedCell = regexp.MustCompile(`\S+( \S+)*`)

func (l line) isDelimited() bool { return strings.ContainsAny(l.text, "|\t") }

// cells cuts a line at its bars or tabs, or else at its wide spaces.
func (l line) cells() (cells []cell) {
	if !l.isDelimited() {
		for _, at := range spacedCell.FindAllStringIndex(l.text, mostColumns+1) {
			cells = append(cells, cell{l.text[at[0]:at[1]], utf8.RuneCountInString(l.text[:at[0]])})
		}
		return cells
	}
	text := strings.TrimSuffix(strings.TrimPrefix(strings.Trim(l.text, " "), "|"), "|")
	for _, part := range strings.SplitN(strings.ReplaceAll(text, "\t", "|"), "|", mostColumns+1) {
		cells = append(cells, cell{text: strings.TrimSpace(part)})
	}
	return cells
}

// row gives a line's cells. Where single spaces separate them, as in "Str Dex Sta", each word is one.
func (l line) row() (texts []string) {
	for _, c := range l.cells() {
		texts = append(texts, c.text)
	}
	if len(texts) == 1 {
		return strings.Fields(texts[0])
	}
	return texts
}

// nearestHeading finds the heading that a cell stands under.
func nearestHeading(headings []cell, c cell) (best int) {
	distance := func(i int) int { return max(headings[i].offset-c.offset, c.offset-headings[i].offset) }
	for i := range headings {
		if distance(i) < distance(best) {
			best = i
		}
	}
	return best
}

// countedHeading matches a heading with its total before it, as Grapevine prints "7 Physical Traits".
var countedHeading = regexp.MustCompile(`^(\d+) (\pL+ Traits)$`)

func (v vocabulary) termOfCell(text string) Term {
	return v.term(strings.TrimRight(countedHeading.ReplaceAllString(text, "$2"), ": "))
}

// areAll reports whether every cell is a label of one of some sorts.
func (v vocabulary) areAll(cells []string, sorts ...Sort) bool {
	isOther := func(text string) bool { return !slices.Contains(sorts, v.termOfCell(text).Sort) }
	return len(cells) > 0 && !slices.ContainsFunc(cells, isOther)
}
