package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Layout arranges the keys of a sheet on a form.
func (g *Game) Layout() keyset.Layout {
	return slices.Concat(g.natureLayout(), g.traitLayout(), g.possessionLayout(), g.stateLayout(), g.variant().Layout())
}

func (g *Game) natureLayout() keyset.Layout {
	packs := ruleset.InUse(g.Characters, func(c *Character) []string { return []string{c.Pack} })
	return keyset.Layout{
		{Page: keyset.Basics, Captions: []keyset.Caption{
			{Key: "kind", Help: kindHelp},
		}},
		{Page: keyset.Nature, Captions: []keyset.Caption{
			{Key: "fera", Label: "People of the Fera", Meanings: g.feraMeanings()}, {Key: "breed"}, {Key: "auspice"},
		}},
		{Page: keyset.Nature, Heading: "Pools", Captions: []keyset.Caption{
			{Key: "rage"}, {Key: "gnosis"}, {Key: "willpower"},
			{Key: "essence", Help: "Only for a spirit. If left alone, it is the sum of the three above."},
		}},
		{Page: keyset.Nature, Heading: "Standing", Captions: []keyset.Caption{
			{Key: "tribe", Meanings: g.tribeMeanings()},
			{Key: "pack", Help: "Packmates share tactics, and a wound to one may enrage the others.", Meanings: packs},
			{Key: "rank", Help: "A cub has no dots, a Cliath has one, and an elder has five."},
			{Key: "xp", Label: "Unspent XP"},
		}},
		{Page: keyset.Nature, Heading: "Renown", Captions: keyset.Captions("glory", "honor", "wisdom")},
	}
}

// tribeMeanings lists the tribes of the table's data, and then any others that are on a sheet.
func (g *Game) tribeMeanings() (list []display.Meaning) {
	list = g.tribesOfData()
	for _, tribe := range ruleset.InUse(g.Characters, func(c *Character) []string { return []string{c.Tribe} }) {
		if words.IndexName(display.Words(list), tribe.Word) < 0 {
			list = append(list, tribe)
		}
	}
	return list
}

func attributeLayout() (layout keyset.Layout) {
	for i, heading := range attributeGroups {
		section := keyset.Section{Page: pageAttributes, Heading: heading}
		for _, attribute := range attributesUnder(i) {
			section.Captions = append(section.Captions, keyset.Caption{Key: string(attribute)})
		}
		layout = append(layout, section)
	}
	return layout
}

func (g *Game) traitLayout() keyset.Layout {
	layout := attributeLayout()
	for group := talent; group <= background; group++ {
		section := keyset.Section{Page: pageAbilities, Heading: group.title()}
		for _, trait := range g.data.abilitiesOf(group) {
			section.Captions = append(section.Captions, keyset.Caption{Key: string(trait), Label: trait.title()})
		}
		layout = append(layout, section)
	}
	return append(layout, keyset.Section{Page: pageAbilities, Captions: []keyset.Caption{
		{Key: otherAbilities, Help: "Any that are not listed above, such as Archery."},
		{Key: "specialties", Meanings: g.specialtyStarts()},
	}})
}

// specialtyStarts lists the start of a specialty in each trait. A form adds the player's own words to one.
func (g *Game) specialtyStarts() (list []display.Meaning) {
	for _, trait := range g.dotMeanings(nil) {
		if !Trait(trait.Word).innate() {
			list = append(list, display.Meaning{Word: trait.Word + ":", Label: trait.Label, Group: trait.Group})
		}
	}
	return list
}

func (g *Game) possessionLayout() keyset.Layout {
	powers := keyset.Section{Page: keyset.Powers}
	for kind := range powerKind(len(powerListKeys)) {
		caption := keyset.Caption{Key: powerListKeys[kind], Label: kind.title()}
		if kind == otherPower {
			caption.Label = "Other powers"
		}
		for i := range g.data.Powers {
			if p := &g.data.Powers[i]; p.Kind == kind && !p.Common {
				caption.Meanings = append(caption.Meanings, p.SheetMeanings(g.ExplainPower(&p.Power))...)
			}
		}
		powers.Captions = append(powers.Captions, caption)
	}
	return keyset.Layout{powers, {Page: keyset.Gear, Captions: []keyset.Caption{
		{Key: "weapons", Meanings: g.armouryMeanings()},
		{Key: "wears", Label: "Armour worn", Meanings: g.armourMeanings()},
		{Key: "armour", Label: "Other armour", Help: "Each dot adds a die to soak."},
		{Key: "gear", Label: "Other gear"},
	}}}
}

// armouryMeanings lists the weapons of the table's data, for nobody in particular.
func (g *Game) armouryMeanings() []display.Meaning {
	var carried, bodily []display.Meaning
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		meaning := display.Meaning{Word: w.Name, Help: g.explainWeapon(w, w.Damage.title(), w.Type)}
		if !w.isMade() {
			meaning.Group = "Of the body"
			bodily = append(bodily, meaning)
		} else {
			carried = append(carried, meaning)
		}
	}
	return append(carried, bodily...)
}

// title words a pool for a sentence, as "Strength + 2 dice".
func (p DamagePool) title() string {
	switch {
	case !p.Strength:
		return words.Count(p.Dice, "die", "dice")
	case p.Dice == 0:
		return "Strength dice"
	case p.Dice < 0:
		return fmt.Sprintf("Strength - %d dice", -p.Dice)
	}
	return fmt.Sprintf("Strength + %d dice", p.Dice)
}

var soakMeanings = []display.Meaning{
	{Word: "usual", Label: "As its kind does"},
	{Word: "bashing", Label: "Only bashing"},
	{Word: "bashing,lethal", Label: "Bashing and lethal"},
	{Word: "bashing,lethal,aggravated", Label: "Every type"},
}

var realmMeanings = []display.Meaning{
	{Word: "material", Label: "Material world"},
	{Word: "umbra", Label: "Umbra"},
	{Word: "caught", Label: "Caught going in"},
	{Word: "caught-returning", Label: "Caught coming back"},
}

func (g *Game) stateLayout() keyset.Layout {
	return keyset.Layout{
		{Page: keyset.State, Captions: []keyset.Caption{
			{Key: "form"}, {Key: "frenzy"}, {Key: "realm", Meanings: realmMeanings}, g.Referee().ConditionsCaption(),
		}},
		{Page: keyset.State, Heading: "Damage", Captions: []keyset.Caption{
			{Key: "bashing"}, {Key: "lethal"}, {Key: "aggravated"},
			{Key: "silver", Label: "Aggravated by silver"},
			{Key: "dead"},
			{Key: "scars", Label: "Battle scars", Meanings: g.scarSuggestions()},
		}},
		{Page: keyset.Other, Captions: []keyset.Caption{
			{Key: "soaks", Label: "Damage that it soaks", Meanings: soakMeanings},
			{Key: "downtime", Label: "Downtime left"},
			{Key: "mending", Label: "Rest toward the next level"},
			{Key: "totem-choice", Label: "Boon chosen from the totem"},
			{Key: "extra-health", Label: "Extra health levels"},
			{Key: "rage-difficulty", Help: "For Rage rolls, in place of the moon's. With 0, the moon decides."},
		}},
	}
}

// scarSuggestions leaves out the Glory that the verb scar gives, since writing one on a sheet gives none.
func (g *Game) scarSuggestions() []display.Meaning {
	return display.Plain(display.Words(g.scarMeanings())...)
}
