package store_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/store/sqlstore"
)

// onlyPostgreSQL is about what a file does not have. Each test gets the URL of an empty database.
var onlyPostgreSQL = map[string]func(d database, url string){
	"Snarls in two schemas keep their tables and their news apart": func(d database, url string) {
		pgtest.Exec(d, url, "CREATE SCHEMA a; CREATE SCHEMA b; CREATE TABLE recipes (name TEXT)")
		a, b := onSQL(d.T, url+"&search_path=a").openSQL(), onSQL(d.T, url+"&search_path=b").openSQL()
		heard := make(chan [2]int64, 10)
		ctx, stop := context.WithCancel(d.Context())
		var watching sync.WaitGroup
		watching.Go(func() { a.Watch(ctx, func(table, seq int64) { heard <- [2]int64{table, seq} }) })
		d.same(<-heard, "[0 0]")

		d.table(b, "t", 3)
		d.table(a, "empty", 0)
		d.table(a, "t", 1)
		d.same(<-heard, "[2 1]") // Notices come in order, so b's would have come first.
		stop()
		watching.Wait()
		d.same(must(a.Named(d.Context(), "t")).Entries, 1)
		d.same(must(b.Named(d.Context(), "t")).Entries, 3)
		d.same(len(must(b.Tables(d.Context()))), 1)
	},
	"a command that is picked to end a deadlock is stored all the same": func(d database, url string) {
		store := d.open()
		log := store.Log(d.table(store, "t", 0))
		// PostgreSQL picks its victim by timing, so a trigger stands in for that.
		pgtest.Exec(d, url, `CREATE SEQUENCE tries;
			CREATE FUNCTION lose_first() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
				IF nextval('tries') = 1 THEN RAISE deadlock_detected; END IF;
				RETURN NEW;
			END $$;
			CREATE TRIGGER lose_first BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION lose_first()`)
		d.ok(log.Append(d.Context(), record(1), nil))
		d.same(must(store.Named(d.Context(), "t")).Entries, 1)
	},
	"of two restores that wait for each other, one is kept and one is told to try again": func(d database, _ string) {
		store := d.open()
		a, b := d.table(store, "a", 0), d.table(store, "b", 0)
		var halfway sync.WaitGroup
		halfway.Add(2)
		ended := make(chan error)
		addTo := func(first, second journal.Table) {
			ended <- store.Atomically(d.Context(), func(tx journal.Store) error {
				err := tx.Log(first).Append(d.Context(), record(1), nil)
				halfway.Done()
				halfway.Wait()
				return errors.Join(err, tx.Log(second).Append(d.Context(), record(1), nil))
			})
		}
		go addTo(a, b)
		go addTo(b, a)
		one, other := <-ended, <-ended
		d.same(one == nil || other == nil, true)
		d.same(strings.HasSuffix(fmt.Sprint(errors.Join(one, other)), "so nothing was stored; try again"), true)
		d.same(must(store.Named(d.Context(), "a")).Entries, 1)
		d.same(must(store.Named(d.Context(), "b")).Entries, 1)
	},
	"another program's database is left alone": func(d database, url string) {
		pgtest.Exec(d, url, "CREATE TABLE recipes (name TEXT)")
		_, err := sqlstore.Open(d.Context(), url)
		d.same(strings.Contains(fmt.Sprint(err), "another program's database"), true)
		pgtest.Exec(d, url, "DROP TABLE recipes; DROP SCHEMA public") // This fails if anything else is in it.
	},
	"a current database opens without writing": func(d database, url string) {
		readOnly := url + "&default_transaction_read_only=on"
		_, err := sqlstore.Open(d.Context(), readOnly)
		d.same(strings.Contains(fmt.Sprint(err), "read-only"), true)
		d.table(d.open(), "t", 1)
		store := onSQL(d.T, readOnly).openSQL()
		d.same(must(store.Named(d.Context(), "t")).Entries, 1)
		d.same(errors.Is(store.CheckHealth(d.Context()), journal.ErrReadOnly), true)
	},
}
