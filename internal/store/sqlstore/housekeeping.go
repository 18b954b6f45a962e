package sqlstore

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
)

// A deleted table keeps its rows. A purged one keeps only its id, since SQLite would give that to the next
// new table, and old links and buttons would then lead there.
const (
	isInPlay    = "deleted_at IS NULL"
	isNotPurged = "name != ''"
	// deletedIDs is SQL for the ids of the tables that are deleted or purged.
	deletedIDs = "(SELECT id FROM game_tables WHERE deleted_at IS NOT NULL)"
)

// Rename gives a table another name. It may fail with [journal.ErrNameTaken].
func (s *Store) Rename(ctx context.Context, id int64, name string) (journal.Table, error) {
	name = strings.TrimSpace(name)
	if err := journal.CheckName(name); err != nil {
		return journal.Table{}, err
	}
	return s.keepHouse(ctx, id, func(tx *Store) (journal.Table, error) {
		if _, err := tx.ByID(ctx, id); err != nil {
			return journal.Table{}, err
		}
		return tx.putInPlay(ctx, id, name)
	})
}

// Delete takes a table out of play, and frees its name. It returns the table as it was.
func (s *Store) Delete(ctx context.Context, id int64, now time.Time) (journal.Table, error) {
	return s.keepHouse(ctx, id, func(tx *Store) (journal.Table, error) {
		table, err := tx.ByID(ctx, id)
		if err != nil {
			return table, err
		}
		// No name folds to a key with a space in it.
		key := "deleted " + strconv.FormatInt(id, 10)
		const update = "UPDATE game_tables SET deleted_at = $1, name_key = $2 WHERE id = $3"
		_, err = tx.change(ctx, update, now.UnixMilli(), key, id)
		return table, err
	})
}

// Deleted lists the tables that can still be brought back, the latest to go first.
func (s *Store) Deleted(ctx context.Context, now time.Time) ([]journal.Table, error) {
	const condition = "WHERE deleted_at > $1 AND " + isNotPurged + " ORDER BY deleted_at DESC, id DESC"
	return queryAll(ctx, s, scanTable, selectTables+condition, purgeLine(now))
}

// purgeLine is the latest time of deletion that can no longer be taken back.
func purgeLine(now time.Time) int64 { return now.Add(-journal.KeepDeleted).UnixMilli() }

// Undelete brings a deleted table back. If its name has been taken, it gets a number after it.
func (s *Store) Undelete(ctx context.Context, id int64, now time.Time) (journal.Table, error) {
	return s.keepHouse(ctx, id, func(tx *Store) (journal.Table, error) {
		deleted, err := tx.table(ctx, "WHERE id = $1 AND deleted_at > $2 AND "+isNotPurged, id, purgeLine(now))
		if err != nil {
			return deleted, err
		}
		return journal.UnderFreeName(deleted.Name, func(name string) (journal.Table, error) {
			return tx.putInPlay(ctx, id, name)
		})
	})
}

// putInPlay gives a table a name, if no other has it.
func (s *Store) putInPlay(ctx context.Context, id int64, name string) (journal.Table, error) {
	const update = `UPDATE game_tables SET name = $1, name_key = $2, deleted_at = NULL
		WHERE id = $3 AND NOT EXISTS (SELECT 1 FROM game_tables WHERE name_key = $2 AND id != $3)`
	named, err := s.change(ctx, update, name, nameKey(name), id)
	if !named {
		return journal.Table{}, cmp.Or(err, journal.NameTaken(name))
	}
	return s.ByID(ctx, id)
}

// Purge erases the tables that were deleted too long ago to be brought back. If there are none, it writes nothing.
func (s *Store) Purge(ctx context.Context, now time.Time) error {
	const isDue = "WHERE deleted_at <= $1 AND " + isNotPurged
	due, err := queryAll(ctx, s, scanTable, selectTables+isDue, purgeLine(now))
	if err != nil {
		return err
	}
	for _, table := range due {
		_, err := s.keepHouse(ctx, table.ID, func(tx *Store) (journal.Table, error) {
			const blank = "UPDATE game_tables SET name = '', salt = 0, first_state = NULL " + isDue + " AND id = $2"
			stillDue, err := tx.change(ctx, blank, purgeLine(now), table.ID)
			if !stillDue {
				return table, err
			}
			return table, tx.eraseRowsOf(ctx, table.ID)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) eraseRowsOf(ctx context.Context, table int64) error {
	for _, rows := range []string{"entries", "snapshots", "passes", "channels"} {
		if _, err := s.change(ctx, "DELETE FROM "+rows+" WHERE table_id = $1", table); err != nil {
			return err
		}
	}
	return nil
}

// keepHouse makes a change to a table's record in one transaction, and tells other processes.
func (s *Store) keepHouse(
	ctx context.Context, id int64, change func(tx *Store) (journal.Table, error),
) (table journal.Table, err error) {
	attempt := func(tx *Store) (err error) {
		// Writing first locks the row, so that two changes to one table take turns.
		if _, err := tx.change(ctx, "UPDATE game_tables SET salt = salt WHERE id = $1", id); err != nil {
			return err
		}
		table, err = change(tx)
		if err != nil {
			return err
		}
		return tx.explain(tx.announceRecord(ctx, tx.q, id))
	}
	// If another table has just been given the name, the next attempt can see that, and says so or picks another.
	err = s.transactUntilSettled(ctx, attempt)
	return table, err
}
