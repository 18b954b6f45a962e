package sheet

import (
	"regexp"
	"strconv"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A spreadsheet takes 2/5 for a date, and then it cannot be told what was typed. This file spots the result.

// A cellFormat is how a workbook shows a number.
type cellFormat uint8

const (
	asNumber cellFormat = iota
	asDate
	asFraction
)

const month = `(jan|feb|fev|fév|mar|mär|mrz|apr|avr|abr|may|mai|mei|jun|juin|jul|juil|aug|ago|aoû|` +
	`sep|oct|okt|nov|dec|dez|déc|dic|ene)\pL*\.?`

// writtenDate matches 05-Feb, Feb-26, 2/5/2026 and 2026-02-05. Two bare numbers are a date only if one is padded
// with a zero or is a year, as in 05/26.
var writtenDate = regexp.MustCompile(`(?i)^(` +
	`\d{1,2}[-./ ]+` + month + `([-./, ]+\d{2,4})?|` +
	month + `[-./ ]+\d{1,4}(,? \d{4})?|` +
	`\d{1,4}[-./]\d{1,2}[-./]\d{1,4}([ T].*)?|` +
	`0[1-9][-./]\d{1,2}\.?|\d{1,2}[-/]0[1-9]|\d{1,2}[-/](19|20)\d\d` +
	`)$`)

// A date whose format was cleared is a count of days. These are the years 2000 to 2099.
const firstDay, lastDay = 36526, 73050

// markGarbled marks a cell that may not hold what was typed. Under a heading that takes text, no harm is done.
func markGarbled(field *keyset.Field, cell string, format cellFormat) {
	const remedy = "; type it again after an apostrophe, as in '2/5"
	days, _ := strconv.Atoi(cell)
	switch {
	case field.Empty():
	case format == asFraction:
		field.Garbled = true
		field.Advice = "the spreadsheet has turned this into the fraction " + words.Quote(cell) + remedy
	case format == asDate, writtenDate.MatchString(cell):
		field.Garbled = true
		field.Advice = "the spreadsheet has turned this into the date " + words.Quote(cell) + remedy
	case days >= firstDay && days <= lastDay:
		field.Advice = "the spreadsheet seems to have turned this into a date, which it counts as " + cell + remedy
	}
}
