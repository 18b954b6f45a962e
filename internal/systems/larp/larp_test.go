package larp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

var ann, ben = rules.Seat{Name: "Ann"}, rules.Seat{Name: "Ben"}

func TestTwoFightsRunAtOnceAmong25Characters(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Red count=7 physical=9 rage=1
		add Blue count=6 physical=8 rage=0
		add Gold count=6 physical=7 rage=0
		add Grey count=6 physical=6 rage=0
		fight Red1 Red2 Red3 Red4 Red5 Red6 Red7 Blue1 Blue2 Blue3 Blue4 Blue5 Blue6
		fight Gold1 Gold2 Gold3 Gold4 Gold5 Gold6 Grey1 Grey2 Grey3 Grey4 Grey5 Grey6
		expect table characters=25 fights=2`)
	table.Fails(rules.GM, "next", "several fights")
	for i := 1; i <= 6; i++ {
		// Each fight has a question waiting while the other moves.
		table.GM(fmt.Sprintf("attack Red%d Blue%d", i, i))
		table.GM(fmt.Sprintf("attack Gold%d Grey%d with=blade", i, i))
		table.GM(fmt.Sprintf("answer Grey%d dodge throws=tie", i))
		table.GM(fmt.Sprintf("next Gold%d", i))
		table.Restart()
		table.GM(fmt.Sprintf("answer Blue%d soak throws=lose", i))
		table.GM(fmt.Sprintf("next Red%d", i))
	}
	table.GM("next Red7")
	for i := 1; i <= 6; i++ {
		table.GM(fmt.Sprintf("next Blue%d", i))
		table.GM(fmt.Sprintf("next Grey%d continue=yes", i))
		table.GM(fmt.Sprintf("expect Grey%d lethal=1 physical=5", i))
		table.GM(fmt.Sprintf("expect Red%d physical=8", i))
	}
	fights := table.GM("show").Table.Fights
	got := fights[0].Stage + "; " + fights[1].Stage
	if got != "Round 1, Rage round 1; Round 2, Normal Actions" {
		t.Errorf("the fights are at %s", got)
	}
}

func TestShowSaysWhatIsLeftThisRound(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann physical=9 rage=7 dodge=1/2 form=crinos
		add Bram rage=0
		fight Ash Bram`)
	for _, step := range []struct{ line, want string }{
		{"move Ash 1", "Normal Action yes, Personal Activation yes, Rage actions 3, Rage to spend 5, " +
			"Gnosis allowed yes, steps 3 (7 if only moving), Dodge 1/2"},
		{"act Ash", "Normal Action no, Personal Activation yes, Rage actions 3, Rage to spend 5, " +
			"Gnosis allowed yes, steps 3, Dodge 1/2"},
		{"spend Ash rage=3", "Normal Action no, Personal Activation yes, Rage actions 2, Rage to spend 2, " +
			"Gnosis allowed no, steps 3, Dodge 1/2"},
		{"next", "Normal Action no, Personal Activation no, Rage actions 2, Rage to spend 2, " +
			"Gnosis allowed no, steps 0, Dodge 1/2"},
	} {
		table.Must(ann, step.line)
		var got []string
		for _, group := range table.Must(ann, "show Ash").Sheet.Groups[:2] {
			for _, item := range group.Items {
				got = append(got, item.Name+" "+item.Value)
			}
		}
		if strings.Join(got, ", ") != step.want {
			t.Errorf("after %s: %s", step.line, strings.Join(got, ", "))
		}
	}
}

func TestAHolderAnswersLastCallByGivingTheCommand(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann physical=9 rage=0
		add Bram player=Ben rage=0
		fight Ash Bram
		hold Ash`)
	table.Must(ben, "next")
	table.Fails(ann, "attack Ash Bram damage=9A", "[table.seat]")
	table.Fails(ann, "move Ash 7", "[larp.double-move]")
	table.Must(ann, "attack Ash Br with=blade")
	table.GM("set Bram name=Zed")
	table.Restart()
	table.Must(ben, "relent")
	table.GM("answer yes")
	table.GM("expect Zed lethal=1")
	table.GM("expect table round=2")
}

func TestAPlayerCannotEnterASealedThrowOrProbeTraitsForFree(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann physical=9
		add Bram player=Ben
		always Bram resist=dodge`)
	table.Must(ann, "attack Ash Bram throws=lose retest=overbid")
	table.GM("expect Ash physical=8")
	table.Must(ann, "attack Ash Bram sealed throws=win")
	if pending := table.GM("pending").Pending; len(pending) != 2 || pending[1].Key != "throw" {
		t.Errorf("pending: %+v", pending)
	}
}

func TestStandingByGivesAwayNobodyWhoIsHiddenOrGone(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann
		add Bram
		add Cole
		add Foe`)
	table.Fails(ben, "stand-by Ash Bram", "[table.seat]")
	table.Must(ann, "stand-by Ash Bram Cole")
	standsBy := func() string { return typedValues(table.Must(ann, "show Ash").Sheet.Groups, "standing-by") }
	if got := standsBy(); got != "bram cole" {
		t.Errorf("Ash stands by %q", got)
	}
	table.GM("set Bram hidden=yes")
	table.GM("remove Cole")
	table.GM("attack Foe Bram resist=relent")
	table.GM("expect Bram bashing=1") // It has landed, so nobody was asked.
	if got := standsBy(); got != "" {
		t.Errorf("Ash still stands by %q", got)
	}
}

func TestNobodyIsWaitedForOnceABystanderStepsIn(t *testing.T) {
	const setup = "add Foe physical=9\nadd Bram player=Ben\nadd Cole near=Bram\nadd Dara near=Bram player=Ann\n"
	for _, line := range []string{"attack Foe Bram", "challenge Foe Bram"} {
		table := playtest.New(t, "larp", 1, setup+"option throws=hand")
		table.GM(line)
		if waiting := table.GM("answer Cole no").Pending; len(waiting) != 2 {
			t.Fatalf("%s: Bram and Dara should still be asked: %+v", line, waiting)
		}
		table.GM("cancel")

		table.GM(line)
		table.Must(ann, "answer active")
		table.Restart()
		if waiting := table.GM("pending").Pending; len(waiting) != 1 || waiting[0].Key != "throws" {
			t.Fatalf("%s: only the throw should wait: %+v", line, waiting)
		}
		table.GM("answer win")
		table.GM("expect Dara physical=4")
		table.GM("expect Bram physical=5")
	}
}

func TestThrowingByHandHoldsForOneCommandAndUnsealsNothing(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash player=Ann")
	if waiting := table.Must(ann, "challenge Ash simple by-hand").Pending; len(waiting) != 1 {
		t.Fatalf("the throw should be asked for: %+v", waiting)
	}
	table.Must(ann, "answer win")
	if waiting := table.Must(ann, "challenge Ash simple").Pending; len(waiting) != 0 {
		t.Fatalf("the next throw is asked for too: %+v", waiting)
	}
	table.GM("option throws=sealed")
	if waiting := table.Must(ann, "challenge Ash simple by-hand").Pending; waiting[0].Key != "throw" {
		t.Errorf("the throw should be sealed: %+v", waiting)
	}
}

func wantTold(t *testing.T, result seen.Result, want ...string) {
	t.Helper()
	var told []string
	for _, note := range result.Notes {
		told = append(told, note.Text)
	}
	if !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
	}
}

func TestAChallengeIsToldInSentences(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash form=crinos bashing=3\nadd Bram")
	wantTold(t, table.GM("challenge Ash Bram resist=passive throws=tie"),
		"Ash makes a Physical challenge against Bram.",
		"Ash throws by hand, and ties.",
		"Ash counts 12 for the tie: 5 Physical traits, plus 8 for Crinos, less 1 for wounds.",
		"Bram counts 5 Physical traits for the tie.",
		"The tie goes to Ash.",
		"Bram loses the bid of 1 Physical trait, and has 4 left.",
		"Ash wins the challenge.")
}

func TestAPowerInTheWrongListIsWarnedOf(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash")
	const warning = "among their fetishes, where it does nothing. It belongs with the gifts."
	if told := playtest.JSON(table.GM("set Ash fetishes=bramble-hide").Notes); !strings.Contains(told, warning) {
		t.Errorf("there is no warning in %s", told)
	}
	table.Fails(rules.GM, "use Ash bramble-hide", "does not have")
	told := playtest.JSON(table.GM("set Ash fetishes=old-bone gifts=bramble-hide").Notes)
	if strings.Contains(told, "belongs") {
		t.Errorf("there is a warning in %s", told)
	}
}

func TestASheetNamesTheOtherSideOfAGrappleUnlessHidden(t *testing.T) {
	table := playtest.New(t, "larp", 1, `
		add Ash player=Ann
		add Bram player=Ben
		attack Ash Bram called=grapple resist=relent`)
	if got := typedValues(table.Must(ann, "show Ash").Sheet.Groups, "grappling"); got != "bram" {
		t.Errorf("Ash grapples %q", got)
	}
	table.GM("set Ash hidden=yes")
	if got := typedValues(table.Must(ben, "show Bram").Sheet.Groups, "held-by"); got != "someone-unseen" {
		t.Errorf("Bram is held by %q", got)
	}
}

func TestTheSurprisedCannotUseGnosis(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash\nadd Bram\nfight surprise=Ash")
	if got := typedValues(table.GM("show Bram").Sheet.Groups, "this-round"); !strings.Contains(got, "allowed=0") {
		t.Errorf("Bram has %s", got)
	}
}
