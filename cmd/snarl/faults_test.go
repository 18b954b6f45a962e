//go:build linux

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

var kills = flag.Int("kills", playtest.Times(1, 3), "how often a server is killed under load")

// A tally gives commands that each add 1 to two numbers, so that a lost, repeated or half command shows.
type tally struct {
	name  string
	acked int
}

func (t *tally) try(c apitest.Client) int {
	line := api.Command{Line: "set Mara xp+=1 glory+=1", RequestID: fmt.Sprint(t.name, "-", t.acked)}
	status, _, _ := c.Try("POST", c.Table+"/commands", line)
	if status == http.StatusOK {
		t.acked++
	}
	return status
}

func expect(c apitest.Client, n int) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("expect Mara xp=%d glory=%d", n, n))
}

func TestKilledUnderLoadItLosesNothingAndHalvesNothing(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db string) {
		n := serve(t, db)
		tallies := make([]tally, 8)
		for i := range tallies {
			n.NewTable(fmt.Sprint("t", i), "w20", "add Mara")
		}
		at := func(i int) apitest.Client {
			c := n.Client
			c.Table = fmt.Sprint("/tables/", i+1)
			return c
		}
		for range *kills {
			var load sync.WaitGroup
			var given atomic.Int32
			for i := range tallies {
				load.Go(func() {
					for {
						if status := tallies[i].try(at(i)); status != http.StatusOK {
							return
						}
						given.Add(1)
					}
				})
			}
			eventually(t, "some load", func() bool { return given.Load() > 20 })
			time.Sleep(rand.N(30 * time.Millisecond))
			n.kill()
			load.Wait()

			// The command in flight may or may not have been stored. Sent again, it counts once either way.
			n = serve(t, db)
			for i := range tallies {
				if status := tallies[i].try(at(i)); status != http.StatusOK {
					t.Fatalf("got %d after the restart", status)
				}
				expect(at(i), tallies[i].acked)
			}
		}
		n.stop()
		run(t, db, "verify")
		t.Log(tallies)
	})
}

func TestAFailingDiskGivesAnErrorAndThenTheTableGoesOn(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	n := serve(t, db)
	var count tally
	stream := n.NewTable("t", "w20", "add Mara").Follow("")
	limitFiles := func(size uint64) {
		limit := &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}
		if err := unix.Prlimit(n.Process.Pid, unix.RLIMIT_FSIZE, limit, nil); err != nil {
			t.Fatal(err)
		}
	}
	limitFiles(1)
	if status := n.health(); status != http.StatusServiceUnavailable {
		t.Errorf("before any command has failed, health is %d", status)
	}
	limitFiles(300_001) // This size ends in the middle of a page.
	for count.acked < 1000 {
		if status := count.try(n.Client); status != http.StatusOK {
			break
		}
	}
	if status := count.try(n.Client); status != http.StatusServiceUnavailable {
		t.Fatalf("got %d after %d commands", status, count.acked)
	}
	eventually(t, "the cause in the log", func() bool { return strings.Contains(n.log.String(), "the disk") })
	expect(n.Client, count.acked)
	if status := n.health(); status != http.StatusServiceUnavailable {
		t.Errorf("while commands fail, health is %d", status)
	}

	limitFiles(unix.RLIM_INFINITY)
	eventually(t, "health", func() bool { return n.health() == http.StatusOK })
	count.try(n.Client)
	n.Do("note the end")
	expect(n.Client, count.acked)
	if entries(stream.Until("the end")) != count.acked+1 {
		t.Error("the stream told of a command that was not stored, or missed one")
	}
	n.kill()
	run(t, db, "verify")
}

func entries(events []apitest.Event) (n int) {
	for _, e := range events {
		if e.Name == "entry" {
			n++
		}
	}
	return n
}

func TestTheDatabaseRestartsUnderTwoRunningServers(t *testing.T) {
	t.Parallel()
	cluster := pgtest.New(t)
	var count tally
	db := cluster.Database()
	a, b := serve(t, db), serve(t, db)
	a.NewTable("t", "w20", "add Mara\nadd Kesh\nattack Kesh Mara successes=1")
	stream := b.Follow("")
	stream.Until(`"facts"`)
	healthy := func() bool { return a.health() == http.StatusOK }

	cluster.Crash()
	if status := count.try(a.Client); status != http.StatusServiceUnavailable || healthy() {
		t.Errorf("with the database down, a command gives %d", status)
	}
	cluster.Start()
	eventually(t, "a command", func() bool { return count.try(a.Client) == http.StatusOK })
	a.Do("answer none")
	a.Do("note the end")
	expect(a.Client, 1)
	if entries(stream.Until("the end")) != 3 || !healthy() {
		t.Errorf("the other server's stream did not catch up\n%s", b.log)
	}
}

func TestTwoNodesRaceOnOneTable(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db string) {
		nodes := []*node{serve(t, db), serve(t, db)}
		nodes[0].NewTable("t", "w20", "add Mara")
		streams := []*apitest.Stream{nodes[0].Follow(""), nodes[1].Follow("")}
		var all sync.WaitGroup
		for i := range 8 {
			all.Go(func() {
				// Each request goes to both nodes at once, as it might from a phone that tries again.
				count := tally{name: fmt.Sprint(i / 2)}
				for count.acked < 15 {
					if status := count.try(nodes[i%2].Client); status != http.StatusOK {
						t.Errorf("got %d", status)
						return
					}
				}
			})
		}
		all.Wait()
		nodes[1].Do("note the end")
		for i, stream := range streams {
			expect(nodes[i].Client, 60)
			if entries(stream.Until("the end")) != 61 {
				t.Errorf("node %d did not tell each entry once", i)
			}
			nodes[i].stop()
		}
		run(t, db, "verify")
	})
}

func TestAStalledClientHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	n := serve(t, newFile(t))
	table := n.NewTable("t", "w20", "")
	stalled, live := table.Follow(""), table.Follow("")
	// Each < takes six bytes, so this is some 19 MB, which is more than the sockets hold.
	const notes = 400
	var last seen.Result
	for range notes {
		last = table.Do("note " + strings.Repeat("<", 3900))
		if got := live.Until(`"author"`); got[len(got)-1].ID != last.ID {
			t.Fatalf("the live client got %s, and not %s", got[len(got)-1].ID, last.ID)
		}
	}
	// It was either kept waiting or dropped. Either way it can go on from where it was.
	table.Do("note the end")
	got := stalled.Until("the end")
	if entries(got) <= notes {
		whole := got[:len(got)-1]
		for whole[len(whole)-1].ID == "" {
			whole = whole[:len(whole)-1]
		}
		got = slices.Concat(whole, table.Follow(whole[len(whole)-1].ID).Until("the end"))
	}
	if entries(got) != notes+1 {
		t.Errorf("the stalled client got %d entries", entries(got))
	}
}

func TestABackupWhileItServesMovesATableToPostgreSQLAndBack(t *testing.T) {
	t.Parallel()
	first, second, third := newFile(t), pgtest.New(t).Database(), newFile(t)
	n := serve(t, first)
	ann := n.NewTable("t", "w20", "add Mara\nadd Kesh\nadd Imp\nattack Imp Kesh successes=1").Seat("Ann", "Kesh")
	var load sync.WaitGroup
	load.Go(func() {
		var count tally
		for {
			if status := count.try(n.Client); status != http.StatusOK {
				return
			}
		}
	})
	for _, move := range [][2]string{{first, second}, {second, third}} {
		backup := newFile(t)
		run(t, move[0], "backup", "-o", backup)
		n.kill()
		run(t, move[1], "restore", backup)
	}
	load.Wait()
	ann.URL = serve(t, third).URL
	ann.Do("answer dodge")
}
