package backup

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"snarl.example/snarl/internal/journal"
)

var errRequestTwice = errors.New("two of the entries before it are for one request")

// An arrival is one of a backup's tables on its way into a store.
type arrival struct {
	Restored
	source *tableLine
	log    journal.Log
	// isSameTable is set if the store has this very table already, at whatever point in its journal.
	isSameTable bool
	// clash is set once it is known that the table cannot be taken.
	clash ClashKind
	// upgradedApart is set once the backup has an upgrade at a point where the table here has something else.
	upgradedApart bool
	// last is the number of the last entry read, and held are those that are not stored or compared yet.
	last int64
	held []journal.Record
}

func (a *arrival) clashes() bool   { return a.clash != "" }
func (a *arrival) isChanged() bool { return a.Outcome != PassedOver }

// place finds the table that the entries are for, or makes it. A copy is always made.
func (a *arrival) place(ctx context.Context, tx journal.Store, copyName string) error {
	name := cmp.Or(copyName, a.source.Name)
	if err := journal.CheckName(name); err != nil {
		return err
	}
	here, err := tx.Named(ctx, name)
	if errors.Is(err, journal.ErrNoTable) {
		return a.create(ctx, tx, name)
	}
	if err != nil {
		return err
	}
	a.Table, a.log, a.Outcome = here, tx.Log(here), PassedOver
	if copyName != "" {
		a.clash = nameTaken
		return nil
	}
	first, err := journal.Read(tx, here).First(ctx)
	if err != nil {
		return err
	}
	a.isSameTable = here.System == a.source.System && here.Salt == a.source.Salt && sameJSON(first, a.source.first())
	if !a.isSameTable {
		a.clash = anotherTable
	}
	return nil
}

func (a *arrival) create(ctx context.Context, tx journal.Store, name string) error {
	table := journal.Table{Name: name, System: a.source.System, Salt: a.source.Salt}
	table, err := tx.Create(ctx, table, a.source.First, journal.Snapshot{Seq: a.source.Seq, State: a.source.State})
	if errors.Is(err, journal.ErrNameTaken) { // Someone has made one just now.
		a.Name, a.clash = name, nameTaken
		return nil
	}
	if err != nil {
		return err
	}
	a.Table, a.log, a.Outcome = table, tx.Log(table), Added
	return nil
}

func (a *arrival) take(ctx context.Context, e *entryLine) error {
	if e.Seq != a.last+1 {
		return fmt.Errorf("entry %d is missing", a.last+1)
	}
	a.last = e.Seq
	a.held = append(a.held, journal.Record{Seq: e.Seq, Request: e.Request, Body: e.Body})
	if len(a.held) == page {
		return a.flush(ctx)
	}
	return nil
}

func (a *arrival) flush(ctx context.Context) error {
	records := a.held
	a.held = nil
	switch {
	case len(records) == 0 || a.clashes():
		return nil
	case a.isSameTable:
		return a.merge(ctx, records)
	}
	err := a.log.Load(ctx, records)
	if errors.Is(err, journal.ErrHeadMoved) {
		return errRequestTwice
	}
	a.Entries, a.NewEntries = a.last, a.last
	return err
}

// merge compares the records that the table has already, and appends the rest.
func (a *arrival) merge(ctx context.Context, records []journal.Record) error {
	here, err := a.log.Between(ctx, records[0].Seq-1, a.last)
	if err != nil {
		return err
	}
	for i, record := range records {
		switch {
		case a.clashes():
			return nil
		case a.upgradedApart:
			a.part(record)
		case i < len(here):
			a.compare(here[i], record)
		default:
			if err := a.append(ctx, record); err != nil {
				return err
			}
		}
	}
	return nil
}

// append stores a record as a command would. So it loses to one that is quicker, and other processes hear of it.
func (a *arrival) append(ctx context.Context, record journal.Record) error {
	var snapshot []byte
	if record.Seq == a.source.Seq {
		snapshot = a.source.State
	}
	err := a.log.Append(ctx, record, snapshot)
	if errors.Is(err, journal.ErrHeadMoved) {
		return a.compareWithWinner(ctx, record)
	}
	if err != nil {
		return err
	}
	a.Outcome, a.Entries = Updated, max(a.Entries, record.Seq)
	a.NewEntries++
	return nil
}

// compareWithWinner is for a record whose place has just been taken, by a command or by another restore.
func (a *arrival) compareWithWinner(ctx context.Context, record journal.Record) error {
	winner, err := a.log.Between(ctx, record.Seq-1, record.Seq)
	if len(winner) == 0 {
		return cmp.Or(err, errRequestTwice)
	}
	a.Entries = max(a.Entries, record.Seq)
	a.compare(winner[0], record)
	return nil
}

func (a *arrival) compare(here, record journal.Record) {
	if !sameJSON(here.Body, record.Body) && !sameUpgrade(here, record) {
		a.part(record)
	}
}

// part is for a record that the table here can never have. Only an upgrade can be left out with no loss.
func (a *arrival) part(record journal.Record) {
	a.upgradedApart = changesOfUpgrade(record) != nil
	if !a.upgradedApart {
		a.clash = bothMovedOn
	}
}

// sameUpgrade reports whether two records are one upgrade, which each side has made at a time of its own.
// They leave the same state, so whatever follows one can follow the other.
func sameUpgrade(one, other journal.Record) bool {
	changes := changesOfUpgrade(one)
	return changes != nil && sameJSON(changes, changesOfUpgrade(other))
}

// changesOfUpgrade is nil for any other entry.
func changesOfUpgrade(record journal.Record) json.RawMessage {
	var entry struct {
		Status  journal.Status  `json:"status"`
		Changes json.RawMessage `json:"changes"`
	}
	if err := json.Unmarshal(record.Body, &entry); err != nil || entry.Status != journal.Upgraded {
		return nil
	}
	return entry.Changes
}

// sameJSON compares values, whatever their spacing, their escapes and the order of their keys.
func sameJSON(one, other []byte) bool {
	if bytes.Equal(one, other) {
		return true
	}
	document, err := journal.ParseDocument(one)
	return err == nil && document.Holds(journal.Change{New: other})
}
