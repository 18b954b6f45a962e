package journal_test

import (
	"bytes"
	"strings"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/playtest"
)

func TestChangingOnePowerDoesNotStoreTheOtherDataFiles(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\ndefine iron-hide target=self cost.gnosis=1 lasts=1h")
	before := table.State()
	table.GM("define iron-hide cost.gnosis=2")
	record := must(table.Host.Store.Tables(t.Context()))[0]
	entry := must(journal.Read(table.Host.Store, record).At(t.Context(), record.Entries))
	changes := playtest.JSON(entry.Changes)
	if !strings.Contains(changes, "iron-hide") || strings.Contains(changes, "razor-claws") {
		t.Errorf("the entry's changes are %.300s", changes)
	}

	table.Restart()
	table.GM("undo")
	if !bytes.Equal(table.State(), before) {
		t.Error("the undo has not brought the old power back")
	}
	if err := table.Host.Verify(t.Context(), record); err != nil {
		t.Error(err)
	}
}
