// Package moon gives the real moon's phase at any moment.
package moon

import (
	"fmt"
	"math"
	"strings"
	"time"

	"snarl.example/snarl/internal/words"
)

// A Phase is one of eight, each centred on its moment: the moon is full from
// about 44 hours before the instant of full moon until 44 hours after.
type Phase uint8

// The phases, in the order they come.
const (
	New Phase = iota
	WaxingCrescent
	FirstQuarter
	WaxingGibbous
	Full
	WaningGibbous
	LastQuarter
	WaningCrescent
)

var phases = words.NewEnum[Phase]("moon phase",
	"new", "waxing-crescent", "first-quarter", "waxing-gibbous",
	"full", "waning-gibbous", "last-quarter", "waning-crescent")

func (p Phase) String() string                   { return phases.Name(p) }
func (p Phase) MarshalText() ([]byte, error)     { return phases.Text(p) }
func (p *Phase) UnmarshalText(text []byte) error { return phases.Parse(p, text) }

// Choices lists the phases' names.
func (Phase) Choices() []string { return phases.Names() }

// At returns the phase at a moment.
func At(t time.Time) Phase {
	return Phase(int(elongation(t)/45+0.5) % 8)
}

// Lit returns the fraction of the moon's face that is lit at a moment.
func Lit(t time.Time) float64 {
	return (1 - math.Cos(elongation(t)*math.Pi/180)) / 2
}

// elongation is how far the moon is ahead of the sun, from 0 up to 360 degrees:
// the mean motion and the largest periodic terms of the two orbits.
func elongation(t time.Time) float64 {
	const j2000 = 946_728_000     // Noon on 1 January 2000, in Unix seconds.
	const century = 36525 * 86400 // In seconds.
	centuries := float64(t.Unix()-j2000) / century
	mean := 297.8501921 + 445267.1114034*centuries - 0.0018819*centuries*centuries
	sunAnomaly := 357.5291092 + 35999.0502909*centuries
	moonAnomaly := 134.9633964 + 477198.8675055*centuries + 0.0087414*centuries*centuries
	sin := func(degrees float64) float64 { return math.Sin(degrees * math.Pi / 180) }
	degrees := mean + 6.289*sin(moonAnomaly) - 2.100*sin(sunAnomaly) + 1.274*sin(2*mean-moonAnomaly) +
		0.658*sin(2*mean) + 0.214*sin(2*moonAnomaly) - 0.035*sin(mean) +
		0.059*sin(2*mean-2*moonAnomaly) + 0.057*sin(2*mean-sunAnomaly-moonAnomaly) + 0.053*sin(2*mean+moonAnomaly)
	return math.Mod(math.Mod(degrees, 360)+360, 360)
}

// ParseTime reads "today", a date, or a date and time. With no zone it is UTC,
// and a bare date means its noon.
func ParseTime(text string, now time.Time) (time.Time, error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	if text == "TODAY" || text == "TONIGHT" || text == "NOW" {
		return now.UTC().Truncate(time.Minute), nil
	}
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return t.Add(12 * time.Hour), nil
	}
	stamp := strings.Replace(strings.TrimSuffix(text, " UTC"), " ", "T", 1)
	layouts := []string{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04"}
	for _, layout := range layouts {
		if t, err := time.Parse(layout, stamp); err == nil {
			return t.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf("%s is not a date; write today, 2025-03-14 or 2025-03-14T21:00", words.Quote(text))
}
