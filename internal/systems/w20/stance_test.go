package w20_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
)

// These tests have what a scene cannot: a player's seat, and the words of the log.

var shooter = rules.Seat{Name: "Ann"}

func shootOut(t *testing.T) *playtest.Table {
	t.Helper()
	return playtest.New(t, "w20", 1, `include starter
		add Mara player=Ann firearms=2 brawl=2 stealth=2 weapons=submachine-gun
		add Thug count=2 kind=human brawl=1
		add Spy kind=human hidden firearms=2 weapons=rifle`)
}

func wantWaiting(t *testing.T, table *playtest.Table, line, key string) {
	t.Helper()
	table.Must(shooter, line)
	if pending := playtest.JSON(table.GM("pending")); !strings.Contains(pending, `"key":"`+key+`"`) {
		t.Errorf("%s does not wait on %s: %s", line, key, pending)
	}
	table.GM("cancel Mara")
}

func TestWhatAPlayerClaimsOfTheGroundWaitsForTheGM(t *testing.T) {
	table := shootOut(t)
	table.GM("option player-modifiers=ask")
	table.GM("take-cover Thug2 wall")
	for _, line := range []string{
		"ambush Mara Thug1", "attack Mara Thug1 from=rear", "attack Mara Thug1 range=point-blank",
		"attack Mara Thug2 cover=none", "attack Mara Thug1 fire=spray also=Thug2 cover=none",
	} {
		wantWaiting(t, table, line, rules.AskLeave.Key)
	}
	table.Must(shooter, "attack Mara Thug1 from=rear")
	table.GM("answer no")
	table.GM("expect Mara rounds=30")
	table.Must(shooter, "attack Mara Thug1 range=long fire=burst called=hand successes=0")
	table.GM("expect Mara rounds=27")
}

func TestAPlayerCannotTakeTheGMsPartInAFight(t *testing.T) {
	table := shootOut(t)
	wantWaiting(t, table, "attack Mara Thug1 fire=spray also=Thug2 sprayed=Thug2 successes=1", "sprayed")
	table.GM("fight Thug1 Mara dice=10/1")
	table.GM("begin")
	table.Fails(shooter, "initiative Mara 30", "only the GM")
	table.Fails(shooter, "hazard Thug1 bonfire", "only the GM")
	table.Fails(shooter, "take-cover Mara wall", "table.turn")
	table.Fails(shooter, "delay Mara", "table.turn")
	table.GM("next")
	table.Must(shooter, "take-cover Mara wall")
	table.Must(shooter, "delay Mara")
}

func TestAPlayerLearnsNothingOfAHiddenSniperBeforeTheShot(t *testing.T) {
	table := shootOut(t)
	before := playtest.JSON(table.Must(shooter, "log"))
	for _, line := range []string{"take-cover Spy wall", "secret ambush Spy Mara successes=2/0", "aim Spy Mara"} {
		table.GM(line)
		if playtest.JSON(table.Must(shooter, "log")) != before {
			t.Fatalf("%s shows in the player's log", line)
		}
	}
	table.Fails(shooter, "attack Mara Thug1 fire=spray also=Spy", "unknown character")
}

func TestTheLogOfAManoeuvreShowsNoBookkeeping(t *testing.T) {
	table := shootOut(t)
	table.GM("set Mara form=crinos manipulation=8 willpower=5/5 manoeuvres=hamstring,jaw-lock,taunt,evasive-action")
	for _, line := range []string{
		"attack Mara Thug1 with=disarm defence=none successes=3",
		"use Mara hamstring Thug1 defence=none successes=1/1",
		"stand Thug1 successes=0",
		"use Mara taunt Thug2 successes=2",
		"attack Mara Thug1 with=jaw-lock defence=none successes=1/2/0",
		"fight Thug2 Mara dice=10/1",
		"use Mara evasive-action",
		"attack Thug2 Mara defence=dodge successes=1/2",
		"hazard Thug2 torch-fire choice=burner",
		"round",
	} {
		told := playtest.JSON(table.GM(line).Notes)
		for _, raw := range []string{
			"a count", "its count", "chosen", "changes that", "share dice", "until it is ended", "+1 difficulty",
		} {
			if strings.Contains(told, raw) {
				t.Errorf("%s tells %q: %s", line, raw, told)
			}
		}
	}
	table.Fails(rules.GM, "stand Thug1", "because of being pinned by the throat")
}

func TestAPackWithATotemIsToldOfItsLowestGnosis(t *testing.T) {
	table := shootOut(t)
	table.GM("set Mara pack=Ash totem=1 manoeuvres=wishbone")
	table.GM("add Kin kind=kinfolk pack=Ash gnosis=0")
	table.Fails(shooter, "attack Mara Thug1 with=wishbone", "lowest Gnosis")
}

func TestEachRangedWeaponTellsItsYards(t *testing.T) {
	table := shootOut(t)
	for weapon, yards := range map[string]string{
		"light-revolver": "12", "heavy-revolver": "35", "light-pistol": "20", "heavy-pistol": "25", "rifle": "200",
		"submachine-gun": "25", "assault-rifle": "150", "shotgun": "20", "hunting-bow": "100", "crossbow": "90",
	} {
		table.GM("set Mara weapons=" + weapon)
		g := table.Copy().(*w20.Game)
		if help := g.Vocabulary("weapon", g.Cast()[0])[0].Help; !strings.Contains(help, "reaches "+yards+" yards") {
			t.Errorf("the %s: %s", weapon, help)
		}
	}
}
