package w20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/garou"
)

// This file has the choices of a new character. What they cost is in budget.go.

// The builder's own pages.
const (
	pageAttributes  = "Attributes"
	pageAbilities   = "Abilities"
	pageBackgrounds = "Backgrounds"
	pageFreebies    = "Freebies"
)

// BeginSheet starts each attribute at one dot.
func (*Game) BeginSheet(who rules.Character) {
	for _, attribute := range attributes {
		who.(*Character).Dots.set(attribute, 1)
	}
}

// DraftKeys lists what a player chooses.
func (g *Game) DraftKeys(who rules.Character) keyset.Keys {
	c := who.(*Character)
	keys := keyset.Keys{g.draftKindKey(c)}
	keys = append(keys, chronicle.IdentityKeys(&c.Breed, &c.Auspice, &c.Tribe, g.tribesOfData())...)
	for _, name := range g.data.traitNames() {
		keys = append(keys, g.draftRatingKey(c, Trait(name)))
	}
	return slices.Concat(keys, c.StartingRenownKeys(), keyset.Keys{
		keyset.List("gifts", "Gifts of level 1.", &c.Gifts, nil),
		keyset.List("known-rites", "Rites, as far as the Rites background covers them.", &c.KnownRites, nil),
		keyset.List("manoeuvres", "A manoeuvre that has been learned.", &c.Manoeuvres, nil),
		keyset.List("merits", "Merits. One that the table lacks takes its points, as in lucky:3.", &c.Merits, nil),
		keyset.List("flaws", "Flaws, likewise.", &c.Flaws, nil),
		keyset.List("specialties", "Specialties, as in brawl:claws.", &c.Specialties, nil),
		keyset.List("gear", "What the character carries.", &c.Gear, nil),
	})
}

// draftKindKey takes only the kinds that the data has budgets for.
func (g *Game) draftKindKey(c *Character) keyset.Key {
	var open []string
	for _, row := range g.data.Creation.Kinds {
		if len(row.Attributes) > 0 {
			open = append(open, row.Name)
		}
	}
	return chronicle.KindKey(&c.Kind, open)
}

func (g *Game) draftRatingKey(c *Character, trait Trait) keyset.Key {
	get := func() int { return c.permanent(trait) }
	if trait.innate() {
		set := func(n int) { *c.points(trait) = rules.Full(n) }
		key := keyset.NumberFunc(string(trait), "", 0, maxRating, get, set)
		// A lower rating is taken and raised, since the auspice or the breed may change after it was chosen.
		start := g.draftPoints(c)
		key.Low = *start.of(trait)
		return key
	}
	least := 0
	if trait.place() >= 0 {
		least = 1
	}
	set := func(n int) { c.Dots.set(trait, n) }
	key := keyset.NumberFunc(string(trait), "", least, g.data.Creation.MostDots, get, set)
	key.Label = trait.title()
	return key
}

// draftPoints is [Game.startingPoints], but a tribe gives its Willpower only to a shifter.
func (g *Game) draftPoints(c *Character) pointPool {
	if c.Shifter() {
		return g.startingPoints(c)
	}
	return g.startingPoints(&Character{Kind: c.Kind})
}

// CompleteSheet gives the starting points, form, rank and Renown. It clears what only a shifter has from anyone else.
func (g *Game) CompleteSheet(who rules.Character) {
	c := who.(*Character)
	if c.Shifter() {
		c.Form = c.Breed.Form()
		c.StartAsCliath(&g.data.Renown, c.Auspice)
	} else {
		c.Breed, c.Auspice, c.Standing = 0, garou.NoAuspice, chronicle.Standing{}
		c.Rage, c.Gnosis = rules.Points{}, rules.Points{}
	}
	start := g.draftPoints(c)
	for _, trait := range innateTraits {
		*c.points(trait) = rules.Full(max(c.permanent(trait), *start.of(trait)))
	}
}

const ownPointsHelp = "Give one that is not listed with its points, as in “Lucky: 3”."

// DraftLayout arranges the steps. It leaves out what c's kind does not have.
func (g *Game) DraftLayout(who rules.Character) keyset.Layout {
	c := who.(*Character)
	identity := keyset.Captions("kind", "tribe")
	points := keyset.Captions(string(willpower))
	if c.Shifter() {
		identity = g.identityCaptions()
		points = keyset.Captions(pointPools...)
	}
	for i := range points {
		price := *g.data.Creation.Freebies.of(Trait(points[i].Key))
		points[i].Help = "Each point more costs " + chronicle.Freebies(price) + "."
	}
	return slices.Concat(
		keyset.Layout{{Page: ruleset.FirstStep, Captions: identity}},
		g.data.Renown.StartingRenownLayout(ruleset.FirstStep, c.Auspice),
		g.dotSteps(c),
		g.powerSteps(c),
		keyset.Layout{
			{Page: pageFreebies, Heading: headingPools, Captions: points},
			{Page: pageFreebies, Heading: headingMerits, Captions: []keyset.Caption{
				{Key: "merits", Help: ownPointsHelp, Meanings: g.pricedMeanings(merit, "Costs")},
				{Key: "flaws", Help: ownPointsHelp, Meanings: g.pricedMeanings(flaw, "Brings")},
			}},
			{Page: ruleset.LastStep, Captions: []keyset.Caption{
				{Key: "specialties", Meanings: g.specialtyStarts()}, {Key: "gear"},
			}},
		})
}

func (g *Game) identityCaptions() []keyset.Caption {
	var breeds, auspices []display.Meaning
	for _, row := range g.data.Breeds {
		help := fmt.Sprintf("Starts with Gnosis %d.", row.Gnosis)
		breeds = append(breeds, display.Meaning{Word: row.Name, Help: help})
	}
	for _, row := range g.data.Auspices[1:] {
		help := fmt.Sprintf("Starts with Rage %d.", row.Rage)
		auspices = append(auspices, display.Meaning{Word: row.Name, Help: help})
	}
	return []keyset.Caption{
		{Key: "kind"}, {Key: "breed", Meanings: breeds}, {Key: "auspice", Meanings: auspices}, {Key: "tribe"},
	}
}

func (g *Game) dotSteps(c *Character) keyset.Layout {
	layout := attributeLayout()
	for group := talent; group <= background; group++ {
		section := keyset.Section{Page: group.page(), Heading: group.title()}
		for _, trait := range g.data.abilitiesOf(group) {
			caption := keyset.Caption{Key: string(trait)}
			if g.isForeignTo(c, trait) {
				caption.Help = "A lupus buys it with freebies."
			}
			section.Captions = append(section.Captions, caption)
		}
		layout = append(layout, section)
	}
	return layout
}

func (a abilityGroup) page() string {
	if a == background {
		return pageBackgrounds
	}
	return pageAbilities
}

func (d *data) abilitiesOf(group abilityGroup) (traits []Trait) {
	for _, ability := range d.Abilities {
		if ability.Group == group {
			traits = append(traits, Trait(ability.Name))
		}
	}
	return traits
}

// powerSteps offers the Gifts of c's own lists, and the rites and manoeuvres that c could start with.
// A list that is not empty always has its caption, so that it can be emptied.
func (g *Game) powerSteps(c *Character) (layout keyset.Layout) {
	add := func(applies bool, kind powerKind, meanings []display.Meaning) {
		if applies || len(*c.powers(kind)) > 0 {
			captions := []keyset.Caption{{Key: powerListKeys[kind], Label: kind.title(), Meanings: meanings}}
			layout = append(layout, keyset.Section{Page: keyset.Powers, Heading: kind.title(), Captions: captions})
		}
	}
	var gifts, ownRites, manoeuvres []display.Meaning
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		switch {
		case p.Kind == gift && p.Level <= 1 && c.giftFit(p).Any():
			gifts = append(gifts, c.giftFit(p).Grouped(p.SheetMeanings(g.ExplainPower(&p.Power)))...)
		case p.Kind == rite && max(p.Level, 1) <= c.Dots.Of(rites):
			help := fmt.Sprintf("Level %d. %s", max(p.Level, 1), g.ExplainPower(&p.Power))
			ownRites = append(ownRites, p.meaning(help))
		case p.isLearnedManoeuvre():
			manoeuvres = append(manoeuvres, p.meaning(g.ExplainPower(&p.Power)))
		}
	}
	slices.SortStableFunc(gifts, byGiftList)
	add(c.Shifter(), gift, gifts)
	add(c.Dots.Of(rites) > 0, rite, ownRites)
	add(g.budgetsOf(c).Manoeuvres > 0 && manoeuvres != nil, manoeuvre, manoeuvres)
	return layout
}

// byGiftList orders Gifts by the first list that their heading names.
func byGiftList(a, b display.Meaning) int {
	place := func(m display.Meaning) int {
		isFirst := func(list string) bool { return strings.HasPrefix(m.Group, list) }
		return slices.IndexFunc(chronicle.GiftLists[:], isFirst)
	}
	return cmp.Or(place(a)-place(b), strings.Compare(a.Group, b.Group))
}

func (p *power) isLearnedManoeuvre() bool {
	return p.Kind == manoeuvre && !p.Common && p.Pack == 0 && p.After == ""
}

// pricedMeanings lists the merits or the flaws, each with its points in a sentence.
func (g *Game) pricedMeanings(kind powerKind, verb string) (list []display.Meaning) {
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		if p.Kind != kind {
			continue
		}
		price := "It has no points, so the GM must judge it."
		if p.Points > 0 {
			price = verb + " " + chronicle.Freebies(p.Points) + "."
		}
		list = append(list, p.SheetMeanings(price+" "+g.ExplainPower(&p.Power))...)
	}
	return list
}

func (g *Game) tribesOfData() []display.Meaning {
	return chronicle.TribeMeanings(datafile.Names(g.data.Tribes))
}
