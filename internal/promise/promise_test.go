package promise

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var freezeAs = flag.String("freeze", "", "write today's list to testdata/NAME.txt, for a new release")

func TestWhatWasReleasedStillHolds(t *testing.T) {
	today := listSurface(t)
	paths, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	must(t, err)
	if len(paths) == 0 && *freezeAs == "" {
		t.Fatal("testdata has no frozen list")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		frozen := splitLines(string(text))
		if len(frozen) == 0 {
			t.Errorf("%s is empty", path)
		}
		for _, line := range broken(frozen, today) {
			t.Errorf("%s promises: %s", filepath.Base(path), line)
		}
	}
	if *freezeAs != "" && !t.Failed() {
		must(t, freeze(filepath.Join("testdata", *freezeAs+".txt"), today))
	}
}

// listSurface returns today's facts, sorted.
func listSurface(t *testing.T) []string {
	t.Helper()
	source := loadSource(t)
	program := buildProgram(t)
	server := program.serve(t)

	all := facts{}
	listRoutes(t, all, server)
	listEvents(t, all, server)
	listCommands(t, all, program)
	listEnvironment(t, all, source)
	listPrintedJSON(t, all, program, server)
	listVerbs(t, all, server)
	listGames(t, all)
	listNotation(t, all)
	listCharacterFiles(t, all, program)
	listChronicles(t, all, program)
	listExports(t, all, source)
	return all.sorted()
}

// freeze writes a list to a file that must not exist yet.
func freeze(path string, lines []string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(strings.Join(lines, "\n") + "\n")
	return errors.Join(err, file.Close())
}

// splitLines returns the lines that are not empty, however they end.
func splitLines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
