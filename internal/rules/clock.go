package rules

import "fmt"

// A Clock is a moment in the game, in seconds since the start of day 1.
type Clock int64

// Dusk is when a new table's clock starts: 20:00 on day 1.
const Dusk = Clock(20 * Hour)

// Add returns the moment a span later.
func (c Clock) Add(s Span) Clock { return c + Clock(s) }

// Since returns the span from an earlier moment.
func (c Clock) Since(earlier Clock) Span { return Span(c - earlier) }

// Day counts from 1.
func (c Clock) Day() int { return int(Span(c)/Day) + 1 }

// Time writes the time of day, with seconds only if there are any.
func (c Clock) Time() string {
	s := Span(c) % Day
	text := fmt.Sprintf("%02d:%02d", s/Hour, s%Hour/Minute)
	if s%Minute != 0 {
		text += fmt.Sprintf(":%02d", s%Minute)
	}
	return text
}

func (c Clock) String() string { return fmt.Sprintf("day %d, %s", c.Day(), c.Time()) }
