package journal_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/rules"
)

// A database is opened as often as a test needs processes.
type database struct {
	*testing.T
	name string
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

func (d database) open() *journal.Store {
	store := must(journal.Open(d.Context(), d.name))
	d.Cleanup(func() { _ = store.Close() })
	return store
}

func (d database) table(store *journal.Store, name string, entries int) *journal.Log {
	log := store.Log(must(store.Create(d.Context(), journal.Table{Name: name, System: "w20", Salt: 1<<62 + 1}, []byte("{}"))))
	for i := range entries {
		d.ok(log.Append(d.Context(), &journal.Entry{Seq: int64(i + 1), Line: fmt.Sprint("line \x00 é ", i+1), Request: fmt.Sprint(i + 1)}, fmt.Appendf(nil, `{"n":%d}`, i+1)))
	}
	return log
}

func (d database) same(got, want any) {
	d.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		d.Errorf("got %v, want %v", got, want)
	}
}

var suite = map[string]func(database){
	"processes set a new database up together": func(d database) {
		var all sync.WaitGroup
		for i := range 4 {
			all.Go(func() { d.table(d.open(), fmt.Sprint(i), 0) })
		}
		all.Wait()
		d.same(len(must(d.open().Tables(d.Context()))), 4)
	},
	"names stay text, in any case": func(d database) {
		store := d.open()
		const name = "Zoë'); DROP TABLE entries; --"
		d.table(store, name, 0)
		d.same(must(store.Find(d.Context(), strings.ToUpper(name))).Name, name)
		_, taken := store.Create(d.Context(), journal.Table{Name: strings.ToLower(name)}, nil)
		_, missing := store.Find(d.Context(), "a\x00\xff")
		d.same(errors.Is(taken, journal.ErrNameTaken), true)
		d.same(strings.HasPrefix(missing.Error(), "unknown table"), true)
	},
	"entries come back whole, with a recent snapshot": func(d database) {
		log := d.table(d.open(), "t", 40)
		state, seq, err := log.Snapshot(d.Context())
		d.same(fmt.Sprint(string(state), seq, err), `{"n":32}32 <nil>`)
		d.same(must(log.Page(d.Context(), 37, 2))[1].Line, "line \x00 é 39")
		d.same(must(log.ByRequest(d.Context(), rules.Seat{}, "7")).Seq, 7)
		d.same(must(log.ByRequest(d.Context(), rules.GM, "7")), nil)
		next := int64(40)
		for e, err := range log.Backward(d.Context(), next) {
			d.same(must(e, err).Seq, next)
			next--
		}
		d.same(next, 0)
	},
	"of writers who race, one gets each number": func(d database) {
		stores := []*journal.Store{d.open(), d.open()}
		tables := []journal.Table{d.table(stores[0], "a", 0).Table, d.table(stores[0], "b", 0).Table}
		var all sync.WaitGroup
		var won atomic.Int32
		for i := range 12 {
			all.Go(func() {
				for seq := range int64(20) {
					switch err := stores[i%2].Log(tables[i/2%2]).Append(d.Context(), &journal.Entry{Seq: seq + 1}, []byte("{}")); {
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
		d.same(store.Atomically(d.Context(), func(tx *journal.Store) error {
			d.table(tx, "t", 3)
			return giveUp
		}), giveUp)
		d.same(must(store.Tables(d.Context())), "[]")
	},
	"a reader sees one moment, and holds up no writer": func(d database) {
		store := d.open()
		log := d.table(store, "t", 1)
		d.ok(store.Consistently(d.Context(), func(tx *journal.Store) error {
			before := must(tx.Find(d.Context(), "t"))
			d.ok(log.Append(d.Context(), &journal.Entry{Seq: 2}, nil))
			d.same(must(tx.Find(d.Context(), "t")), before)
			return nil
		}))
	},
	"one process hears of another's entries": func(d database) {
		heard, listener := make(chan [2]int64, 10), d.open()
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
		a, b := d.open(), d.open()
		d.same([]bool{
			must(a.Lease(d.Context(), "job", "a", time.Hour)), must(b.Lease(d.Context(), "job", "b", time.Hour)), must(a.Lease(d.Context(), "job", "a", 0)),
			must(b.Lease(d.Context(), "job", "b", time.Hour)), must(a.Lease(d.Context(), "job", "a", 0)),
		}, "[true false true true false]")
	},
	"passes are granted and taken back": func(d database) {
		store := d.open()
		for _, pass := range []journal.Pass{{Holder: "x", Table: 1, Seat: rules.GM}, {Holder: "x", Table: 1, Seat: rules.Seat{Name: "Ann"}}, {Holder: "x", Table: 2, Seat: rules.GM}} {
			d.ok(store.Grant(d.Context(), pass))
		}
		d.same(must(store.RevokeSeat(d.Context(), 1, "ANN")), true)
		d.same(must(store.PassesOf(d.Context(), "x")), "[{x 2 {GM true}}]")
	},
	"a channel's place moves only from where it was": func(d database) {
		store := d.open()
		c := journal.Channel{ID: "c", Table: d.table(store, "t", 0).ID, Posted: []byte("1")}
		d.same([]bool{
			must(store.Bind(d.Context(), c)), must(store.Bind(d.Context(), c)),
			must(store.MarkPosted(d.Context(), c, []byte("2"))), must(store.MarkPosted(d.Context(), c, []byte("3"))),
		}, "[true false true false]")
		d.same(string(must(store.Channel(d.Context(), "c")).Posted), "2")
	},
	"a backup goes to SQLite and back unchanged": func(d database) {
		store := d.open()
		id := d.table(store, "t", 600).ID
		d.ok(store.Grant(d.Context(), journal.Pass{Holder: "x", Table: id, Seat: rules.GM}))
		must(store.Bind(d.Context(), journal.Channel{ID: "c", Table: id, Posted: []byte("{}")}))
		backup := func(from *journal.Store, name string) string {
			var text strings.Builder
			must(from.Backup(d.Context(), &text, []string{name}))
			return text.String()
		}
		how := journal.Restoring{Check: func(*journal.Store, journal.Table) error { return nil }}
		first, file := backup(store, "t"), onSQLite(d.T).open()
		must(file.Restore(d.Context(), strings.NewReader(first), how))
		d.same(backup(file, "t") == first && strings.Count(first, "\n") == 605, true)
		how.As = "copy"
		must(store.Restore(d.Context(), strings.NewReader(backup(file, "t")), how))
		d.same(strings.Split(backup(store, "copy"), "\n")[2:602], strings.Split(first, "\n")[2:602])
	},
}

func onSQLite(t *testing.T) database {
	return database{t, filepath.Join(t.TempDir(), "what? 100%", "#1.db")}
}

func TestTheStoreOnSQLite(t *testing.T) {
	t.Parallel()
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(onSQLite(t)) })
	}
}

func TestTheStoreOnPostgreSQL(t *testing.T) {
	t.Parallel()
	cluster := pgtest.New(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(database{t, cluster.Database()}) })
	}
}

func TestAnErrorDoesNotRepeatAPassword(t *testing.T) {
	for _, url := range []string{"postgres://ann:hunter2@/db?host=" + t.TempDir(), "postgres://ann:hunter2@[/db", "mysql://ann:hunter2@x/db"} {
		if _, err := journal.Open(t.Context(), url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
