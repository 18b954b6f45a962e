package journal

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// Format is the version of the schema and of the JSON inside it.
const Format = 1

// schema takes the dialect's way to number rows.
const schema = `
CREATE TABLE snarl_format (version INTEGER NOT NULL);
CREATE TABLE game_tables (
	id       %s PRIMARY KEY,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL UNIQUE,
	system   TEXT NOT NULL,
	salt     BIGINT NOT NULL
);
CREATE TABLE snapshots (
	table_id BIGINT PRIMARY KEY REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	state    TEXT NOT NULL
);
CREATE TABLE entries (
	table_id BIGINT NOT NULL REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	request  TEXT,
	body     TEXT NOT NULL,
	PRIMARY KEY (table_id, seq)
);
CREATE UNIQUE INDEX entries_by_request ON entries (table_id, request) WHERE request IS NOT NULL;
CREATE TABLE passes (
	holder   TEXT NOT NULL,
	table_id BIGINT NOT NULL,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL,
	gm       BOOLEAN NOT NULL,
	PRIMARY KEY (holder, table_id)
);
CREATE INDEX passes_by_table ON passes (table_id);
CREATE TABLE channels (
	id       TEXT PRIMARY KEY,
	table_id BIGINT NOT NULL REFERENCES game_tables (id),
	posted   TEXT NOT NULL
);
CREATE TABLE leases (
	name    TEXT PRIMARY KEY,
	holder  TEXT NOT NULL,
	expires BIGINT NOT NULL
);
`

// A dialect is what differs between the two databases.
type dialect interface {
	// counts returns how many tables the database has, and whether one of them gives Snarl's format.
	counts(ctx context.Context, q querier) (all, ours int, err error)
	// create lays the schema out in an empty database, unless another process is quicker.
	create(ctx context.Context, s *Store) error
	// announce tells other processes of appends, once their transaction commits.
	announce(ctx context.Context, tx querier, stored []*write) error
	watch(ctx context.Context, s *Store, appended func(table, seq int64))
	// now is SQL for the time, in milliseconds.
	now() string
	// explain puts the database's own codes in words.
	explain(err error) error
}

// IsURL reports whether a database is named by a URL, and so is no file.
func IsURL(name string) bool { return strings.Contains(name, "://") }

// Open opens a SQLite file or a PostgreSQL URL, and sets it up if it is new.
func Open(ctx context.Context, name string) (*Store, error) {
	if IsURL(name) {
		return openPostgres(ctx, name)
	}
	return openSQLite(ctx, name)
}

// open writes nothing to a database until it knows that it is empty or ours.
func open(ctx context.Context, name string, d dialect, writers, readers *sql.DB) (*Store, error) {
	s := &Store{pools: &pools{name: name, dialect: d, writers: writers, readers: readers}, q: writers}
	s.r = &prepared{db: readers}
	empty, err := s.checkFormat(ctx)
	if err == nil && empty {
		err = d.create(ctx, s)
	}
	if err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	return s, nil
}

// layOut is for a transaction that keeps other processes out.
func (s *Store) layOut(ctx context.Context, serial string) error {
	empty, err := s.checkFormat(ctx)
	if err == nil && empty {
		_, err = s.q.ExecContext(ctx, fmt.Sprintf(schema+"INSERT INTO snarl_format VALUES (%d);", serial, Format))
	}
	return err
}

func (s *Store) checkFormat(ctx context.Context) (empty bool, err error) {
	all, ours, err := s.counts(ctx, s.q)
	switch {
	case err != nil || all == 0:
		return true, err
	case ours == 0:
		return false, errors.New("this is another program's database, so Snarl leaves it alone")
	}
	var version int
	switch err = s.q.QueryRowContext(ctx, "SELECT version FROM snarl_format").Scan(&version); {
	case err != nil || version < 1:
		return false, damaged("its format version is missing")
	case version > Format:
		return false, fmt.Errorf("a newer Snarl wrote this file (format %d, and this one reads up to %d); upgrade Snarl to open it", version, Format)
	}
	return false, nil
}

// A StoreError is a failure of the database, and no fault of the command that met it.
type StoreError struct {
	Store string
	Err   error
}

func (e *StoreError) Error() string { return e.Store + ": " + e.Err.Error() }
func (e *StoreError) Unwrap() error { return e.Err }

// Failed reports whether an error is a [StoreError].
func Failed(err error) bool {
	_, failed := errors.AsType[*StoreError](err)
	return failed
}

// Damage is stored data that makes no sense.
type Damage struct{ Cause string }

func (d *Damage) Error() string {
	return fmt.Sprintf("the database is damaged (%s); restore it from a backup", d.Cause)
}

func damaged(format string, args ...any) error { return &Damage{fmt.Sprintf(format, args...)} }

// explain names the database.
func (s *Store) explain(err error) error {
	if err == nil || Failed(err) {
		return err
	}
	return &StoreError{s.name, s.dialect.explain(err)}
}
