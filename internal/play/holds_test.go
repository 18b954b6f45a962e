package play_test

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules/ruleset"
)

const w20Grab = "attack A C with=grapple grapple=hold defence=none successes=1"

// brokenHolds each have a line by which A holds C, and one after which A cannot.
var brokenHolds = []struct{ system, grab, change, want string }{
	{"w20", w20Grab, "set A realm=umbra", "across the Gauntlet"},
	{"w20", w20Grab, "hurt A 7B", "in no state to hold"},
	{"w20", w20Grab, "set A frenzy=fox", "in no state to hold"},
	{"tainted-web", w20Grab, "set C realm=umbra", "across the Gauntlet"},
	{"larp", "attack A C called=grapple resist=relent", "set A realm=umbra", "across the Gauntlet"},
	{"larp", "attack A C called=grapple resist=relent", "set A dead=yes", "in no state to hold"},
	{"kaiju", "attack A C called=grapple defence=dodge mod=20 dice=10,1", "set A state=out", "in no state to hold"},
}

func TestUndoRestoresNoImpossibleHold(t *testing.T) {
	for _, c := range brokenHolds {
		t.Run(c.system+"/"+c.change, func(t *testing.T) {
			table := playtest.New(t, c.system, 1, "add A\nadd C\n"+c.grab)
			released := table.GM("release A")
			table.GM(c.change)
			table.Fails(gm, "undo "+released.ID, c.want)
		})
	}
}

func TestForceMakesNoImpossibleHold(t *testing.T) {
	for _, c := range brokenHolds {
		t.Run(c.system+"/"+c.change, func(t *testing.T) {
			table := playtest.New(t, c.system, 1, "add A\nadd C\n"+c.change)
			wantTold(t, table.GM(c.grab+" force why=test"), "A cannot keep hold of C")
			table.GM("expect C held-by=none")
			if err := ruleset.Check(table.Copy()); err != nil {
				t.Error(err)
			}
		})
	}
}
