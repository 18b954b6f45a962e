package play

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"snarl.example/snarl/internal/journal"
)

// Verify checks that a table's journal gives its state. It takes every entry back
// in turn: each must find just what it left, and the first must leave an empty table.
func (h Host) Verify(ctx context.Context, record journal.Table) error {
	return h.Store.Consistently(ctx, func(tx *journal.Store) error {
		h.Store = tx
		t, err := h.OpenRecord(ctx, record)
		if err != nil {
			return err
		}
		document, err := journal.ParseDocument(t.stored)
		if err != nil {
			return err
		}
		want := t.head
		for e, err := range t.log.Backward(ctx, t.head) {
			if err != nil {
				return err
			}
			if e.Seq != want {
				break
			}
			for _, change := range e.Changes {
				if !document.Holds(change) || document.Apply([]journal.Change{change.Reversed()}) != nil {
					return t.log.Damaged("what entry %d did to %s is not what came after it", e.Seq, strings.Join(change.Path, "/"))
				}
			}
			want--
		}
		if want > 0 {
			return t.log.Damaged("entry %d is missing", want)
		}
		empty, err := json.Marshal(state{Game: t.system.New()})
		if err == nil && !document.Holds(journal.Change{New: empty}) {
			err = t.log.Damaged("its state holds something that no entry put there")
		}
		return err
	})
}

// Restore adds a backup's tables, if every one of them is sound.
func (h Host) Restore(ctx context.Context, from io.Reader, only, as string) ([]journal.Table, error) {
	return h.Store.Restore(ctx, from, journal.Restoring{Only: only, As: strings.TrimSpace(as), Check: func(tx *journal.Store, table journal.Table) error {
		if err := checkTableName(table.Name); err != nil {
			return err
		}
		h.Store = tx
		return h.Verify(ctx, table)
	}})
}
