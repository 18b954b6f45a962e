package sqlstore

import (
	"cmp"
	"context"
	"fmt"
	"os"
)

// keepCopy copies a SQLite file before it is upgraded, since an older Snarl cannot open it afterwards.
func (s *Store) keepCopy(ctx context.Context, format int) error {
	// The transaction writes nothing. It keeps other processes from upgrading or copying the file meanwhile.
	err := s.Transact(ctx, func(tx *Store) error {
		found, err := tx.inspect(ctx)
		if err != nil || found.format != format {
			return err
		}
		tables, err := tx.countTables(ctx)
		if err != nil || tables == 0 { // There is nothing to lose in a file that another process is just setting up.
			return err
		}
		return s.copyTo(ctx, freeName(fmt.Sprintf("%s.format-%d", s.name, format)))
	})
	if err != nil {
		cause := s.dialect.explain(err)
		return fmt.Errorf("it needs an upgrade, but is as it was, since no copy could be kept beside it: %s", cause.Error())
	}
	return nil
}

func (s *Store) countTables(ctx context.Context) (n int, err error) {
	err = s.r.QueryRowContext(ctx, "SELECT count(*) FROM game_tables").Scan(&n)
	return n, err
}

// freeName numbers a name if it is taken, so that no earlier copy is lost.
func freeName(stem string) string {
	name := stem + ".bak"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s.%d.bak", stem, n)
	}
}

// copyTo gives the copy its name only once it is whole and on disk.
func (s *Store) copyTo(ctx context.Context, path string) error {
	original, err := os.Stat(s.name)
	if err != nil {
		return err
	}
	partial := s.name + ".copying"
	// A process that was killed may have left one, with its journal.
	_ = os.Remove(partial + "-journal")
	file, err := os.OpenFile(partial, os.O_RDWR|os.O_CREATE|os.O_TRUNC, original.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = s.readers.ExecContext(ctx, "VACUUM INTO $1", partial)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial) // The first error says more.
		return err
	}
	s.copyKept = path
	return nil
}
