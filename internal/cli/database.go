package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/store/memstore"
	"snarl.example/snarl/internal/store/sqlstore"
)

// dataFolder is where the system keeps a user's application data.
func dataFolder() (string, error) {
	if xdg := os.Getenv("XDG_DATA_HOME"); xdg != "" {
		return filepath.Join(xdg, "snarl"), nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "snarl"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "snarl"), err
}

// namedDatabase is the database that the user has named, or "" for the usual one.
func (a *app) namedDatabase() string { return cmp.Or(a.db, os.Getenv("SNARL_DB")) }

func (a *app) dbPath() (string, error) {
	if path := a.namedDatabase(); path != "" {
		return path, sqlstore.RequireLocal(path)
	}
	dir, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no data folder (%w); name a database with --db", err)
	}
	return filepath.Join(dir, "snarl.db"), nil
}

// withHost opens the database for the length of a call. Unless create is set, a missing one is empty and stays missing.
func (a *app) withHost(ctx context.Context, create bool, do func(play.Host) error) error {
	path, err := a.dbPath()
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && !create && !sqlstore.IsURL(path) {
		return do(a.scratchHost())
	}
	return a.withDatabase(ctx, func(store *sqlstore.Store) error { return do(a.hostOn(store)) })
}

// withDatabase opens the database for the length of a call, and sets it up or upgrades it if need be.
func (a *app) withDatabase(ctx context.Context, do func(*sqlstore.Store) error) error {
	path, err := a.dbPath()
	if err != nil {
		return err
	}
	store, err := sqlstore.Open(ctx, path)
	if err != nil {
		return err
	}
	if kept := store.CopyKept(); kept != "" && !a.json {
		fmt.Fprintf(a.errOut, "Snarl has upgraded this database. A copy of it as it was is kept at %s\n",
			printable(kept))
	}
	_ = store.Purge(ctx, time.Now()) // This must not stop the command, and the next one tries again.
	// A prompt may sit idle for hours. A loss is reported by its next line, or when the store is closed.
	watching, stopWatching := context.WithCancel(ctx)
	go store.WatchFile(watching) //nolint:errcheck // See above.
	err = do(store)
	stopWatching()
	return cmp.Or(err, store.Close())
}

func (a *app) hostOn(store journal.Store) play.Host {
	return play.Host{Systems: a.systems, Store: store, Dice: a.dice}
}

func (a *app) scratchHost() play.Host { return a.hostOn(&memstore.Store{}) }

var errWhichTable = errors.New("say which table, with --table NAME")

func (a *app) withTable(ctx context.Context, name string, do func(*play.Table) error) error {
	if name == "" {
		return errWhichTable
	}
	return a.withHost(ctx, false, func(host play.Host) error {
		table, err := host.Open(ctx, name)
		if err != nil {
			return err
		}
		return do(table)
	})
}
