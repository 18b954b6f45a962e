package promise

import (
	"path/filepath"
	"slices"
	"testing"
)

// listPrintedJSON runs each command that takes --json. The runs build on one another, so their order matters.
// Some give zero values on purpose, to show that those fields are still printed.
func listPrintedJSON(t *testing.T, all facts, p program, s *server) {
	t.Helper()
	listOutput(t, all, "json serve", s.announcement)
	backup := filepath.Join(p.folder, "kept.backup")
	fight := input("fight.snarl")
	for _, run := range []struct {
		name string
		args []string
	}{
		{"version", []string{"version"}},
		{"moon", []string{"moon", "2025-03-14"}},
		{"rules", []string{"rules"}},
		{"roll", []string{"roll", "2d6 # luck", "--dice", "3,4"}},
		{"roll (a failure)", []string{"roll", "2 vs 6", "--dice", "2,3"}},
		{"odds (a pool)", []string{"odds", "3 vs 6"}},
		{"odds (a sum)", []string{"odds", "1d6!"}},
		{"odds (a table)", []string{"odds", "--dice", "1", "--difficulty", "6"}},
		{"simulate", []string{"simulate", fight, "-n", "20", "--seed", "1"}},
		{"simulate --show", []string{"simulate", fight, "--show", "1", "--seed", "1"}},
		{"simulate --roll", []string{"simulate", "--roll", "3 vs 6", "-n", "20", "--seed", "1"}},
		{"play", []string{"play", "--seed", "1", input("looks.snarl")}},
		{"new", []string{"new", "kept"}},
		{"play --table", []string{"play", "--table", "kept", "--seed", "1", input("waiting.snarl")}},
		{"do", []string{"do", "--table", "kept", "show"}},
		{"export", []string{"export", "--table", "kept"}},
		{"import --dry-run", []string{"import", input("roster.csv"), "--table", "kept", "--dry-run"}},
		{"tables", []string{"tables"}},
		{"verify", []string{"verify"}},
		{"backup", []string{"backup", "-o", backup}},
		{"restore", []string{"restore", backup, "--table", "kept", "--name", "restored"}},
		{"discord commands", []string{"discord", "commands"}},
	} {
		listOutput(t, all, "json "+run.name, p.run(t, slices.Concat(run.args, []string{"--json"})...))
	}
	for name, line := range map[string]string{"do (refused)": "shake-off Kesh", "do (bad input)": "show Nobody"} {
		cmd := p.command(t.Context(), "do", "--table", "kept", "--json", line)
		out, _ := cmd.Output() // It is meant to fail, and its status is listed.
		listOutput(t, all, "json "+name, out)
		all.addf("json %s exits with %d", name, cmd.ProcessState.ExitCode())
	}
}

// listCharacterFiles covers the keys inside a character's entries, and the headings and short forms that a file
// may use. It imports a file that has them, and lists what an export then holds.
func listCharacterFiles(t *testing.T, all facts, p program) {
	t.Helper()
	for _, system := range []string{"w20", "tainted-web", "larp", "kaiju"} {
		p.run(t, "new", system, "--system", system)
		p.run(t, "import", input(system+".yaml"), "--table", system)
		listOutput(t, all, "game "+system+" character file", p.run(t, "export", "--table", system, "--format", "json"))
	}
}
