package store_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/disktest"
	"snarl.example/snarl/internal/store/memstore"
)

// whole writes out all that a store holds.
func (d database) whole(store *memstore.Store) string {
	ctx := context.WithoutCancel(d.Context())
	var text strings.Builder
	for _, table := range append(must(store.Tables(ctx)), must(store.Deleted(ctx, noon))...) {
		log := store.Log(table)
		fmt.Fprintln(&text, table, string(must(log.First(ctx))), must(log.Snapshot(ctx)))
		fmt.Fprintln(&text, must(log.Between(ctx, 0, 1<<20)))
	}
	return text.String()
}

func TestTheStoreOnADiskOpensAgainAsItWasLeft(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T) database {
		disk := &disktest.Disk{}
		store := must(memstore.Open(t.Context(), disk))
		d := database{t, func() journal.Store { return store }}
		t.Cleanup(func() {
			again := must(memstore.Open(context.WithoutCancel(t.Context()), disk))
			d.same(d.whole(again), d.whole(store))
		})
		return d
	}, everyStore, everyHousekeeper)
}

func TestAWriteThatTheDiskRefusesChangesNothing(t *testing.T) {
	d, disk, full := database{T: t}, &disktest.Disk{}, errors.New("full")
	store := must(memstore.Open(t.Context(), disk))
	table := d.table(store, "t", 2)
	before := d.whole(store)

	disk.FailWith(full)
	_, renaming := store.Rename(t.Context(), table.ID, "u")
	_, deleting := store.Delete(t.Context(), table.ID, noon)
	_, creating := store.Create(t.Context(), journal.Table{Name: "v"}, nil, journal.Snapshot{})
	appending := store.Log(table).Append(t.Context(), record(3), []byte("{}"))
	for _, err := range []error{renaming, deleting, creating, appending} {
		d.same(errors.Is(err, full) && journal.Failed(err), true)
	}
	d.same(d.whole(store), before)

	disk.FailWith(nil)
	d.ok(store.Log(table).Append(t.Context(), record(3), nil))
}

func TestAPurgeLeavesOnlyATablesIdOnTheDisk(t *testing.T) {
	d, disk := database{T: t}, &disktest.Disk{}
	store := must(memstore.Open(t.Context(), disk))
	must(store.Delete(t.Context(), d.table(store, "secret", 20).ID, noon))
	d.ok(store.Purge(t.Context(), noon.AddDate(0, 0, 30)))
	left := must(disk.ReadAll(t.Context()))
	d.same(len(left) == 1 && !strings.Contains(string(left[0].Data), "secret"), true)
	d.same(d.table(must(memstore.Open(t.Context(), disk)), "next", 0).ID, 2)
}

func TestADiskOfANewerFormatIsRefused(t *testing.T) {
	d, disk := database{T: t}, &disktest.Disk{}
	head := fmt.Appendf(nil, `{"format":%d,"name":"t"}`, journal.Format+1)
	d.ok(disk.Write(t.Context(), []memstore.Item{{Table: 1, Number: -2, Data: head}}))
	_, err := memstore.Open(t.Context(), disk)
	d.same(strings.Contains(fmt.Sprint(err), "a newer Snarl"), true)
}
