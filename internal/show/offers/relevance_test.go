package offers_test

import (
	"slices"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
)

func TestAPowerIsOfferedOnlyItsOwnWays(t *testing.T) {
	table := tableOf(t, "w20", "include starter\nadd Kesh gifts=mothers-touch,moon-sense")
	for power, want := range map[string]int{"mothers-touch": 2, "Mother's Touch": 2, "moon-sense": 0} {
		same(t, len(choices(table.open(rules.GM, "use", values{"who": "Kesh", "power": power}), "choice")), want)
	}
}

func TestAPowerWithNoRulesIsLabelledAsATitle(t *testing.T) {
	for system, key := range map[string]string{"w20": "gifts", "larp": "gifts", "kaiju": "powers"} {
		offer := tableOf(t, system, "add Kesh "+key+"=moon-sense").open(rules.GM, "use", values{"who": "Kesh"})
		same(t, choices(offer, "power")["moon-sense"].Label, "Moon Sense")
	}
}

func TestAPowerWithTwoPricesIsNamedOnceInItsQuestion(t *testing.T) {
	table := tableOf(t, "w20", "include starter\nadd Mara player=Ann rage=5 gifts=falling-touch\nadd Tom kind=human")
	table.GM("set table stress=yes") // Rage cannot be spent in a calm scene.
	table.GM("attack Mara Tom successes=2/1/0 defence=none")
	same(t, table.Must(ann, "pending").Pending[0].Text, "Does Mara use Falling Touch, for 1 Willpower or 1 Rage?")
}

func TestCancelIsBarredUnlessAnActionWaits(t *testing.T) {
	table := newTable(t)
	same(t, table.listed(rules.GM, "Mara", "cancel").Barred != nil, true)
	table.GM(`attack Mara "Old Tom"`)
	same(t, table.listed(rules.GM, "Mara", "cancel").Barred == nil, true)
	same(t, table.listed(rules.GM, "Lurker", "cancel").Barred != nil, true)
}

func TestTheLiveActionGameOffersRealDiceOnlyForARollOfDice(t *testing.T) {
	table := tableOf(t, "larp", "add Ash")
	isFaces := func(p offers.Param) bool { return p.Name == "faces" }
	for verb, want := range map[string]bool{"attack": false, "challenge": false, "roll": true} {
		same(t, slices.ContainsFunc(table.open(rules.GM, verb, nil).Extras, isFaces), want)
	}
}

func TestAMixedListGivesTheKindOfEachChoice(t *testing.T) {
	shares := choices(newTable(t).open(ann, "split", values{"who": "Mara"}), "shares")
	for word, want := range map[string]string{"punch": "move", "dodge": "move", "stand": "move", "wits": ""} {
		same(t, shares[word].Kind, want)
	}
	kinds := map[string]string{}
	for _, source := range choices(tableOf(t, "kaiju", "add Ida").open(rules.GM, "gain", nil), "source") {
		kinds[source.Group] = source.Kind
	}
	same(t, kinds, map[string]string{"Stress": "primal", "Relief": "celestial"})
}
