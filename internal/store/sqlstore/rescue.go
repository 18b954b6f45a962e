package sqlstore

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"snarl.example/snarl/internal/journal"
)

// rescue saves what was committed to a file whose name is gone, and returns the error that tells of it.
func (g *guard) rescue() error {
	ctx := context.Background()
	kept, err := g.copyAside(ctx)

	// Bringing the file itself up to date helps if it was only moved, or if only its WAL is gone.
	// But if another process has since written to a new WAL, it counts on the file as it is.
	wal, _ := os.Stat(g.path + walSuffix) // A missing one is nil.
	if wal == nil || wal.Size() == 0 || g.isInPlace(walSuffix) || !g.isInPlace("") {
		_, _ = g.anchor.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)") // The copy is what counts.
	}
	if !g.isInPlace("") {
		g.clearSideFiles()
	}
	if err != nil {
		const text = "%w, and no copy of it could be saved (%s); stop Snarl, and restore a backup"
		return fmt.Errorf(text, journal.ErrFileLost, sqliteDialect{}.explain(err).Error())
	}
	const text = "%w; all that had been played is saved in %s; stop Snarl, and give that file to --db or snarl restore"
	return fmt.Errorf(text, journal.ErrFileLost, kept)
}

// copyAside copies the database to a new name beside its old one, or else to the temporary folder.
func (g *guard) copyAside(ctx context.Context) (path string, err error) {
	for _, folder := range []string{filepath.Dir(g.path), os.TempDir()} {
		stem := filepath.Join(folder, filepath.Base(g.path)+".rescued")
		// Every process that had the file open comes here at about the same time.
		partial := fmt.Sprintf("%s.%d.copying", stem, os.Getpid())
		path, err = copyWhole(ctx, g.anchor, partial, stem, privateMode)
		if err == nil {
			break
		}
	}
	return path, err
}

// makeWayForOverwriter gives up a file that another program has written to, and returns the error that tells of it.
func (g *guard) makeWayForOverwriter() error {
	// If the file was only touched, its WAL has commands that are nowhere else.
	kept, err := g.copyAside(context.Background())
	g.clearSideFiles()
	const text = "%w: another program has written over it; stop Snarl, and if tables are missing restore a backup"
	if err != nil {
		return fmt.Errorf(text, journal.ErrFileLost)
	}
	return fmt.Errorf(text+"; what could still be read is saved in %s", journal.ErrFileLost, kept)
}

// clearSideFiles takes the old WAL away from a new file, to which SQLite would apply it and so damage it.
func (g *guard) clearSideFiles() {
	if g.isInPlace(shmSuffix) {
		_ = os.Remove(g.path + shmSuffix) // It holds no data.
	}
	if !g.isInPlace(walSuffix) {
		return
	}
	// Nothing more can be done if these fail.
	if g.readWALHeader() == (walHeader{}) {
		_ = os.Remove(g.path + walSuffix)
	} else {
		_ = os.Rename(g.path+walSuffix, freeName(g.path+".old-wal"))
	}
}

// isInPlace reports whether one of the files that were opened still has its name.
func (g *guard) isInPlace(suffix string) bool {
	found, err := os.Stat(g.path + suffix)
	return err == nil && g.parts[suffix] != nil && os.SameFile(found, g.parts[suffix])
}
