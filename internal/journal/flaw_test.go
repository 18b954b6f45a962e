package journal_test

import (
	"bytes"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

func TestATableWithTwoOfOneNameOpensAndCanBeMended(t *testing.T) {
	table := maraAndKesh(t)
	upgrade(table, ruleset.Upgrade{Number: 1, Note: "As an older undo left it.", State: func(s object) error {
		firstCharacter(s)["name"] = "Kesh"
		return nil
	}})
	record := must(journal.FindAll(t.Context(), table.Host.Store, nil))[0]
	wantError(t, table.Host.Verify(t.Context(), record), "two characters are called Kesh")

	var saved bytes.Buffer
	if _, err := backup.Write(t.Context(), table.Host.Store, &saved, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := table.Host.Restore(t.Context(), &saved, "", "copy"); err != nil {
		t.Error(err)
	}

	table.GM("note The flaw was there before.")
	table.GM("undo")
	table.GM("set Kesh name=Mara")
	if err := table.Host.Verify(t.Context(), record); err != nil {
		t.Error(err)
	}
	table.Fails(rules.GM, "undo", "two characters are called Kesh")
}
