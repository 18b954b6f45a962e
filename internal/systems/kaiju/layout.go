package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
)

// Layout arranges the keys of a sheet on a form.
func (g *Game) Layout() keyset.Layout {
	return slices.Concat(natureLayout, g.ratingLayout(pageHuman, ""), g.ratingLayout(pageKaiju, kaijuPrefix),
		g.possessionLayout(), storyLayout, g.stateLayout())
}

var natureLayout = keyset.Layout{
	{Page: keyset.Basics, Captions: keyset.Captions("kind")},
	{Page: keyset.Nature, Captions: []keyset.Caption{
		{Key: "archetype"},
		{Key: "manifests", Label: "How the Kaiju comes", Meanings: []display.Meaning{
			{Word: "transformation", Label: "It transforms"},
			{Word: "possession", Label: "It possesses"},
			{Word: "summoned", Label: "It is summoned"},
			{Word: "permanent", Label: "It is always there"},
		}},
		{Key: "emotion", Label: "Triggering emotion"},
	}},
	{Page: keyset.Nature, Heading: "Energy", Captions: []keyset.Caption{
		{Key: "primal"},
		{Key: "celestial"},
		{Key: "primal-cap", Label: "Most Primal", Help: "With 0, a Kaiju has no limit and a Human has 3."},
		{Key: "celestial-cap", Label: "Most Celestial"},
		{Key: "hara", Help: "The size of a second reservoir. It brings Powerful Hara with it."},
	}},
	{Page: keyset.Nature, Heading: "If it is summoned", Captions: []keyset.Caption{
		{Key: "travel", Label: "Time to arrive"},
	}},
}

// ratingLayout is the page of one form's ratings.
func (g *Game) ratingLayout(page, prefix string) keyset.Layout {
	section := func(heading string, names []string) keyset.Section {
		s := keyset.Section{Page: page, Heading: heading}
		for _, name := range names {
			help := traitUses[Trait(name)]
			if full, ok := fullNames[Trait(name)]; ok {
				help = full + ". " + help
			}
			s.Captions = append(s.Captions, keyset.Caption{Key: prefix + name, Help: help})
		}
		return s
	}
	layout := keyset.Layout{
		section("Traits", traitNames),
		section("Skills", datafile.Names(g.data.Skills)),
		section("Specializations, as bonuses", datafile.Names(g.data.Specializations)),
	}
	if prefix != "" {
		layout[0].Heading = "Traits, the Human's until you change them"
	}
	return layout
}

// knownPowerUses say what the rules make of each of the knownPowers that is not in the data.
var knownPowerUses = map[string]string{
	roar:           "The Kaiju can roar when it comes, and its intimidation reaches all who hear.",
	giantSize:      "The Kaiju is huge. Its damage is Epic, and only Epic damage can finish it off.",
	powerfulHara:   "A second reservoir of Primal, which never counts toward a difficulty.",
	aetherial:      "The Kaiju can be banished.",
	bestowal:       "Gives Primal or Celestial to another.",
	harvesting:     "Gathers Primal, as much as the GM says.",
	conversion:     "Turns one kind of energy into the other.",
	noLandingGears: "The Kaiju cannot come down by choice, and the end of an eruption hits it harder.",
	focus:          "The Kaiju may feed on a fallen one instead of killing it, and gains its XP that way.",
}

func (g *Game) possessionLayout() keyset.Layout {
	var powers, weapons []display.Meaning
	for _, name := range knownPowers {
		if g.data.catalogue.Power(name) == nil {
			powers = append(powers, display.Meaning{Word: name, Help: knownPowerUses[name]})
		}
	}
	for _, p := range g.data.catalogue.Powers {
		powers = append(powers, p.SheetMeanings(g.ExplainPower(p))...)
	}
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		weapons = append(weapons, display.Meaning{Word: w.Name, Help: w.help()})
	}
	return keyset.Layout{
		{Page: keyset.Powers, Captions: []keyset.Caption{
			{Key: "powers", Label: "Powers and drawbacks", Meanings: powers},
			{Key: "vulnerabilities", Label: "Known vulnerabilities"},
		}},
		{Page: keyset.Powers, Heading: "Gear", Captions: []keyset.Caption{
			{Key: "weapons", Meanings: weapons}, {Key: "gear", Label: "Other gear"}, {Key: "armour"},
		}},
	}
}

var urgeMeanings = []display.Meaning{
	{Word: "cause", Label: "The cause", Help: "Attacks whoever is causing the pain."},
	{Word: "desire", Label: "The desire", Help: "Goes for the object of desire."},
	{Word: "in-the-way", Label: "What is in the way", Help: "Attacks whoever is in the way."},
	{Word: "giant", Label: "A giant", Help: "Attacks the nearest Giant-Size Kaiju."},
	{Word: "kaiju", Label: "A Kaiju", Help: "Attacks the nearest other Kaiju."},
	{Word: "celestial", Label: "A Celestial", Help: "Attacks the nearest Celestial."},
	{Word: "clear-space", Help: "Clears a space round itself."},
	{Word: "safety", Help: "Gets somewhere safe."},
}

var storyLayout = keyset.Layout{
	{Page: "Story", Captions: []keyset.Caption{
		{Key: "support", Label: "Support structure"},
		{Key: "touchstone", Help: "The Human half, if that is another character."},
		{Key: "story", Label: "Lasting changes"},
	}},
	{Page: "Story", Heading: "In a rampage", Captions: []keyset.Caption{
		{Key: "rampage", Label: "What comes first", Help: "The rest keep their order.", Meanings: urgeMeanings},
		{Key: "cause", Label: "Who is causing the pain"},
		{Key: "in-the-way", Label: "Who is in the way"},
		{Key: "desire", Label: "Object of desire within reach"},
	}},
}

func (g *Game) stateLayout() keyset.Layout {
	return keyset.Layout{{Page: keyset.State, Captions: []keyset.Caption{
		{Key: "state", Help: "Changing it here skips the rules that would lead there."},
		{Key: "wounds", Label: "Wound points", Help: "Changing them here makes them one wound."},
		{Key: "xp", Label: "Unspent XP"},
		{Key: "kp", Label: "Unspent KP"},
		g.Referee().ConditionsCaption(),
	}}}
}

// armourBonus describes armour for a screen. It is a [Damage] that cannot be a missile's.
type armourBonus struct{}

func (armourBonus) Units() []syntax.Unit { return Damage{}.Units()[:2] }

func (armourBonus) Compose(numbers []int) string {
	return Damage{Stun: numbers[0], Wound: numbers[1]}.String()
}
