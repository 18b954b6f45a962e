package sqlstore

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSQLiteWaitsForTheDisk(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "snarl.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	var mode string
	var synchronous int
	if err := store.q.QueryRowContext(t.Context(), "SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&mode, &synchronous); err != nil || mode != "wal" || synchronous != 2 {
		t.Errorf("journal_mode %s, synchronous %d, %v; want wal and FULL", mode, synchronous, err)
	}
}

func TestAFileThatIsNotForThisSnarlIsRefusedUntouched(t *testing.T) {
	for setup, want := range map[string]string{
		"CREATE TABLE recipes (name)": "another program's database",
		"CREATE TABLE snarl_format (version); INSERT INTO snarl_format VALUES (3)": "a newer Snarl wrote this file (format 3",
		"CREATE TABLE snarl_format (version)":                                      "damaged",
	} {
		path := filepath.Join(t.TempDir(), "other.db")
		db, _ := sql.Open("sqlite", path)
		if _, err := db.ExecContext(t.Context(), setup); err != nil || db.Close() != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), path) || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v, want %q and the file as it was", setup, err, want)
		}
	}
}
