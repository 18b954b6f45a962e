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
		{"roll (a remark)", []string{"roll", "1d8r1", "--dice", "1,5"}},
		{"roll (several)", []string{"roll", "2 d8", "--dialect", "dice-maiden", "--dice", "3,4"}},
		{"odds (a remark)", []string{"odds", "1d8r1"}},
		{"odds (a pool)", []string{"odds", "3 vs 6"}},
		{"odds (a sum)", []string{"odds", "1d6!"}},
		{"odds (a table)", []string{"odds", "--dice", "1", "--difficulty", "6"}},
		{"simulate", []string{"simulate", fight, "-n", "20", "--seed", "1"}},
		{"simulate --show", []string{"simulate", fight, "--show", "1", "--seed", "1"}},
		{"simulate --roll", []string{"simulate", "--roll", "3 vs 6", "-n", "20", "--seed", "1"}},
		{"simulate --roll (a remark)", []string{"simulate", "--roll", "1d8r1", "-n", "20", "--seed", "1"}},
		{"play", []string{"play", "--seed", "1", input("looks.snarl")}},
		{"new", []string{"new", "kept"}},
		{"play --table", []string{"play", "--table", "kept", "--seed", "1", input("waiting.snarl")}},
		{"do", []string{"do", "--table", "kept", "show"}},
		{"export", []string{"export", "--table", "kept"}},
		{"import --dry-run", []string{"import", input("roster.csv"), "--table", "kept", "--dry-run"}},
		{"import", []string{"import", input("roster.csv"), "--table", "kept"}},
		{"tables", []string{"tables"}},
		{"verify", []string{"verify"}},
		{"backup", []string{"backup", "-o", backup}},
		{"restore", []string{"restore", backup, "--table", "kept", "--name", "restored"}},
		{"rename", []string{"rename", "restored", "renamed"}},
		{"delete", []string{"delete", "renamed"}},
		{"tables --deleted", []string{"tables", "--deleted"}},
		{"undelete", []string{"undelete", "renamed"}},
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

var games = []string{"w20", "tainted-web", "larp", "kaiju"}

// listCharacterFiles covers the keys inside a character's entries, and the headings and short forms that a file
// may use. It imports a file that has them, and lists what an export then holds.
func listCharacterFiles(t *testing.T, all facts, p program) {
	t.Helper()
	for _, system := range games {
		p.run(t, "new", system, "--system", system)
		p.run(t, "import", input(system+".yaml"), "--table", system)
		listOutput(t, all, "game "+system+" character file", p.run(t, "export", "--table", system, "--format", "json"))
	}
}

// listChronicles plays a scene of each game that has powers, drafts and ledgers. It lists what that prints, with
// the fixed words that screens go by, and what a file of those characters holds.
func listChronicles(t *testing.T, all facts, p program) {
	t.Helper()
	for _, system := range games {
		name := "chronicle-" + system
		p.run(t, "new", name, "--system", system)
		out := p.run(t, "play", "--table", name, "--seed", "1", "--json", input(name+".snarl"))
		listOutput(t, all, "json play (a chronicle)", out)
		listFixedWords(t, all, "game "+system+" view", out)
		listOutput(t, all, "game "+system+" character file", p.run(t, "export", "--table", name, "--format", "json"))
	}
}
