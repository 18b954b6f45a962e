//go:build unix

package sqlstore

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/journal"
)

// inUse opens a new file, with a table of each name. They are only in its WAL.
func inUse(t *testing.T, names ...string) *Store {
	t.Helper()
	store := must(Open(t.Context(), filepath.Join(t.TempDir(), "a.db")))
	t.Cleanup(func() { _ = store.Close() })
	for _, name := range names {
		check(t, create(t, store, name))
	}
	return store
}

func create(t *testing.T, store *Store, name string) error {
	_, err := store.Create(t.Context(), journal.Table{Name: name}, nil, journal.Snapshot{})
	return err
}

func wantTables(t *testing.T, path, want string) {
	t.Helper()
	store := must(Open(t.Context(), path))
	defer func() { check(t, store.Close()) }()
	if got := namesIn(t, store); got != want {
		t.Errorf("%s has the tables %q, want %q", filepath.Base(path), got, want)
	}
}

func namesIn(t *testing.T, store *Store) string {
	var names []string
	for _, table := range must(store.Tables(t.Context())) {
		names = append(names, table.Name)
	}
	return strings.Join(names, " ")
}

// wantAllRefused tries each kind of write, and a read.
func wantAllRefused(t *testing.T, store *Store) {
	t.Helper()
	appendErr := store.Log(journal.Table{ID: 1}).Append(t.Context(), journal.Record{Seq: 1}, nil)
	_, readErr := store.Tables(t.Context())
	for i, err := range []error{
		appendErr, readErr, create(t, store, "late"), store.RevokeHolders(t.Context(), "x"),
		store.CheckHealth(t.Context()), store.Close(),
	} {
		if !errors.Is(err, journal.ErrFileLost) {
			t.Errorf("attempt %d gave %v", i, err)
		}
	}
}

// anotherFile makes a closed database with one table, called other.
func anotherFile(t *testing.T) string {
	store := inUse(t, "other")
	check(t, store.Close())
	return store.Path()
}

func TestALostFileTakesNoWriteAndWhatItHeldIsRescued(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		removed []string
		// left is what the next process finds under the old name.
		left string
	}{
		"the file is deleted":   {[]string{""}, ""},
		"all three are deleted": {[]string{"", walSuffix, shmSuffix}, ""},
		"the WAL is deleted":    {[]string{walSuffix}, "friday"},
		"its index is deleted":  {[]string{shmSuffix}, "friday"},
		"both are deleted":      {[]string{walSuffix, shmSuffix}, "friday"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := inUse(t, "friday")
			for _, suffix := range test.removed {
				check(t, os.Remove(store.Path()+suffix))
			}
			wantAllRefused(t, store)
			rescued := store.Path() + ".rescued.bak"
			if mode := must(os.Stat(rescued)).Mode(); mode != 0o600 {
				t.Errorf("the copy's mode is %v", mode)
			}
			wantTables(t, rescued, "friday")
			// A copy stands in for the next process, since this one still has the file open.
			next := filepath.Join(t.TempDir(), "next.db")
			if test.left != "" {
				check(t, os.WriteFile(next, must(os.ReadFile(store.Path())), 0o600))
			} else {
				wantFiles(t, rescued, "a.db.rescued.bak")
			}
			wantTables(t, next, test.left)
		})
	}
}

func TestAFileThatIsPutInItsPlaceIsLeftWhole(t *testing.T) {
	t.Parallel()
	store := inUse(t, "friday")
	moved := filepath.Join(t.TempDir(), "moved.db")
	check(t, os.Rename(store.Path(), moved))
	check(t, os.Rename(anotherFile(t), store.Path()))
	wantAllRefused(t, store)
	wantTables(t, store.Path(), "other")
	wantTables(t, store.Path()+".rescued.bak", "friday")
	check(t, os.WriteFile(moved+".again", must(os.ReadFile(moved)), 0o600))
	wantTables(t, moved+".again", "friday")
}

func TestAFileThatIsOnlyTouchedLosesNothing(t *testing.T) {
	t.Parallel()
	store, later := inUse(t, "friday"), time.Now().Add(time.Hour)
	check(t, os.Chtimes(store.Path(), later, later))
	wantAllRefused(t, store)
	wantTables(t, store.Path()+".rescued.bak", "friday")
}

func TestAFileThatIsCopiedOverItIsNoticedAndLeftWhole(t *testing.T) {
	t.Parallel()
	store, other := inUse(t, "friday"), must(os.ReadFile(anotherFile(t)))
	check(t, os.WriteFile(store.Path(), other, 0o600))
	wantAllRefused(t, store)
	if string(must(os.ReadFile(store.Path()))) != string(other) {
		t.Error("the new file was written to")
	}
	wantFiles(t, store.Path(), "a.db", "a.db.old-wal.bak", "a.db.rescued.bak")
}

func TestAWriteDuringWhichTheFileIsLostIsNotAcknowledged(t *testing.T) {
	t.Parallel()
	store := inUse(t)
	err := store.Transact(t.Context(), func(tx *Store) error {
		check(t, os.Remove(store.Path()))
		return create(t, tx, "friday")
	})
	if !errors.Is(err, journal.ErrFileLost) {
		t.Errorf("got %v", err)
	}
}

func TestCheckpointsAreNotTakenForALoss(t *testing.T) {
	t.Parallel()
	first := inUse(t, "friday")
	second := must(Open(t.Context(), first.Path()))
	defer func() { check(t, second.Close()) }()
	// Each of these fills over half of the WAL.
	body := []byte(strings.Repeat("x", checkpointAt*4096*6/10))
	for seq := range int64(5) {
		writer := []*Store{first, second}[seq/3]
		check(t, writer.Log(journal.Table{ID: 1}).Append(t.Context(), journal.Record{Seq: seq, Body: body}, nil))
	}
	for _, mode := range []string{"PASSIVE", "TRUNCATE"} {
		check(t, create(t, first, mode))
		execute(t, first.Path(), "PRAGMA wal_checkpoint("+mode+")")
		check(t, first.guard.check())
	}
}

func TestHealthIsTriedByOneWriteHoweverOftenItIsAsked(t *testing.T) {
	t.Parallel()
	store := inUse(t)
	walSize := func() int64 { return must(os.Stat(store.Path() + walSuffix)).Size() }
	before := walSize()
	check(t, store.CheckHealth(t.Context()))
	tried := walSize()
	if store.trial.until.Before(time.Now()) {
		t.Fatal("the result does not stand")
	}
	store.trial.until = time.Now().Add(time.Hour) // The machine may be slow.
	for range 20 {
		check(t, store.CheckHealth(t.Context()))
	}
	if tried == before || walSize() != tried {
		t.Errorf("the WAL grew from %d to %d, and then to %d", before, tried, walSize())
	}
}

func BenchmarkGuard(b *testing.B) {
	store := must(Open(b.Context(), filepath.Join(b.TempDir(), "a.db")))
	for b.Loop() {
		check(b, store.guard.check())
	}
	check(b, store.Close())
}
