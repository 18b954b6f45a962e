package sqlstore

import (
	"context"
	"database/sql"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

// Grant stores all the passes or none, each in place of any that its holder has at that table.
func (s *Store) Grant(ctx context.Context, passes ...seating.Pass) error {
	const upsert = `INSERT INTO passes (holder, table_id, name, name_key, gm) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (holder, table_id) DO UPDATE SET name = $3, name_key = $4, gm = $5`
	return s.Transact(ctx, func(tx *Store) error {
		for _, p := range passes {
			_, err := tx.change(ctx, upsert, p.Holder, p.Table, p.Seat.Name, words.Fold(p.Seat.Name), p.Seat.GM)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Regrant stores a pass from a backup. A token leads to only one table. So if its table is still in play under
// another name, it stays there, and if that is deleted, it moves.
func (s *Store) Regrant(ctx context.Context, p seating.Pass) error {
	if !p.IsToken() {
		return s.Grant(ctx, p)
	}
	_, err := s.change(ctx, "DELETE FROM passes WHERE holder = $1 AND table_id IN "+deletedIDs, p.Holder)
	if err != nil {
		return err
	}
	elsewhere, err := s.PassesOf(ctx, p.Holder)
	if err != nil || len(elsewhere) > 0 {
		return err
	}
	return s.Grant(ctx, p)
}

// PassesOf lists a holder's passes.
func (s *Store) PassesOf(ctx context.Context, holder string) ([]seating.Pass, error) {
	return queryAll(ctx, s, scanPass, "SELECT holder, table_id, name, gm FROM passes WHERE holder = $1", holder)
}

// PassesAt lists a table's passes, by name.
func (s *Store) PassesAt(ctx context.Context, table int64) ([]seating.Pass, error) {
	return queryAll(ctx, s, scanPass,
		"SELECT holder, table_id, name, gm FROM passes WHERE table_id = $1 ORDER BY name_key, holder", table)
}

func scanPass(rows *sql.Rows) (p seating.Pass, err error) {
	err = rows.Scan(&p.Holder, &p.Table, &p.Seat.Name, &p.Seat.GM)
	return p, err
}

// RevokeSeat takes back every pass to a seat, and reports whether there were any.
func (s *Store) RevokeSeat(ctx context.Context, table int64, seat rules.Seat) (bool, error) {
	return s.change(ctx, "DELETE FROM passes WHERE table_id = $1 AND name_key = $2 AND gm = $3",
		table, nameKey(seat.Name), seat.GM)
}

// RevokeHolders takes back the passes of all the holders, or of none.
func (s *Store) RevokeHolders(ctx context.Context, holders ...string) error {
	return s.Transact(ctx, func(tx *Store) error {
		for _, holder := range holders {
			if _, err := tx.change(ctx, "DELETE FROM passes WHERE holder = $1", holder); err != nil {
				return err
			}
		}
		return nil
	})
}
