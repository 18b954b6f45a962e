//go:build linux

package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"snarl.example/snarl/internal/cli"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := newFile(t)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func format1File(t *testing.T) string {
	t.Helper()
	return writeFile(t, fixture("format1.db"))
}

func format1Postgres(t *testing.T, cluster *pgtest.Cluster) string {
	t.Helper()
	url := cluster.Database()
	pgtest.Exec(t, url, fixture("format1.postgres.sql"))
	return url
}

// A program is Snarl with some games, on one database. It runs inside the test's process.
type program struct {
	*testing.T
	systems []*ruleset.System
	db      string
}

func (p program) run(args ...string) string {
	p.Helper()
	var out, errOut bytes.Buffer
	args = append([]string{"--db", p.db}, args...)
	if status := cli.Run(p.Context(), p.systems, args, strings.NewReader(""), &out, &errOut); status != 0 {
		p.Fatalf("%q: exit status %d: %s", args, status, &errOut)
	}
	return out.String()
}

func (p program) do(table, line string) string {
	p.Helper()
	return p.run("do", "--table", table, line)
}

func (p program) restored(backup string) program {
	p.Helper()
	p.run("restore", writeFile(p.T, backup))
	return p
}

// format1Questions has, for each table of the fixtures, an answer to its open question and a sign that it was taken.
var format1Questions = map[string]struct{ answer, shows string }{
	"junkyard": {"answer none successes=2/1", "Mara takes 1 bashing"},
	"bridge":   {"answer Dancer2 scissors", "rock against scissors, and wins"},
	"harbour":  {"answer dodge dice=1,5", "confounded"},
	"relay":    {"answer yes", "medicine"},
}

// playOn gives a table enough entries for a new snapshot, which today's Go types write.
func (p program) playOn(table string) {
	p.Helper()
	p.run("play", "--table", table, writeFile(p.T, strings.Repeat("note More happens.\n", 40)))
	store := must(sqlstore.Open(p.Context(), p.db))
	defer store.Close() //nolint:errcheck // it was only read
	record := must(store.Named(p.Context(), table))
	if at := must(store.Log(record).Snapshot(p.Context())).Seq; at <= record.Entries-40 {
		p.Fatalf("%s has %d entries, and its snapshot is still at %d", table, record.Entries, at)
	}
}

// wantFormat1Records checks that a backup has the fixture's snapshots, entries, seats and channel, byte for byte.
func wantFormat1Records(t *testing.T, backup string) {
	t.Helper()
	got, want := strings.Split(backup, "\n"), strings.Split(fixture("format1.backup"), "\n")
	if len(got) != len(want) {
		t.Fatalf("the backup has %d lines, want %d", len(got), len(want))
	}
	for i := 1; i < len(want); i++ {
		// A table's line has gained its first state, at its end.
		if got[i] != want[i] && !strings.HasPrefix(got[i], strings.TrimSuffix(want[i], "}}")+`,"first":`) {
			t.Errorf("line %d is %s\nwant %s", i+1, got[i], want[i])
		}
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		opensWhole(t, format1File(t), newFile(t))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		cluster := pgtest.New(t)
		opensWhole(t, format1Postgres(t, cluster), cluster.Database())
	})
}

func opensWhole(t *testing.T, old, empty string) {
	t.Helper()
	t.Run("database", func(t *testing.T) { program{t, systems.All(), old}.isFormat1Whole() })
	t.Run("backup", func(t *testing.T) {
		program{t, systems.All(), empty}.restored(fixture("format1.backup")).isFormat1Whole()
	})
}

func (p program) isFormat1Whole() {
	p.run("verify")
	wantFormat1Records(p.T, p.run("backup"))
	for _, log := range txtar.Parse([]byte(fixture("format1.logs"))).Files {
		got := p.run(append([]string{"export", "--format", "log-md", "--table"}, strings.Fields(log.Name)...)...)
		// An upgrade would add an entry at the end.
		if !strings.HasPrefix(got, string(log.Data)) {
			p.Errorf("the log of %s is now:\n%s", log.Name, got)
		}
	}

	server := serve(p.T, p.db)
	ann := server.Client
	ann.Token = "7sx8-vkqe-cvms-p1fa"
	store := must(sqlstore.Open(p.Context(), p.db))
	defer store.Close() //nolint:errcheck // it was only read
	ann.Table = fmt.Sprint("/tables/", must(store.Named(p.Context(), "junkyard")).ID)
	if pending := ann.Do("pending").Pending; len(pending) != 1 || len(pending[0].Options) == 0 {
		p.Errorf("Ann is asked %+v", pending)
	}
	server.stop()

	for table, question := range format1Questions {
		if got := p.do(table, question.answer); !strings.Contains(got, question.shows) {
			p.Errorf("%s: %s gives:\n%s", table, question.answer, got)
		}
		p.playOn(table)
	}
	p.run("new", "fifth")
	p.run("verify")
	program{p.T, p.systems, newFile(p.T)}.restored(p.run("backup"))
}

// It would drop the version from a table's next snapshot, and the table would be upgraded twice.
func TestAServerOfFormat1ThatStillRunsCanNoLongerWrite(t *testing.T) {
	t.Parallel()
	test := func(t *testing.T, driver, name string) {
		t.Helper()
		db := must(sql.Open(driver, name))
		defer db.Close()
		// This is the statement of the release that wrote format 1.
		const insert = "INSERT INTO entries (table_id, seq, request, body) VALUES ($1, $2, $3, $4) " +
			"ON CONFLICT DO NOTHING"
		must(db.ExecContext(t.Context(), insert, 2, 100, nil, "{}"))
		program{t, systems.All(), name}.run("tables")
		_, err := db.ExecContext(t.Context(), insert, 2, 101, nil, "{}")
		if !strings.Contains(fmt.Sprint(err), "a newer Snarl has upgraded this database") {
			t.Errorf("got %v", err)
		}
	}
	t.Run("SQLite", func(t *testing.T) { test(t, "sqlite", format1File(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, "pgx", format1Postgres(t, pgtest.New(t))) })
}

// upgradedByHand does to a stored state what a system's upgrades say, and no more.
func upgradedByHand(t *testing.T, text []byte, system *ruleset.System) []byte {
	t.Helper()
	for _, upgrade := range system.Upgrades {
		var state map[string]any
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&state); err != nil {
			t.Fatal(err)
		}
		if upgrade.State != nil {
			if err := upgrade.State(state); err != nil {
				t.Fatal(err)
			}
		}
		text = must(json.Marshal(state))
	}
	return text
}

func wantSameWhenWrittenAgain(t *testing.T, where string, text []byte, system *ruleset.System) {
	t.Helper()
	text = upgradedByHand(t, text, system)
	state := stored.State{Game: system.Empty()}
	err := json.Unmarshal(text, &state)
	sorted := func(text []byte) []byte { return must(must(journal.ParseDocument(text)).JSON()) }
	was, is := sorted(text), sorted(must(json.Marshal(state)))
	if err != nil || !bytes.Equal(was, is) {
		t.Fatalf("Today's Go types no longer read and write %s as it is stored, so old tables would lose a value "+
			"or fail verify. Add a ruleset.Upgrade to %s that makes the same change to the stored JSON, or give "+
			"a new field omitempty. Never regenerate the fixture.\nerror: %v\ndifferences: %s",
			where, system.Name, err, playtest.JSON(journal.Diff(was, is)))
	}
}

func TestEveryStoredStateIsWrittenAgainAsItWas(t *testing.T) {
	t.Parallel()
	// The other fixtures hold the same records, as TestFormat1OpensWhole shows.
	store := must(sqlstore.Open(t.Context(), format1File(t)))
	defer store.Close() //nolint:errcheck // it was only read
	states := 0
	for _, table := range must(store.Tables(t.Context())) {
		system, reader := must(playtest.Host(0).System(table.System)), journal.Read(store, table)
		first := must(reader.First(t.Context()))
		wantSameWhenWrittenAgain(t, table.Name+"'s first state", first, system)
		wantSameWhenWrittenAgain(t, table.Name+"'s snapshot", must(reader.Snapshot(t.Context())).State, system)
		state := must(journal.ParseDocument(first))
		for _, e := range must(reader.Since(t.Context(), 0)) {
			if err := state.Apply(e.Changes); err != nil {
				t.Fatal(err)
			}
			wantSameWhenWrittenAgain(t, fmt.Sprint(table.Name, " after entry ", e.Seq), must(state.JSON()), system)
			states++
		}
	}
	if states != 90 {
		t.Errorf("%d states were checked, want 90", states)
	}
}

// withOtherDefaults returns the games with new tables that differ in a value that old tables
// stored, and in values that they stored by leaving them out.
func withOtherDefaults() (all []*ruleset.System) {
	leftOut := map[string]string{
		"w20":         `{"options":{"auto_next":true}}`,
		"tainted-web": `{"options":{"auto_next":true}}`,
	}
	for _, system := range systems.All() {
		changed := *system
		changed.New = func() ruleset.Game {
			game := system.New()
			game.Shared().Scene = 5
			game.Shared().PromptTimeout = rules.Span(90)
			if text := leftOut[system.Name]; text != "" && json.Unmarshal([]byte(text), game) != nil {
				panic(text)
			}
			return game
		}
		all = append(all, &changed)
	}
	return all
}

func (p program) state(table string) string {
	store := must(sqlstore.Open(p.Context(), p.db))
	defer store.Close() //nolint:errcheck // it was only read
	host := playtest.Host(0)
	host.Systems, host.Store = p.systems, store
	return string(must(host.Open(p.Context(), table)).State())
}

func TestOldTablesKeepTheirValuesWhenDefaultsChange(t *testing.T) {
	t.Parallel()
	today := program{t, systems.All(), format1File(t)}
	want := map[string]string{}
	for table := range format1Questions {
		want[table] = today.state(table)
	}
	for _, system := range today.systems {
		today.run("new", system.Name, "--system", system.Name)
		today.do(system.Name, "add Mara")
		want[system.Name] = today.state(system.Name)
	}
	on := func(db string) program { return program{t, withOtherDefaults(), db} }
	for name, later := range map[string]program{
		"format 1 database": on(format1File(t)),
		"format 1 backup":   on(newFile(t)).restored(fixture("format1.backup")),
		"format 2 backup":   on(newFile(t)).restored(today.run("backup")),
		"format 2 database": on(today.db),
	} {
		later.run("verify")
		for table, state := range want {
			if _, old := format1Questions[table]; !old && strings.HasPrefix(name, "format 1") {
				continue
			}
			later.playOn(table)
			if got := later.state(table); got != state {
				t.Errorf("%s, %s: got %s\nwant %s", name, table, got, state)
			}
		}
		later.run("new", "later")
		if got := later.state("later"); !strings.Contains(got, `"scene":5,"prompt_timeout"`) {
			t.Errorf("%s: a new table starts as %s", name, got)
		}
		later.run("verify")
	}
}
