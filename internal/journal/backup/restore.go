package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

// A Restoring says which of a backup's tables to take.
type Restoring struct {
	// Only names the one table to take.
	Only string
	// As makes a copy of that table, or of a backup's only one, under another name. Its seats then stay behind.
	As string
	// Check is given each table once it is in. If any fails, none is kept.
	Check func(tx journal.Store, table journal.Table) error
}

// Restored is a table as a restore has left it.
type Restored struct {
	journal.Table
	Outcome Outcome `json:"outcome"`
	// NewEntries is how many of its entries the restore has stored.
	NewEntries int64 `json:"new_entries"`
}

// An Outcome is what a restore did with a table.
type Outcome string

// What a restore can do with a table.
const (
	Added Outcome = "added"
	// Updated is for a table that was here, and now has the backup's later entries too.
	Updated Outcome = "updated"
	// PassedOver is for a table that had everything in the backup already.
	PassedOver Outcome = "passed-over"
)

// Restore adds a backup's tables, all or none. A table that is here, and whose journal is the start of the backup's,
// gets the later entries and keeps its own seats. Nothing is ever overwritten: the error is then a [*Clash].
func Restore(ctx context.Context, store journal.Store, from io.Reader, how Restoring) ([]Restored, error) {
	r := &restorer{Restoring: how}
	err := store.Atomically(ctx, func(tx journal.Store) error {
		r.tx = tx
		if err := read(from, func(l line) error { return r.take(ctx, l) }); err != nil {
			return err
		}
		return r.finish()
	})
	if err != nil {
		return nil, r.explain(ctx, store, err)
	}
	var tables []Restored
	for _, a := range r.arrivals {
		tables = append(tables, a.Restored)
	}
	return tables, nil
}

type restorer struct {
	Restoring
	tx journal.Store
	// names are those of all the backup's tables, and arrivals are the ones that were asked for.
	names    []string
	arrivals []*arrival
	// into is the table that lines are for, or nil if it was not asked for.
	into *arrival
	// atFault is the table over which the restore has failed, if it was over one.
	atFault *arrival
}

func (r *restorer) take(ctx context.Context, l line) error {
	if r.into != nil && l.Entry == nil {
		if err := r.into.flush(ctx); err != nil {
			return err
		}
	}
	keeper, keepsSeats := r.tx.(seating.Keeper)
	switch {
	case l.Table != nil:
		return r.begin(ctx, l.Table)
	case r.into == nil:
	case l.Entry != nil:
		return r.into.take(ctx, l.Entry)
	case r.into.Outcome != Added || r.As != "" || !keepsSeats:
	case l.Pass != nil:
		l.Pass.Table = r.into.ID
		return keeper.Regrant(ctx, *l.Pass)
	case l.Channel != nil:
		l.Channel.Table = r.into.ID
		_, err := keeper.Bind(ctx, *l.Channel)
		return err
	}
	return nil
}

func (r *restorer) begin(ctx context.Context, t *tableLine) error {
	r.into = nil
	r.names = append(r.names, t.Name)
	if r.Only != "" && !words.Same(r.Only, t.Name) {
		return nil
	}
	if r.As != "" && len(r.arrivals) > 0 {
		return words.InKey("table", words.Mistake(
			"the backup has several tables; say with --table which is to have the new name",
			"the backup has several tables; say which is to have the new name"))
	}
	r.into = &arrival{source: t}
	r.arrivals = append(r.arrivals, r.into)
	return r.into.place(ctx, r.tx, r.As)
}

// finish says whether what has been read may be kept.
func (r *restorer) finish() error {
	switch {
	case len(r.arrivals) == 0 && r.Only != "":
		return fmt.Errorf("the backup has no table called %s", r.Only)
	case len(r.arrivals) == 0:
		return errors.New("the backup has no table")
	}
	if i := slices.IndexFunc(r.arrivals, (*arrival).clashes); i >= 0 {
		return r.refuse(r.arrivals[i], r.arrivals[i].clash)
	}
	if !slices.ContainsFunc(r.arrivals, (*arrival).isChanged) {
		return r.refuse(r.arrivals[0], nothingNew)
	}
	for _, a := range r.arrivals {
		if !a.isChanged() {
			continue
		}
		if err := r.Check(r.tx, a.Table); err != nil {
			r.atFault = a
			return err
		}
	}
	return nil
}

func (r *restorer) refuse(a *arrival, kind ClashKind) *Clash {
	r.atFault = a
	return &Clash{Kind: kind, Table: a.source.Name, taken: a.Name, isOneOfSeveral: len(r.arrivals) > 1}
}

// explain completes an error, once the store is as it was before.
func (r *restorer) explain(ctx context.Context, store journal.Store, err error) error {
	// Damage here would otherwise be blamed on the backup, or be taken for play.
	if r.atFault != nil && r.atFault.isSameTable {
		_, isDamaged := errors.AsType[*journal.Damage](r.Check(store, r.atFault.Table))
		if isDamaged {
			err = r.refuse(r.atFault, damaged)
		}
	}
	clash, ok := errors.AsType[*Clash](err)
	if !ok {
		return err
	}
	clash.FreeName, err = freeName(ctx, store, clash.taken, r.names)
	if err != nil {
		return err
	}
	return words.InKey("name", clash)
}
