// Package demo lays a ready table for each system.
package demo

import (
	"context"
	"embed"
	"errors"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
)

//go:embed *.snarl
var scenes embed.FS

var tables = []struct{ name, system string }{
	{"The Junkyard", "w20"}, {"The Relay", "tainted-web"}, {"The Footbridge", "larp"}, {"The Harbour", "kaiju"},
}

// Lay makes each demo table that the store does not have yet.
func Lay(ctx context.Context, host play.Host) error {
	return host.Store.Atomically(ctx, func(tx journal.Store) error {
		host.Store = tx
		for _, demo := range tables {
			if err := lay(ctx, host, demo.name, demo.system); err != nil {
				return err
			}
		}
		return nil
	})
}

func lay(ctx context.Context, host play.Host, name, system string) error {
	if _, err := host.Store.Named(ctx, name); !errors.Is(err, journal.ErrNoTable) {
		return err
	}
	table, err := host.Create(ctx, name, system)
	if err != nil {
		return err
	}
	text, _ := scenes.ReadFile(system + ".snarl") // An embedded file is always there.
	session := scene.Session{Table: table, Seat: rules.GM}
	return session.Play(ctx, name, string(text), func(scene.Step) {})
}
