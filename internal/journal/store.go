package journal

import (
	"context"
	"database/sql"
	"fmt"

	codes "modernc.org/sqlite/lib"

	"snarl.example/snarl/internal/words"
)

// A Store holds any number of tables. Several processes may share its file.
type Store struct {
	name string
	db   *sql.DB
	// q is db, or the transaction that this Store is inside.
	q querier
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Close closes the store.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

// Atomically keeps all that do writes through tx, or none of it if do fails.
func (s *Store) Atomically(ctx context.Context, do func(tx *Store) error) error {
	if _, nested := s.q.(*sql.Tx); nested {
		return do(s)
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	if err := do(&Store{name: s.name, db: s.db, q: tx}); err != nil {
		return err
	}
	return s.explain(tx.Commit())
}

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

// Create adds a table with its first state.
func (s *Store) Create(ctx context.Context, table Table, state []byte) (Table, error) {
	err := s.Atomically(ctx, func(tx *Store) error {
		err := tx.q.QueryRowContext(ctx, "INSERT INTO game_tables (name, name_key, system, salt) VALUES ($1, $2, $3, $4) RETURNING id",
			table.Name, words.Fold(table.Name), table.System, table.Salt).Scan(&table.ID)
		if err == nil {
			_, err = tx.q.ExecContext(ctx, "INSERT INTO snapshots (table_id, seq, state) VALUES ($1, 0, $2)", table.ID, string(state))
		}
		return err
	})
	if code(err) == codes.SQLITE_CONSTRAINT {
		return table, fmt.Errorf("there is already a table called %s", table.Name)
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
	found, err := queryAll(ctx, s, scanTable, selectTables+"WHERE name_key = $1", words.Fold(name))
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

func scanTable(rows *sql.Rows) (t Table, err error) {
	err = rows.Scan(&t.ID, &t.Name, &t.System, &t.Salt, &t.Entries)
	return t, err
}

func queryAll[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := s.q.QueryContext(ctx, query, args...)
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
