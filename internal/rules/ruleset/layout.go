package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// SheetLayout arranges [SheetKeys] on a form. Its suggestions come from every sheet, so those are only for the GM.
func SheetLayout(g Game) keyset.Layout {
	sides := InUse(g.Cast(), func(c rules.Character) []string { return []string{c.Who().Side} })
	players := InUse(g.Cast(), func(c rules.Character) []string { return c.Who().Players })
	var tactics []display.Meaning
	for _, tactic := range g.Tactics() {
		tactics = append(tactics, display.Meaning{Word: tactic.Name, Help: tactic.Help})
	}
	rolls := []display.Meaning{{Word: "engine", Label: "Snarl rolls"}, {Word: "physical", Label: "Real dice"}}
	name := keyset.Section{Page: keyset.Basics, Captions: keyset.Captions("name")}
	allegiance := keyset.Section{Page: keyset.Basics, Captions: []keyset.Caption{
		{Key: "side", Help: "Those on one side are allies.", Meanings: sides},
		{Key: "player", Label: "Played by", Help: "With no player, only the GM plays them.", Meanings: players},
		{Key: "hidden", Label: "Hidden from the players"},
	}}
	habits := keyset.Section{Page: keyset.Other, Captions: []keyset.Caption{
		{Key: "rolls", Label: "Dice", Meanings: rolls},
		{Key: "notes"},
		{Key: "tactics", Meanings: tactics,
			Help: "What they do when tactics play their go, or in a simulated fight. The first comes first."},
	}}
	return slices.Concat(keyset.Layout{name}, g.Layout(), keyset.Layout{allegiance, habits})
}

// InUse lists, once each, the words that the characters have for something, such as their sides.
func InUse[C rules.Character](cast []C, wordsOf func(C) []string) (list []display.Meaning) {
	listed := map[string]bool{"": true}
	for _, c := range cast {
		for _, word := range wordsOf(c) {
			if folded := words.Fold(word); !listed[folded] {
				listed[folded] = true
				list = append(list, display.Meaning{Word: word, Label: word})
			}
		}
	}
	return list
}
