package play_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/store/sqlstore"
)

// A bout is what the benchmarks play over and over.
var bout = []string{"attack A1 B1 with=punch", "heal B1 force why=again", "roll A2 wits+alertness", "hurt B1 1B"}

// chronicle writes a file that holds ten characters and so many entries.
func chronicle(b *testing.B, entries int) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "snarl.db")
	host := onDisk(b, path)
	err := host.Store.Atomically(b.Context(), func(tx journal.Store) error {
		host.Store = tx
		table, err := host.Create(b.Context(), "long", "w20")
		if err != nil {
			return err
		}
		setup := []string{"add A count=4 brawl=3", "add B count=6 kind=other extra-health=10", "hurt B1 1B"}
		for i := range entries {
			if i < len(setup) {
				do(b, table, setup[i])
			} else {
				do(b, table, bout[(i-len(setup))%len(bout)])
			}
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkLongLog shows that neither opening a table nor a command costs more as the log grows.
// Opening reads up to 15 entries after the snapshot: 100,000 leaves none, 1,000 leaves 8, and 100,015 the most.
func BenchmarkLongLog(b *testing.B) {
	for _, entries := range []int{1000, 100_000, 100_015} {
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			path := chronicle(b, entries)
			host := onDisk(b, path)
			b.Run("open", func(b *testing.B) {
				for b.Loop() {
					store, err := sqlstore.Open(b.Context(), path)
					if err != nil {
						b.Fatal(err)
					}
					_, err = play.Host{Systems: host.Systems, Store: store}.Open(b.Context(), "long")
					if err := cmp.Or(err, store.Close()); err != nil {
						b.Fatal(err)
					}
				}
			})
			b.Run("command", func(b *testing.B) {
				table, err := host.Open(b.Context(), "long")
				if err != nil {
					b.Fatal(err)
				}
				do(b, table, "hurt B1 1B")
				for i := 0; b.Loop(); i++ {
					do(b, table, bout[i%len(bout)])
				}
			})
		})
	}
}
