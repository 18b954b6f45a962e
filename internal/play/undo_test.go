package play_test

import (
	"errors"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestUndoKeepsTheTablePossible(t *testing.T) {
	crowd := strings.Repeat("add Mook count=100\n", 4) + "add Mook count=99\n"
	for name, c := range map[string]struct{ lines, undo, want string }{
		"a removal":   {"add Thug\nremove Thug\nadd Thug", "undo 2", `first take back entry 3 ("add Thug")`},
		"a new name":  {"add Thug\nset Thug name=Boss\nnote hm\nadd thug", "undo 2", `take back entry 4 ("add thug").`},
		"a full cast": {crowd + "add Thug\nremove Thug\nadd Boss", "undo 7", "at most 500 characters"},
	} {
		for _, system := range []string{"w20", "tainted-web", "larp", "kaiju"} {
			t.Run(system+"/"+name, func(t *testing.T) {
				playtest.New(t, system, 1, c.lines).Fails(gm, c.undo, c.want)
			})
		}
	}
}

func TestRedoKeepsTheTablePossible(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann\nadd Thug\nundo")
	other := rules.Seat{Name: "Second", GM: true}
	table.Must(other, "add Thug")
	table.Fails(gm, "redo", "two characters are called Thug")
}

func TestARefusedUndoNamesWhatIsInItsWayAndTheGMCanUnwind(t *testing.T) {
	table := playtest.New(t, "w20", 1, `add Mara player=Ann kind=human
		add Thug kind=human
		hurt Mara 1L
		note The door gives.
		hurt Mara 2L
		set Thug xp=3
		attack Thug Mara successes=1`)
	_, err := table.Try(gm, "undo 3")
	refusal, _ := errors.AsType[*rules.Refusal](err)
	if refusal == nil || !strings.Contains(refusal.Text, `first take back entry 5 ("hurt Mara 2L").`) {
		t.Fatalf("got %v", err)
	}
	table.Fails(ann, "undo "+table.Must(ann, "log 1").Log[0].ID+" unwind", "only the GM")

	unwound := table.GM(refusal.Suggests)
	table.GM("expect Mara lethal=0")
	table.GM("expect Thug xp=0")
	if len(unwound.Notes) != 5 || len(table.GM("pending").Pending) > 0 {
		t.Errorf("the unwinding tells %+v", unwound.Notes)
	}
	table.Fails(gm, "undo 5", "undone already")

	table.Restart()
	if redone := table.GM("redo").Notes; len(redone) != 4 {
		t.Errorf("the attack never ended, yet redo tells %+v", redone)
	}
	table.GM("expect Mara lethal=3")
	table.GM("expect Thug xp=3")
	table.GM("undo")
	table.GM("undo")
	table.GM("expect table characters=1")
}

func TestAPlayerIsNotToldOfASecretEntryInTheWay(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann")
	table.Must(ann, "set Mara notes=one")
	table.GM("secret set Mara notes=two")
	_, err := table.Try(ann, "undo")
	if err == nil || strings.Contains(err.Error(), "entry") || strings.Contains(err.Error(), "unwind") {
		t.Errorf("got %v", err)
	}
}

func TestAPlayerCannotUndoOnceTheOtherSideHasAnswered(t *testing.T) {
	const setup = "add Ash player=Ann physical=8\nadd Bram player=Ben physical=6\noption throws=sealed\n"
	t.Run("and thrown", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup)
		table.Must(ann, "attack Ash Bram")
		table.Must(ben, "dodge")
		table.Must(ben, "rock")
		table.Fails(ann, "undo", "someone else has had a say")
		table.GM("undo " + table.GM("log 1").Log[0].ID)
	})
	t.Run("by a standing answer", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup+"always Bram resist=dodge")
		table.Must(ann, "attack Ash Bram")
		table.Fails(ann, "undo", "someone else has had a say")
	})
	t.Run("but can before", func(t *testing.T) {
		table := playtest.New(t, "larp", 1, setup)
		table.Must(ann, "attack Ash Bram")
		table.Must(ann, "undo")
		if waiting := table.GM("pending").Pending; len(waiting) > 0 {
			t.Errorf("%+v still waits", waiting)
		}
	})
}
