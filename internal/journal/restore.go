package journal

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
)

// A Restoring says which of a backup's tables to take.
type Restoring struct {
	// Only names one table. As gives that, or a backup's only table, another name, and then its seats stay behind.
	Only, As string
	// Check is given each table once it is in. If any fails, none is kept.
	Check func(tx *Store, table Table) error
}

// Restore adds a backup's tables. It never replaces one.
func (s *Store) Restore(ctx context.Context, from io.Reader, how Restoring) (tables []Table, err error) {
	err = s.Atomically(ctx, func(tx *Store) error {
		r := &restorer{Restoring: how, tx: tx}
		if err := r.read(ctx, from); err != nil {
			return err
		}
		if tables = r.tables; len(tables) == 0 {
			return errors.New(strings.TrimSuffix("the backup has no table called "+how.Only, " called "))
		}
		for _, table := range tables {
			if err := how.Check(tx, table); err != nil {
				return err
			}
		}
		return nil
	})
	return tables, err
}

type restorer struct {
	Restoring
	tx     *Store
	tables []Table
	// into is the table that lines are for, or nil while one is passed over.
	into *Table
}

func (r *restorer) read(ctx context.Context, from io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(from, unicode.BOMOverride(transform.Nop))) // PowerShell's > writes UTF-16
	lines.Buffer(nil, maxBackupLine)
	read, ended := 0, false
	for n := 1; lines.Scan(); n++ {
		var l backupLine
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		switch err := json.Unmarshal(lines.Bytes(), &l); {
		case read == 0 && l.Format == 0:
			return errors.New("this is not a Snarl backup; for a file of characters, use snarl import")
		case l.Format > Format:
			return fmt.Errorf("a newer Snarl wrote this backup (format %d, and this one reads up to %d); upgrade Snarl to restore it", l.Format, Format)
		case err != nil:
			return fmt.Errorf("line %d: it is damaged or cut off", n)
		case ended || l.End != 0 && l.End != read:
			return fmt.Errorf("line %d: lines have been added to the backup, or lost from it", n)
		}
		if read, ended = read+1, l.End != 0; !ended {
			if err := r.add(ctx, l); err != nil {
				return fmt.Errorf("line %d: %w", n, err)
			}
		}
	}
	if lines.Err() != nil || !ended {
		return cmp.Or(lines.Err(), errors.New("the backup is cut off: it has no last line"))
	}
	return nil
}

func (r *restorer) add(ctx context.Context, l backupLine) (err error) {
	switch {
	case l.Table != nil:
		return r.begin(ctx, l.Table)
	case r.into == nil:
	case l.Entry != nil && l.Entry.Seq != r.into.Entries+1:
		return fmt.Errorf("entry %d is missing", r.into.Entries+1)
	case l.Entry != nil:
		r.into.Entries++
		_, err = r.tx.change(ctx, "INSERT INTO entries (table_id, seq, request, body) VALUES ($1, $2, $3, $4)", r.into.ID, l.Entry.Seq, l.Entry.Request, string(l.Entry.Body))
	case r.As != "":
	case l.Pass != nil:
		l.Pass.Table = r.into.ID
		err = r.tx.Grant(ctx, *l.Pass)
	case l.Channel != nil:
		l.Channel.Table = r.into.ID
		_, err = r.tx.Bind(ctx, *l.Channel)
	}
	return err
}

func (r *restorer) begin(ctx context.Context, t *backupTable) error {
	if r.into = nil; r.Only != "" && nameKey(r.Only) != nameKey(t.Name) {
		return nil
	}
	if r.As != "" && len(r.tables) > 0 {
		return errors.New("the backup has several tables; say with --table which is to have the new name")
	}
	table, err := r.tx.Create(ctx, Table{Name: cmp.Or(r.As, t.Name), System: t.System, Salt: t.Salt}, t.State)
	if errors.Is(err, ErrNameTaken) {
		return fmt.Errorf("%w; restore it under another name with --name NAME", err)
	} else if err != nil {
		return err
	}
	r.tables = append(r.tables, table)
	r.into = &r.tables[len(r.tables)-1]
	_, err = r.tx.change(ctx, "UPDATE snapshots SET seq = $1 WHERE table_id = $2", t.Seq, table.ID)
	return err
}
