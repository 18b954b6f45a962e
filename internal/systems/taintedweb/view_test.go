package taintedweb_test

import (
	"fmt"
	"testing"

	"snarl.example/snarl/internal/systems/taintedweb"
	"snarl.example/snarl/internal/systems/w20/w20test"
)

func neighbours(tb testing.TB, more string) *w20test.Game {
	tb.Helper()
	return w20test.New(tb, taintedweb.System(), `
		add Kit resources=3 intelligence=3 computer=3 willpower=4
		add Mara resources=2
		add Root computer=4
		store Kit water size=60
		cache Kit culvert size=30
		store Kit water size=5 in=culvert
		store Kit insulin size=2
		store Mara fuel size=20
		`+more)
}

func TestAVirusProjectGivesItsValuesTyped(t *testing.T) {
	g := neighbours(t, `downtime Kit 2d
		virus Kit name=moth encryption=3 potency=2 speed=2 intelligence=3 countermeasures=2`)
	details := g.Sheet(g.Named("Kit")).Details
	// Stamina 2 and Intelligence 3 give five hours at a stretch. Willpower 4 leaves a break of one, and fatigue at 12.
	g.WantItems(details, "project", "moth", "kind=virus status=running progress=0/12 difficulty=2 spent=0 step=3600 "+
		"encryption=3 potency=2 speed=2 intelligence=3 countermeasures=2 "+
		"stretch=18000 break=3600 next-break=18000 fatigue=43200")
	g.WantItems(details, "downtime", "Downtime", "left=172800")
	g.WantCosts("work Kit willpower", "downtime-minutes=60 willpower=1")
	g.Do("downtime Kit unlimited")
	g.WantCosts("work Kit", "")
}

func TestAHacksDetailsLeaveOutItsDefence(t *testing.T) {
	g := neighbours(t, "hack Kit security=9 network=grid admin=Root gear=computer:2+scripts")
	g.WantItems(g.Sheet(g.Named("Kit")).Details, "project", "grid",
		"kind=hack status=running progress=0/5 difficulty=7 spent=0 step=1200")
}

func TestStoresAndDebtsGiveTheirValuesTyped(t *testing.T) {
	g := neighbours(t, "reveal Kit Mara in=culvert\ntrade Mara Kit give=fuel:5 credit")
	kit := g.Sheet(g.Named("Kit")).Details
	g.WantItems(kit, "store", "home", "space=67/270 goods=60 goods=2 goods=5")
	g.WantItems(kit, "debt", "Mara", "owes=1 for=5 sq ft of fuel")
	g.Do("set Kit hidden=yes")
	mara := g.Sheet(g.Named("Mara")).Details
	g.WantItems(mara, "known-store", "culvert", "space=5/30 goods=5 owner=someone")
	g.WantItems(mara, "known-store", "home", "")
	g.WantItems(mara, "debt", "someone", "owes=0 for=5 sq ft of fuel")
}

func TestVocabulariesHoldOnlyWhatACharacterKnows(t *testing.T) {
	g := neighbours(t, "")
	g.WantHelp("Kit", "goods", "water", "65 square feet of it are in store.")
	g.WantHelp("Kit", "store", "home", "Holds 62 of 270 square feet.")
	g.WantHelp("Kit", "cache", "home", "")
	g.WantHelp("Mara", "goods", "water", "")
	g.WantHelp("Mara", "known-goods", "water", "")
	g.Do("reveal Kit Mara in=culvert")
	g.WantHelp("Mara", "known-goods", "water", "The stores that others have shown hold 5 square feet of it.")
	g.WantHelp("Mara", "known-goods", "insulin", "")
}

func TestMeaningsFollowTheHouseRules(t *testing.T) {
	g := neighbours(t, "")
	g.WantHelp("Kit", "gauntlet", "wilderness", "Rolls Gnosis at difficulty 9, which is 4 higher for Garou.")
	g.WantHelp("Kit", "gauntlet", "town", "Comes to 11 for Garou, which cannot be crossed.")
	g.WantHelp("Kit", "gear", "computer:3", "Needs 3 successes fewer.")
	g.Do("option hack-gear=dice gauntlet=off")
	g.WantHelp("Kit", "gauntlet", "town", "Rolls Gnosis at difficulty 7.")
	g.WantHelp("Kit", "gear", "outdated", "Takes 2 dice from each roll.")
}

func TestOthersPagesAreNotWrittenTo(t *testing.T) {
	g := neighbours(t, "trade Mara Kit give=fuel:5 credit")
	g.WantTouched("remove Root", "Root")
	g.WantTouched("remove Mara", "Kit", "Mara")
	g.WantTouched("trade Kit Mara settle", "Kit")
	g.WantTouched("wait 1h")
}

func TestASheetAllocatesNothingForBystanders(t *testing.T) {
	g := neighbours(t, "")
	kit := g.Named("Kit")
	sheet := func() { g.Sheet(kit) }
	alone := testing.AllocsPerRun(20, sheet)
	g.Do("add Extra count=100 resources=1")
	for i := range 100 {
		g.Do(fmt.Sprintf("store Extra%d rope size=1", i+1))
	}
	// The race detector makes fmt's allocations vary by a few. One for each bystander would be a hundred.
	if crowded := testing.AllocsPerRun(20, sheet); crowded > alone+10 {
		t.Errorf("a sheet takes %v allocations among 3, and %v among 103", alone, crowded)
	}
}
