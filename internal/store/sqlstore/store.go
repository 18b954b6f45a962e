// Package sqlstore keeps tables, seats and channels in SQLite or PostgreSQL.
package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/words"
)

// A Store is a [journal.Store] and a [seating.Keeper]. Several processes may share its database.
type Store struct {
	*pools
	// q writes and r reads. Inside a transaction, both are that.
	q querier
	r reader
}

// pools is what a store shares with its transactions.
type pools struct {
	dialect
	committer
	name             string
	writers, readers *sql.DB
	// copyKept is where the file was copied to before it was upgraded, if it was.
	copyKept string
	// path and guard are set only for a SQLite file that can be written.
	path  string
	guard *guard
	// readAt is set only for a SQLite file that is read without locks.
	readAt *version
	trial  trial
}

type reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

type querier interface {
	reader
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Name is what errors call the store.
func (s *Store) Name() string { return s.name }

// CopyKept returns the path of the copy that was made when this process upgraded the file, or "".
func (s *Store) CopyKept() string { return s.copyKept }

// Path returns where the store's SQLite file really is. It is "" unless there is one, and it can be written.
func (s *Store) Path() string { return s.path }

// Close closes the store. It fails if its file has been lost.
func (s *Store) Close() error {
	_ = s.guard.check() // Closing the guard reports a loss.
	return s.explain(cmp.Or(s.readers.Close(), s.writers.Close(), s.guard.close()))
}

func (s *Store) inTransaction() bool {
	_, inside := s.q.(*sql.Tx)
	return inside
}

// Atomically keeps all that do writes through tx, or none of it if do fails.
func (s *Store) Atomically(ctx context.Context, do func(tx journal.Store) error) error {
	return s.Transact(ctx, func(tx *Store) error { return do(tx) })
}

// Transact is [Store.Atomically] for those who also write seats or channels.
func (s *Store) Transact(ctx context.Context, do func(tx *Store) error) error {
	return s.guarded(func() error { return s.transact(ctx, s.writers, nil, do) })
}

// transactUntilSettled starts over whenever it loses a race, so do must be safe to run again.
func (s *Store) transactUntilSettled(ctx context.Context, do func(tx *Store) error) error {
	err := s.Transact(ctx, do)
	for lostRace(err) && !s.inTransaction() {
		err = s.Transact(ctx, do)
	}
	return err
}

// guarded makes a write, and reports success only if it went to the file that the next process will open.
// Every write must go through here.
func (s *Store) guarded(write func() error) error {
	if s.inTransaction() {
		return write()
	}
	if err := s.guard.check(); err != nil {
		return s.explain(err)
	}
	if err := write(); err != nil {
		return err
	}
	return s.explain(s.guard.check())
}

var atOneMoment = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}

// Consistently lets do read the store as it is at one moment, and holds up no writer.
func (s *Store) Consistently(ctx context.Context, do func(tx journal.Store) error) error {
	return s.transact(ctx, s.readers, atOneMoment, func(tx *Store) error { return do(tx) })
}

func (s *Store) transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, do func(tx *Store) error) error {
	if s.inTransaction() {
		return do(s)
	}
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	if err := do(&Store{pools: s.pools, q: tx, r: tx}); err != nil {
		return err
	}
	return s.explain(tx.Commit())
}

// change runs a statement, and reports whether it touched any row.
func (s *Store) change(ctx context.Context, statement string, args ...any) (bool, error) {
	var result sql.Result
	err := s.guarded(func() (err error) {
		result, err = s.q.ExecContext(ctx, statement, args...)
		return s.explain(err)
	})
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, s.explain(err)
}

// nameKey folds a name that was typed. PostgreSQL takes neither NUL nor broken UTF-8.
func nameKey(name string) string { return strings.ReplaceAll(words.Fold(name), "\x00", "\ufffd") }

func queryAll[T any](
	ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any,
) ([]T, error) {
	rows, err := s.r.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		row, err := scan(rows)
		if err != nil {
			return nil, s.explain(err)
		}
		all = append(all, row)
	}
	if err := s.readAt.requireUnchanged(); err != nil {
		return nil, s.explain(err)
	}
	return all, s.explain(rows.Err())
}
