package store_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/memstore"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/store/sqlstore"
)

// A database is opened as often as a test needs processes.
type database struct {
	*testing.T
	open func() journal.Store
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (d database) ok(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d database) same(got, want any) {
	d.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		d.Errorf("got %v, want %v", got, want)
	}
}

// table makes a table with so many entries, and a snapshot at every 16th.
func (d database) table(store journal.Store, name string, entries int64) journal.Table {
	record := journal.Table{Name: name, System: "w20", Salt: 1<<62 + 1}
	table := must(store.Create(d.Context(), record, []byte(`{"n":0}`), journal.Snapshot{State: []byte(`{"n":0}`)}))
	for seq := int64(1); seq <= entries; seq++ {
		var state []byte
		if seq%16 == 0 {
			state = fmt.Appendf(nil, `{"n":%d}`, seq)
		}
		body := must(json.Marshal(journal.Entry{Line: fmt.Sprint("line \x00 é ", seq)}))
		entry := journal.Record{Seq: seq, Request: fmt.Sprint("false,,", seq), Body: body}
		d.ok(store.Log(table).Append(d.Context(), entry, state))
	}
	return table
}

func (d database) backUp(store journal.Store, name string) string {
	var text strings.Builder
	must(backup.Write(d.Context(), store, &text, []string{name}))
	return text.String()
}

func (d database) restore(store journal.Store, text, as string) {
	how := backup.Restoring{As: as, Check: func(journal.Store, journal.Table) error { return nil }}
	must(backup.Restore(d.Context(), store, strings.NewReader(text), how))
}

func record(seq int64) journal.Record { return journal.Record{Seq: seq, Body: []byte("{}")} }

var everyStore = map[string]func(database){
	"processes set a new database up together": func(d database) {
		var all sync.WaitGroup
		for i := range 4 {
			all.Go(func() { d.table(d.open(), fmt.Sprint(i), 0) })
		}
		all.Wait()
		d.same(len(must(d.open().Tables(d.Context()))), 4)
	},
	"a span ends with the record that fills it, from either end": func(d database) {
		store := d.open()
		log := store.Log(d.table(store, "t", 9))
		size := len(must(log.Between(d.Context(), 0, 1))[0].Body)
		within := func(span journal.Span) (seqs []int64) {
			for _, record := range must(log.Within(d.Context(), span)) {
				seqs = append(seqs, record.Seq)
			}
			return seqs
		}
		d.same(within(journal.Span{After: 2, Last: 8, Bytes: size + 1}), "[3 4]")
		d.same(within(journal.Span{After: 2, Last: 8, Bytes: 1, NewestFirst: true}), "[8]")
		d.same(within(journal.Span{After: -5, Last: 3, Bytes: 99 * size, NewestFirst: true}), "[3 2 1]")
	},
	"names stay text, in any case": func(d database) {
		store := d.open()
		const name = "Zoë'); DROP TABLE entries; --"
		d.table(store, name, 0)
		d.same(must(journal.Find(d.Context(), store, strings.ToUpper(name))).Name, name)
		_, taken := store.Create(d.Context(), journal.Table{Name: strings.ToLower(name)}, nil, journal.Snapshot{})
		_, missing := journal.Find(d.Context(), store, "a\x00\xff")
		d.same(errors.Is(taken, journal.ErrNameTaken), true)
		d.same(strings.HasPrefix(missing.Error(), "unknown table"), true)
	},
	"entries come back whole, with a recent snapshot and the first state": func(d database) {
		store := d.open()
		log := journal.Read(store, d.table(store, "t", 40))
		snapshot := must(log.Snapshot(d.Context()))
		d.same(fmt.Sprint(string(snapshot.State), snapshot.Seq), `{"n":32}32`)
		d.same(string(must(log.First(d.Context()))), `{"n":0}`)
		d.same(must(log.Between(d.Context(), 37, 39))[1].Line, "line \x00 é 39")
		d.same(len(must(log.Since(d.Context(), 37))), 3)
		d.same(len(must(log.Since(d.Context(), 50))), 0)
		d.same(must(log.ByRequest(d.Context(), rules.Seat{}, "7")).Seq, 7)
		d.same(must(log.ByRequest(d.Context(), rules.GM, "7")), nil)
		next := int64(40)
		for e, err := range log.Backward(d.Context(), next) {
			d.same(must(e, err).Seq, next)
			next--
		}
		d.same(next, 0)
	},
	"a repeated request is refused, and leaves the snapshot alone": func(d database) {
		store := d.open()
		log := store.Log(d.table(store, "t", 2))
		again := journal.Record{Seq: 3, Request: "false,,1", Body: []byte("{}")}
		d.same(log.Append(d.Context(), again, []byte(`{"n":3}`)), journal.ErrHeadMoved)
		d.same(must(log.Snapshot(d.Context())).Seq, 0)
	},
	"of writers who race, one gets each number": func(d database) {
		stores := []journal.Store{d.open(), d.open()}
		tables := []journal.Table{d.table(stores[0], "a", 0), d.table(stores[0], "b", 0)}
		var all sync.WaitGroup
		var won atomic.Int32
		for i := range 12 {
			all.Go(func() {
				for seq := range int64(20) {
					err := stores[i%2].Log(tables[i/2%2]).Append(d.Context(), record(seq+1), nil)
					switch {
					case err == nil:
						won.Add(1)
					case !errors.Is(err, journal.ErrHeadMoved):
						d.Error(err)
					}
				}
			})
		}
		all.Wait()
		d.same(won.Load(), 40)
	},
	"a transaction is kept whole or not at all": func(d database) {
		store, giveUp := d.open(), errors.New("no")
		old := d.table(store, "old", 1)
		d.same(store.Atomically(d.Context(), func(tx journal.Store) error {
			d.table(tx, "t", 3)
			d.ok(tx.Log(old).Append(d.Context(), record(2), nil))
			return giveUp
		}), giveUp)
		tables := must(store.Tables(d.Context()))
		d.same(fmt.Sprint(len(tables), tables[0].Entries), "1 1")
	},
	"a reader sees one moment, and holds up no writer": func(d database) {
		store := d.open()
		log := store.Log(d.table(store, "t", 1))
		d.ok(store.Consistently(d.Context(), func(tx journal.Store) error {
			before := must(tx.Named(d.Context(), "t"))
			d.ok(log.Append(d.Context(), record(2), nil))
			d.same(must(tx.Named(d.Context(), "t")), before)
			return nil
		}))
	},
	"a backup goes to SQLite and back unchanged": func(d database) {
		store := d.open()
		d.table(store, "t", 600)
		first, file := d.backUp(store, "t"), onSQLite(d.T).open()
		d.restore(file, first, "")
		d.same(d.backUp(file, "t") == first && strings.Count(first, "\n") == 603, true)
		d.restore(store, d.backUp(file, "t"), "copy")
		d.same(strings.Split(d.backUp(store, "copy"), "\n")[2:602], strings.Split(first, "\n")[2:602])
	},
}

func (d database) openSQL() *sqlstore.Store { return d.open().(*sqlstore.Store) }

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// everyServerStore is about what a server needs besides journals.
var everyServerStore = map[string]func(database){
	"one process hears of another's entries": func(d database) {
		heard, listener := make(chan [2]int64, 10), d.openSQL()
		ctx, stop := context.WithCancel(d.Context())
		var watching sync.WaitGroup
		watching.Go(func() { listener.Watch(ctx, func(table, seq int64) { heard <- [2]int64{table, seq} }) })
		d.same(<-heard, "[0 0]")
		id := d.table(d.open(), "t", 2).ID
		d.same([][2]int64{<-heard, <-heard}, [][2]int64{{id, 1}, {id, 2}})
		stop()
		watching.Wait()
	},
	"a lease has one holder until it is given up": func(d database) {
		stores := map[string]*sqlstore.Store{"a": d.openSQL(), "b": d.openSQL()}
		lease := func(holder string, length time.Duration) bool {
			return must(stores[holder].Lease(d.Context(), "job", holder, length))
		}
		d.same([]bool{
			lease("a", time.Hour), lease("b", time.Hour), lease("a", 0), lease("b", time.Hour), lease("a", 0),
		}, "[true false true true false]")
	},
	"passes are granted and taken back": func(d database) {
		store := d.openSQL()
		d.ok(store.Grant(d.Context(), seating.Pass{Holder: "x", Table: 1, Seat: rules.GM}))
		d.ok(store.Grant(d.Context(), seating.Pass{Holder: "x", Table: 1, Seat: rules.Seat{Name: "Ann"}}))
		d.ok(store.Grant(d.Context(), seating.Pass{Holder: "x", Table: 2, Seat: rules.GM}))
		d.same(must(store.RevokeSeat(d.Context(), 1, rules.Seat{Name: "ANN"})), true)
		d.same(must(store.PassesOf(d.Context(), "x")), "[{x 2 {GM true}}]")
	},
	"a channel's place moves only from where it was": func(d database) {
		store := d.openSQL()
		c := seating.Channel{ID: "c", Table: d.table(store, "t", 0).ID, Posted: []byte("1")}
		d.same([]bool{
			must(store.Bind(d.Context(), c)), must(store.Bind(d.Context(), c)),
			must(store.MarkPosted(d.Context(), c, []byte("2"))), must(store.MarkPosted(d.Context(), c, []byte("3"))),
		}, "[true false true false]")
		d.same(string(must(store.Channel(d.Context(), "c")).Posted), "2")
	},
	"of two tables that take one name at once, the later is told that it is taken": func(d database) {
		store := d.openSQL()
		a, b := d.table(store, "a", 0), d.table(store, "b", 0)
		later := make(chan error, 1)
		d.ok(store.Transact(d.Context(), func(tx *sqlstore.Store) error {
			_, err := tx.Rename(d.Context(), a.ID, "c")
			go func() {
				_, err := store.Rename(d.Context(), b.ID, "C")
				later <- err
			}()
			time.Sleep(50 * time.Millisecond) // This lets the two meet. If they do not, the result is the same.
			return err
		}))
		d.same(<-later, "there is already a table called C")
	},
	"a deleted table has no channel until it is back": func(d database) {
		store := d.openSQL()
		table := d.table(store, "t", 1)
		must(store.Bind(d.Context(), seating.Channel{ID: "c", Table: table.ID, Posted: []byte("1")}))
		must(store.Delete(d.Context(), table.ID, noon))
		d.same(len(must(store.Channels(d.Context()))), 0)
		must(store.Undelete(d.Context(), table.ID, noon))
		d.same(must(store.Channel(d.Context(), "c")).Table, table.ID)
	},
	"the channel of a deleted table can be given another": func(d database) {
		store := d.openSQL()
		old, next := d.table(store, "old", 0).ID, d.table(store, "next", 0).ID
		must(store.Bind(d.Context(), seating.Channel{ID: "c", Table: old, Posted: []byte("1")}))
		must(store.Delete(d.Context(), old, noon))
		d.same(must(store.Bind(d.Context(), seating.Channel{ID: "c", Table: next, Posted: []byte("1")})), true)
		d.same(must(store.Channel(d.Context(), "c")).Table, next)
	},
	"a purged table's passes go with it": func(d database) {
		store := d.openSQL()
		id := d.table(store, "t", 0).ID
		d.ok(store.Grant(d.Context(), seating.Pass{Holder: "x", Table: id, Seat: rules.GM}))
		must(store.Delete(d.Context(), id, noon))
		d.ok(store.Purge(d.Context(), noon.AddDate(0, 0, 30)))
		d.same(len(must(store.PassesOf(d.Context(), "x"))), 0)
	},
	"one process hears of another's housekeeping, and of entries after a purge": func(d database) {
		store, listener := d.openSQL(), d.openSQL()
		kept, table := d.table(store, "kept", 0), d.table(store, "t", 3)
		heard := make(chan int64, 10)
		ctx, stop := context.WithCancel(d.Context())
		var watching sync.WaitGroup
		watching.Go(func() { listener.Watch(ctx, func(_, seq int64) { heard <- seq }) })
		d.same(<-heard, 0)
		must(store.Delete(d.Context(), table.ID, noon))
		d.same(<-heard, 0)
		d.ok(store.Purge(d.Context(), noon.AddDate(1, 0, 0)))
		d.same(<-heard, 0)
		d.ok(store.Log(kept).Append(d.Context(), record(1), nil))
		d.same(<-heard, 1)
		stop()
		watching.Wait()
	},
	"a backup carries passes and channels": func(d database) {
		store := d.openSQL()
		id := d.table(store, "t", 1).ID
		d.ok(store.Grant(d.Context(), seating.Pass{Holder: "x", Table: id, Seat: rules.GM}))
		must(store.Bind(d.Context(), seating.Channel{ID: "c", Table: id, Posted: []byte("{}")}))
		first, file := d.backUp(store, "t"), onSQLite(d.T).open()
		d.restore(file, first, "")
		d.same(d.backUp(file, "t") == first && strings.Count(first, "\n") == 6, true)
	},
}

func onSQL(t *testing.T, name string) database {
	return database{t, func() journal.Store {
		store := must(sqlstore.Open(t.Context(), name))
		t.Cleanup(func() { _ = store.Close() })
		return store
	}}
}

func onSQLite(t *testing.T) database {
	return onSQL(t, filepath.Join(t.TempDir(), "what? 100%", "#1.db"))
}

func run(t *testing.T, on func(*testing.T) database, suites ...map[string]func(database)) {
	t.Helper()
	for _, suite := range suites {
		for name, test := range suite {
			t.Run(name, func(t *testing.T) { test(on(t)) })
		}
	}
}

func TestTheStoreInMemory(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T) database {
		store := &memstore.Store{}
		return database{t, func() journal.Store { return store }}
	}, everyStore, everyHousekeeper)
}

func TestTheStoreOnSQLite(t *testing.T) {
	t.Parallel()
	run(t, onSQLite, everyStore, everyHousekeeper, everyServerStore)
}

func TestTheStoreOnPostgreSQL(t *testing.T) {
	t.Parallel()
	cluster := pgtest.New(t)
	onCluster := func(t *testing.T) database { return onSQL(t, cluster.Database()) }
	run(t, onCluster, everyStore, everyHousekeeper, everyServerStore)
	for name, test := range onlyPostgreSQL {
		t.Run(name, func(t *testing.T) {
			url := cluster.Database()
			test(onSQL(t, url), url)
		})
	}
}

func TestAnErrorDoesNotRepeatAPassword(t *testing.T) {
	for _, url := range []string{
		"postgres://ann:hunter2@/db?host=" + t.TempDir(), "postgres://ann:hunter2@[/db", "mysql://ann:hunter2@x/db",
	} {
		if _, err := sqlstore.Open(t.Context(), url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
