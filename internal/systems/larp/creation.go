package larp

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// This file has the choices of a new character. What they cost is in budget.go.

// The builder's own pages and headings.
const (
	pageBackgrounds = "Backgrounds"
	pageFreebies    = "Freebies"
	headingPools    = "Pools"
	headingMerits   = "Merits and flaws"
	headingGifts    = "Gifts"
	headingRites    = "Rites"
)

// playableKinds are those that the data has budgets for, in its order.
var playableKinds = []Kind{kindGarou, kindKinfolk}

func playableKindNames() (names []string) {
	for _, kind := range playableKinds {
		names = append(names, kind.String())
	}
	return names
}

// BeginSheet takes away the traits that a blank sheet has.
func (*Game) BeginSheet(who rules.Character) {
	c := who.(*Character)
	c.Physical, c.Social, c.Mental = nil, nil, nil
	c.Rage, c.Gnosis, c.Willpower = rules.Points{}, rules.Points{}, rules.Points{}
}

// DraftKeys lists what a player chooses.
func (g *Game) DraftKeys(who rules.Character) keyset.Keys {
	c := who.(*Character)
	keys := keyset.Keys{chronicle.KindKey(&c.Kind, playableKindNames())}
	keys = append(keys, chronicle.IdentityKeys(&c.Breed, &c.Auspice, &c.Tribe, g.tribeMeanings())...)
	keys = append(keys, c.Physical.key("physical"), c.Social.key("social"), c.Mental.key("mental"),
		keyset.List("negatives", "Negative traits. Each brings a freebie.", &c.Negatives, words.Slug))
	for _, ability := range g.data.openAbilities() {
		get := func() int { return c.Abilities[ability].Permanent }
		set := func(n int) { g.setAbility(c, ability, rules.Full(n)) }
		key := keyset.NumberFunc(string(ability), "", 0, g.data.Creation.MostLevels, get, set)
		key.Label = ability.title()
		keys = append(keys, key)
	}
	for _, in := range tempers {
		keys = append(keys, g.draftTemperKey(c, in))
	}
	return slices.Concat(keys, g.backgroundKeys(c, g.data.Creation.MostLevels), c.StartingRenownKeys(), keyset.Keys{
		keyset.List("gifts", "Basic Gifts.", &c.Gifts, nil),
		keyset.List("known-rites", "Basic rites.", &c.Rites, nil),
		keyset.List("merits", "Merits, each with its points, as in lucky:3.", &c.Merits, nil),
		keyset.List("flaws", "Flaws, likewise.", &c.Flaws, nil),
		keyset.List("gear", "What the character carries.", &c.Gear, nil),
	})
}

func (g *Game) draftTemperKey(c *Character, in category) keyset.Key {
	get := func() int { return c.temper(in).Permanent }
	set := func(n int) { *c.temper(in) = rules.Full(n) }
	key := keyset.NumberFunc(in.word(), "", 0, maxRating, get, set)
	// A lower rating is taken and raised, since the auspice or the breed may change after it was chosen.
	key.Low = g.startingTemper(c, in)
	return key
}

// openAbilities are those that can be bought.
func (d *data) openAbilities() (list []Ability) {
	for _, row := range d.Abilities {
		if !row.Retired {
			list = append(list, Ability(row.Name))
		}
	}
	return list
}

// CompleteSheet gives the starting points, form, rank and Renown. It clears what only Garou have from anyone else.
func (g *Game) CompleteSheet(who rules.Character) {
	c := who.(*Character)
	if c.Kind == kindGarou {
		c.Form = c.Breed.Form()
		c.StartAsCliath(&g.data.Renown, c.Auspice)
	} else {
		c.Breed, c.Auspice, c.Standing = 0, garou.NoAuspice, chronicle.Standing{}
		c.Rage, c.Gnosis = rules.Points{}, rules.Points{}
	}
	for _, in := range tempers {
		*c.temper(in) = rules.Full(max(c.temper(in).Permanent, g.startingTemper(c, in)))
	}
}

// DraftLayout arranges the steps. It leaves out what c's kind does not have.
func (g *Game) DraftLayout(who rules.Character) keyset.Layout {
	c := who.(*Character)
	identity := keyset.Captions("kind", "tribe")
	pools := keyset.Captions(willpower.word())
	if c.Kind == kindGarou {
		identity = g.identityCaptions()
		pools = keyset.Captions(rage.word(), gnosis.word(), willpower.word())
	}
	const ownPoints = "Give each with its points, as in “Lucky: 3”."
	return slices.Concat(
		keyset.Layout{{Page: ruleset.FirstStep, Captions: identity}},
		g.data.Renown.StartingRenownLayout(ruleset.FirstStep, c.Auspice),
		g.ratingSteps(), g.powerSteps(c),
		keyset.Layout{
			{Page: pageFreebies, Heading: headingPools, Captions: pools},
			{Page: pageFreebies, Heading: headingMerits, Captions: []keyset.Caption{
				g.negativesCaption(), {Key: "merits", Help: ownPoints}, {Key: "flaws", Help: ownPoints},
			}},
			{Page: ruleset.LastStep, Captions: keyset.Captions("gear")},
		})
}

func (g *Game) identityCaptions() []keyset.Caption {
	meanings := func(rows []startRow, in category) (list []display.Meaning) {
		for _, row := range rows {
			help := fmt.Sprintf("Starts with %s %d.", in, row.Points)
			list = append(list, display.Meaning{Word: row.Name, Help: help})
		}
		return list
	}
	return []keyset.Caption{
		{Key: "kind"},
		{Key: "breed", Meanings: meanings(g.data.Creation.Breeds, gnosis)},
		{Key: "auspice", Meanings: meanings(g.data.Creation.Auspices[1:], rage)},
		{Key: "tribe"},
	}
}

func (g *Game) ratingSteps() (layout keyset.Layout) {
	for in := physical; in <= mental; in++ {
		captions := []keyset.Caption{g.traitsCaption(in)}
		layout = append(layout, keyset.Section{Page: pageTraits, Heading: in.String(), Captions: captions})
	}
	abilities := keyset.Section{Page: pageAbilities, Heading: pageAbilities}
	for _, ability := range g.data.openAbilities() {
		abilities.Captions = append(abilities.Captions, keyset.Caption{Key: string(ability)})
	}
	backgrounds := g.backgroundsSection()
	backgrounds.Page = pageBackgrounds
	return append(layout, abilities, backgrounds)
}

// powerSteps offers the basic Gifts of c's own lists. A list that is not empty is there, so that it can be emptied.
func (g *Game) powerSteps(c *Character) (layout keyset.Layout) {
	var gifts []display.Meaning
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		if fit := c.giftFit(p); p.isTaught() && p.Level == basic && fit.Any() {
			gifts = append(gifts, fit.Grouped(p.SheetMeanings(g.ExplainPower(&p.Power)))...)
		}
	}
	slices.SortStableFunc(gifts, func(a, b display.Meaning) int { return strings.Compare(a.Group, b.Group) })
	if c.Kind == kindGarou || len(c.Gifts) > 0 {
		captions := []keyset.Caption{{Key: "gifts", Meanings: gifts}}
		layout = append(layout, keyset.Section{Page: keyset.Powers, Heading: headingGifts, Captions: captions})
	}
	rites := []keyset.Caption{{Key: "known-rites", Label: headingRites}}
	return append(layout, keyset.Section{Page: keyset.Powers, Heading: headingRites, Captions: rites})
}
