package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/garou"
)

var realmMeanings = []display.Meaning{{Word: "material", Label: "Material world"}, {Word: "umbra"}}

// Layout arranges the keys of a sheet on a form.
func (g *Game) Layout() keyset.Layout {
	abilities := keyset.Section{Page: "Abilities"}
	for _, row := range g.data.Abilities {
		abilities.Captions = append(abilities.Captions, keyset.Caption{Key: row.Name, Label: Ability(row.Name).title()})
	}
	return slices.Concat(g.natureLayout(), keyset.Layout{abilities}, g.possessionLayout(), g.stateLayout())
}

func (g *Game) natureLayout() keyset.Layout {
	// An amount with no word is a number of traits that have no adjectives.
	plain := []display.Meaning{{Label: "Plain traits"}}
	adjectives := g.data.Adjectives
	physical := slices.Concat(plain, display.Plain(slices.Concat(
		adjectives.Strength, adjectives.Speed, adjectives.Stamina)...))
	return keyset.Layout{
		{Page: keyset.Basics, Captions: []keyset.Caption{
			{Key: "kind", Help: "Garou shift, regenerate, shrug off bashing and fear silver."},
		}},
		{Page: keyset.Nature, Captions: []keyset.Caption{
			{Key: "breed"},
			{Key: "rank", Help: "A cub has no dots, a Cliath has one, and an elder has five."},
		}},
		{Page: keyset.Nature, Heading: "Pools", Captions: keyset.Captions("rage", "gnosis", "willpower")},
		{Page: "Traits", Captions: []keyset.Caption{
			{Key: "physical", Meanings: physical},
			{Key: "social", Meanings: plain},
			{Key: "mental", Meanings: plain},
			{Key: "negatives", Label: "Negative traits"},
		}},
	}
}

func (g *Game) possessionLayout() keyset.Layout {
	powers := keyset.Section{Page: keyset.Powers, Captions: keyset.Captions(powerLists...)}
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		caption := &powers.Captions[p.Kind]
		caption.Meanings = append(caption.Meanings, p.SheetMeanings(g.ExplainPower(&p.Power))...)
	}
	var weapons []display.Meaning
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		weapons = append(weapons, display.Meaning{Word: w.Name, Help: w.describe(garou.Homid)})
	}
	return keyset.Layout{powers, {Page: keyset.Gear, Captions: []keyset.Caption{
		{Key: "weapons", Meanings: weapons},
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
		}},
		{Page: keyset.Other, Captions: []keyset.Caption{
			{Key: "extra-health", Label: "Extra health levels"},
			{Key: "extra-actions", Help: "They come in the Rage rounds, and cost no Rage."},
			{Key: "doublings", Help: "Each doubles movement, all the time."},
		}},
	}
}
