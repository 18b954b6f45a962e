package play_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

// Hal runs the main scene, with Ash and Bram. Sue runs the mill, with Cole and Dara.
var (
	hal, sue            = rules.Seat{Name: "Hal", GM: true}, rules.Seat{Name: "Sue", GM: true}
	playsAsh, playsCole = rules.Seat{Name: "Ann"}, rules.Seat{Name: "Cy"}
)

func twoScenes(t *testing.T) *playtest.Table {
	t.Helper()
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann physical=9 rage=0
		add Bram physical=8 rage=0
		add Cole player=Cy physical=9 rage=0
		add Dara physical=8 rage=0`)
	table.Must(sue, "open-scene The mill with=Cole,Dara")
	return table
}

func twoFights(t *testing.T) *playtest.Table {
	t.Helper()
	table := twoScenes(t)
	table.Must(hal, "fight")
	table.Must(sue, "fight")
	table.GM("expect table fights=2")
	return table
}

func sceneLog(t *testing.T, table *playtest.Table, seat rules.Seat, all bool) string {
	t.Helper()
	page, err := table.Log(t.Context(), seat, play.LogQuery{Count: 100, AllScenes: all})
	if err != nil {
		t.Fatal(err)
	}
	return playtest.JSON(page.Entries)
}

// fightOf gives the stage of each fight that a seat follows, and who is in it.
func fightOf(t *testing.T, table *playtest.Table, seat rules.Seat) string {
	t.Helper()
	var parts []string
	for _, fight := range table.Must(seat, "show").Table.Fights {
		parts = append(parts, fight.Stage)
		for _, place := range fight.Order {
			parts = append(parts, place.Name)
		}
	}
	return strings.Join(parts, ", ")
}

func TestAStorytellersClockAndRefreshReachOnlyTheirOwnScene(t *testing.T) {
	for _, c := range []struct{ give, line, before, after string }{
		{"condition everyone dazed lasts=scene", "scene", "conditions=dazed", "conditions=none"},
		{"condition everyone dazed lasts=10m", "wait 10m", "conditions=dazed", "conditions=none"},
		{"set everyone form=crinos lethal=2", "wait 10s", "lethal=2", "lethal=0"},
		{"set everyone physical=5/9", "refresh", "physical=5", "physical=9"},
	} {
		for seat, names := range map[rules.Seat][2]string{hal: {"Ash", "Cole"}, sue: {"Cole", "Ash"}} {
			t.Run(seat.Name+": "+c.line, func(t *testing.T) {
				table := twoScenes(t)
				for _, name := range names {
					table.GM(strings.Replace(c.give, "everyone", name, 1))
				}
				table.Must(seat, c.line)
				table.GM("expect " + names[0] + " " + c.after)
				table.GM("expect " + names[1] + " " + c.before)
			})
		}
	}
}

func TestWhatLastsByTheClockKeepsItsTimeLeftAcrossScenes(t *testing.T) {
	table := twoScenes(t)
	table.Must(sue, "condition Cole dazed lasts=10m")
	table.Must(sue, "wait 6m")
	table.Must(hal, "wait 1h")
	table.Must(sue, "close-scene")
	table.Must(sue, "wait 3m")
	table.GM("expect Cole conditions=dazed in-scene=main")
	table.Must(hal, "wait 1m")
	table.GM("expect Cole conditions=none")
}

func TestAFightInAnotherSceneBarsNoRefresh(t *testing.T) {
	table := twoScenes(t)
	table.Must(sue, "fight")
	table.Must(hal, "refresh")
	table.Fails(hal, "refresh everyone", "Cole is in a fight")
}

func TestBareVerbsOfAFightMeanTheStorytellersOwn(t *testing.T) {
	table := twoFights(t)
	table.Must(sue, "next")
	table.Must(hal, "attack Ash Bram result=hit")
	table.Must(sue, "attack Dara Cole result=hit")
	table.Must(sue, "round")
	table.Restart()
	for seat, want := range map[rules.Seat]string{
		hal: "Round 1, Normal Actions, Ash, Bram", playsAsh: "Round 1, Normal Actions, Ash, Bram",
		sue: "Round 3, Normal Actions, Cole, Dara", playsCole: "Round 3, Normal Actions, Cole, Dara",
	} {
		if got := fightOf(t, table, seat); got != want {
			t.Errorf("%s follows %s", seat.Name, got)
		}
	}
	table.Must(hal, "end")
	table.GM("expect Ash fighting=no")
	table.GM("expect Cole fighting=yes")
	table.Fails(hal, "next", "fight")
	table.Fails(hal, "close-scene The mill", "a fight is still on")
}

func TestBareAnswersCancelsAndUndosMeanTheStorytellersOwn(t *testing.T) {
	table := twoFights(t)
	table.Must(playsAsh, "attack Ash Bram")
	table.Must(playsCole, "attack Cole Dara")
	for seat, want := range map[rules.Seat]string{hal: "Bram", sue: "Dara", playsAsh: "the GM", playsCole: "the GM"} {
		pending := table.Must(seat, "pending").Pending
		if len(pending) != 1 || !strings.Contains(playtest.JSON(pending), want) {
			t.Errorf("%s is shown %s", seat.Name, playtest.JSON(pending))
		}
	}
	table.Must(sue, "answer relent")
	table.GM("expect Dara bashing=1")
	table.Fails(sue, "answer relent", "")
	table.Fails(sue, "cancel", "nothing to cancel")
	table.Must(hal, "cancel")
	table.GM("expect Bram bashing=0")

	table.Must(sue, "hurt Dara 1L")
	table.Must(hal, "hurt Bram 1L")
	table.Must(sue, "undo")
	table.GM("expect Dara lethal=0")
	table.GM("expect Bram lethal=1")
	if log := sceneLog(t, table, hal, false); strings.Contains(log, "hurt Dara") {
		t.Errorf("Hal reads of the mill: %s", log)
	}
}

func TestAStorytellerCanStillAnswerByNameInAnotherScene(t *testing.T) {
	table := twoFights(t)
	table.Must(playsCole, "attack Cole Dara")
	table.Must(hal, "answer Dara relent")
	table.GM("expect Dara bashing=1")
	for _, seat := range []rules.Seat{sue, playsCole, hal} {
		if !strings.Contains(sceneLog(t, table, seat, false), "Dara relents") {
			t.Errorf("%s does not read the answer", seat.Name)
		}
	}
}

func TestAPlayerFollowsHerSceneAndMovesBetweenThem(t *testing.T) {
	table := twoScenes(t)
	inView := func() (names []string) {
		for _, glance := range table.Must(playsAsh, "show").Table.Others {
			names = append(names, glance.Name)
		}
		return names
	}
	if got := inView(); !slices.Equal(got, []string{"Ash", "Bram"}) {
		t.Errorf("in the main scene she sees %v", got)
	}
	table.Must(hal, "act Bram early-here")
	table.Must(sue, "act Dara early-there")
	table.Fails(playsAsh, "attack Ash Dara", "different scenes")
	table.Fails(playsAsh, "enter Bram The mill", "not yours")
	table.Must(playsAsh, "enter Ash The mill")
	table.Must(hal, "act Bram late-here")
	table.Must(sue, "act Dara late-there")
	table.Restart()

	if got := inView(); !slices.Equal(got, []string{"Ash", "Cole", "Dara"}) {
		t.Errorf("in the mill she sees %v", got)
	}
	for _, c := range []struct {
		seat rules.Seat
		all  bool
		want string
	}{
		{playsAsh, false, "early-here late-there"},
		{playsAsh, true, "early-here late-there"},
		{playsCole, false, "early-there late-there"},
		{hal, false, "early-here late-here"},
		{sue, false, "early-there late-there"},
		{hal, true, "early-here early-there late-here late-there"},
	} {
		log := sceneLog(t, table, c.seat, c.all)
		deeds := strings.Fields("early-here early-there late-here late-there")
		read := slices.DeleteFunc(deeds, func(deed string) bool { return !strings.Contains(log, deed) })
		if got := strings.Join(read, " "); got != c.want {
			t.Errorf("%s reads %s, want %s", c.seat.Name, got, c.want)
		}
	}

	table.Must(sue, "attack Dara Ash")
	if pending := table.Must(hal, "pending").Pending; len(pending) > 0 {
		t.Errorf("Hal is asked %s", playtest.JSON(pending))
	}
	table.Fails(playsAsh, "enter Ash main", "")
	table.Must(playsAsh, "relent")
	table.Must(sue, "fight")
	table.Fails(playsAsh, "enter Ash main", "must first leave the fight")
}

func TestTheLogNamesWhoOpensAScene(t *testing.T) {
	table := twoScenes(t)
	for line, want := range map[string]string{
		"open-scene The ford":                  "The GM runs a new scene, “The ford”.",
		"open-scene The caves storyteller=Hal": "Hal runs a new scene, “The caves”.",
	} {
		if got := table.GM(line).Notes[0].Text; got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestANewCharacterJoinsTheSceneOfWhoeverAddsIt(t *testing.T) {
	table := twoScenes(t)
	table.Must(sue, "add Bane count=2")
	table.Must(hal, "add Elder like=Dara")
	table.GM("expect Bane2 in-scene=\"The mill\"")
	table.GM("expect Elder in-scene=main")
}

func TestATableWithOneSceneStoresNothingAboutScenes(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash player=Ann\nadd Bram\nscene\nwait 5m\nfight\nattack Ash Bram")
	stored := string(table.State()) + sceneLog(t, table, rules.GM, true) + playtest.JSON(table.GM("show").Table)
	for _, key := range []string{`"side_scenes"`, `"scenes"`, `"in_scene"`, `"where"`, `"scene":"`, `"on_floor"`} {
		if strings.Contains(stored, key) {
			t.Errorf("%s is in %s", key, stored)
		}
	}
	if pending := table.Must(sue, "pending").Pending; len(pending) != 1 {
		t.Errorf("another storyteller is shown %+v", pending)
	}
}
