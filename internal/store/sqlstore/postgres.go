package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"snarl.example/snarl/internal/journal"
)

const (
	postgresConnections = 10
	// listenCheck is how long a silent connection is trusted to be alive.
	listenCheck = 10 * time.Second
)

type postgresDialect struct{ config *pgx.ConnConfig }

func openPostgres(ctx context.Context, url string) (*Store, error) {
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, errors.New("the database must be the path of a SQLite file, or a postgres:// URL")
	}
	config, err := pgx.ParseConfig(url)
	if err != nil { // its own text may hold the password
		return nil, errors.New("the database's URL cannot be read; write it as postgres://USER:PASSWORD@HOST/NAME")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	name := fmt.Sprintf("PostgreSQL database %s on %s", config.Database, config.Host)
	return open(ctx, &pools{name: name, dialect: postgresDialect{config}, writers: db, readers: db})
}

func (postgresDialect) tablesQuery() string {
	return "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
}

func (postgresDialect) migrations(db *sql.DB) (*goose.Provider, error) {
	// A server that finds another migrating looks again each second, for five minutes.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	return newProvider(goose.DialectPostgres, "postgres", db, goose.WithSessionLocker(locker))
}

// Each migration is one transaction, so a process that is killed leaves a database that the next can go on with.
func (postgresDialect) upgrade(ctx context.Context, _ *Store, provider *goose.Provider, _ layout) error {
	_, err := provider.Up(ctx)
	return err
}

// noticeChannel is SQL for the name under which appends are announced. All the schemas of a database share
// those names, and a server that heard of another schema's entry would take its own next one for old news.
const noticeChannel = "'snarl_' || md5(current_schema())"

func (postgresDialect) announce(ctx context.Context, tx querier, stored []*write) error {
	var notice strings.Builder
	for _, w := range stored {
		fmt.Fprintln(&notice, w.table, w.seq)
	}
	_, err := tx.ExecContext(ctx, "SELECT pg_notify("+noticeChannel+", $1)", notice.String())
	return err
}

func (d postgresDialect) announceRecord(ctx context.Context, tx querier, table int64) error {
	return d.announce(ctx, tx, []*write{{place: place{table: table}}})
}

func (d postgresDialect) watch(ctx context.Context, _ *Store, appended func(table, seq int64)) {
	for ctx.Err() == nil {
		if conn, err := pgx.ConnectConfig(ctx, d.config); err == nil {
			listen(ctx, conn, appended)
			_ = conn.Close(ctx) // it is broken already, or no longer wanted
		}
		sleep(ctx, 500*time.Millisecond)
	}
}

// listen returns when the connection is lost.
func listen(ctx context.Context, conn *pgx.Conn, appended func(table, seq int64)) {
	var channel string
	err := conn.QueryRow(ctx, "SELECT "+noticeChannel).Scan(&channel)
	if err == nil {
		_, err = conn.Exec(ctx, "LISTEN "+channel)
	}
	if err == nil {
		appended(0, 0) // anything may have happened while nobody listened
	}
	for err == nil {
		var notice *pgconn.Notification
		within(ctx, func(ctx context.Context) { notice, err = conn.WaitForNotification(ctx) })
		if pgconn.Timeout(err) && ctx.Err() == nil {
			within(ctx, func(ctx context.Context) { err = conn.Ping(ctx) })
		} else if notice != nil {
			for line := range strings.Lines(notice.Payload) {
				var table, seq int64
				_, _ = fmt.Sscan(line, &table, &seq) // a stranger's notice reads as "anything"
				appended(table, seq)
			}
		}
	}
}

func within(ctx context.Context, do func(context.Context)) {
	ctx, cancel := context.WithTimeout(ctx, listenCheck)
	defer cancel()
	do(ctx)
}

func (postgresDialect) explain(err error) error {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return fmt.Errorf("it cannot be reached: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
	switch postgresCode(err) {
	case readOnlyTransaction:
		return fmt.Errorf("%w, since PostgreSQL has it as read-only", journal.ErrReadOnly)
	case diskFull:
		return errDiskFull
	case deadlockDetected:
		return errDeadlock
	}
	return err
}

var errDeadlock = errors.New("someone else was changing the same tables, so nothing was stored; try again")

// These are among PostgreSQL's codes for errors.
const (
	uniqueViolation     = "23505"
	readOnlyTransaction = "25006"
	deadlockDetected    = "40P01"
	diskFull            = "53100"
)

func postgresCode(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

// lostRace reports whether a transaction failed only because another wanted the same key at the same time.
// That cannot happen in SQLite, where writers take turns.
func lostRace(err error) bool {
	return postgresCode(err) == uniqueViolation || errors.Is(err, errDeadlock)
}

func (postgresDialect) now() string { return "(extract(epoch FROM clock_timestamp()) * 1000)::bigint" }
