// Package memstore keeps tables in memory, for scenes, tests, and wherever there is no SQL.
// With a [Disk], they outlast the program.
package memstore

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/words"
)

// A Store is a [journal.Store] that is safe for concurrent use. Its zero value is an empty one.
type Store struct {
	// writing is held for a write, or for the whole of a transaction.
	writing sync.Mutex
	// reading guards tables, which is replaced and never changed in place. A table's id is its place plus 1.
	reading sync.Mutex
	tables  []table
	// disk, if there is one, has each write before anyone can read it here.
	disk Disk
}

type table struct {
	journal.Table
	first    []byte
	snapshot journal.Snapshot
	// records only grows, so a reader can go on using a shorter one.
	records []journal.Record
}

// Name is what errors call the store.
func (s *Store) Name() string {
	if s.disk != nil {
		return s.disk.Name()
	}
	return "scratch table"
}

func (s *Store) now() []table {
	s.reading.Lock()
	defer s.reading.Unlock()
	return s.tables
}

// write lets edit change a copy of the tables, and keeps the result unless it fails.
func (s *Store) write(ctx context.Context, edit func([]table) ([]table, error)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	next, err := edit(slices.Clone(s.now()))
	if err != nil {
		return err
	}
	if err := s.save(ctx, next); err != nil {
		return err
	}
	s.reading.Lock()
	defer s.reading.Unlock()
	s.tables = next
	return nil
}

// Atomically keeps all that do writes through tx, or none of it if do fails.
func (s *Store) Atomically(ctx context.Context, do func(tx journal.Store) error) error {
	return s.write(ctx, func(tables []table) ([]table, error) {
		tx := &Store{tables: tables}
		err := do(tx)
		return tx.now(), err
	})
}

// Consistently lets do read the store as it is at one moment.
func (s *Store) Consistently(_ context.Context, do func(tx journal.Store) error) error {
	return do(&Store{tables: s.now()})
}

// Create adds a table.
func (s *Store) Create(
	ctx context.Context, record journal.Table, first []byte, snapshot journal.Snapshot,
) (journal.Table, error) {
	err := s.write(ctx, func(tables []table) ([]table, error) {
		if placeOf(tables, record.Name) >= 0 {
			return nil, journal.NameTaken(record.Name)
		}
		record.ID = int64(len(tables) + 1)
		return append(tables, table{Table: record, first: first, snapshot: snapshot}), nil
	})
	return record, err
}

func placeOf(tables []table, name string) int {
	return slices.IndexFunc(tables, func(t table) bool { return t.isInPlay() && words.Same(t.Name, name) })
}

// Tables lists the tables that are in play, by name.
func (s *Store) Tables(context.Context) (list []journal.Table, _ error) {
	for _, t := range s.now() {
		if t.isInPlay() {
			list = append(list, t.Table)
		}
	}
	slices.SortFunc(list, func(a, b journal.Table) int { return cmp.Compare(words.Fold(a.Name), words.Fold(b.Name)) })
	return list, nil
}

// Named finds a table by its name, in any letter case.
func (s *Store) Named(_ context.Context, name string) (journal.Table, error) {
	tables := s.now()
	if i := placeOf(tables, name); i >= 0 {
		return tables[i].Table, nil
	}
	return journal.Table{}, journal.ErrNoTable
}

// Log returns a table's log.
func (s *Store) Log(record journal.Table) journal.Log { return log{s, record.ID - 1} }
