package playtest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
)

// A Scene is one case of a scene file: the lines between two blank ones.
type Scene struct {
	// Name is its first comment, which states the rule that it shows.
	Name string
	Path string
	// Text has a blank line for each line before the scene, so that an error gives its line in the file.
	Text string
}

// Scenes reads the scenes of the files that match a pattern. It fails if there are none, or one has no name.
func Scenes(tb testing.TB, pattern string) (scenes []Scene) {
	tb.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		linesBefore := 0
		for block := range strings.SplitSeq(string(text), "\n\n") {
			lines := strings.Split(block, "\n")
			name, named := strings.CutPrefix(lines[0], "# ")
			switch {
			case !slices.ContainsFunc(lines, scene.IsCommand):
			case !named:
				tb.Fatalf("%s:%d: a scene must start with a comment that names it", path, linesBefore+1)
			default:
				scenes = append(scenes, Scene{name, path, strings.Repeat("\n", linesBefore) + block})
			}
			linesBefore += len(lines) + 1
		}
	}
	if len(scenes) == 0 {
		tb.Fatalf("there are no scenes in %s", pattern)
	}
	return scenes
}

// Title names the scene's subtest.
func (s Scene) Title() string {
	return strings.TrimSuffix(filepath.Base(s.Path), ".snarl") + "/" + strings.ReplaceAll(s.Name, "/", " or ")
}

// Play plays the scene on scratch tables, and shows each step with the table that it left, if there is one.
func (s Scene) Play(tb testing.TB, host play.Host, show func(scene.Step, *play.Table)) error {
	session := scene.Session{Scratch: &host, Seat: rules.GM}
	session.File = func(name string) (string, error) {
		text, err := os.ReadFile(filepath.Join(filepath.Dir(s.Path), name))
		return string(text), err
	}
	return session.Play(tb.Context(), s.Path, s.Text, func(step scene.Step) { show(step, session.Table) })
}
