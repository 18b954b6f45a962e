package store_test

import (
	"errors"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
)

type housekeeper interface {
	journal.Store
	journal.Housekeeper
}

func (d database) openHousekeeper() housekeeper { return d.open().(housekeeper) }

var everyHousekeeper = map[string]func(database){
	"a renamed table frees its name, and takes no other's": func(d database) {
		store := d.openHousekeeper()
		id := d.table(store, "a", 0).ID
		d.table(store, "b", 0)
		_, taken := store.Rename(d.Context(), id, "B")
		d.same(errors.Is(taken, journal.ErrNameTaken), true)
		d.same(must(store.Rename(d.Context(), id, "A")).Name, "A")
		must(store.Rename(d.Context(), id, " c "))
		d.same(must(store.Named(d.Context(), "C")).ID, id)
		d.table(store, "a", 0)
	},
	"a deleted table takes no entry until it is back": func(d database) {
		store, name := d.openHousekeeper(), strings.Repeat("é", 80)
		table := d.table(store, name, 1)
		must(store.Delete(d.Context(), table.ID, noon))
		d.same(store.Log(table).Append(d.Context(), record(2), nil), journal.ErrNoTable)
		d.same(len(must(store.Tables(d.Context()))), 0)
		d.same(must(store.Deleted(d.Context(), noon))[0].DeletedAt, noon)

		d.table(store, name, 0)
		d.same(must(store.Undelete(d.Context(), table.ID, noon)).Name, strings.Repeat("é", 78)+" 2")
		d.ok(store.Log(table).Append(d.Context(), record(2), nil))
	},
	"a deleted table is purged after 30 days, and its id is never used again": func(d database) {
		store := d.openHousekeeper()
		kept, table := d.table(store, "kept", 2), d.table(store, "t", 3)
		must(store.Delete(d.Context(), table.ID, noon))
		due := noon.AddDate(0, 0, 30)
		d.ok(store.Purge(d.Context(), due.Add(-time.Second)))
		d.same(must(store.Deleted(d.Context(), due.Add(-time.Second)))[0].Entries, 3)
		_, late := store.Undelete(d.Context(), table.ID, due)
		d.same(late, journal.ErrNoTable)

		d.ok(store.Purge(d.Context(), due))
		d.same(len(must(store.Deleted(d.Context(), noon))), 0)
		d.same(len(must(store.Log(table).Between(d.Context(), 0, 9))), 0)
		d.same(len(must(store.Log(table).Snapshot(d.Context())).State), 0)
		d.same(must(store.ByID(d.Context(), kept.ID)).Entries, 2)
		d.same(d.table(store, "t", 0).ID > table.ID, true)
	},
}
