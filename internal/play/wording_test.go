package play_test

import (
	"errors"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

func TestCommonVerbsWritePlainSentences(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara brawl=1 rage=2/5\nadd Bo")
	for _, c := range [][2]string{
		{"set Mara player=Ann", "Mara is now played by Ann."},
		{"set Mara animal-ken=2 rage=3", "On Mara's sheet, the GM changes Animal Ken from 0 to 2 " +
			"and changes Rage from 2 of 5 to 3 of 5."},
		{"set Mara weapons+=silver-knife side=pack", "On Mara's sheet, the GM adds Silver knife to Weapons " +
			"and sets Side to pack."},
		{"set Mara rolls=physical", "On Mara's sheet, the GM changes Dice from Snarl rolls to Real dice."},
		{"option player-modifiers=ask", "House rule: the GM changes Player modifiers from Free to Ask."},
		{"option prompt-timeout=12h", "House rule: the GM changes Time to answer from off to 12 hours."},
		{"option entered-dice=gm-only", "House rule: the GM changes Entered dice from “On” to “GM only”."},
		{"always Mara defence=dodge", "Asked about defence, Mara always answers “Dodge”, when that is on offer."},
		{"wait 1h", "1 hour passes. It is day 1, 21:00."},
		{"wait 90m", "1 hour and 30 minutes pass. It is day 1, 22:30."},
		{"undo", "Undone: 1 hour and 30 minutes pass. It is day 1, 22:30."},
	} {
		if got := table.GM(c[0]).Notes[0].Text; got != c[1] {
			t.Errorf("%s tells %q, want %q", c[0], got, c[1])
		}
	}
	table.GM("roll Bo wits")
	wantTold(t, table.GM("undo"), "Undone: Roll (Bo, wits).")
}

func TestABusyCharacterIsToldWhoIsWaitedFor(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann\nadd Kesh player=Ben\nadd Thug")
	table.Must(ann, "attack Mara Thug successes=2")
	table.Fails(ann, "roll Mara wits", "Mara must wait until the GM has answered a question")
	table.Fails(gm, "roll Mara wits", "Mara must wait until Thug has answered a question")
	table.GM("cancel")
	table.Must(ann, "attack Mara Kesh successes=2")
	table.Fails(ann, "roll Mara wits", "Mara must wait until Kesh has answered a question")
	table.Fails(ben, "roll Kesh wits", "Kesh has a question to answer first")
}

func TestEndingAGoUnderAQuestionListsNoVerbs(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, royHolds)
	table.GM(zedAttacks)
	_, err := table.Try(ann, "next Roy")
	refusal, _ := errors.AsType[*rules.Refusal](err)
	if refusal == nil || refusal.Plain() != "Roy has a question to answer first." {
		t.Errorf("got %v", err)
	}
	if got := words.Plain(err); got != refusal.Plain() {
		t.Errorf("as any error, it reads %q", got)
	}
}

func TestAFileThatIsNotYAMLKeepsItsName(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	file := func(string) (string, error) { return "powers: a: b", nil }
	_, err := table.Do(t.Context(), play.Request{Seat: gm, Line: "load h.yaml", File: file})
	const want = "In h.yaml, line 1 is not YAML: mapping values are not allowed in this context " +
		"(check the indenting, and put any text with a colon in quotes)."
	if got := words.Plain(err); got != want {
		t.Errorf("got %q", got)
	}
}

func TestACancelledCommandIsRecalledWithoutItsTypedMarks(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann\nadd Kesh player=Ann\nadd Bo player=Ann")
	table.Must(ann, "roll Mara intelligence+law with=Kesh,Bo")
	wantTold(t, table.GM("cancel"), "Cancelled: Roll (Mara, Intelligence + Law, with Kesh and Bo).")
	table.GM("step-sideways Mara gauntlet=inner-city")
	wantTold(t, table.GM("undo"), "gauntlet inner city")
}

func TestALedgersLineHasItsSessionAsANumber(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara\nend-session Mara xp=1\naward Mara xp=2")
	lines := table.GM("ledger Mara").Lists[0].Items
	if len(lines) != 2 || lines[0].Number != 2 || lines[1].Number != 1 {
		t.Errorf("the ledger is %+v", lines)
	}
}
