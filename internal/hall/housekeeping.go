package hall

import (
	"context"
	"io"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
)

// Other processes hear of these changes from the store. This one is told at once, so its next request sees them.

// purgeEvery is how often a hall looks for deleted tables whose time is up.
const purgeEvery = time.Hour

// Rename gives a table another name.
func (h *Hall) Rename(ctx context.Context, id int64, name string) (journal.Table, error) {
	defer h.wake(id, 0)
	return h.Store.Rename(ctx, id, name)
}

// Delete takes a table out of play, and ends all following of it.
func (h *Hall) Delete(ctx context.Context, id int64) error {
	defer h.wake(id, 0)
	_, err := h.Store.Delete(ctx, id, time.Now())
	return err
}

// Deleted lists the tables that can still be brought back.
func (h *Hall) Deleted(ctx context.Context) ([]journal.Table, error) {
	return h.Store.Deleted(ctx, time.Now())
}

// Undelete brings a deleted table back, with its seats.
func (h *Hall) Undelete(ctx context.Context, id int64) (journal.Table, error) {
	defer h.wake(id, 0)
	return h.Store.Undelete(ctx, id, time.Now())
}

func (h *Hall) purge(ctx context.Context) {
	if err := h.Store.Purge(ctx, time.Now()); err != nil && ctx.Err() == nil {
		h.Log.Warn("deleted tables could not be purged", "error", err)
	}
}

// Backup writes one table's backup. It does not open the table, so it serves one that cannot be opened too.
func (h *Hall) Backup(ctx context.Context, id int64, to io.Writer) (table journal.Table, err error) {
	// The name is read in the backup's own moment, or it might have passed to another table.
	err = h.Store.Consistently(ctx, func(tx journal.Store) (err error) {
		table, err = tx.(journal.Housekeeper).ByID(ctx, id)
		if err == nil {
			_, err = backup.Write(ctx, tx, to, []string{table.Name})
		}
		return err
	})
	return table, err
}

// Restore is [play.Host.Restore], after which the tokens that came with the tables lead to them at once.
func (h *Hall) Restore(ctx context.Context, from io.Reader, only, as string) ([]backup.Restored, error) {
	defer h.forgetGuests()
	return h.Host.Restore(ctx, from, only, as)
}
