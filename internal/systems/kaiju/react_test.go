package kaiju_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
)

// ambush has Zed attack Roy, while Roy and Ida each hold an action.
func ambush(t *testing.T) *playtest.Table {
	t.Helper()
	return playtest.New(t, "kaiju", 1, `
		add Roy player=Ann side=us state=steering primal=9
		add Ida player=Ben side=us state=steering primal=9
		add Zed state=steering primal=9
		fight Roy Ida Zed dice=10/5/1
		hold Roy
		hold Ida
		attack Zed Roy`)
}

func checkAsked(t *testing.T, table *playtest.Table, want string) {
	t.Helper()
	var asked []string
	for _, q := range table.GM("pending").Pending {
		asked = append(asked, q.For+" "+q.Key)
	}
	if got := strings.Join(asked, ", "); got != want {
		t.Fatalf("the questions are %q, not %q", got, want)
	}
}

func TestNoDefenceIsAskedOfOneWhoCutsInAndStopsTheAttack(t *testing.T) {
	table := ambush(t)
	table.Must(ann, "attack Roy Zed")
	checkAsked(t, table, "Zed defence, Ida react")
	table.Must(ben, "answer no")
	// A normal hit and a normal stun, with the wound soaked.
	table.GM("answer dodge dice=6,5/6,5/1,10")
	checkAsked(t, table, "")
	table.GM("expect Roy wounds=0 holding=no")
}

func TestTheDefenceIsAskedAfterACutInThatFails(t *testing.T) {
	table := ambush(t)
	table.Must(ann, "attack Roy Zed")
	table.Must(ben, "answer no")
	table.GM("answer dodge dice=5,5")
	checkAsked(t, table, "Roy defence")
	table.Restart()
	table.GM("answer dodge dice=6,5/1,10/6,5")
	table.GM("expect Roy wounds=1")
}

func TestADefenceChosenBeforeACutInStands(t *testing.T) {
	table := ambush(t)
	table.Must(ann, "answer dodge")
	table.GM("muster Ida dice=1/6,5/1,10/6,5")
	checkAsked(t, table, "")
	table.GM("expect Roy wounds=1 holding=yes")
}

func TestOneWhoComesFirstCanStillCutIn(t *testing.T) {
	table := ambush(t)
	table.Must(ben, "terrain Ida interrupt say=Lorry")
	checkAsked(t, table, "Roy react")
	table.Must(ann, "answer no")
	checkAsked(t, table, "")
}

func TestAQuestionToCutInNamesOnlyAnAttackerInSight(t *testing.T) {
	for hidden, isNamed := range map[string]bool{"no": true, "yes": false} {
		table := playtest.New(t, "kaiju", 1, "add Roy player=Ann\nadd Zed hidden="+hidden+`
			fight Roy Zed dice=10/1
			hold Roy
			attack Zed Roy`)
		if got := table.Must(ann, "pending").Pending[1].FoeID; (got != "") != isNamed {
			t.Errorf("with hidden=%s the foe is %q", hidden, got)
		}
	}
}
