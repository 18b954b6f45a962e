package play_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestARefusalForOneOfSeveralComesBeforeAnyoneRollsAndNamesThem(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann rage=5\nadd Kesh\nadd Cop kind=human")
	table.Fails(rules.GM, "rage-roll Mara,Cop successes=4", "Cop has no Rage rating")
	table.Fails(rules.GM, "rage-roll Mara,Cop", "Cop has no Rage rating")
	table.Fails(rules.GM, "set Mara,Kesh name=Same", "Kesh: ")
	table.Fails(rules.GM, "set table,Mara hidden", "cannot be in a list")
	table.Fails(rules.GM, "hurt Mara,Nobody 1B", "Nobody")
	table.Fails(rules.GM, "hurt ,", "missing")
	table.Fails(ann, "rage-roll Mara,Kesh", "Kesh is not yours to play")
	table.Fails(ann, "set Mara,Kesh notes=x", "Kesh is not yours to play")
	table.Fails(ann, "set Mara,Kesh hidden", "Mara: only the GM can set hidden")
	if table.Dice.Rolled > 0 {
		t.Errorf("%d dice were rolled", table.Dice.Rolled)
	}
}

func TestSeveralWaitAsOneActionAcrossARestart(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann rage=5\nadd Kesh rage=5")
	table.GM("rage-roll Mara,Kesh successes=4/4")
	table.Fails(rules.GM, "roll Kesh wits", "table.busy")
	table.Restart()
	table.Must(ann, "answer fox")
	table.GM("expect Mara frenzy=none")
	table.GM("answer berserk")
	table.GM("expect Mara frenzy=fox")
	table.GM("expect Kesh frenzy=berserk")
	table.GM("undo")
	table.GM("expect Mara frenzy=none")
	table.GM("expect Kesh frenzy=none")
}

func TestNoPlayerIsAskedWhenTheGMActsForSeveralInSecret(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Kesh rage=5\nadd Mara player=Ann rage=5")
	table.GM("secret rage-roll Kesh,Mara successes=1/4")
	if pending := table.Must(ann, "show").Table.Pending; len(pending) > 0 {
		t.Errorf("Ann is asked %+v", pending)
	}
}

func TestTacticsWaitForAPlayerWhoIsAttackedAcrossARestart(t *testing.T) {
	table := playtest.New(t, "w20", 1, `add Thug kind=human side=mob
		add Mara player=Ann side=pack rage=0 willpower=3
		fight Thug Mara dice=10/1
		begin`)
	table.Fails(ann, "autoplay Mara", "only the GM")
	pending := table.GM("autoplay Thug successes=2").Pending
	if len(pending) == 0 || pending[0].For != "Mara" || pending[0].Key != "defence" {
		t.Fatalf("the questions are %+v", pending)
	}
	table.Restart()
	table.GM("expect table go=Thug")
	table.Must(ann, "answer defence=dodge successes=2")
	table.GM("expect Mara bashing=0")
	table.GM("expect table turn=2") // Her action went on the dodge.
}

func TestTacticsAnswerTheirOwnQuestionsOnlyInThatAction(t *testing.T) {
	table := playtest.New(t, "w20", 1, `add Mara player=Ann side=pack rage=4 lethal=4 tactics=rage-roll
		add Thug kind=human side=mob
		fight Mara Thug`)
	if pending := table.GM("autoplay Mara successes=4").Pending; len(pending) > 0 {
		t.Errorf("the questions are %+v", pending)
	}
	table.GM("expect Mara frenzy=berserk")
	table.GM("undo")
	if pending := table.GM("rage-roll Mara successes=4").Pending; len(pending) != 1 {
		t.Errorf("the questions are %+v", pending)
	}
	table.GM("cancel Mara")
	if notes := table.GM("autoplay Thug").Notes; len(notes) != 1 || !strings.Contains(notes[0].Text, "nothing to do") {
		t.Errorf("the notes are %+v", notes)
	}
}
