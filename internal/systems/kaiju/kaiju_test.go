package kaiju_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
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
		`{"name":"crash","value":"-1 for 23 hours","key":"effect","kind":"number","number":-1},` +
		`{"name":"company gives 1","value":"in 22 hours and 55 minutes",` +
		`"key":"stress","kind":"seconds","number":82500}]}`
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
	table.Fails(ben, "talk-down Jake Roy", "listen again in 5 minutes")
	table.GM("wait 5m")
	table.Must(ben, "talk-down Jake Roy dice=1,1")
}

func TestAnotherSpeakerNeedNotWaitToTalkAKaijuDown(t *testing.T) {
	table := pair(t)
	table.GM("set Roy state=rampaging primal=30")
	table.GM("add June player=Ben kind=human")
	table.Must(ben, "talk-down Jake Roy dice=1,1")
	table.Must(ben, "talk-down June Roy dice=1,1")
	table.Fails(ben, "talk-down Jake Roy", "listen again in 5 minutes")
}

func TestTheGMIsOfferedThePrimalOfAVictimInHumanForm(t *testing.T) {
	for _, c := range []struct{ name, line, want string }{
		{"soaked", "attack Zed Roy dice=6,5/1,10/1,10", "gain Roy source=violence"},
		{"wounded", "attack Zed Roy dice=6,5/1,10/9,5", "gain Roy source=violence wounds=3"},
		{"knocked out", "attack Zed Roy dice=6,5/10,1/6,5", "gain Roy source=violence wounds=1 helpless"},
		{"wounded by a Human, and so paid already", "attack Man Roy dice=6,5/1,10/9,5", "gain Roy source=violence"},
		{"hurt by terrain", "terrain Zed trade-wounds Roy say=so", "gain Roy source=violence wounds=3"},
		{"missed", "attack Zed Roy dice=5,5", ""},
		{"in Kaiju form", "attack Roy Zed dice=6,5/10,1/6,5", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := playtest.New(t, "kaiju", 1, `
				add Roy player=Ann
				add Man kind=human
				add Zed state=steering primal=9
				always Roy defence=dodge
				always Zed defence=dodge`)
			got := ""
			for _, note := range table.GM(c.line).Notes {
				got += note.Suggests
			}
			if got != c.want {
				t.Fatalf("it suggests %q, not %q", got, c.want)
			}
			if log := playtest.JSON(table.Must(ann, "log")); strings.Contains(log, "violence") {
				t.Errorf("Ann reads %s", log)
			}
			if got != "" {
				table.GM(got)
			}
		})
	}
}

func TestOneLongWaitDoesWhatSeveralShortOnesDo(t *testing.T) {
	const setup = `
		add Roy primal=22 wil=8 celestial=9 wounds=3
		add Rock manifests=permanent state=rampaging primal=25 wounds=5
		add Golem manifests=summoned travel=7m primal=15 wil=8 powers=roar
		gain Roy source=trouble trigger
		gain Golem source=bad-news trigger sustained`
	after := func(seed uint64, waits string) string {
		table := playtest.New(t, "kaiju", seed, "")
		for line := range strings.Lines(strings.TrimSpace(setup) + waits) {
			_, err := table.Do(t.Context(), play.Request{Seat: rules.GM, Line: strings.TrimSpace(line), Defaults: true})
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
		}
		return playtest.JSON(table.Copy())
	}
	for seed := range uint64(3) {
		long := after(seed, "\nwait 72h10m")
		short := after(seed, strings.Repeat("\nwait 5m", 6)+strings.Repeat("\nwait 450m", 9)+"\nwait 4h\nwait 10m")
		if short != long {
			t.Errorf("short waits leave\n%s\nand a long one\n%s", short, long)
		}
	}
}

func TestASecondTriggerWaitsUntilTheWarningIsAnswered(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "option first-resist=off\nadd Roy primal=14\ngain Roy primal=2 trigger")
	table.Fails(rules.GM, "gain Roy primal=3 trigger", "table.busy")
	table.GM("answer let-go")
	table.GM("gain Roy primal=3 trigger")
}
