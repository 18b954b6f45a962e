package offers_test

import (
	"maps"
	"slices"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/systems"
)

func TestWhoTakesAListOfNamesOrIDsWhereAVerbIsForSeveral(t *testing.T) {
	table := newTable(t)
	opened := table.open(rules.GM, "hurt", nil)
	who := opened.Params[0]
	same(t, []any{who.Kind, who.Several, who.Many}, "[character true false]")

	hurt := values{"who": []string{choices(opened, "who")["Mara"].ID, "Old Tom"}, "damage": values{"lethal": 1}}
	same(t, table.open(rules.GM, "hurt", hurt).Ready, true)
	same(t, table.logged(rules.GM, "hurt", hurt), `hurt "Mara,Old Tom" 1L`)
	table.GM("expect Mara lethal=1")
	table.GM(`expect "Old Tom" lethal=1`)

	roll := values{"who": []string{"Mara", "Old Tom"}}
	bar := table.open(rules.GM, "rage-roll", roll).Barred
	same(t, bar.Text, "Old Tom has no Rage rating")

	_, err := table.take(rules.GM, "shift", values{"who": []string{"Mara", "Lurker"}, "form": "crinos"})
	same(t, err != nil, true)
}

func TestSeveralShowNoValuesAndOfferWhatAnyOfThemHas(t *testing.T) {
	table := newTable(t)
	showsValues := func(who ...string) bool {
		fields := table.open(rules.GM, "set", values{"who": who}).Params[1].Fields
		return slices.ContainsFunc(fields, func(p offers.Param) bool { return p.Value != nil })
	}
	same(t, showsValues("Mara"), true)
	same(t, showsValues("Mara", "Old Tom"), false)

	table.GM("condition Mara dazed")
	table.GM(`condition "Old Tom" prone`)
	borne := choices(table.open(rules.GM, "dispel", values{"who": []string{"Mara", "Old Tom"}}), "what")
	same(t, slices.Sorted(maps.Keys(borne)), "[dazed prone]")
	same(t, borne["prone"].Barred == nil, true)
}

func TestFightAndJoinBarEachWhoCouldNotFight(t *testing.T) {
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			table := table{playtest.New(t, system.Name, 1, "add A\nadd B\nadd C\nadd Gone"), t}
			if system.Name == "kaiju" {
				table.GM("set Gone state=dead")
			} else {
				table.GM("hurt Gone 30A")
			}
			if pending := table.GM("pending").Pending; len(pending) > 0 {
				table.GM("answer")
			}
			barred := func(verb string, given values) (names []string) {
				for _, choice := range table.open(rules.GM, verb, given).Params[0].Choices {
					if choice.Barred != nil && choice.Barred.Rule != "" {
						names = append(names, choice.Value)
					}
				}
				return names
			}
			same(t, barred("fight", nil), "[Gone]")
			same(t, barred("fight", values{"who": []string{"A", "Gone"}}), "[Gone]")
			same(t, barred("join", nil), "[A B C Gone]")
			table.GM("fight A")
			same(t, barred("fight", nil), "[A Gone]")
			same(t, barred("join", nil), "[A Gone]")
			table.GM("fight B")
			same(t, barred("join", nil), "[A B Gone]")
			same(t, choices(table.open(rules.GM, "join", nil), "who")["Gone"].Barred.Text, "Gone is dead")
		})
	}
}
