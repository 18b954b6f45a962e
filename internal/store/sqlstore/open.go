package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/pressly/goose/v3"

	"snarl.example/snarl/internal/journal"
)

// A dialect is what differs between the two databases.
type dialect interface {
	// tablesQuery is SQL that lists the names of the database's tables.
	tablesQuery() string
	// migrations returns what applies the dialect's migrations.
	migrations(db *sql.DB) (*goose.Provider, error)
	// upgrade applies those that a database lacks, though other processes may be trying to as well.
	upgrade(ctx context.Context, s *Store, provider *goose.Provider, found layout) error
	// announce tells other processes of appends, once their transaction commits.
	announce(ctx context.Context, tx querier, stored []*write) error
	// announceRecord does the same for a change to a table that leaves no entry, such as a new name.
	announceRecord(ctx context.Context, tx querier, table int64) error
	watch(ctx context.Context, s *Store, appended func(table, seq int64))
	// now is SQL for the time, in milliseconds.
	now() string
	// explain puts the database's own codes in words.
	explain(err error) error
}

// IsURL reports whether a database is named by a URL, and so is no file.
func IsURL(name string) bool { return strings.Contains(name, "://") }

// Open opens a SQLite file or a PostgreSQL URL, and sets it up if it is new or old.
func Open(ctx context.Context, name string) (*Store, error) {
	if IsURL(name) {
		return openPostgres(ctx, name)
	}
	return openSQLite(ctx, name)
}

func open(ctx context.Context, name string, d dialect, writers, readers *sql.DB) (*Store, error) {
	s := &Store{pools: &pools{name: name, dialect: d, writers: writers, readers: readers}, q: writers}
	s.r = &prepared{db: readers}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	return s, nil
}

// explain names the database.
func (s *Store) explain(err error) error {
	if err == nil || journal.Failed(err) {
		return err
	}
	return &journal.StoreError{Store: s.name, Err: s.dialect.explain(err)}
}
