package sqlstore

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestSQLiteWaitsForTheDisk(t *testing.T) {
	store := must(Open(t.Context(), filepath.Join(t.TempDir(), "snarl.db")))
	t.Cleanup(func() { _ = store.Close() })
	var mode string
	var synchronous int
	row := store.q.QueryRowContext(t.Context(), "SELECT * FROM pragma_journal_mode, pragma_synchronous")
	check(t, row.Scan(&mode, &synchronous))
	if mode != "wal" || synchronous != 2 {
		t.Errorf("journal_mode %s, synchronous %d; want wal and FULL", mode, synchronous)
	}
	var commits, checkpoints bool
	row = store.q.QueryRowContext(t.Context(), "SELECT * FROM pragma_fullfsync, pragma_checkpoint_fullfsync")
	check(t, row.Scan(&commits, &checkpoints))
	if !commits || !checkpoints {
		t.Errorf("on macOS, commits are flushed: %t, and checkpoints: %t", commits, checkpoints)
	}
}

func TestANewFileIsPrivateAndAnOldOneKeepsItsMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := filepath.Join(t.TempDir(), "snarl.db")
	opensWithMode := func(want fs.FileMode) {
		store := must(Open(t.Context(), path))
		for _, suffix := range []string{"", walSuffix, shmSuffix} {
			got := must(os.Stat(path + suffix)).Mode().Perm()
			if got != want {
				t.Errorf("snarl.db%s has mode %o, want %o", suffix, got, want)
			}
		}
		check(t, store.Close())
	}
	opensWithMode(0o600)
	check(t, os.Chmod(path, 0o640))
	opensWithMode(0o640)
}
