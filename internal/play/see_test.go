package play_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

func everything(table *playtest.Table, seat rules.Seat) string {
	var all []seen.Result
	for _, line := range []string{"show", "show Mara", "show Thug", "log 100", "pending", "why"} {
		all = append(all, table.Must(seat, line))
	}
	return playtest.JSON(all) + playtest.JSON(table.Complete(seat, "show "))
}

func TestAHiddenAttackerIsNeverNamed(t *testing.T) {
	table := brawl(t)
	table.GM("add Stalker hidden kind=other")
	table.GM("fight Stalker Kesh dice=10/1")
	table.GM("attack Stalker Kesh successes=2")
	if got := table.Must(ben, "pending").Pending[0].Text; !strings.HasPrefix(got, "Someone unseen") {
		t.Errorf("Ben is asked %q", got)
	}
	shown := everything(table, ben) + playtest.JSON(table.Must(ben, "answer none"))
	table.Fails(ben, "attack Kesh Thug", "someone unseen's go")
	table.Fails(ben, "show Stalker", "unknown character")
	table.GM("undo")
	shown += everything(table, ben) + everything(table, ann)
	if strings.Contains(shown, "Stalker") {
		t.Errorf("a player saw the name in %s", shown)
	}
	if !strings.Contains(everything(table, gm), "Stalker attacks Kesh") {
		t.Error("the GM cannot see the attack")
	}
}

func TestOthersSeeAResultButNotItsPool(t *testing.T) {
	table := brawl(t)
	table.Must(ann, "roll Mara dex+brawl successes=7")
	shown := everything(table, ben)
	showsPool := strings.Contains(shown, "Dexterity 10") || strings.Contains(shown, "20 dice")
	if !strings.Contains(shown, "7 successes") || showsPool {
		t.Errorf("Ben saw %s", shown)
	}
	if shown := everything(table, ann); !strings.Contains(shown, "Dexterity 10 + Brawl 10") {
		t.Errorf("Ann saw only %s", shown)
	}
}

func TestASecretIsForItsAuthorAndTheGM(t *testing.T) {
	table := brawl(t)
	for _, line := range []string{
		"secret note poison", `note "poison" secret`, "note poison secret", "roll d6 secret # poison",
	} {
		table.Must(ann, line)
		table.GM(line)
	}
	for seat, want := range map[rules.Seat]int{gm: 8, ann: 4, ben: 0} {
		got := 0
		for _, entry := range table.Must(seat, "log 100").Log {
			if strings.Contains(playtest.JSON(entry), "poison") {
				got++
			}
		}
		if got != want {
			t.Errorf("%s reads %d of them, want %d", seat.Name, got, want)
		}
	}
}

func TestPlayersUndoOnlyTheirOwnAndNoRolls(t *testing.T) {
	table := brawl(t)
	table.GM("set table stress=yes")
	shift := table.Must(ann, "shift Mara crinos rage").ID
	table.Must(ben, "roll Kesh wits")
	table.Fails(ben, "undo", "only the GM can undo a roll")
	table.Fails(ben, "undo "+shift, "another's action")
	table.Fails(ann, "undo 5", "no entry")
	table.Fails(ann, "hurt Thug 1L", "[table.seat]")
	table.Fails(ann, "shift Kesh crinos", "[table.seat]")
	table.Must(ann, "undo "+shift)
	table.GM("expect Mara form=homid rage=5")
	table.Must(ann, "redo")
	table.GM("expect Mara form=crinos rage=4")
	table.GM("hurt Mara 1A soak successes=1")
	table.Fails(ann, "undo", "dice have been rolled since")
}

func TestAnUndoneCharactersIDIsNotUsedAgain(t *testing.T) {
	table := brawl(t)
	table.GM("add Ghost")
	table.GM("set Ghost notes=whisper")
	table.GM("undo")
	table.GM("undo")
	table.GM("add Heir player=Ann")
	if strings.Contains(everything(table, ann), "whisper") {
		t.Error("Heir inherited what was told to Ghost")
	}
}

func TestAnUndoIsToldToThoseWhoKnewAndNamesNobodyHidden(t *testing.T) {
	table := brawl(t)
	table.GM("set Mara xp=7")
	table.GM("undo")
	if !strings.Contains(everything(table, ann), "Undone: On Mara's sheet") ||
		strings.Contains(everything(table, ben), "Undone") {
		t.Error("only Ann should hear that her sheet is back")
	}
	hurt := table.GM("hurt Kesh 1L").ID
	table.GM("set Kesh hidden")
	table.GM("undo " + hurt)
	got := playtest.JSON(table.Must(ann, "log 1"))
	if strings.Contains(got, "Kesh") || !strings.Contains(got, "Undone") {
		t.Errorf("Ann is told %s", got)
	}
}

func TestAnUndoneWhisperIsToldToItsReadersAlone(t *testing.T) {
	table := brawl(t)
	table.GM("whisper Mara A howl")
	for _, step := range []struct{ line, fate string }{{"undo", "Undone"}, {"redo", "Redone"}} {
		table.GM(step.line)
		if !strings.Contains(everything(table, ann), step.fate+": GM whispers to Mara: A howl") {
			t.Errorf("Ann is not told of the %s", step.line)
		}
		if strings.Contains(everything(table, ben), step.fate) {
			t.Errorf("Ben is told of the %s", step.line)
		}
	}
}

func TestANoteThatStartsOrEndsWithSecretIsOne(t *testing.T) {
	table := brawl(t)
	table.GM("note secret The butler")
	table.GM("note The butler secret")
	if shown := everything(table, ann); strings.Contains(shown, "butler") {
		t.Errorf("Ann saw %s", shown)
	}
}
