//go:build linux

package main

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/systems"
)

var format1 = format{name: "format1", tables: []string{"bridge", "harbour", "junkyard", "relay"}, entries: 90}

func format1File(t *testing.T) string {
	t.Helper()
	return format1.file(t)
}

func format1Postgres(t *testing.T, cluster *pgtest.Cluster) string {
	t.Helper()
	return format1.postgres(t, cluster)
}

// format1Questions has, for each table of the fixtures, an answer to its open question and a sign that it was taken.
var format1Questions = map[string]struct{ answer, shows string }{
	"junkyard": {"answer none successes=2/1", "Mara takes 1 bashing"},
	"bridge":   {"answer Dancer2 scissors", "rock against scissors, and wins"},
	"harbour":  {"answer dodge dice=1,5", "confounded"},
	"relay":    {"answer yes", "medicine"},
}

func TestFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	format1.opensWhole(t, func(p program, _ bool) {
		server := serve(p.T, p.db)
		ann := server.at("junkyard")
		ann.Token = "7sx8-vkqe-cvms-p1fa"
		if pending := ann.Do("pending").Pending; len(pending) != 1 || len(pending[0].Options) == 0 {
			p.Errorf("Ann is asked %+v", pending)
		}
		server.stop()

		for table, question := range format1Questions {
			if got := p.do(table, question.answer); !strings.Contains(got, question.shows) {
				p.Errorf("%s: %s gives:\n%s", table, question.answer, got)
			}
		}
	})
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
