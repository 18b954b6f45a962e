package kaiju_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

var ann, ben = rules.Seat{Name: "Ann"}, rules.Seat{Name: "Ben"}

func pair(t *testing.T) *playtest.Table {
	t.Helper()
	return playtest.New(t, "kaiju", 1, `
		add Roy player=Ann pro=37 state=steering primal=1
		add Jake player=Ben pro=39 awa=12`)
}

func TestAGroupCheckTellsOnlyThoseWhoSucceed(t *testing.T) {
	table := pair(t)
	table.GM(`group-check awa Roy Jake difficulty=12 say="A watcher." dice=5/7/7`)
	for seat, want := range map[rules.Seat]bool{ann: false, ben: true} {
		if log := playtest.JSON(table.Must(seat, "log")); strings.Contains(log, "watcher") != want || strings.Contains(log, "GM's roll") {
			t.Errorf("%s reads %s", seat.Name, log)
		}
	}
}

func TestEachSideOfACheckSeesOnlyItsOwnWorking(t *testing.T) {
	table := pair(t)
	table.GM("attack Roy Jake defence=parry dice=1,1")
	for seat, own := range map[rules.Seat][2]string{ann: {"PRO 37", "PRO 39"}, ben: {"PRO 39", "PRO 37"}} {
		if log := playtest.JSON(table.Must(seat, "log")); !strings.Contains(log, own[0]) || strings.Contains(log, own[1]) {
			t.Errorf("%s reads %s", seat.Name, log)
		}
	}
}

func TestShowListsEachTimedEffectWithItsTimeLeft(t *testing.T) {
	table := pair(t)
	table.GM("gain Roy source=company sustained")
	table.GM("wait 1h5m")
	groups := table.Must(ann, "show Roy").Sheet.Groups
	want := `{"title":"Timed","items":[{"name":"crash","value":"-1 for 23h"},{"name":"company gives 1","value":"in 22h55m"}]}`
	if got := playtest.JSON(groups[len(groups)-2]); got != want {
		t.Errorf("got %s", got)
	}
}
