package promise

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
)

// listPowers lists the words of a game's powers that the schema of its data files takes as mere text, and the
// names that its starter set brings. The words that all games share are held by inputs/powers.yaml.
func listPowers(t *testing.T, all facts, game string, system *ruleset.System) {
	t.Helper()
	view, err := playtest.New(t, system.Name, 1, "include starter").SeenBy(t.Context(), rules.GM)
	must(t, err)
	catalogue := view.Game.(effects.Game).Referee().Catalogue
	listDictionary(all, game+" power", catalogue.Dictionary)

	starter := game + " with the starter set has the"
	for _, power := range catalogue.Powers {
		all.addf("%s power %s", starter, power.ID())
	}
	for _, condition := range catalogue.Conditions {
		all.addf("%s condition %s", starter, condition.ID())
	}
	for _, sort := range []string{"weapon", "foe"} {
		for _, meaning := range view.Game.Vocabulary(sort, nil) {
			all.addf("%s %s %s", starter, sort, meaning.Word)
		}
	}
}

func listDictionary(all facts, power string, d *effects.Dictionary) {
	all.addChoices(power+" roll", d.Traits)
	all.addChoices(power+" forbids", d.Actions)
	all.addChoices(power+" grants", d.Grants)
	for _, fact := range d.Facts {
		all.addf("%s fact %s", power, fact.Name)
	}
	for _, tag := range d.Tags {
		all.addf("%s tag %s", power, tag.Name)
	}
	for _, deed := range d.AllDeeds() {
		all.addChoices(power+" deed "+deed.Name, deed.Words)
		if deed.HasAmount {
			all.addf("%s deed %s takes an amount", power, deed.Name)
		}
	}
	for _, moment := range d.AllMoments() {
		subject := power + " moment " + moment.Name
		all.addf("%s", subject)
		for what, holds := range map[string]bool{
			"has an other": moment.HasOther, "takes amount": moment.Adjustable, "takes reroll": moment.Rerollable,
		} {
			if holds {
				all.addf("%s %s", subject, what)
			}
		}
	}
}
