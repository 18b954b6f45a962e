package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"snarl.example/snarl/internal/journal"
)

const (
	// busyWait is how long to wait for another process to finish writing.
	busyWait = 10 * time.Second
	// pollEvery is how soon another process's entry is noticed.
	pollEvery = 200 * time.Millisecond
	// privateMode is for a file that holds every secret.
	privateMode = 0o600
)

var (
	errCannotOpen = errors.New("the file cannot be opened; check the permissions of it, its folder and its -wal file")
	errDiskFailed = errors.New("the disk failed a read or a write")
)

type sqliteDialect struct {
	// readOnly says why nothing can be written, if the file was opened only for reading.
	readOnly error
}

func openSQLite(ctx context.Context, name string) (*Store, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: that is a folder; name a file in it", name)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return nil, err
	}
	path, err := realPath(name)
	if err != nil {
		return nil, err
	}
	exists := statOrNil(path) != nil
	switch reason := whyUnwritable(path); {
	case reason != nil && exists:
		return openToRead(ctx, name, path, reason)
	case reason != nil:
		return nil, fmt.Errorf("%s: the database cannot be made, since %w", name, reason)
	case !exists:
		createPrivate(path)
	}
	s, err := openToWrite(ctx, name, path)
	failure, failed := errors.AsType[*journal.StoreError](err)
	if !failed || !exists || !isDiskFault(failure.Err) {
		return s, err
	}
	// Even reading makes files beside the database, for which a full disk has no room.
	if isOnFullDisk(path) {
		return openToRead(ctx, name, path, errDiskFull)
	}
	return openToRead(ctx, name, path, failure.Err)
}

// createPrivate makes an empty file that only its owner can read. SQLite gives its other files the same mode.
func createPrivate(path string) {
	// If this fails then so does SQLite, and its error is the one that is explained.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, privateMode)
	if err == nil {
		_ = file.Close()
	}
}

// realPath follows links, since SQLite keeps its other files beside the real one.
func realPath(name string) (string, error) {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	return filepath.Abs(name)
}

func openToWrite(ctx context.Context, name, path string) (*Store, error) {
	source, g := sqliteSource(path), &guard{path: path}
	return open(ctx, &pools{
		name: name, path: path, dialect: sqliteDialect{}, guard: g,
		writers: guardedPool(source+"&_txlock=immediate&_pragma=cache_size(-4000)", 1, g),
		readers: guardedPool(source, 4, g),
	})
}

func sqliteSource(path string) string {
	file := (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	// With synchronous=FULL a commit returns only once it is on disk. On macOS that also takes fullfsync,
	// since a plain fsync there leaves the data in the drive's cache. Other systems ignore it.
	const durable = "_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=checkpoint_fullfsync(ON)"
	return fmt.Sprintf("file:%s?_pragma=busy_timeout(%d)&%s", file, busyWait.Milliseconds(), durable)
}

// OpenScratch opens a store that lives in memory until it is closed, for a server that needs seats too.
func OpenScratch(ctx context.Context) (*Store, error) {
	db := sqlitePool(":memory:") // each connection would be a database of its own
	return open(ctx, &pools{name: "scratch table", dialect: sqliteDialect{}, writers: db, readers: db})
}

// sqlitePool has one connection, and no guard.
func sqlitePool(source string) *sql.DB { return guardedPool(source, 1, nil) }

func guardedPool(source string, size int, g *guard) *sql.DB {
	connector, _ := sqlite.NewConnector(source) // It fails only for options that it cannot read, and these are ours.
	db := sql.OpenDB(guardedConnector{connector, g})
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

func (sqliteDialect) tablesQuery() string {
	return "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name != 'sqlite_sequence'"
}

func (sqliteDialect) migrations(db *sql.DB) (*goose.Provider, error) {
	// This option keeps goose from beginning transactions, since upgrade holds one around them all.
	return newProvider(goose.DialectSQLite3, "sqlite", db, goose.WithIsolateDDL(true))
}

// upgrade copies and migrates a file in one transaction. So of several processes only the first does either,
// the copy misses no entry, and the file has had every migration or none.
func (sqliteDialect) upgrade(ctx context.Context, s *Store, provider *goose.Provider, found layout) error {
	if found.format == 0 {
		if err := useWAL(ctx, s.writers); err != nil {
			return err
		}
	}
	// goose takes a pool and not a transaction, so the transaction is begun on the pool's only connection.
	// An interrupted statement would make the pool replace that.
	ctx = context.WithoutCancel(ctx)
	if _, err := s.writers.ExecContext(ctx, "BEGIN IMMEDIATE"); err != nil {
		return err
	}
	locked := &Store{pools: s.pools, q: s.writers, r: s.writers}
	if err := locked.copyAndMigrate(ctx, provider); err != nil {
		_, _ = s.writers.ExecContext(ctx, "ROLLBACK") // Closing the store would do it too.
		return err
	}
	_, err := s.writers.ExecContext(ctx, "COMMIT")
	return err
}

func (s *Store) copyAndMigrate(ctx context.Context, provider *goose.Provider) error {
	found, err := s.inspect(ctx, provider)
	if err != nil || found.current {
		return err
	}
	if found.format > 0 {
		if err := s.keepCopy(ctx, found.format); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	if err != nil && s.copyKept != "" {
		_ = os.Remove(s.copyKept) // The file stays as it was, and a server that restarts must not fill the disk.
	}
	return err
}

// useWAL lets a file be read while it is written. The file remembers that.
func useWAL(ctx context.Context, db *sql.DB) error {
	// SQLite does not wait for the lock that this needs.
	deadline := time.Now().Add(busyWait)
	for {
		_, err := db.ExecContext(ctx, "PRAGMA journal_mode=WAL")
		if code(err) != codes.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
		sleep(ctx, 5*time.Millisecond)
	}
}

func (sqliteDialect) announce(context.Context, querier, []*write) error { return nil }

func (sqliteDialect) announceRecord(ctx context.Context, tx querier, _ int64) error {
	_, err := tx.ExecContext(ctx, "UPDATE housekeeping SET changes = changes + 1")
	return err
}

// watch looks for new rows. There is one writer at a time, so they come in order.
func (sqliteDialect) watch(ctx context.Context, s *Store, appended func(table, seq int64)) {
	last, knownChanges := int64(0), int64(-1)
	for ; ctx.Err() == nil; sleep(ctx, pollEvery) {
		var changes, newest int64
		const query = "SELECT changes, (SELECT coalesce(max(rowid), 0) FROM entries) FROM housekeeping"
		err := s.r.QueryRowContext(ctx, query).Scan(&changes, &newest)
		if err != nil {
			continue
		}
		// A purge frees the numbers of rows for use again, so after any housekeeping the watch starts afresh.
		if changes != knownChanges {
			last, knownChanges = newest, changes
			appended(0, 0)
		}
		if newest == last {
			continue
		}
		// What cannot be read now is found by the next look.
		found, _ := queryAll(ctx, s, func(rows *sql.Rows) (row [3]int64, err error) {
			err = rows.Scan(&row[0], &row[1], &row[2])
			return row, err
		}, "SELECT rowid, table_id, seq FROM entries WHERE rowid > $1 ORDER BY rowid", last)
		for _, row := range found {
			last = row[0]
			appended(row[1], row[2])
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func code(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

func (d sqliteDialect) explain(err error) error {
	switch code(err) {
	case codes.SQLITE_NOTADB:
		return errors.New("this is not a Snarl database, or its start is damaged")
	case codes.SQLITE_CORRUPT:
		return journal.Damaged("SQLite finds it malformed")
	case codes.SQLITE_BUSY:
		return errors.New("another program has kept it locked for too long; try again")
	case codes.SQLITE_READONLY:
		return cmp.Or(d.readOnly, errCannotOpen)
	case codes.SQLITE_CANTOPEN:
		return errCannotOpen
	case codes.SQLITE_FULL:
		return errDiskFull
	case codes.SQLITE_IOERR:
		return errDiskFailed
	}
	return err
}

// isDiskFault reports whether an error that has been explained is the fault of the place where the data is kept.
func isDiskFault(cause error) bool {
	return errors.Is(cause, errDiskFull) || errors.Is(cause, errDiskFailed) || errors.Is(cause, errCannotOpen)
}

func (sqliteDialect) now() string { return "CAST(unixepoch('subsec') * 1000 AS INTEGER)" }
