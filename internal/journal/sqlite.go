package journal

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// Format is the version of the schema and of the JSON inside it.
const Format = 1

const schema = `
CREATE TABLE snarl_format (version INTEGER NOT NULL);
CREATE TABLE game_tables (
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL UNIQUE,
	system   TEXT NOT NULL,
	salt     BIGINT NOT NULL
);
CREATE TABLE snapshots (
	table_id INTEGER PRIMARY KEY REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	state    TEXT NOT NULL
);
CREATE TABLE entries (
	table_id INTEGER NOT NULL REFERENCES game_tables (id),
	seq      BIGINT NOT NULL,
	request  TEXT,
	body     TEXT NOT NULL,
	PRIMARY KEY (table_id, seq)
);
CREATE UNIQUE INDEX entries_by_request ON entries (table_id, request) WHERE request IS NOT NULL;
`

// busyWait is how long to wait for another process to finish writing.
const busyWait = 10 * time.Second

// Open opens the SQLite file at path, and makes it and its folder if need be.
func Open(ctx context.Context, path string) (*Store, error) {
	if strings.Contains(path, "://") {
		return nil, errors.New("the database must be the path of a SQLite file, not a URL")
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: that is a folder; name a file in it", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// With synchronous=FULL a commit returns only once it is on disk.
	settings := fmt.Sprintf("?_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(FULL)", busyWait.Milliseconds())
	return open(ctx, path, "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+settings)
}

// OpenScratch opens a store that lives in memory until it is closed.
func OpenScratch(ctx context.Context) (*Store, error) {
	return open(ctx, "scratch table", ":memory:")
}

func open(ctx context.Context, name, source string) (*Store, error) {
	db, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	// SQLite has one writer anyway, and a database in memory is one connection.
	db.SetMaxOpenConns(1)
	s := &Store{name: name, db: db, q: db}
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(s.explain(err), db.Close())
	}
	return s, nil
}

// prepare writes nothing to a file until it knows that the file is empty or ours.
func (s *Store) prepare(ctx context.Context) error {
	if empty, err := s.checkFormat(ctx); err != nil || !empty {
		return err
	}
	if err := s.useWAL(ctx); err != nil {
		return err
	}
	return s.Atomically(ctx, func(tx *Store) error {
		empty, err := tx.checkFormat(ctx) // another process may have been quicker
		if err == nil && empty {
			_, err = tx.q.ExecContext(ctx, fmt.Sprintf("%sINSERT INTO snarl_format VALUES (%d);", schema, Format))
		}
		return err
	})
}

// useWAL retries by itself: SQLite does not wait for the lock that this needs.
func (s *Store) useWAL(ctx context.Context) error {
	for deadline := time.Now().Add(busyWait); ; time.Sleep(5 * time.Millisecond) {
		if _, err := s.q.ExecContext(ctx, "PRAGMA journal_mode=WAL"); code(err) != codes.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
	}
}

func (s *Store) checkFormat(ctx context.Context) (empty bool, err error) {
	var all, ours, version int
	err = s.q.QueryRowContext(ctx, "SELECT count(*), count(*) FILTER (WHERE name = 'snarl_format') FROM sqlite_schema").Scan(&all, &ours)
	switch {
	case err != nil || all == 0:
		return true, err
	case ours == 0:
		return false, errors.New("this is another program's database, so Snarl leaves it alone")
	}
	switch err = s.q.QueryRowContext(ctx, "SELECT version FROM snarl_format").Scan(&version); {
	case err != nil || version < 1:
		return false, Damaged("its format version is missing")
	case version > Format:
		return false, fmt.Errorf("a newer Snarl wrote this file (format %d, and this one reads up to %d); upgrade Snarl to open it", version, Format)
	}
	return false, nil
}

func code(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

// A StoreError is a failure of the database, and no fault of the command that met it.
type StoreError struct {
	Store string
	Err   error
}

func (e *StoreError) Error() string { return e.Store + ": " + e.Err.Error() }
func (e *StoreError) Unwrap() error { return e.Err }

// Damaged is the error for stored data that makes no sense.
func Damaged(format string, args ...any) error {
	return fmt.Errorf("the database is damaged (%s); restore it from a backup", fmt.Sprintf(format, args...))
}

// explain names the file, and puts SQLite's codes in words.
func (s *Store) explain(err error) error {
	if _, explained := errors.AsType[*StoreError](err); err == nil || explained {
		return err
	}
	switch code(err) {
	case codes.SQLITE_NOTADB:
		err = errors.New("this is not a Snarl database, or its start is damaged")
	case codes.SQLITE_CORRUPT:
		err = Damaged("SQLite finds it malformed")
	case codes.SQLITE_BUSY:
		err = errors.New("another program has kept it locked for too long; try again")
	case codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY:
		err = errors.New("the file cannot be opened for writing; check its folder and permissions")
	case codes.SQLITE_FULL:
		err = errors.New("the disk is full")
	}
	return &StoreError{s.name, err}
}
