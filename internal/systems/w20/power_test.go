package w20_test

import (
	"bytes"
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
)

// transcript plays a scene, and returns all that it says.
func transcript(t *testing.T, s playtest.Scene) string {
	t.Helper()
	var said strings.Builder
	err := s.Play(t, playtest.Host(1), func(step scene.Step, _ *play.Table) {
		for _, note := range step.Notes {
			said.WriteString(note.Text + "\n")
			if note.Roll != nil {
				said.WriteString(note.Roll.Working() + "\n")
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return said.String()
}

func TestTheWorkingNamesThePowersThatCounted(t *testing.T) {
	said := transcript(t, playtest.Scene{Text: `system w20
		define bulk lasts=always modifiers="[{strength: 1}, {wound-penalty: to 0}, {on: damage, if: punch, dice: 2}]"
		define aim lasts=always modifiers="{on: attack, if: gun, dice: 3}"
		define shell lasts=always modifiers="{armour: 2}"
		add Mara lethal=2 gifts=bulk,aim
		add Thug kind=human powers=shell conditions=prone
		attack Mara Thug with=punch defence=none successes=1/1/1`})
	for _, want := range []string{"- wounds 1 + Bulk 1", "6 - prone 2", "Strength 2 + Bulk 1 + Bulk 2", "+ Shell 2"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
	if strings.Contains(said, "aim 3") {
		t.Errorf("a power that did not count is named in:\n%s", said)
	}
}

func TestAMistakeInADefinitionChangesNothing(t *testing.T) {
	session := scene.Session{Scratch: new(playtest.Host(1)), Seat: rules.GM}
	err := session.Play(t.Context(), "start", "system w20\ninclude starter", func(scene.Step) {})
	if err != nil {
		t.Fatal(err)
	}
	before := session.Table.State()
	for line, want := range map[string]string{
		`define razor-claws cost.rage=2 roll=dex+brawling`:                   "brawling",
		`define sniff roll=wits about=smel`:                                  "smel",
		`define edge modifiers="{dice: 1}"`:                                  "need lasts",
		`define edge lasts=scene modifiers="{dice: 1"`:                       "do not match",
		`define prone condition lasts=always`:                                "cannot last always",
		`define echo lasts=always triggers="{on: damaged, do: {damage: 1}}"`: "endless chain",
	} {
		step := session.Do(t.Context(), line)
		if step.Err == nil || !strings.Contains(step.Err.Error(), want) {
			t.Errorf("%s gives %v, want an error with %q", line, step.Err, want)
		}
		if !bytes.Equal(session.Table.State(), before) {
			t.Fatalf("%s changed the table", line)
		}
	}
}
