package journal

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Store holds any number of tables. Several processes may share its database.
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
}

type reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

type querier interface {
	reader
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Close closes the store.
func (s *Store) Close() error { return s.explain(cmp.Or(s.readers.Close(), s.writers.Close())) }

// Ping checks that the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	return s.explain(s.r.QueryRowContext(ctx, "SELECT version FROM snarl_format").Scan(new(int)))
}

func (s *Store) inTransaction() bool {
	_, inside := s.q.(*sql.Tx)
	return inside
}

// Atomically keeps all that do writes through tx, or none of it if do fails.
func (s *Store) Atomically(ctx context.Context, do func(tx *Store) error) error {
	return s.transact(ctx, s.writers, nil, do)
}

// Consistently lets do read the store as it is at one moment, and holds up no writer.
func (s *Store) Consistently(ctx context.Context, do func(tx *Store) error) error {
	return s.transact(ctx, s.readers, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, do)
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
	result, err := s.q.ExecContext(ctx, statement, args...)
	if err != nil {
		return false, s.explain(err)
	}
	rows, err := result.RowsAffected()
	return rows > 0, s.explain(err)
}

// nameKey folds a name that was typed. PostgreSQL takes neither NUL nor broken UTF-8.
func nameKey(name string) string { return strings.ReplaceAll(words.Fold(name), "\x00", "\ufffd") }

// A Table is one game's record in a store.
type Table struct {
	ID     int64  `json:"-"`
	Name   string `json:"name"`
	System string `json:"system"`
	// Entries is how long its journal was when it was looked up.
	Entries int64 `json:"entries"`
	// Salt is a secret for disguising entries' numbers.
	Salt int64 `json:"-"`
}

// ErrNameTaken refuses a second table of one name.
var ErrNameTaken = errors.New("there is already a table")

// Create adds a table with its first state.
func (s *Store) Create(ctx context.Context, table Table, state []byte) (Table, error) {
	err := s.Atomically(ctx, func(tx *Store) error {
		err := tx.q.QueryRowContext(ctx, "INSERT INTO game_tables (name, name_key, system, salt) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id",
			table.Name, words.Fold(table.Name), table.System, table.Salt).Scan(&table.ID)
		if err == nil {
			_, err = tx.q.ExecContext(ctx, "INSERT INTO snapshots (table_id, seq, state) VALUES ($1, 0, $2)", table.ID, string(state))
		}
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		return table, fmt.Errorf("%w called %s", ErrNameTaken, table.Name)
	}
	return table, s.explain(err)
}

const selectTables = `SELECT id, name, system, salt, (SELECT coalesce(max(seq), 0) FROM entries WHERE table_id = id) FROM game_tables `

// Tables lists the tables by name.
func (s *Store) Tables(ctx context.Context) ([]Table, error) {
	return queryAll(ctx, s, scanTable, selectTables+"ORDER BY name_key")
}

// Find looks up a table by its name, in any letter case.
func (s *Store) Find(ctx context.Context, name string) (Table, error) {
	found, err := queryAll(ctx, s, scanTable, selectTables+"WHERE name_key = $1", nameKey(name))
	if err != nil {
		return Table{}, err
	}
	if len(found) == 1 {
		return found[0], nil
	}
	all, err := s.Tables(ctx)
	if err != nil {
		return Table{}, err
	}
	if len(all) == 0 {
		return Table{}, fmt.Errorf("there is no table %s yet; make one with: snarl new NAME", words.Quote(name))
	}
	var names []string
	for _, table := range all {
		names = append(names, table.Name)
	}
	return Table{}, words.Unknown("table", names, name)
}

// FindAll looks up the tables named, or with no names lists them all.
func (s *Store) FindAll(ctx context.Context, names []string) (tables []Table, err error) {
	if len(names) == 0 {
		return s.Tables(ctx)
	}
	for _, name := range names {
		table, err := s.Find(ctx, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(tables, table) {
			tables = append(tables, table)
		}
	}
	return tables, nil
}

// ErrNoTable says that no table has an id.
var ErrNoTable = errors.New("there is no such table")

// ByID looks up a table by its id.
func (s *Store) ByID(ctx context.Context, id int64) (Table, error) {
	found, err := queryAll(ctx, s, scanTable, selectTables+"WHERE id = $1", id)
	if len(found) == 0 {
		return Table{}, cmp.Or(err, ErrNoTable)
	}
	return found[0], nil
}

func scanTable(rows *sql.Rows) (t Table, err error) {
	err = rows.Scan(&t.ID, &t.Name, &t.System, &t.Salt, &t.Entries)
	return t, err
}

func queryAll[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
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
	return all, s.explain(rows.Err())
}
