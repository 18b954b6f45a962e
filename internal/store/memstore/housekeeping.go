package memstore

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
)

func (t table) isInPlay() bool { return t.DeletedAt.IsZero() }

// A purged table keeps only its place, so that its id is not given again.
func (t table) isPurged() bool { return t.Name == "" }

func (t table) canComeBack(now time.Time) bool {
	return !t.isInPlay() && !t.isPurged() && now.Sub(t.DeletedAt) < journal.KeepDeleted
}

// find returns the table with an id, if it is as wanted.
func find(tables []table, id int64, isWanted func(table) bool) (*table, error) {
	if id < 1 || id > int64(len(tables)) || !isWanted(tables[id-1]) {
		return nil, journal.ErrNoTable
	}
	return &tables[id-1], nil
}

// ByID finds a table that is in play.
func (s *Store) ByID(_ context.Context, id int64) (journal.Table, error) {
	t, err := find(s.now(), id, table.isInPlay)
	if err != nil {
		return journal.Table{}, err
	}
	return t.Table, nil
}

// keepHouse lets edit change the table with an id, if it is as wanted.
func (s *Store) keepHouse(
	ctx context.Context, id int64, isWanted func(table) bool, edit func([]table, *table) (journal.Table, error),
) (record journal.Table, err error) {
	err = s.write(ctx, func(tables []table) ([]table, error) {
		t, err := find(tables, id, isWanted)
		if err == nil {
			record, err = edit(tables, t)
		}
		return tables, err
	})
	return record, err
}

// putInPlay gives a table a name, if no other has it.
func (t *table) putInPlay(tables []table, name string) (journal.Table, error) {
	if i := placeOf(tables, name); i >= 0 && tables[i].ID != t.ID {
		return journal.Table{}, journal.NameTaken(name)
	}
	t.Name, t.DeletedAt = name, time.Time{}
	return t.Table, nil
}

// Rename gives a table another name.
func (s *Store) Rename(ctx context.Context, id int64, name string) (journal.Table, error) {
	name = strings.TrimSpace(name)
	if err := journal.CheckName(name); err != nil {
		return journal.Table{}, err
	}
	return s.keepHouse(ctx, id, table.isInPlay, func(tables []table, t *table) (journal.Table, error) {
		return t.putInPlay(tables, name)
	})
}

// Delete takes a table out of play, and returns it as it was.
func (s *Store) Delete(ctx context.Context, id int64, now time.Time) (journal.Table, error) {
	return s.keepHouse(ctx, id, table.isInPlay, func(_ []table, t *table) (journal.Table, error) {
		before := t.Table
		t.DeletedAt = now.UTC()
		return before, nil
	})
}

// Deleted lists the tables that can still be brought back, the latest to go first.
func (s *Store) Deleted(_ context.Context, now time.Time) (list []journal.Table, _ error) {
	for _, t := range s.now() {
		if t.canComeBack(now) {
			list = append(list, t.Table)
		}
	}
	slices.SortFunc(list, func(a, b journal.Table) int {
		return cmp.Or(b.DeletedAt.Compare(a.DeletedAt), cmp.Compare(b.ID, a.ID))
	})
	return list, nil
}

// Undelete brings a deleted table back.
func (s *Store) Undelete(ctx context.Context, id int64, now time.Time) (journal.Table, error) {
	canComeBack := func(t table) bool { return t.canComeBack(now) }
	return s.keepHouse(ctx, id, canComeBack, func(tables []table, t *table) (journal.Table, error) {
		return journal.UnderFreeName(t.Name, func(name string) (journal.Table, error) {
			return t.putInPlay(tables, name)
		})
	})
}

// Purge erases the tables that were deleted too long ago to be brought back.
func (s *Store) Purge(ctx context.Context, now time.Time) error {
	return s.write(ctx, func(tables []table) ([]table, error) {
		for i, t := range tables {
			if !t.isInPlay() && !t.canComeBack(now) {
				tables[i] = table{Table: journal.Table{ID: t.ID, DeletedAt: t.DeletedAt}}
			}
		}
		return tables, nil
	})
}
