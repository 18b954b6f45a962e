package taintedweb_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

func open(t *testing.T, table *playtest.Table, seat rules.Seat, verb string, values map[string]any) offers.Offer {
	t.Helper()
	offer, err := table.OpenOffer(t.Context(), seat, seen.Selection{Verb: verb, Values: values}, offers.AllOdds)
	if err != nil {
		t.Fatal(err)
	}
	return offer
}

func wantFigures(t *testing.T, got []rules.Figure, want ...rules.Figure) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the figures are %v, want %v", got, want)
	}
}

func task(difficulty, needed int) []rules.Figure {
	return []rules.Figure{{Key: "difficulty", Amount: difficulty}, {Key: "needed", Amount: needed}}
}

func TestTheOfferOfAVirusSaysWhatItWillTake(t *testing.T) {
	table := traders(t)
	// Mara has no Computer, so the GM would be asked before anything began.
	values := map[string]any{"who": "Mara", "encryption": 5, "potency": 3, "speed": 5, "intelligence": 4}
	wantFigures(t, open(t, table, ben, "virus", values).Figures)

	// The difficulty is 5 + 1 + 3 + 2 - 1, and its point past 9 is added to the sum of 19.
	values["countermeasures"] = 2
	offer := open(t, table, ben, "virus", values)
	wantFigures(t, offer.Figures, task(9, 20)...)

	table.GM("set Mara merits=ability-aptitude:computer")
	values["test-lab"] = true
	wantFigures(t, open(t, table, rules.GM, "virus", values).Figures, task(7, 18)...)
}

func TestOnlyTheVirusAsItIsDesignedHasOdds(t *testing.T) {
	offer := open(t, traders(t), ann, "virus", map[string]any{
		"who": "Kit", "encryption": 1, "potency": 1, "speed": 1, "intelligence": 1, "countermeasures": 1,
	})
	if offer.Odds == nil || strings.Contains(playtest.JSON(offer.Params), `"odds"`) {
		t.Errorf("the offer is %s", playtest.JSON(offer))
	}
}

func TestTheOfferOfAHackGivesBothFinishingLines(t *testing.T) {
	values := map[string]any{"who": "Kit", "security": 8, "gear": "scripts", "defences": 4, "admin-gear": "broadband"}
	want := append(task(7, 8-2), rules.Figure{Key: "defence-needed", Amount: 3 + 3 - 1})
	wantFigures(t, open(t, traders(t), rules.GM, "hack", values).Figures, want...)
}

func TestTheDeedsThatAreResistedAreGrouped(t *testing.T) {
	var resisted []string
	for _, choice := range open(t, traders(t), ann, "unleash", map[string]any{"who": "Kit"}).Params[2].Choices {
		if choice.Group != "" {
			resisted = append(resisted, choice.Value)
		}
	}
	if !slices.Equal(resisted, []string{"evade", "hide"}) {
		t.Errorf("the resisted deeds are %v", resisted)
	}
}

func TestOnlyTheGMsSheetHasAHacksDefence(t *testing.T) {
	table := traders(t)
	table.GM("hack Kit security=8 defences=4")
	table.GM("work Kit successes=1/2")
	const defence = `"key":"defence","title":"The defences","items":[{"name":"progress","value":"2/6"`
	if got := playtest.JSON(table.GM("show Kit")); !strings.Contains(got, defence) {
		t.Errorf("the GM reads %s", got)
	}
	sheet := table.Must(ann, "show Kit").Sheet
	if sheet.Secrets != nil || strings.Contains(playtest.JSON(sheet), "defence") {
		t.Errorf("Ann reads %+v", sheet)
	}
}

func TestAgreeingToATradeListsWhatGoesEachWay(t *testing.T) {
	table := traders(t)
	table.Must(ann, "trade Kit Mara give=water get=fuel:15")
	table.Restart()
	// All of the water has no size, since Mara has not been shown how much there is.
	wantFigures(t, table.Must(ben, "pending").Pending[0].Choices[0].Figures,
		rules.Figure{Key: "gives", Of: "fuel", Amount: 15}, rules.Figure{Key: "gets", Of: "water"})
}

func TestAgreeingToCreditSaysWhoWillOwe(t *testing.T) {
	for goods, want := range map[string]string{
		"give=water:5": "You will owe them for it.",
		"get=fuel:5":   "They will owe you for it.",
	} {
		table := traders(t)
		table.Must(ann, "trade Kit Mara credit "+goods)
		if got := table.Must(ben, "pending").Pending[0].Choices[0].Help; got != want {
			t.Errorf("%s: %q, want %q", goods, got, want)
		}
	}
}

func TestGoodsCanBeTakenFromOneStore(t *testing.T) {
	g := neighbours(t, "discard Kit water size=2 in=culvert")
	details := g.Sheet(g.Named("Kit")).Details
	g.WantItems(details, "store", "home", "space=62/270 goods=60 goods=2")
	g.WantItems(details, "store", "culvert", "space=3/30 goods=3")

	table := traders(t)
	table.GM("cache Kit culvert size=30")
	table.Fails(ann, "discard Kit water in=culvert", "not enough")
}

func TestAStoreNamesThoseInSightWhoKnowOfIt(t *testing.T) {
	g := neighbours(t, "reveal Kit Mara in=culvert\nreveal Kit Root in=culvert\nset Root hidden=yes")
	got := playtest.JSON(g.Sheet(g.Named("Kit")).Details)
	if !strings.Contains(got, `{"name":"Mara","key":"shown-to"`) || strings.Contains(got, "Root") {
		t.Errorf("the details are %s", got)
	}
	g.WantItems(g.Sheet(g.Named("Kit")).Details, "resources", "Resources", "caches=1")
	g.WantItems(g.Sheet(g.Named("Mara")).Details, "resources", "Resources", "caches=0")
}

func TestTirednessIsOnTheSheetAfterItsProject(t *testing.T) {
	g := neighbours(t, `virus Kit encryption=5 potency=5 speed=5 intelligence=5 countermeasures=5
		work Kit
		rest Kit
		work Kit
		abandon Kit`)
	g.WantItems(g.Sheet(g.Named("Kit")).Details, "rest", "Rest",
		"break=3600 night=28800 since-break=3600 since-sleep=7200")
}

func TestASheetFollowsTheSwitches(t *testing.T) {
	g := neighbours(t, "set Kit merits=acute-sense:hearing\nequip Kit rifle points=2 origin=found traits=true")
	g.WantItems(g.Sheet(g.Named("Kit")).Details, "merit", "Exceptional equipment",
		"of=Rifle help=Master Crafted; found; true.")

	g.Do("option merits=off resources=off")
	details := g.Sheet(g.Named("Kit")).Details
	g.WantItems(details, "house-rules", "House rules",
		"gauntlet=1 healing=1 pregnancy=1 languages=1 merits=0 hacking=1 viruses=1 resources=0")
	g.WantItems(details, "merit", "Exceptional equipment", "")
	g.WantItems(details, "merit", "Acute sense", "of=Hearing help=")
	if got := playtest.JSON(g.Glance(g.Named("Kit"))); strings.Contains(got, "stores") {
		t.Errorf("the glance is %s", got)
	}
}
