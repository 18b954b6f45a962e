// Package demo lays a ready table for each system.
package demo

import (
	"context"
	"embed"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

//go:embed *.snarl
var scenes embed.FS

var tables = []struct{ name, system string }{
	{"The Junkyard", "w20"}, {"The Relay", "tainted-web"}, {"The Footbridge", "larp"}, {"The Harbour", "kaiju"},
}

// Lay makes each demo table that the store does not have yet.
func Lay(ctx context.Context, host play.Host) error {
	return host.Store.Atomically(ctx, func(tx *journal.Store) error {
		host.Store = tx
		there, err := tx.Tables(ctx)
		for _, demo := range tables {
			if err != nil || slices.ContainsFunc(there, func(t journal.Table) bool { return words.Same(t.Name, demo.name) }) {
				continue
			}
			session := play.Session{Seat: rules.GM}
			scene, _ := scenes.ReadFile(demo.system + ".snarl") // it is embedded
			if session.Table, err = host.Create(ctx, demo.name, demo.system); err == nil {
				err = session.Play(ctx, demo.name, string(scene), func(play.Step) {})
			}
		}
		return err
	})
}
