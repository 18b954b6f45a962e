package memstore

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"snarl.example/snarl/internal/journal"
)

// A Disk keeps items for good, as a browser's IndexedDB does. Only one store may write to it at a time.
type Disk interface {
	// Name is what errors call the disk.
	Name() string
	// ReadAll returns every item, in the order of their tables and then of their numbers.
	ReadAll(ctx context.Context) ([]Item, error)
	// Write keeps all the items or none, each in place of any at its place. One with no data removes what is there.
	Write(ctx context.Context, items []Item) error
}

// An Item is one piece of a table. Its number is that of an entry, or one of those below.
// These numbers, and the JSON names of a head, are the stored format.
type Item struct {
	Table, Number int64
	// Request is set only for an entry.
	Request string
	Data    []byte
}

const (
	headNumber     = -2
	firstNumber    = -1
	snapshotNumber = 0
)

// A head is all that is stored of a table but its states and its entries.
type head struct {
	// Format is that of the last Snarl that wrote the head.
	Format      int       `json:"format"`
	Name        string    `json:"name"`
	System      string    `json:"system"`
	Salt        int64     `json:"salt,string"`
	DeletedAt   time.Time `json:"deleted_at,omitzero"`
	SnapshotSeq int64     `json:"snapshot_seq"`
}

func (t table) head() head {
	return head{journal.Format, t.Name, t.System, t.Salt, t.DeletedAt, t.snapshot.Seq}
}

// Open reads a disk's tables into memory. A write to the store then succeeds only once the disk has it.
func Open(ctx context.Context, disk Disk) (*Store, error) {
	s := &Store{disk: disk}
	items, err := disk.ReadAll(ctx)
	for i := 0; i < len(items) && err == nil; i++ {
		err = s.load(items[i])
	}
	if err != nil {
		return nil, &journal.StoreError{Store: disk.Name(), Err: err}
	}
	return s, nil
}

func (s *Store) load(item Item) error {
	if item.Number == headNumber {
		return s.loadHead(item)
	}
	if item.Table < 1 || item.Table != int64(len(s.tables)) {
		return journal.Damaged("table %d has no name", item.Table)
	}
	t := &s.tables[item.Table-1]
	switch item.Number {
	case firstNumber:
		t.first = item.Data
	case snapshotNumber:
		t.snapshot.State = item.Data
	default:
		// A gap is left for the journal to find, so that it does not keep the other tables from opening.
		t.records = append(t.records, journal.Record{Seq: item.Number, Request: item.Request, Body: item.Data})
		t.Entries++
	}
	return nil
}

func (s *Store) loadHead(item Item) error {
	var h head
	err := json.Unmarshal(item.Data, &h)
	if h.Format > journal.Format {
		return fmt.Errorf("a newer Snarl has stored these tables (format %d, and this one reads up to %d)",
			h.Format, journal.Format)
	}
	if err != nil || item.Table != int64(len(s.tables)+1) {
		return journal.Damaged("table %d cannot be read", item.Table)
	}
	record := journal.Table{ID: item.Table, Name: h.Name, System: h.System, Salt: h.Salt, DeletedAt: h.DeletedAt}
	s.tables = append(s.tables, table{Table: record, snapshot: journal.Snapshot{Seq: h.SnapshotSeq}})
	return nil
}

// save writes to the disk whatever differs in the next tables. The caller holds the writing lock.
func (s *Store) save(ctx context.Context, next []table) error {
	if s.disk == nil {
		return nil
	}
	// A new table is compared with an empty one.
	present := make([]table, len(next))
	copy(present, s.now())
	var items []Item
	for i := range next {
		items = append(items, differences(present[i], next[i])...)
	}
	if len(items) == 0 {
		return nil
	}
	if err := s.disk.Write(ctx, items); err != nil {
		return &journal.StoreError{Store: s.disk.Name(), Err: err}
	}
	return nil
}

func differences(before, after table) (items []Item) {
	if before.head() != after.head() {
		text, _ := json.Marshal(after.head()) // A head can always be written.
		items = append(items, Item{Table: after.ID, Number: headNumber, Data: text})
	}
	if !bytes.Equal(before.first, after.first) {
		items = append(items, Item{Table: after.ID, Number: firstNumber, Data: after.first})
	}
	if !bytes.Equal(before.snapshot.State, after.snapshot.State) {
		items = append(items, Item{Table: after.ID, Number: snapshotNumber, Data: after.snapshot.State})
	}
	// Records are only ever added, until a purge erases them all.
	common := min(len(before.records), len(after.records))
	for _, added := range after.records[common:] {
		items = append(items, Item{after.ID, added.Seq, added.Request, added.Body})
	}
	for _, erased := range before.records[common:] {
		items = append(items, Item{Table: after.ID, Number: erased.Seq})
	}
	return items
}
