package discord

import (
	"testing"

	"snarl.example/snarl/internal/rules"
)

func TestACostCountsThingsAndTimeInPlainWords(t *testing.T) {
	for want, cost := range map[string]rules.Cost{
		"1 step":          {Of: "steps", Amount: 1},
		"3 steps":         {Of: "steps", Amount: 3},
		"1 hour":          {Of: "downtime-minutes", Amount: 60},
		"2 extra actions": {Of: "extra-action", Amount: 2},
		"2 Rage":          {Of: "rage", Amount: 2},
		"5 XP":            {Of: "xp", Amount: 5},
	} {
		got := costInWords([]rules.Cost{cost})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
