package play_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

func TestOnlyAnAnswerGivenBeforeTheAttackLetsABystanderStepIn(t *testing.T) {
	const setup = "add Ash physical=9\nadd Bram dodge=1\nadd Dara player=Ann\n"
	stepsIn := func(result seen.Result) bool {
		return slices.ContainsFunc(result.Notes, func(n seen.Note) bool { return strings.Contains(n.Text, "Dara") })
	}
	for name, lines := range map[string][2]string{
		"given ahead": {"", "attack Ash Bram resist=dodge Dara.react=active"},
		"standing":    {"always Dara react=active", "attack Ash Bram resist=dodge"},
	} {
		if table := playtest.New(t, "larp", 1, setup+lines[0]); !stepsIn(table.GM(lines[1])) {
			t.Errorf("%s: Dara stays out", name)
		}
	}

	// Bram has lost the throw, and is asked about a retest.
	table := playtest.New(t, "larp", 1, setup+"attack Ash Bram resist=dodge throws=win")
	table.Must(ann, "always Dara react=active")
	table.Restart()
	if stepsIn(table.GM("answer Bram retest=none Dara.react=active")) {
		t.Error("Dara steps in after the throw")
	}
	table.GM("expect Dara bashing=0")
	table.GM("expect Bram bashing=1")
}

func TestWhoCanStepInIsSettledWhenTheAttackBegins(t *testing.T) {
	const setup = "add Ash physical=9\nadd Bram dodge=1\nadd Dara player=Ann dodge=1 willpower=3\n"

	t.Run("one who comes near after the throw is not asked", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup+"attack Ash Bram resist=dodge throws=win\nset Dara near=Bram")
		wantAsked(t, table.GM("answer Bram retest=none"))
		table.GM("expect Bram bashing=1")
	})
	t.Run("one who has stepped in stays in, though no longer near", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup+"option throws=hand\nset Dara near=Bram")
		table.GM("attack Ash Bram resist=relent")
		table.Must(ann, "answer active")
		table.GM("set Dara near=none")
		table.Restart()
		wantTold(t, table.GM("answer throws=win retest=none"), "Dara loses the bid")
	})
	t.Run("one who is being asked can answer, though no longer near", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup+"set Dara near=Bram\nattack Ash Bram resist=relent")
		table.GM("set Dara near=none")
		wantTold(t, table.GM("answer Dara active throws=win retest=none"), "Dara loses the bid")
	})
}
