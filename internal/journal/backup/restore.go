package backup

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/words"
)

const maxLine = 64 << 20

// A Restoring says which of a backup's tables to take.
type Restoring struct {
	// Only names the one table to take.
	Only string
	// As gives that table, or a backup's only one, another name. Its seats then stay behind.
	As string
	// Check is given each table once it is in. If any fails, none is kept.
	Check func(tx journal.Store, table journal.Table) error
}

// Restore adds a backup's tables. It never replaces one.
func Restore(ctx context.Context, store journal.Store, from io.Reader, how Restoring) ([]journal.Table, error) {
	r := &restorer{Restoring: how}
	err := store.Atomically(ctx, func(tx journal.Store) error {
		r.tx = tx
		if err := r.read(ctx, from); err != nil {
			return err
		}
		switch {
		case len(r.tables) == 0 && how.Only != "":
			return errors.New("the backup has no table called " + how.Only)
		case len(r.tables) == 0:
			return errors.New("the backup has no table")
		}
		for _, table := range r.tables {
			if err := how.Check(tx, table); err != nil {
				return err
			}
		}
		return nil
	})
	return r.tables, err
}

type restorer struct {
	Restoring
	tx     journal.Store
	tables []journal.Table
	// into is the table that lines are for, or nil while one is passed over.
	into *journal.Table
	// held are its records that are not stored yet.
	held []journal.Record
}

func (r *restorer) read(ctx context.Context, from io.Reader) error {
	// PowerShell's > writes UTF-16.
	lines := bufio.NewScanner(transform.NewReader(from, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	read, ended := 0, false
	for n := 1; lines.Scan(); n++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		var l line
		err := json.Unmarshal(lines.Bytes(), &l)
		switch {
		case read == 0 && l.Format == 0:
			return words.Mistake("this is not a Snarl backup; for a file of characters, use snarl import",
				"this is not a Snarl backup")
		case l.Format > journal.Format:
			return fmt.Errorf("a newer Snarl wrote this backup (format %d, and this one reads up to %d); "+
				"upgrade Snarl to restore it", l.Format, journal.Format)
		case err != nil:
			return words.Mistake(fmt.Sprintf("line %d: it is damaged or cut off", n),
				"the backup is damaged or cut off")
		case ended || l.End != 0 && l.End != read:
			return fmt.Errorf("line %d: lines have been added to the backup, or lost from it", n)
		}
		read++
		ended = l.End != 0
		if err := r.add(ctx, l); err != nil {
			return words.Frame(fmt.Sprintf("line %d: ", n), err, "")
		}
	}
	if lines.Err() != nil || !ended {
		return cmp.Or(lines.Err(), errors.New("the backup is cut off: it has no last line"))
	}
	return nil
}

func (r *restorer) add(ctx context.Context, l line) error {
	if l.Entry == nil || len(r.held) == page {
		if err := r.flush(ctx); err != nil {
			return err
		}
	}
	keeper, keepsSeats := r.tx.(seating.Keeper)
	switch {
	case l.Table != nil:
		return r.begin(ctx, l.Table)
	case r.into == nil:
	case l.Entry != nil && l.Entry.Seq != r.into.Entries+1:
		return fmt.Errorf("entry %d is missing", r.into.Entries+1)
	case l.Entry != nil:
		r.into.Entries++
		r.held = append(r.held, journal.Record{Seq: l.Entry.Seq, Request: l.Entry.Request, Body: l.Entry.Body})
	case r.As != "" || !keepsSeats:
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

func (r *restorer) flush(ctx context.Context) error {
	if len(r.held) == 0 {
		return nil
	}
	records := r.held
	r.held = nil
	err := r.tx.Log(*r.into).Load(ctx, records)
	if errors.Is(err, journal.ErrHeadMoved) {
		return errors.New("two of the entries before it are for one request")
	}
	return err
}

func (r *restorer) begin(ctx context.Context, t *tableLine) error {
	r.into = nil
	if r.Only != "" && !words.Same(r.Only, t.Name) {
		return nil
	}
	if r.As != "" && len(r.tables) > 0 {
		return words.InKey("table", words.Mistake(
			"the backup has several tables; say with --table which is to have the new name",
			"the backup has several tables; say which is to have the new name"))
	}
	table := journal.Table{Name: cmp.Or(r.As, t.Name), System: t.System, Salt: t.Salt}
	if err := journal.CheckName(table.Name); err != nil {
		return err
	}
	table, err := r.tx.Create(ctx, table, t.First, journal.Snapshot{Seq: t.Seq, State: t.State})
	if errors.Is(err, journal.ErrNameTaken) {
		return words.Frame("", fmt.Errorf("%w; restore it under another name", err), " with --name NAME")
	}
	if err != nil {
		return err
	}
	r.tables = append(r.tables, table)
	r.into = &r.tables[len(r.tables)-1]
	return nil
}
