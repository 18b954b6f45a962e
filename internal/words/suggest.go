package words

import (
	"fmt"
	"strings"
)

// Unknown is the error for a word that is not among known.
func Unknown(what string, known []string, typed string) error {
	advice := adviceOn(known, typed)
	return mistake{
		error: fmt.Errorf("unknown %s %s%s", what, Quote(typed), advice),
		cause: fmt.Sprintf("there is no %s called %s%s", strings.TrimSuffix(what, ","), Quote(typed), advice),
		word:  typed,
	}
}

// adviceOn ends the error for an unknown word with what may have been meant, if there is anything to say.
func adviceOn(known []string, typed string) string {
	if near := Nearest(known, typed); near != "" {
		return "; did you mean " + near + "?"
	}
	if len(known) > 0 && len(known) <= 12 {
		return "; try " + Or(known)
	}
	return ""
}

// Nearest returns the known word closest to typed, or "" if none is close.
func Nearest(known []string, typed string) string {
	want := []rune(Fold(typed))
	if len(want) == 0 || len(want) > 64 {
		return ""
	}
	best, bestDistance := "", len(want)/3+2
	for _, word := range known {
		folded := Fold(word)
		d := distance(want, []rune(folded))
		if len(want) >= 2 && strings.HasPrefix(folded, string(want)) {
			d = min(d, 1)
		}
		if d < bestDistance && d < len(want) {
			best, bestDistance = word, d
		}
	}
	return best
}

// Slips counts the typing mistakes that would turn one word into another.
func Slips(a, b string) int { return distance([]rune(Fold(a)), []rune(Fold(b))) }

// distance counts the insertions, deletions, changes and swaps between two words.
func distance(a, b []rune) int {
	// These are the last three rows of the table of distances. A swap looks two rows back.
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, previous, row = previous, row, before
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(row[j]+1, previous[j+1]+1, previous[j]+change)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
