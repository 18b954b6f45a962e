package systems_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/systems/taintedweb"
	"snarl.example/snarl/internal/systems/w20"
)

func read(path string) (string, error) {
	text, err := os.ReadFile(path)
	return string(text), err
}

// playScene runs a scene file, and returns its steps.
func playScene(t *testing.T, path string, seed uint64, on []*ruleset.System) (steps []scene.Step) {
	t.Helper()
	text, err := read(path)
	if err != nil {
		t.Fatal(err)
	}
	session := scene.Session{Scratch: new(playtest.Host(seed)), Seat: rules.GM}
	session.Scratch.Systems = on
	session.File = func(name string) (string, error) { return read(filepath.Join(filepath.Dir(path), name)) }
	err = session.Play(t.Context(), path, text, func(step scene.Step) { steps = append(steps, step) })
	if err != nil {
		t.Errorf("seed %d: %v", seed, err)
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

// A scene must hold whatever the engine rolls, so each is played with several seeds.
func TestScenesPassAndCiteEveryRule(t *testing.T) {
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			paths, _ := filepath.Glob(filepath.Join("testdata", system.Name, "*.snarl"))
			var cited []string
			for _, path := range paths {
				for seed := range uint64(3) {
					cited = append(cited, citedBy(playScene(t, path, seed, systems.All()))...)
				}
			}
			for _, rule := range system.Rules {
				inherited := system.Name != "w20" && slices.Contains(w20.System().Rules, rule)
				if !inherited && !slices.Contains(cited, rule.ID) {
					t.Errorf("no scene cites %s", rule.ID)
				}
			}
		})
	}
}

func TestExamplesPlay(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/*.snarl")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		playScene(t, path, 1, systems.All())
	}
}

func TestWithEveryGroupOffTaintedWebPlaysAsW20(t *testing.T) {
	t.Parallel()
	plain, varied := w20.System(), taintedweb.System()
	newGame := varied.New
	varied.Name, varied.Title, varied.New = plain.Name, plain.Title, func() ruleset.Game {
		g := newGame()
		for _, group := range strings.Fields("gauntlet healing pregnancy languages merits hacking viruses resources") {
			option, err := g.Options().Find("option", group)
			if err != nil || option.Set(syntax.Assign, "off", false) != nil {
				t.Fatalf("%s cannot be switched off", group)
			}
		}
		return g
	}
	result := func(s scene.Step) string {
		return s.Line + playtest.JSON([]any{s.Notes, s.Changed, s.Fights, s.Refused})
	}
	paths, _ := filepath.Glob("testdata/w20/*.snarl")
	for _, path := range paths {
		want, got := playScene(t, path, 1, []*ruleset.System{plain}), playScene(t, path, 1, []*ruleset.System{varied})
		for i := range min(len(want), len(got)) {
			if result(got[i]) != result(want[i]) {
				t.Errorf("%s: w20 gives\n%s\nand tainted-web\n%s", path, result(want[i]), result(got[i]))
			}
		}
	}
}
