package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// creationRules are a table's own budgets. The game's text has none, so each is unset unless a file gives it.
type creationRules struct {
	Traits          *int `data:"traits" range:"0..1000" help:"The points above 10 for the Human's traits. A lower trait gives some back."`
	Skills          *int `data:"skills" range:"0..1000" help:"Likewise for the Human's skills."`
	Specializations *int `data:"specializations" range:"0..1000" help:"The points of the Human's specializations."`
	Kaiju           *int `data:"kaiju" range:"0..1000" help:"The points by which the Kaiju's ratings pass the Human's."`
	Powers          *int `data:"powers" range:"0..100" help:"How many powers and drawbacks there can be."`
}

const (
	pageHuman = "Human form"
	pageKaiju = "Kaiju form"
)

// BeginSheet has nothing to do, since a new character starts from a blank sheet.
func (*Game) BeginSheet(rules.Character) {}

// CompleteSheet has nothing to do, since nothing on the sheet follows from the rest.
func (*Game) CompleteSheet(rules.Character) {}

// DraftKeys lists the keys of the sheet that are on the builder's pages.
func (g *Game) DraftKeys(c rules.Character) keyset.Keys {
	layout := g.fullDraftLayout()
	return slices.DeleteFunc(g.Keys(c), func(key keyset.Key) bool { return layout.Caption(key.Name).Key == "" })
}

// DraftLayout is the sheet's own form, without what play changes or what names other characters.
func (g *Game) DraftLayout(who rules.Character) keyset.Layout {
	layout := g.fullDraftLayout()
	c := who.(*Character)
	if c.Manifests != summoned && c.Travel == 0 {
		isTravel := func(caption keyset.Caption) bool { return caption.Key == "travel" }
		layout[0].Captions = slices.DeleteFunc(layout[0].Captions, isTravel)
	}
	return layout
}

func (g *Game) fullDraftLayout() keyset.Layout {
	identity := slices.Concat(natureLayout[0].Captions, natureLayout[1].Captions, natureLayout[3].Captions)
	rampage := []keyset.Caption{storyLayout.Caption("rampage")}
	return slices.Concat(
		keyset.Layout{{Page: ruleset.FirstStep, Captions: identity}},
		g.ratingLayout(pageHuman, ""), g.ratingLayout(pageKaiju, kaijuPrefix), g.possessionLayout(),
		keyset.Layout{{Page: ruleset.LastStep, Heading: "In a rampage", Captions: rampage}})
}

// ReviewSheet holds a new character against those budgets that the table has set.
func (g *Game) ReviewSheet(who rules.Character) display.Review {
	c, budgets := who.(*Character), &g.data.Creation
	review := display.Review{Rule: ruleCreation.ID}
	check := func(label, page, group string, spent int, budget *int) {
		if budget != nil {
			review.Add(display.Budget{Label: label, Page: page, Group: group, Spent: spent, Of: *budget})
			review.Require(spent <= *budget, "",
				"%s: this table allows %d, and the draft has %d.", label, *budget, spent)
		}
	}
	human := func(names []string, usual int) (points int) {
		for _, name := range names {
			points += g.baseRating(c, Trait(name), false) - usual
		}
		return points
	}
	grown := 0
	for _, name := range g.data.ratingNames() {
		grown += g.baseRating(c, Trait(name), true) - g.baseRating(c, Trait(name), false)
	}
	headings := g.ratingLayout(pageHuman, "")
	specializations := human(datafile.Names(g.data.Specializations), 0)
	check("Traits", pageHuman, headings[0].Heading, human(traitNames, usualRating), budgets.Traits)
	check("Skills", pageHuman, headings[1].Heading, human(datafile.Names(g.data.Skills), usualRating), budgets.Skills)
	check("Specializations", pageHuman, headings[2].Heading, specializations, budgets.Specializations)
	check("Kaiju form", pageKaiju, "", grown, budgets.Kaiju)
	check("Powers", keyset.Powers, "", len(c.Powers), budgets.Powers)
	return review
}
