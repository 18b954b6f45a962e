package systems_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems"
)

func read(path string) (string, error) {
	text, err := os.ReadFile(path)
	return string(text), err
}

// playScene runs a scene file, and returns the rules that it cited.
func playScene(t *testing.T, path string, seed uint64) (cited []string) {
	t.Helper()
	text, err := read(path)
	if err != nil {
		t.Fatal(err)
	}
	session := play.Session{Scratch: new(playtest.Host(t, seed)), Seat: rules.GM}
	session.File = func(name string) (string, error) { return read(filepath.Join(filepath.Dir(path), name)) }
	err = session.Play(t.Context(), path, text, func(step play.Step) {
		for _, note := range step.Notes {
			cited = append(cited, note.Rule)
		}
		if step.Refused != nil {
			cited = append(cited, step.Refused.Rule)
		}
	})
	if err != nil {
		t.Errorf("seed %d: %v", seed, err)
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
					cited = append(cited, playScene(t, path, seed)...)
				}
			}
			for _, rule := range system.Rules {
				if !slices.Contains(cited, rule.ID) {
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
		playScene(t, path, 1)
	}
}
