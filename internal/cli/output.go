package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/textfile"
)

// This file writes the file that --output names, without harming what was there.

func outputFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVarP(path, "output", "o", "", "the file to write (default the standard output)")
}

// write replaces a file only once the new one is whole and on disk.
func (a *app) write(path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(a.out)
	}
	db, _ := a.dbPath() // The database is open already, so its path is known.
	ours, _ := os.Stat(db)
	switch old, err := os.Stat(path); {
	case err == nil && os.SameFile(old, ours):
		return errors.New(path + ": that is the database itself")
	case err == nil && !old.Mode().IsRegular():
		return errors.New(path + ": that is not a plain file")
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".snarl-*")
	if err != nil {
		return fmt.Errorf("%s: %w", path, textfile.Cause(err))
	}
	defer os.Remove(file.Name()) //nolint:errcheck // It has been renamed if all went well.
	if err := cmp.Or(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// sqliteStart is how every SQLite file begins.
const sqliteStart = "SQLite format"

func holdsTables(path string) bool {
	start := startOf(path)
	return strings.HasPrefix(start, backup.Start) || strings.HasPrefix(start, sqliteStart)
}

// startOf returns the first bytes of a plain file, or "" if there is none that can be read.
func startOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 16)) // A file that cannot be read is not taken for a backup.
	return string(start)
}
