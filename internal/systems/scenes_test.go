package systems_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/systems/taintedweb"
	"snarl.example/snarl/internal/systems/w20"
)

// playScene plays a scene, and returns its steps. What the journal kept must be what the rules left.
func playScene(t *testing.T, s playtest.Scene, seed uint64, on []*ruleset.System) (steps []scene.Step) {
	t.Helper()
	host := playtest.Host(seed)
	host.Systems = on
	var last *play.Table
	err := s.Play(t, host, func(step scene.Step, table *play.Table) {
		steps = append(steps, step)
		last = table
	})
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	reopened, err := host.Open(t.Context(), last.Name())
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(reopened.State(), last.State()) {
		t.Errorf("the rules left\n%s\nand the journal kept\n%s", last.State(), reopened.State())
	}
	return steps
}

func citedBy(steps []scene.Step) (cited []string) {
	for _, step := range steps {
		for _, note := range step.Notes {
			cited = append(cited, note.Rule)
		}
		if step.Refused != nil {
			cited = append(cited, step.Refused.Rule)
		}
	}
	return cited
}

// A scene must hold whatever the engine rolls, so CI plays each with several seeds.
func TestScenes(t *testing.T) {
	all := systems.All()
	for _, system := range all {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			scenes := playtest.Scenes(t, filepath.Join("testdata", system.Name, "*.snarl"))
			var cited []string
			played := 0
			for _, s := range scenes {
				t.Run(s.Title(), func(t *testing.T) {
					for seed := range uint64(playtest.Times(1, 3)) {
						cited = append(cited, citedBy(playScene(t, s, seed, all))...)
					}
					played++
				})
			}
			// After a failure, or a run of only some scenes, the rules that are left out say nothing.
			if played == len(scenes) {
				t.Run("every rule is cited", func(t *testing.T) { checkCited(t, system, cited) })
			}
		})
	}
}

func checkCited(t *testing.T, system *ruleset.System, cited []string) {
	t.Helper()
	for _, rule := range system.Rules {
		inherited := system.Extends != "" && slices.Contains(w20.System().Rules, rule)
		if !inherited && !slices.Contains(cited, rule.ID) {
			t.Errorf("no scene cites %s", rule.ID)
		}
	}
}

func TestExamplesPlay(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/*.snarl")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			playScene(t, playtest.Scene{Path: path, Text: string(text)}, 1, systems.All())
		})
	}
}

func TestWithEveryGroupOffTaintedWebPlaysAsW20(t *testing.T) {
	t.Parallel()
	plain, varied := w20.System(), taintedweb.System()
	newGame := varied.New
	varied.Name, varied.Title = plain.Name, plain.Title
	varied.New = func() ruleset.Game {
		g := newGame()
		for _, group := range strings.Fields("gauntlet healing pregnancy languages merits hacking viruses resources") {
			option, err := g.Options().Find("option", group)
			if err != nil || option.Set(syntax.Assign, "off", false) != nil {
				panic(group + " cannot be switched off")
			}
		}
		return g
	}
	result := func(s scene.Step) string {
		return s.Line + playtest.JSON([]any{s.Notes, s.Changed, s.Fights, s.Refused})
	}
	// A plain run takes every fourth scene, to stay quick.
	for some := range slices.Chunk(playtest.Scenes(t, "testdata/w20/*.snarl"), playtest.Times(4, 1)) {
		s := some[0]
		t.Run(s.Title(), func(t *testing.T) {
			want := playScene(t, s, 1, []*ruleset.System{plain})
			got := playScene(t, s, 1, []*ruleset.System{varied})
			for i := range want {
				if result(got[i]) != result(want[i]) {
					t.Errorf("w20 gives\n%s\nand tainted-web\n%s", result(want[i]), result(got[i]))
				}
			}
		})
	}
}
