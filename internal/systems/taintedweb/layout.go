package taintedweb

import (
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
)

var childMeanings = []display.Meaning{
	{Word: "no", Label: "None"}, {Word: "human"}, {Word: "wolf"}, {Word: "metis"},
}

// Layout arranges the keys that the house rules add to a sheet.
func (*Chronicle) Layout() keyset.Layout {
	return keyset.Layout{
		{Page: "Abilities", Captions: []keyset.Caption{{Key: "languages", Help: "The native one counts too."}}},
		{Page: keyset.State, Heading: "Pregnancy", Captions: []keyset.Caption{
			{Key: "pregnant", Label: "Child carried", Meanings: childMeanings},
			{Key: "trimester"},
			{Key: "final-days", Label: "In the final days", Help: "With a human or wolf child, she cannot shift."},
		}},
	}
}
