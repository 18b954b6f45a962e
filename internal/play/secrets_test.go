package play_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

func logOf(table *playtest.Table, seat rules.Seat) string {
	return playtest.JSON(table.Must(seat, "log 100").Log)
}

func TestAWhisperIsForThoseItNames(t *testing.T) {
	for line, readers := range map[string]string{
		"whisper Kesh the moon lies":                "GM Ann Ben",
		"whisper gm the moon lies":                  "GM Ann",
		"whisper Thug the moon lies":                "GM Ann",
		`whisper "Kesh,Old Tom" the moon lies`:      "GM Ann Ben Cleo",
		"whisper Kesh, Old the moon lies":           "GM Ann Ben Cleo",
		"whisper Kesh,Kesh,gm the moon lies secret": "GM Ann Ben",
	} {
		table := brawl(t)
		table.GM(`add "Old Tom" player=Cleo`)
		table.Must(ann, line)
		var got []string
		for _, seat := range []rules.Seat{gm, ann, ben, cleo, {}} {
			if strings.Contains(logOf(table, seat), ": the moon lies") {
				got = append(got, seat.Name)
			}
		}
		if strings.Join(got, " ") != readers {
			t.Errorf("%s is read by %q, want %s", line, got, readers)
		}
	}
}

func TestAWhisperFromAnOfferReachesSeveral(t *testing.T) {
	table := brawl(t)
	table.GM(`set Kesh name="Kesh the Red"`)
	values := map[string]any{"to": []any{"Kesh the Red", "Mara"}, "text": "Run, now."}
	request := play.Request{Seat: gm, Selection: &seen.Selection{Verb: "whisper", Values: values}}
	if _, err := table.Do(t.Context(), request); err != nil {
		t.Fatal(err)
	}
	for _, seat := range []rules.Seat{ann, ben} {
		if got := logOf(table, seat); !strings.Contains(got, "GM whispers to Kesh the Red and Mara: Run, now.") {
			t.Errorf("%s reads %s", seat.Name, got)
		}
	}
}

func TestAWhisperNamesNoHiddenReaderToTheOthers(t *testing.T) {
	table := brawl(t)
	table.GM("add Stalker hidden player=Ben")
	table.GM("whisper Mara,Stalker The lights go out.")
	if got := logOf(table, ann); strings.Contains(got, "Stalker") || !strings.Contains(got, "lights") {
		t.Errorf("Ann reads %s", got)
	}
}

func TestANoteWithAnAddressIsRefused(t *testing.T) {
	table := brawl(t)
	for _, line := range []string{"note to=Ben I lied.", "note I lied. TO=Kesh", `note to="Old Tom" I lied.`} {
		table.Fails(ann, line, "use whisper")
	}
}

func TestTheGMsSecretActReachesNoPhone(t *testing.T) {
	for _, c := range []struct{ system, setup, line string }{
		{"w20", "add Mara player=Ann rolls=physical", "secret roll Mara perception"},
		{"w20", "add Mara player=Ann rage=9", "secret rage-roll Mara successes=4"},
		{"larp", "add Mara player=Ann rolls=physical mental=5", "secret challenge Mara mental static=3"},
		{"kaiju", "add Mara player=Ann rolls=physical primal=4", "secret roll Mara awa difficulty=12"},
	} {
		table := playtest.New(t, c.system, 1, c.setup)
		table.GM(c.line)
		if waiting := table.Must(ann, "pending").Pending; len(waiting) > 0 {
			t.Errorf("%s asks Ann %+v", c.line, waiting)
		}
		table.Fails(ann, "answer", "no question waits for you")
		table.Must(ann, "roll Mara 1d6 dice=3")
	}
}

func TestAPlayersOwnSecretRollStillTakesHerDice(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann rolls=physical")
	if waiting := table.Must(ann, "secret roll Mara perception").Pending; len(waiting) != 1 || !waiting[0].Roll {
		t.Errorf("Ann is asked %+v", waiting)
	}
}

func TestOneWhomASecretHurtsIsToldWhatButNotHow(t *testing.T) {
	for _, c := range []struct{ system, sheet, line, want string }{
		{"w20", "", "secret hurt Mara 2L", "lethal damage goes from 0 to 2"},
		{"w20", "kind=human", "secret hurt Mara 9A", "dead"},
		{"larp", "", "secret hurt Mara 1L", "lethal damage goes from 0 to 1"},
		{"kaiju", "primal=2", "secret gain Mara primal=3", "Primal goes from 2 to 5"},
	} {
		table := playtest.New(t, c.system, 1, "add Mara player=Ann "+c.sheet+"\nadd Kesh player=Ben")
		table.GM(c.line)
		if got := logOf(table, ann); !strings.Contains(got, c.want) || strings.Contains(got, "secret hurt") {
			t.Errorf("after %s, Ann reads %s", c.line, got)
		}
		if got := logOf(table, ben); strings.Contains(got, c.want) {
			t.Errorf("after %s, Ben reads %s", c.line, got)
		}
	}
}

func TestASecretAttackerStaysUnknownToTheVictim(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann kind=human sta=1\nadd Kesh player=Ben str=3")
	table.GM("always Mara defence=none")
	table.Must(ben, "secret attack Kesh Mara successes=1/3")
	last := table.Must(ann, "log 1").Log[0]
	if got := playtest.JSON(last); !strings.Contains(got, "bashing damage") || strings.Contains(got, "Ben") {
		t.Errorf("Ann reads %s", got)
	}
}

func TestAPlayerIsToldOfACharacterLostOrGainedInSecret(t *testing.T) {
	for _, c := range []struct{ line, annReads, benReads string }{
		{"secret remove Mara", "Mara leaves the table.", ""},
		{"secret set Mara player=Ben", "Mara is no longer yours to play.", "Mara is now yours to play."},
	} {
		table := playtest.New(t, "w20", 1, "add Mara player=Ann\nadd Kesh player=Ben")
		before := logOf(table, ben)
		table.GM(c.line)
		if got := logOf(table, ann); !strings.Contains(got, c.annReads) || strings.Contains(got, c.line) {
			t.Errorf("after %s, Ann reads %s", c.line, got)
		}
		if got := logOf(table, ben); !strings.Contains(got, c.benReads) || c.benReads == "" && got != before {
			t.Errorf("after %s, Ben reads %s", c.line, got)
		}
	}
}
