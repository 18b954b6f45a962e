package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"snarl.example/snarl/internal/journal"
)

// Create adds a table.
func (s *Store) Create(
	ctx context.Context, table journal.Table, first []byte, snapshot journal.Snapshot,
) (journal.Table, error) {
	const insert = `INSERT INTO game_tables (name, name_key, system, salt, first_state) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT DO NOTHING RETURNING id`
	firstState := sql.NullString{String: string(first), Valid: first != nil}
	err := s.Transact(ctx, func(tx *Store) error {
		row := tx.q.QueryRowContext(ctx, insert, table.Name, nameKey(table.Name), table.System, table.Salt, firstState)
		if err := row.Scan(&table.ID); err != nil {
			return err
		}
		_, err := tx.change(ctx, "INSERT INTO snapshots (table_id, seq, state) VALUES ($1, $2, $3)",
			table.ID, snapshot.Seq, string(snapshot.State))
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		return table, journal.NameTaken(table.Name)
	}
	return table, s.explain(err)
}

const selectTables = `SELECT id, name, system, salt, deleted_at,
	(SELECT coalesce(max(seq), 0) FROM entries WHERE table_id = id) FROM game_tables `

func scanTable(rows *sql.Rows) (t journal.Table, err error) {
	var deletedAt sql.NullInt64
	err = rows.Scan(&t.ID, &t.Name, &t.System, &t.Salt, &deletedAt, &t.Entries)
	if deletedAt.Valid {
		t.DeletedAt = time.UnixMilli(deletedAt.Int64).UTC()
	}
	return t, err
}

// Tables lists the tables by name. Like the look-ups below, it passes over those that are deleted.
func (s *Store) Tables(ctx context.Context) ([]journal.Table, error) {
	return queryAll(ctx, s, scanTable, selectTables+"WHERE "+isInPlay+" ORDER BY name_key")
}

// Named finds a table by its name, in any letter case.
func (s *Store) Named(ctx context.Context, name string) (journal.Table, error) {
	return s.table(ctx, "WHERE name_key = $1 AND "+isInPlay, nameKey(name))
}

// ByID finds a table by its id.
func (s *Store) ByID(ctx context.Context, id int64) (journal.Table, error) {
	return s.table(ctx, "WHERE id = $1 AND "+isInPlay, id)
}

func (s *Store) table(ctx context.Context, condition string, args ...any) (journal.Table, error) {
	found, err := queryAll(ctx, s, scanTable, selectTables+condition, args...)
	if len(found) == 0 {
		return journal.Table{}, cmp.Or(err, journal.ErrNoTable)
	}
	return found[0], nil
}
