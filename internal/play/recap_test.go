package play_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func wantRecap(t *testing.T, table *playtest.Table, seat rules.Seat, line string, want ...string) {
	t.Helper()
	if got := linesOf(table.Must(seat, line)); !slices.Equal(got, want) {
		t.Errorf("%s: %s: got %q, want %q", seat.Name, line, got, want)
	}
}

func TestARecapLeavesOutHiddenFoesInEveryGame(t *testing.T) {
	for system, blow := range map[string]string{
		"w20": "hurt FOE 7B", "tainted-web": "hurt FOE 7B", "larp": "hurt FOE 8B",
		"kaiju": "attack Mara FOE defence=dodge dice=6,5/10,1/1,10 force why=test",
	} {
		t.Run(system, func(t *testing.T) {
			table := playtest.New(t, system, 1, `
				add Mara player=Ann
				add Thug kind=human
				add Lurker kind=human hidden`)
			wantRecap(t, table, ann, "recap")
			table.GM("fight Mara Thug Lurker")
			table.GM(strings.ReplaceAll(blow, "FOE", "Thug"))
			table.GM(strings.ReplaceAll(blow, "FOE", "Lurker"))
			table.GM("set Lurker hidden=no")
			wantRecap(t, table, ann, "recap", "Fought Mara and Thug", "Fell Thug")
			wantRecap(t, table, gm, "recap", "Fought Mara, Thug and Lurker", "Fell Thug and Lurker")
		})
	}
}

func TestARecapKeepsGainsAndSecretsToThoseWhoCouldReadThem(t *testing.T) {
	table := seasoned(t)
	table.GM("award Mara xp=2")
	table.GM("award Mara,Kesh xp=1")
	table.GM("award Kesh wisdom=4 secret")
	table.GM("advance Mara rank")
	table.GM("advance Kesh occult")
	wantRecap(t, table, ann, "recap", "Mara gained 3 XP and 1 rank")
	wantRecap(t, table, ben, "recap", "Kesh gained 1 XP", "Mara gained 1 rank", "Kesh learned Occult 2")
	wantRecap(t, table, cleo, "recap", "Mara gained 1 rank")
	wantRecap(t, table, gm, "recap",
		"Mara gained 3 XP and 1 rank", "Kesh gained 1 XP and 4 Wisdom", "Kesh learned Occult 2")
}

func TestBreakingAPermanentPointIsNoGain(t *testing.T) {
	table := seasoned(t)
	table.GM("award Mara honor=-1 xp=2")
	table.GM("expect Mara honor=9/0")
	wantRecap(t, table, ann, "recap", "Mara gained 2 XP")
}

func TestARecapLeavesOutWhatWasTakenBack(t *testing.T) {
	table := seasoned(t)
	table.GM("award Mara xp=1")
	table.GM("award Mara xp=2")
	table.GM("undo")
	wantRecap(t, table, ann, "recap", "Mara gained 1 XP")
	table.GM("redo")
	wantRecap(t, table, ann, "recap", "Mara gained 3 XP")
	fight := table.GM("fight Mara Kesh")
	table.GM("end")
	table.GM("end-session xp=4")
	table.GM("undo " + fight.ID + " unwind")
	table.Restart()
	wantRecap(t, table, ann, "recap", "Mara gained 3 XP")
	wantTold(t, table.Must(ann, "recap"), "session 1")
}

func TestARecapReachesEarlierSessionsAndScenes(t *testing.T) {
	table := seasoned(t)
	table.GM("award Mara xp=1")
	table.GM("scene the docks")
	table.GM("end-session xp=2")
	wantRecap(t, table, ann, "recap", "Mara gained 1 XP", "Mara gained 2 XP")
	wantRecap(t, table, ann, "recap back=0")
	table.GM("scene the caern")
	table.GM("award Mara xp=4")
	wantRecap(t, table, ann, "recap", "Mara gained 4 XP")
	wantRecap(t, table, ann, "recap back=1", "Mara gained 1 XP", "Mara gained 2 XP")
	wantRecap(t, table, ann, "recap scene back=1", "Mara gained 2 XP")
	wantRecap(t, table, ann, "recap back=2")
}

func TestASessionThatEndedInSecretIsStillNumberedRightly(t *testing.T) {
	table := seasoned(t)
	table.GM("award Mara xp=1")
	table.GM("end-session xp=2 secret")
	wantRecap(t, table, ann, "recap", "Mara gained 1 XP")
	wantTold(t, table.Must(ann, "recap"), "session 1")
}

func TestARecapSaysWhetherThereIsAnEarlierOne(t *testing.T) {
	table := seasoned(t)
	table.GM("end-session xp=2")
	for line, want := range map[string]bool{"recap back=0": true, "recap back=1": false, "recap scene": false} {
		if got := table.Must(ann, line).Earlier; got != want {
			t.Errorf("%s: got %t, want %t", line, got, want)
		}
	}
}

func TestASessionOfOneSceneIsNotAllAtTheStart(t *testing.T) {
	table := seasoned(t)
	table.GM("end-session xp=2")
	if title := table.Must(ann, "recap").Lists[0].Title; title != "What happened" {
		t.Errorf("the heading is %q", title)
	}
}

func TestARecapKeepsEachFightUnderItsOwnScene(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann
		add Bram
		add Cole player=Ben
		add Dara`)
	sue := rules.Seat{Name: "Sue", GM: true}
	table.GM("open-scene The mill with=Ash,Bram storyteller=Sue")
	table.Must(sue, "fight")
	table.GM("fight")
	table.Must(sue, "end")
	table.Must(sue, "scene The loft")
	table.Must(sue, "hurt Bram 8A")
	table.GM("hurt Dara 8A")

	inMain := []string{"Main scene: Fought Cole and Dara", "Main scene: Fell Dara"}
	aside := []string{"The mill: Fought Ash and Bram", "The loft: Fell Bram"}
	for _, c := range []struct {
		seat rules.Seat
		want []string
	}{{gm, slices.Concat(inMain, aside)}, {sue, slices.Concat(inMain, aside)}, {ann, aside}} {
		var got []string
		for _, group := range table.Must(c.seat, "recap").Lists {
			for _, item := range group.Items {
				got = append(got, group.Title+": "+item.Name+" "+item.Value)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.seat.Name, got, c.want)
		}
	}
	wantRecap(t, table, ben, "recap", "Fought Cole and Dara", "Fell Dara")
	wantRecap(t, table, gm, "recap scene", "Fought Cole and Dara", "Fell Dara")
}
