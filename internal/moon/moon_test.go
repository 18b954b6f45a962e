package moon

import (
	"math"
	"testing"
	"time"
)

func TestPublishedMomentsAreTheCentresOfTheirPhases(t *testing.T) {
	for text, want := range map[string]Phase{
		"2024-04-08 18:21":          New,
		"2024-04-15T19:13Z":         FirstQuarter,
		"2025-03-14T07:55:00+01:00": Full,
		"2026-08-12 17:37 UTC":      New,
	} {
		moment, err := ParseTime(text, time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		// The moon gains half a degree on the sun each hour.
		if off := math.Abs(math.Remainder(elongation(moment)-45*float64(want), 360)); off > 0.5 {
			t.Errorf("%s is %.2f degrees from %s", text, off, want)
		}
		for hours, want := range map[time.Duration]Phase{-88: (want + 7) % 8, -30: want, 30: want, 88: want + 1} {
			if got := At(moment.Add(hours * time.Hour)); got != want {
				t.Errorf("%s %+d hours is %s, want %s", text, hours, got, want)
			}
		}
	}
}

func TestAnImpossibleDateIsRefused(t *testing.T) {
	for _, text := range []string{"2025-02-30", "01/02/2024", ""} {
		if _, err := ParseTime(text, time.Time{}); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}
