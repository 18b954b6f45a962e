package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/statblock"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file turns a roster's cell into a value, and a value into a cell.

// dotMarks are what makes a cell a rating. A stat block knows more, such as "*", but there a label comes before them.
const dotMarks = "●•⬤⚫◉■★○◦◯⚪□☆"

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
	return keyset.Field{Text: withoutZeroDecimals(cell)}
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
