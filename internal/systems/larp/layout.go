package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/garou"
)

var realmMeanings = []display.Meaning{{Word: "material", Label: "Material world"}, {Word: "umbra"}}

// Layout arranges the keys of a sheet on a form.
func (g *Game) Layout() keyset.Layout {
	abilities := keyset.Section{Page: pageAbilities}
	for _, row := range g.data.Abilities {
		abilities.Captions = append(abilities.Captions, keyset.Caption{Key: row.Name, Label: Ability(row.Name).title()})
	}
	others := keyset.Section{Page: pageAbilities, Captions: []keyset.Caption{
		{Key: otherAbilities, Help: "Each Lore, such as Lore Rivers, and any ability that is not listed above."},
	}}
	ratings := keyset.Layout{abilities, others, g.backgroundsSection()}
	return slices.Concat(g.natureLayout(), ratings, g.possessionLayout(), g.stateLayout())
}

func (g *Game) backgroundsSection() keyset.Section {
	captions := keyset.Captions(datafile.Names(g.data.Backgrounds)...)
	return keyset.Section{Page: pageAbilities, Heading: pageBackgrounds, Captions: captions}
}

func (g *Game) traitsCaption(in category) keyset.Caption {
	// An amount with no word is a number of traits that have no adjectives.
	plain := []display.Meaning{{Label: "Plain traits"}}
	adjectives := display.Plain(display.Words(g.adjectiveMeanings(in))...)
	return keyset.Caption{Key: in.word(), Meanings: slices.Concat(plain, adjectives)}
}

const (
	pageTraits    = "Traits"
	pageAbilities = "Abilities"
)

func (g *Game) natureLayout() keyset.Layout {
	traits := keyset.Section{Page: pageTraits}
	for in := physical; in <= mental; in++ {
		traits.Captions = append(traits.Captions, g.traitsCaption(in))
	}
	traits.Captions = append(traits.Captions, g.negativesCaption())
	packs := ruleset.InUse(g.Characters, func(c *Character) []string { return []string{c.Pack} })
	return keyset.Layout{
		{Page: keyset.Basics, Captions: []keyset.Caption{
			{Key: "kind", Help: kindHelp},
		}},
		{Page: keyset.Nature, Captions: keyset.Captions("breed", "auspice")},
		{Page: keyset.Nature, Heading: "Pools", Captions: keyset.Captions("rage", "gnosis", "willpower")},
		{Page: keyset.Nature, Heading: "Standing", Captions: []keyset.Caption{
			{Key: "tribe", Meanings: g.tribeMeanings()},
			{Key: "pack", Meanings: packs},
			{Key: "rank", Help: "A cub has no dots, a Cliath has one, and an elder has five."},
			{Key: "xp", Label: "Unspent XP"},
			{Key: "nights", Label: "Game nights attended"},
		}},
		{Page: keyset.Nature, Heading: "Renown", Captions: keyset.Captions("glory", "honor", "wisdom")},
		traits,
	}
}

func (g *Game) negativesCaption() keyset.Caption {
	meanings := display.Plain(g.data.Adjectives.Negative...)
	return keyset.Caption{Key: "negatives", Label: "Negative traits", Meanings: meanings}
}

func (g *Game) tribeMeanings() []display.Meaning {
	return chronicle.TribeMeanings(datafile.Names(g.data.Creation.Tribes))
}

func (g *Game) possessionLayout() keyset.Layout {
	powers := keyset.Section{Page: keyset.Powers, Captions: keyset.Captions(powerLists...)}
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		caption := &powers.Captions[p.Kind]
		caption.Meanings = append(caption.Meanings, p.SheetMeanings(g.ExplainPower(&p.Power))...)
	}
	powers.Captions = append(powers.Captions,
		keyset.Caption{Key: "known-rites", Label: "Rites"}, keyset.Caption{Key: "merits"}, keyset.Caption{Key: "flaws"})
	var weapons []display.Meaning
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		weapons = append(weapons, display.Meaning{Word: w.Name, Help: w.describe(garou.Homid)})
	}
	return keyset.Layout{powers, {Page: keyset.Gear, Captions: []keyset.Caption{
		{Key: "weapons", Meanings: weapons},
		{Key: "wears", Label: "Armour worn", Meanings: g.armourMeanings()},
		{Key: "armour-lost", Label: "Levels of it that are gone"},
		{Key: "gear", Label: "Other gear"},
	}}}
}

func (g *Game) stateLayout() keyset.Layout {
	return keyset.Layout{
		{Page: keyset.State, Captions: []keyset.Caption{
			{Key: "form"},
			{Key: "realm", Meanings: realmMeanings},
			g.Referee().ConditionsCaption(),
			{Key: "frenzy", Label: "In frenzy"},
			{Key: "unseen", Label: "In hiding", Help: "They have the surprise retest."},
			{Key: "disarmed"},
			{Key: "near", Label: "Near to", Help: "Those who are near are asked whether they step in."},
		}},
		{Page: keyset.State, Heading: "Damage", Captions: []keyset.Caption{
			{Key: "bashing"}, {Key: "lethal"}, {Key: "aggravated"},
			{Key: "slowed", Label: "Steps lost", Help: "They are lost to hamstringing."},
			{Key: "dead"},
			{Key: "scars", Label: "Battle scars"},
		}},
		{Page: keyset.Other, Captions: []keyset.Caption{
			{Key: "extra-health", Label: "Extra health levels"},
			{Key: "extra-actions", Help: "They come in the Rage rounds, and cost no Rage."},
			{Key: "doublings", Help: "Each doubles movement, all the time."},
		}},
	}
}
