package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// A Span is a length of time in seconds.
type Span int64

// Units of time.
const (
	Second Span = 1
	Minute      = 60 * Second
	Hour        = 60 * Minute
	Day         = 24 * Hour
	Week        = 7 * Day

	maxSpan = 36_500 * Day
)

var spanUnits = []struct {
	size  Span
	names []string
}{
	{Week, []string{"w", "wk", "week", "weeks"}},
	{Day, []string{"d", "day", "days"}},
	{Hour, []string{"h", "hr", "hrs", "hour", "hours"}},
	{Minute, []string{"m", "min", "mins", "minute", "minutes"}},
	{Second, []string{"s", "sec", "secs", "second", "seconds"}},
}

func (s Span) String() string {
	if s == 0 {
		return "0s"
	}
	var text strings.Builder
	for _, unit := range spanUnits[1:] {
		if s >= unit.size {
			fmt.Fprintf(&text, "%d%s", s/unit.size, unit.names[0])
			s %= unit.size
		}
	}
	return text.String()
}

// MarshalText writes a span as "1h30m".
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

var spanPart = regexp.MustCompile(`^\s*(\d{1,9})\s*([a-z]+)`)

// UnmarshalText reads "5m", "1h30m" or "2 days", up to a hundred years.
func (s *Span) UnmarshalText(text []byte) error {
	var total Span
	rest := strings.ToLower(strings.TrimSpace(string(text)))
	for {
		part := spanPart.FindStringSubmatch(rest)
		if part == nil || unitOf(part[2]) == 0 {
			return fmt.Errorf("%s is not a length of time such as 30s, 5m, 1h30m or 2d", words.Quote(string(text)))
		}
		n, _ := strconv.Atoi(part[1]) // The pattern lets only a short run of digits through.
		total += Span(n) * unitOf(part[2])
		if total > maxSpan {
			return fmt.Errorf("%s is more than a hundred years", words.Quote(string(text)))
		}
		rest = rest[len(part[0]):]
		if rest == "" {
			*s = total
			return nil
		}
	}
}

// Units lists the numbers that a screen asks for.
func (Span) Units() []syntax.Unit {
	return []syntax.Unit{
		{Name: "days", High: int(maxSpan / Day)},
		{Name: "hours", High: 999},
		{Name: "minutes", High: 999},
		{Name: "seconds", High: 999},
	}
}

// Compose writes days, hours, minutes and seconds as one span.
func (Span) Compose(numbers []int) string {
	var total Span
	for i, unit := range []Span{Day, Hour, Minute, Second} {
		total += Span(numbers[i]) * unit
	}
	return total.String()
}

func unitOf(name string) Span {
	for _, unit := range spanUnits {
		if words.Index(unit.names, name) >= 0 {
			return unit.size
		}
	}
	return 0
}
