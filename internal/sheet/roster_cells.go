package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file turns a roster's cell into a value, and a value into a cell.

const (
	filledDots = "●•⬤⚫◉■★"
	emptyDots  = "○◦◯⚪□☆"
)

func cellValue(cell string) keyset.Field {
	switch {
	case strings.Trim(cell, "-–— ") == "", strings.EqualFold(cell, "n/a"):
		return keyset.Field{}
	case strings.Trim(cell, filledDots+emptyDots+"oO \ufe0f") == "" && strings.ContainsAny(cell, filledDots+emptyDots):
		n := 0
		for _, dot := range filledDots {
			n += strings.Count(cell, string(dot))
		}
		return keyset.Field{Text: strconv.Itoa(n)}
	case cell[0] == '[' || cell[0] == '{':
		if parts, err := parseJSON(cell); err == nil {
			return parts
		}
	case cell[0] == '\'':
		return keyset.Field{Text: unguard(cell)}
	}
	return keyset.Field{Text: withoutZeroDecimals(cell)}
}

// needsGuard matches text that must be written after an apostrophe. Without one, a spreadsheet would run it as
// a formula or make a date or a number of it, or cellValue would read it back as something else.
var needsGuard = regexp.MustCompile(`^'*([=+\-@\t＝＋－＠–—\[{` + filledDots + emptyDots + `]` +
	`|0\d|(?i:n/a$)|\d+[/.,:-]\d|[oO ]+[` + filledDots + emptyDots + `])`)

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
