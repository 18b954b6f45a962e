package odds

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Title says what it is the chance of.
func (c Chance) Title() string { return words.Capital(strings.TrimSpace(c.Who + " " + c.Text)) }

// quantile returns the least amount for which the chance of that much or less reaches p.
// It reports false if too much is unresolved to say.
func (c Chance) quantile(p float64) (float64, bool) {
	for _, amount := range c.Spread {
		p -= amount.P
		if p <= 1e-12 {
			return amount.Value, true
		}
	}
	return 0, false
}

// Detail words an amount's mean and spread.
func (c Chance) Detail() string {
	if c.Unit == "" {
		return ""
	}
	text := fmt.Sprintf("mean %.1f %s", roundToTenths(c.Mean), c.Unit)
	low, _ := c.quantile(0.1)
	if high, known := c.quantile(0.9); known && high > low {
		text += fmt.Sprintf(", mostly %s to %s", formatTenths(low), formatTenths(high))
	}
	return text
}

// roundHalfUp rounds a half up even if it is a hair short, since the same figure can be summed in different orders.
func roundHalfUp(n float64) float64 { return math.Round(n + 1e-9) }

func roundToTenths(n float64) float64 { return roundHalfUp(10*n) / 10 }

func formatTenths(n float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(roundToTenths(n), 'f', 1, 64), ".0")
}

// Percent words a chance, and never rounds one to sure or impossible.
func Percent(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p < 0.001:
		return "<0.1%"
	case p > 1-1e-9:
		return "100%"
	case p > 0.999:
		return ">99.9%"
	}
	return formatTenths(100*p) + "%"
}

func (r Row) summary(partial bool) string {
	if r.TooLarge {
		return "too little was explored to give figures"
	}
	hasOutcome := slices.ContainsFunc(r.Chances, func(c Chance) bool {
		return c.Event == rules.Hits.Key || c.Main && c.Event == rules.Frenzies.Key
	})
	telling := slices.DeleteFunc(slices.Clone(r.Chances), func(c Chance) bool {
		// A hit or a frenzy says more than the roll behind it, and a sure hit less than what it does.
		isRoll := c.Event == rules.Scores.Key || c.Event == rules.Botches.Key
		isSureHit := c.Event == rules.Hits.Key && c.P > 0.995
		return c.P < 0.005 || hasOutcome && isRoll || isSureHit && !partial
	})
	if partial && len(telling) == 0 {
		return "no figure is exact from what you know"
	}
	var parts []string
	named := ""
	const mostInSummary = 4
	for _, c := range telling[max(0, len(telling)-mostInSummary):] {
		title := c.Title()
		if c.Who == named {
			title = c.Text
		}
		named = c.Who
		part := fmt.Sprintf("%s %.0f%%", title, roundHalfUp(100*c.P))
		if c.Unit != "" {
			part += fmt.Sprintf(" (%.1f %s)", roundToTenths(c.Mean), c.Unit)
		}
		parts = append(parts, part)
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing comes of it")
}
