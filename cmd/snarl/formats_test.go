//go:build linux

package main

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/cli"
	"snarl.example/snarl/internal/pgtest"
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

// at returns the host's client at the table of a name.
func (n *node) at(name string) apitest.Client {
	n.TB.Helper()
	client := n.Client
	for _, table := range apitest.Must[[]api.Table](client, "GET", "/tables", nil) {
		if table.Name == name {
			client.Table = "/tables/" + table.ID
			return client
		}
	}
	n.TB.Fatalf("there is no table called %s", name)
	return client
}

// A format is the files in testdata that one release wrote. They are never regenerated.
type format struct {
	// name is the start of the files' names.
	name    string
	tables  []string
	entries int
	// adjust is SQL that is run on each copy of a database, before Snarl opens it.
	adjust string
}

var formats = []format{format1, format2}

func (f format) backup() string { return fixture(f.name + ".backup") }

// file returns the path of a new copy of the SQLite database.
func (f format) file(t *testing.T) string {
	t.Helper()
	path := writeFile(t, fixture(f.name+".db"))
	if f.adjust != "" {
		db := must(sql.Open("sqlite", path))
		must(db.ExecContext(t.Context(), f.adjust))
		failOn(t, db.Close())
	}
	return path
}

// postgres returns the URL of a new copy of the PostgreSQL database.
func (f format) postgres(t *testing.T, cluster *pgtest.Cluster) string {
	t.Helper()
	url := cluster.Database()
	pgtest.Exec(t, url, fixture(f.name+".postgres.sql")+"SET search_path = public;"+f.adjust)
	return url
}

// opensWhole checks each database, and the backup restored into each kind. The function plays on at the tables.
func (f format) opensWhole(t *testing.T, play func(p program, isRestored bool)) {
	t.Helper()
	both := func(t *testing.T, old, empty string) {
		t.Helper()
		t.Run("database", func(t *testing.T) {
			p := program{t, systems.All(), old}
			f.wantWhole(p, func() { play(p, false) })
		})
		t.Run("backup", func(t *testing.T) {
			p := program{t, systems.All(), empty}.restored(f.backup())
			f.wantWhole(p, func() { play(p, true) })
		})
	}
	t.Run("SQLite", func(t *testing.T) { both(t, f.file(t), newFile(t)) })
	t.Run("PostgreSQL", func(t *testing.T) {
		cluster := pgtest.New(t)
		both(t, f.postgres(t, cluster), cluster.Database())
	})
}

func (f format) wantWhole(p program, play func()) {
	p.run("verify")
	f.wantRecords(p)
	f.wantLogs(p)
	play()
	for _, table := range f.tables {
		p.playOn(table)
	}
	p.run("new", "fifth")
	p.run("verify")
	program{p.T, p.systems, newFile(p.T)}.restored(p.run("backup"))
}

// wantRecords checks that a new backup has the fixture's snapshots, entries, seats and channel, byte for byte.
func (f format) wantRecords(p program) {
	p.Helper()
	got, want := strings.Split(p.run("backup"), "\n"), strings.Split(f.backup(), "\n")
	if len(got) != len(want) {
		p.Fatalf("the backup has %d lines, want %d", len(got), len(want))
	}
	for i := 1; i < len(want); i++ {
		// The line of a table of format 1 has gained its first state, at its end.
		if got[i] != want[i] && !strings.HasPrefix(got[i], strings.TrimSuffix(want[i], "}}")+`,"first":`) {
			p.Errorf("line %d is %s\nwant %s", i+1, got[i], want[i])
		}
	}
}

// wantLogs checks that the GM's and the players' logs read as the release exported them.
func (f format) wantLogs(p program) {
	p.Helper()
	for _, log := range txtar.Parse([]byte(fixture(f.name + ".logs"))).Files {
		got := p.run(append([]string{"export", "--format", "log-md", "--table"}, strings.Fields(log.Name)...)...)
		// An upgrade would add an entry at the end.
		if !strings.HasPrefix(got, string(log.Data)) {
			p.Errorf("the log of %s is now:\n%s", log.Name, got)
		}
	}
}
