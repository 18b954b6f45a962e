package effects_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestTheGMIsToldOfWhatWouldSilentlyDoNothing(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\nadd Mara gifts=resist-pian")
	for line, want := range map[string]string{
		"condition Mara prnoe":             "only a label, and changes no rule. Did you mean prone?",
		"use Mara resist-pian":             "Did you mean resist-pain?",
		"set Mara merits+=klaive":          "It belongs with the Fetishes.",
		"define razor-claw cost=rage:2":    "It is not razor-claws",
		"define razor-claws cost=gnosis:2": "Costs 1 Rage and 2 Gnosis",
	} {
		if told := playtest.JSON(table.GM(line)); !strings.Contains(told, want) {
			t.Errorf("%s: got %s, want %q", line, told, want)
		}
	}
	table.Fails(rules.GM, "condition Mara weak mod=-2", "given as dice=")
}

func TestOneWhoFallsIsOfferedAReactionInEveryGame(t *testing.T) {
	for system, lines := range map[string][2]string{
		"w20":  {"add Ash gifts=last-word", "hurt Ash 7L"},
		"larp": {"add Ash gifts=last-word", "hurt Ash 8B"},
		"kaiju": {
			`define fell target=other free=yes do="{stun: 3}"` + "\nadd Ash powers=last-word\nadd Bram powers=fell",
			"use Bram fell Ash",
		},
	} {
		const reaction = `define last-word reactions="{on: falls, do: {condition: fleeing}}"`
		table := playtest.New(t, system, 1, reaction+"\n"+lines[0])
		table.GM(lines[1] + " invoke=yes")
		table.GM("expect Ash conditions=fleeing")
	}
}
