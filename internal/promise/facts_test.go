package promise

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// These phrases end the lines that may change in one direction and still hold.
const (
	rangesOver   = " ranges over "
	requiresOnly = " requires only "
	isOneOf      = " is one of "
)

// facts is a set of lines.
type facts map[string]bool

func (f facts) addf(format string, args ...any) { f[fmt.Sprintf(format, args...)] = true }

// addRange takes "" for an end that has no bound.
func (f facts) addRange(subject, low, high string) { f[subject+rangesOver+low+".."+high] = true }

// addSet adds a line whose phrase is requiresOnly or isOneOf.
func (f facts) addSet(subject, phrase string, members []string) {
	f[subject+phrase+"{"+strings.Join(slices.Sorted(slices.Values(members)), ", ")+"}"] = true
}

func (f facts) addChoices(subject string, choices []string) {
	for _, choice := range choices {
		f.addf("%s can be %s", subject, choice)
	}
}

func (f facts) sorted() []string { return slices.Sorted(maps.Keys(f)) }

// broken returns the frozen lines that do not hold today. One that was narrowed comes with its present value.
func broken(frozen, today []string) []string {
	values := map[string][]string{}
	for _, line := range today {
		subject, phrase, value := splitFact(line)
		values[subject+phrase] = append(values[subject+phrase], value)
	}
	var lines []string
	for _, line := range frozen {
		subject, phrase, promised := splitFact(line)
		present := values[subject+phrase]
		switch {
		case len(present) == 0:
			lines = append(lines, line)
		case !slices.ContainsFunc(present, func(value string) bool { return keeps(phrase, promised, value) }):
			lines = append(lines, line+" (today: "+strings.Join(present, " and ")+")")
		}
	}
	return lines
}

// splitFact cuts a line at its phrase. A line that has none is all subject.
func splitFact(line string) (subject, phrase, value string) {
	for _, phrase := range []string{rangesOver, requiresOnly, isOneOf} {
		if subject, value, found := strings.Cut(line, phrase); found {
			return subject, phrase, value
		}
	}
	return line, "", ""
}

// keeps reports whether today's value is as good as the promised one.
func keeps(phrase, promised, today string) bool {
	if phrase == rangesOver {
		promisedLow, promisedHigh := bounds(promised)
		low, high := bounds(today)
		return low <= promisedLow && high >= promisedHigh
	}
	allowed := members(promised)
	return !slices.ContainsFunc(members(today), func(member string) bool { return !slices.Contains(allowed, member) })
}

func bounds(text string) (low, high float64) {
	from, to, _ := strings.Cut(text, "..")
	return bound(from, math.Inf(-1)), bound(to, math.Inf(1))
}

// bound returns NaN for text that is no number, so that every comparison with it fails.
func bound(text string, open float64) float64 {
	if text == "" {
		return open
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return n
}

func members(set string) []string {
	return strings.FieldsFunc(set, func(r rune) bool { return strings.ContainsRune("{}, ", r) })
}
