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
		log := playtest.JSON(table.Must(seat, "log"))
		if strings.Contains(log, "watcher") != want || strings.Contains(log, "GM's roll") {
			t.Errorf("%s reads %s", seat.Name, log)
		}
	}
}

func TestEachSideOfACheckSeesOnlyItsOwnWorking(t *testing.T) {
	table := pair(t)
	table.GM("attack Roy Jake defence=parry dice=1,1")
	for seat, own := range map[rules.Seat][2]string{ann: {"PRO 37", "PRO 39"}, ben: {"PRO 39", "PRO 37"}} {
		log := playtest.JSON(table.Must(seat, "log"))
		if !strings.Contains(log, own[0]) || strings.Contains(log, own[1]) {
			t.Errorf("%s reads %s", seat.Name, log)
		}
	}
}

func TestShowListsEachTimedEffectWithItsTimeLeft(t *testing.T) {
	table := pair(t)
	table.GM("gain Roy source=company sustained")
	table.GM("wait 1h5m")
	groups := table.Must(ann, "show Roy").Sheet.Groups
	want := `{"key":"timed","title":"Timed","items":[` +
		`{"name":"crash","value":"-1 for 23h","key":"effect","kind":"number","number":-1},` +
		`{"name":"company gives 1","value":"in 22h55m","key":"stress","kind":"seconds","number":82500}]}`
	if got := playtest.JSON(groups[len(groups)-2]); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAPlayerIsAskedToInterruptAnAttackOnAnAlly(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, `
		add Roy player=Ann side=us state=steering primal=5
		add Boy side=us kind=human
		add Zed state=steering primal=5
		fight Zed Roy Boy dice=10/5/1
		attack Zed Boy defence=dodge`)
	got := playtest.JSON(table.Must(ann, `terrain Roy interrupt say="A lorry."`))
	if !strings.Contains(got, "interrupted, and lost") {
		t.Errorf("got %s", got)
	}
	table.GM("expect Roy primal=3")
}

func TestAPlayerCannotChooseTheirBestSkillOrThrowNothing(t *testing.T) {
	table := pair(t)
	table.Fails(ann, "attack Roy Jake skill=medicine", "only the GM")
	table.Fails(ann, "attack Roy Jake thrown", "nothing to throw")
}

func TestOutsideAFightAPlayerCannotTryWithoutEnd(t *testing.T) {
	table := pair(t)
	table.GM("set Roy state=rampaging primal=30")
	table.Fails(ben, "muster Jake", "kaiju.muster")
	table.Must(ben, "talk-down Jake Roy dice=1,1")
	table.Fails(ben, "talk-down Jake Roy", "listen again in 5m")
	table.GM("wait 5m")
	table.Must(ben, "talk-down Jake Roy dice=1,1")
}
