package larp_test

import (
	"os"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
)

func TestARoundOfTwelveFightersTakesAtMost30TypedLines(t *testing.T) {
	text, err := os.ReadFile("../testdata/larp/floor-round.snarl")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(text), "system larp\n")
	cast, round, _ := strings.Cut(script, "\nfight ")
	fighters, round, _ := strings.Cut(round, "\n")
	table := playtest.New(t, "larp", 1, cast+"\nfight "+fighters)
	table.GM("expect table characters=12")

	typed, attacks := 0, 0
	for line := range strings.Lines(round) {
		if !scene.IsCommand(line) {
			continue
		}
		table.GM(strings.TrimSpace(line))
		if pending := table.GM("pending").Pending; len(pending) > 0 {
			t.Fatalf("%s asks %s", line, playtest.JSON(pending))
		}
		verb, _, _ := strings.Cut(line, " ")
		if verb != "expect" {
			typed++
		}
		if verb == "attack" {
			attacks++
		}
	}
	table.GM("expect table round=2")
	if attacks != 23 || typed > 30 {
		t.Errorf("%d attacks took %d lines, want 23 in at most 30", attacks, typed)
	}
	t.Logf("%d attacks took %d lines", attacks, typed)
}

func TestARecordedResultLeavesWhatTheSameThrowsWould(t *testing.T) {
	const cast = `
		include starter
		add Ash physical=brawny:4,quick:3,tough:3 form=crinos rage=3 gnosis=4 brawl=2 gifts=razor-claws,falling-touch
		add Bram physical=quick:4,tough:4 form=glabro rage=3 willpower=2 dodge=2
		set Bram survival=2 athletics=2 brawl=2 wears=light
		add Cole physical=7 rage=1
		fight`
	for recorded, thrown := range map[string]string{
		"attack Ash Bram result=hit":                     "resist=dodge throws=win Bram.retest=none",
		"attack Ash Bram result=dodged":                  "resist=dodge throws=lose Ash.retest=none",
		"attack Ash Bram result=soaked":                  "resist=soak throws=lose Ash.retest=none",
		"attack Ash Bram result=countered":               "resist=active throws=lose Ash.retest=none",
		"attack Ash Bram result=tumbled":                 "resist=athletics throws=lose Ash.retest=none",
		"attack Ash Bram result=overpowered":             "resist=active throws=win Bram.retest=none",
		"attack Ash Bram result=relented":                "resist=relent",
		"attack Ash Bram damage=4A silver result=soaked": "resist=soak throws=lose Ash.retest=none",
		"attack Ash Bram called=grapple result=hit":      "resist=dodge throws=win Bram.retest=none",
		"attack Ash Bram called=vital result=dodged":     "resist=dodge throws=lose Ash.retest=none",
		"attack Ash Bram result=countered by=Cole":       "Cole.react=active throws=lose Ash.retest=none",
		"attack Ash Bram result=overpowered by=Cole":     "Cole.react=active throws=win Cole.retest=none",
		"challenge Ash Bram result=won":                  "resist=passive throws=win Bram.retest=none",
		"challenge Ash Bram social result=lost":          "resist=passive throws=lose Ash.retest=none",
		"use Ash falling-touch Bram result=won":          "resist=passive throws=win Bram.retest=none",
		"step-sideways Ash gauntlet=6 result=lost":       "throws=lose Ash.retest=none",
		"step-sideways Ash gauntlet=6 result=won":        "throws=win",
		"attack Ash Bram result=hit defender-retested=survival": "resist=soak throws=win,win Bram.retest=survival " +
			"Ash.cancel=no Bram.retest=none",
		"attack Ash Bram result=dodged retested defender-retested=dodge": "resist=dodge throws=lose Ash.retest=brawl " +
			"Bram.cancel=yes Ash.retest=none",
	} {
		t.Run(recorded, func(t *testing.T) {
			command, _, _ := strings.Cut(recorded, " result=")
			byHand := playtest.New(t, "larp", 1, cast+"\n"+recorded)
			asked := playtest.New(t, "larp", 1, cast+"\n"+command+" "+thrown+"\nnext")
			got := strings.Replace(string(byHand.State()), `"on_floor":true,`, "", 1)
			got = strings.Replace(got, `,"on_floor":true`, "", 1)
			if want := string(asked.State()); got != want {
				t.Errorf("the result leaves\n%s\nand the throws\n%s", got, want)
			}
		})
	}
}

const pairOnTheFloor = `
	add Ash player=Ann physical=9 rage=1
	add Bram player=Ben physical=8 rage=0
	fight`

func TestAResultThatAnswersTheLastCallSkipsNoRageRound(t *testing.T) {
	table := playtest.New(t, "larp", 1, pairOnTheFloor+"\nhold Ash\nnext")
	if pending := table.GM("pending").Pending; len(pending) != 1 {
		t.Fatalf("pending: %+v", pending)
	}
	table.GM("attack Ash Bram result=hit")
	table.GM("expect table round=1 turn=2 go=Ash")
	table.GM("expect Bram bashing=1")
}

func TestAPlayerRecordsNothingAndEndsTheirOwnGo(t *testing.T) {
	table := playtest.New(t, "larp", 1, pairOnTheFloor)
	table.Fails(ann, "attack Ash Bram result=hit", "[larp.floor]")
	table.Fails(ann, "challenge Ash Bram result=won", "[larp.floor]")
	table.Fails(rules.GM, "attack Ash Bram retested", "go with result=")
	table.Fails(rules.GM, "attack Ash Bram result=tumbled", "[larp.rage-action]")
	table.GM("attack Ash Bram result=hit")
	table.Must(ben, "act Bram climbs")
	table.GM("expect table go=Bram")
}

func TestTheLogOfARecordedAttackSaysOnlyWhatHappened(t *testing.T) {
	for line, want := range map[string]string{
		"attack Ash Bram result=dodged": "Ash attacks Bram with their fist. " +
			"Ash loses the bid of 1 Physical trait, and has 4 left. Bram dodges.",
		"attack Ash Bram result=relented": "Ash attacks Bram with their fist. Bram relents. " +
			"Bram's armour takes 1 bashing damage. Bram's armour has 1 level left.",
		"attack Ash Bram damage=2L result=hit": "Ash attacks Bram with their fist. " +
			"Bram loses the bid of 1 Physical trait, and has 4 left. " +
			"Bram's armour takes 2 lethal damage, and is ruined.",
	} {
		var told []string
		for _, note := range playtest.New(t, "larp", 1, "add Ash\nadd Bram wears=chain").GM(line).Notes {
			told = append(told, note.Text)
		}
		if got := strings.Join(told, " "); got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestTheOddsOfABlowCountTheArmourThatItTakes(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash\nadd Cole\nadd Bram wears=plate")
	rows := table.GM("odds mob Ash,Cole Bram").Odds.Rows
	if got := rows[len(rows)-1]; got.Answer != "relent" || got.Summary != "Bram loses armour 100% (2.0 levels)" {
		t.Errorf("got %+v", got)
	}
}
