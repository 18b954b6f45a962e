//go:build linux

package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"snarl.example/snarl/internal/cli"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

// A laterSnarl is one whose games have an upgrade. Its value is about how many bytes that writes.
type laterSnarl int

const (
	smallUpgrade laterSnarl = 100
	// largeUpgrade gives a kill time to land.
	largeUpgrade laterSnarl = 4 << 20
)

// With a size under this name in its environment, the test's binary is a later Snarl.
const beLater = "SNARL_TEST_LATER"

func init() {
	if size, err := strconv.Atoi(os.Getenv(beLater)); err == nil {
		os.Exit(cli.Run(context.Background(), laterSnarl(size).systems(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
}

// systems have an upgrade that would show if it ran twice, or on only some of the cast.
func (l laterSnarl) systems() (all []*ruleset.System) {
	upgrade := ruleset.Upgrade{Number: 1000, Note: "Everyone has a past.", State: func(state map[string]any) error {
		cast := state["game"].(map[string]any)["characters"].([]any)
		for _, each := range cast {
			c := each.(map[string]any)
			c["notes"] = fmt.Sprint(c["notes"], strings.Repeat("x", int(l)/2/len(cast)))
		}
		return nil
	}}
	for _, system := range systems.All() {
		later := *system
		later.Upgrades = append(slices.Clone(system.Upgrades), upgrade)
		all = append(all, &later)
	}
	return all
}

// process opens the table junkyard, and so upgrades it.
func (l laterSnarl) process(t *testing.T, db string) *exec.Cmd {
	t.Helper()
	cmd := snarl(t, db, "do", "--table", "junkyard", "expect Mara aggravated=4")
	cmd.Env = append(os.Environ(), fmt.Sprint(beLater, "=", int(l)))
	return cmd
}

var upgradeTime = regexp.MustCompile(`"at":"[^"]*"(,"author":\{[^}]*\},"line":"# upgrade")`)

// soundBackup verifies a database, and returns its backup without the time of its tables' upgrades.
func (p program) soundBackup() string {
	p.Helper()
	p.run("verify")
	return upgradeTime.ReplaceAllString(p.run("backup"), "$1")
}

// outcomes are the two backups that a database may give after a kill.
type outcomes struct {
	laterSnarl
	before, after string
}

func (l laterSnarl) outcomes(t *testing.T) outcomes {
	t.Helper()
	p, o := program{t, l.systems(), format1File(t)}, outcomes{laterSnarl: l}
	o.before = p.soundBackup()
	p.do("junkyard", "pending")
	o.after = p.soundBackup()
	if strings.Count(o.after, `"# upgrade"`) != strings.Count(o.before, `"# upgrade"`)+1 {
		t.Fatal("opening the table did not add one upgrade")
	}
	return o
}

// check requires that junkyard has had all of its upgrade or none, and that it can then be upgraded.
func (o outcomes) check(t *testing.T, db string) (wasUpgraded bool) {
	t.Helper()
	p := program{t, o.systems(), db}
	got := p.soundBackup()
	if got != o.before && got != o.after {
		t.Fatal("the database is neither as it was nor upgraded")
	}
	p.do("junkyard", "pending")
	if p.soundBackup() != o.after {
		t.Fatal("the database differs from one whose upgrade was left in peace")
	}
	return got == o.after
}

func copiesOf(db string) []string { return must(filepath.Glob(db + ".*")) }

func together(t *testing.T, command func(i int) *exec.Cmd) {
	t.Helper()
	var all sync.WaitGroup
	for i := range 5 {
		all.Go(func() {
			if out, err := command(i).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	all.Wait()
}

func TestProcessesThatStartTogetherUpgradeOnce(t *testing.T) {
	t.Parallel()
	want := smallUpgrade.outcomes(t)
	race := func(t *testing.T, old, empty string) {
		t.Helper()
		together(t, func(int) *exec.Cmd { return want.process(t, old) })
		if (program{t, want.systems(), old}).soundBackup() != want.after {
			t.Error("the database differs from one that a single process upgraded")
		}
		together(t, func(i int) *exec.Cmd { return snarl(t, empty, "new", fmt.Sprint("t", i)) })
		var sound []any
		err := json.Unmarshal([]byte(program{t, systems.All(), empty}.run("verify", "--json")), &sound)
		if err != nil || len(sound) != 5 {
			t.Errorf("the new database has %v: %v", sound, err)
		}
	}
	t.Run("SQLite", func(t *testing.T) {
		for range *kills {
			old, empty := format1File(t), newFile(t)
			race(t, old, empty)
			if copies := append(copiesOf(old), copiesOf(empty)...); len(copies) != 1 {
				t.Errorf("the copies are %q, want one", copies)
			}
		}
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		cluster := pgtest.New(t)
		for range *kills {
			race(t, format1Postgres(t, cluster), cluster.Database())
		}
	})
}

// killWhen starts a process, and kills it as soon as a moment has come, unless it ends first.
func killWhen(t *testing.T, cmd *exec.Cmd, come func() bool) {
	t.Helper()
	var out strings.Builder
	cmd.Stderr = &out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var failure error
	ended := make(chan struct{})
	go func() {
		failure = cmd.Wait()
		close(ended)
	}()
	for !come() {
		select {
		case <-ended:
			if failure != nil {
				t.Fatalf("%v: %s", failure, &out)
			}
			return
		case <-time.After(100 * time.Microsecond):
		}
	}
	_ = cmd.Process.Kill() // It may just have ended.
	<-ended
}

// sizeOf is -1 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return -1
	}
	return info.Size()
}

// untilLanded tries kills until enough of them have landed inside what they aim at. Each try checks the database.
func untilLanded(t *testing.T, try func() (inside bool)) {
	t.Helper()
	landed, tries := 0, 0
	for landed < *kills {
		if tries == 30**kills {
			t.Fatalf("only %d of %d kills landed inside", landed, tries)
		}
		tries++
		if try() {
			landed++
		}
	}
	t.Logf("%d of %d kills landed inside", landed, tries)
}

// largeFormat1File returns the bytes of a file that takes a while to copy. Its migration takes
// a while too, since a trigger counts to a million when all else is done but the commit.
func largeFormat1File(t *testing.T) string {
	t.Helper()
	path := format1File(t)
	db := must(sql.Open("sqlite", path))
	must(db.ExecContext(t.Context(), `
		WITH RECURSIVE n(seq) AS (SELECT 8 UNION ALL SELECT seq + 1 FROM n WHERE seq < 1000)
		INSERT INTO entries SELECT id, seq, NULL, json_object('line', '# ' || hex(randomblob(1500)))
		FROM n, game_tables WHERE name = 'harbour';
		CREATE TRIGGER slow AFTER UPDATE ON snarl_format BEGIN
			SELECT count(*) FROM (SELECT 1 FROM entries LIMIT 1000), (SELECT 1 FROM entries LIMIT 1000);
		END`))
	db.Close()
	return string(must(os.ReadFile(path)))
}

func TestKilledWhileItMigratesAFileItLosesNothing(t *testing.T) {
	t.Parallel()
	large := largeFormat1File(t)
	backupOf := func(t *testing.T, db string) string {
		t.Helper()
		return program{t, systems.All(), db}.soundBackup()
	}
	want := backupOf(t, writeFile(t, large))
	// check opens the file again, which upgrades it if need be, and returns how many copies it then has.
	check := func(t *testing.T, db string) int {
		t.Helper()
		if backupOf(t, db) != want {
			t.Fatal("the database differs from one whose upgrade was left in peace")
		}
		copies := copiesOf(db)
		if len(copies) == 0 {
			t.Fatal("no copy was kept")
		}
		for _, kept := range copies {
			if !strings.HasSuffix(kept, ".bak") || backupOf(t, writeFile(t, string(must(os.ReadFile(kept))))) != want {
				t.Fatalf("%s is not a whole copy", kept)
			}
		}
		return len(copies)
	}
	t.Run("in the copy", func(t *testing.T) {
		untilLanded(t, func() bool {
			db, size := writeFile(t, large), rand.Int64N(int64(len(large)))
			killWhen(t, snarl(t, db, "verify"), func() bool { return sizeOf(db+".copying") >= size })
			inside := sizeOf(db+".copying") >= 0
			check(t, db)
			return inside
		})
	})
	t.Run("in the migrations", func(t *testing.T) {
		untilLanded(t, func() bool {
			db := writeFile(t, large)
			killWhen(t, snarl(t, db, "verify"), func() bool {
				if sizeOf(db+".format-1.bak") < 0 {
					return false
				}
				time.Sleep(rand.N(30 * time.Millisecond))
				return true
			})
			return check(t, db) == 2 // The second copy shows that the first process did not commit.
		})
	})
}

func TestKilledWhileItUpgradesATableInAFileItHalvesNothing(t *testing.T) {
	t.Parallel()
	want := largeUpgrade.outcomes(t)
	untilLanded(t, func() bool {
		// The migrations write far less than this to the WAL, so the rest is the upgrade's transaction.
		const migrated = 200_000
		db, size := format1File(t), migrated+rand.Int64N(int64(largeUpgrade)-migrated)
		killWhen(t, want.process(t, db), func() bool { return sizeOf(db+"-wal") >= size })
		return !want.check(t, db)
	})
}

// A lock that the test holds stops the process in the middle of a transaction. The first kill lands
// just there, and each other one soon after the lock is let go.
func TestKilledWhileItUpgradesPostgreSQLItLosesNothing(t *testing.T) {
	t.Parallel()
	cluster := pgtest.New(t)
	want := smallUpgrade.outcomes(t)
	for moment, lock := range map[string]string{
		"in the first migration":             "LOCK passes",
		"in the second migration":            "SELECT FROM snarl_format FOR UPDATE",
		"between the entry and its snapshot": "SELECT FROM snapshots FOR UPDATE",
	} {
		t.Run(moment, func(t *testing.T) {
			for kill := range max(2, *kills/2) {
				url := format1Postgres(t, cluster)
				db := must(sql.Open("pgx", url))
				holder := must(db.BeginTx(t.Context(), nil))
				must(holder.ExecContext(t.Context(), lock))
				stopped := false
				killWhen(t, want.process(t, url), func() bool {
					const query = "SELECT count(*) > 0 FROM pg_locks WHERE NOT granted"
					if err := db.QueryRowContext(t.Context(), query).Scan(&stopped); err != nil {
						t.Fatal(err)
					}
					if stopped && kill > 0 {
						_ = holder.Rollback() // If this fails, the kill lands where the first did.
						time.Sleep(rand.N(20 * time.Millisecond))
					}
					return stopped
				})
				_ = holder.Rollback() // It may be done already.
				db.Close()
				if wasUpgraded := want.check(t, url); !stopped || kill == 0 && wasUpgraded {
					t.Fatal("the lock did not stop the process inside its upgrade")
				}
			}
		})
	}
}
