package larp_test

import (
	"os"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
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
