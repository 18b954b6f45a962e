//go:build linux

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/show/seen"
)

var (
	clubPause  = flag.Duration("pause", 250*time.Millisecond, "the GM's pause between commands at a human pace")
	clubRounds = flag.Int("rounds", 3, "how often each kind of phone takes its turn in the phones benchmark")
)

const clubPhones = 20

// A club is a table of 50 characters. Twenty are players', and five of those fight five foes.
type club struct {
	apitest.Client
	system  string
	players []apitest.Client
	given   int
}

var clubCasts = map[string]string{
	"larp": `add P count=20 side=sept physical=7 rage=4 gnosis=3 brawl=3 dodge=2 gifts=bramble-hide,red-second
		add F count=30 side=hive physical=6 rage=3 brawl=2 dodge=2`,
	"w20": `add P count=20 side=pack auspice=ahroun dexterity=3 brawl=3 athletics=2 gifts=bramble-hide,red-second
		add F count=30 side=wyrm kind=other strength=3 brawl=2 weapons=talons`,
}

func newClub(host apitest.Client, system string) *club {
	c := &club{Client: host.NewTable(system, system, clubCasts[system]), system: system}
	for i := 1; i <= clubPhones; i++ {
		c.players = append(c.players, c.Seat(fmt.Sprint("Player", i), fmt.Sprint("P", i)))
	}
	c.Do("fight P1 P2 P3 P4 P5 F1 F2 F3 F4 F5")
	return c
}

// give gives one of the GM's lines, and returns how long it took and whether a question waits.
func (c *club) give(line string) (took time.Duration, waits bool) {
	c.given++
	command := api.Command{Line: line, RequestID: strconv.Itoa(c.given)}
	start := time.Now()
	status, text := c.Call("POST", c.Table+"/commands", command)
	took = time.Since(start)
	var result seen.Result
	if status != http.StatusOK || json.Unmarshal([]byte(text), &result) != nil {
		c.TB.Fatalf("%s: %d %s", line, status, text)
	}
	return took, len(result.Pending) > 0
}

// play gives the GM's mix of commands so many times over, and returns how long each command took.
// The attack and the healing are forced, so that the mix is the same however the dice fall.
func (c *club) play(bouts int, pause time.Duration) (times []time.Duration) {
	give := func(line string) bool {
		time.Sleep(pause)
		took, waits := c.give(line)
		times = append(times, took)
		return waits
	}
	for i := range bouts {
		fighter, foe, bystander := fmt.Sprint("P", 1+i%5), fmt.Sprint("F", 1+i%5), fmt.Sprint("P", 6+i%15)
		lines := []string{
			"hurt " + foe + " 1B",
			"hurt " + bystander + " 1B",
			"attack " + foe + " " + fighter + " force why=benchmark",
			"heal " + foe + " force why=benchmark",
			"heal " + bystander + " force why=benchmark",
			"set " + fighter + " bashing=0 lethal=0 aggravated=0 dead=no",
			"next " + fighter + " force why=benchmark",
		}
		// A challenge uses traits up, and one who has none left is asked nothing.
		if c.system == "larp" {
			lines = append(lines, "refresh "+fighter+" force why=benchmark", "refresh "+foe+" force why=benchmark")
		}
		for _, line := range lines {
			waits := give(line)
			for waits {
				waits = give("answer")
			}
		}
	}
	return times
}

// A phoneKind is how a player's page keeps up with the table.
type phoneKind struct {
	name string
	// routes are what it fetches of its character.
	routes []string
	// changes is set if it follows changes, and fetches only what is stale. Otherwise it fetches after every event.
	changes bool
}

var phoneKinds = []phoneKind{
	{name: "none"},
	{name: "offers", routes: []string{"/sheet", "/offers"}, changes: true},
	{name: "moves", routes: []string{"/character"}, changes: true},
	{name: "released", routes: []string{"/character"}},
}

// connect gives each player a phone, and waits until each has drawn its page.
// The function that it returns closes them, and says how often they have fetched their characters since.
func (c *club) connect(kind phoneKind) (disconnect func() int) {
	if kind.routes == nil {
		return func() int { return 0 }
	}
	var streams []*apitest.Stream
	var phones sync.WaitGroup
	var fetches atomic.Int64
	for i, player := range c.players {
		fetch := func() {
			for _, route := range kind.routes {
				status, text, err := player.Try("GET", fmt.Sprint(c.Table, route, "?name=P", i+1), nil)
				if status != http.StatusOK {
					c.TB.Errorf("%s: %d %s %v", route, status, text, err)
				}
			}
		}
		follow := player.Follow
		if kind.changes {
			follow = player.FollowChanges
		}
		stream := follow("")
		streams = append(streams, stream)
		stream.Until(`"facts"`)
		fetch()

		// A page has one fetch under way at a time, and what comes meanwhile calls for one more.
		wanted := make(chan struct{}, 1)
		phones.Go(func() { kind.listen(stream, wanted) })
		phones.Go(func() {
			for range wanted {
				fetch()
				fetches.Add(1)
			}
		})
	}
	return func() int {
		for _, stream := range streams {
			_ = stream.Close() // Its reader ends either way.
		}
		phones.Wait()
		return int(fetches.Load())
	}
}

// listen reads a stream to its end, and says whenever the phone wants to fetch its character.
func (kind phoneKind) listen(stream *apitest.Stream, wanted chan<- struct{}) {
	defer close(wanted)
	for {
		event, ok := stream.Next()
		if !ok {
			return
		}
		if kind.changes && !marksStale(event) {
			continue
		}
		select {
		case wanted <- struct{}{}:
		default:
		}
	}
}

func marksStale(event apitest.Event) bool {
	var change struct{ Stale []string }
	return event.Name == "change" && json.Unmarshal([]byte(event.Data), &change) == nil && len(change.Stale) > 0
}

// A measure is what was measured with one kind of phone.
type measure struct {
	times   []time.Duration
	fetches int
	// used is the server's processor time.
	used time.Duration
}

func (m *measure) mean() float64 {
	var sum time.Duration
	for _, took := range m.times {
		sum += took
	}
	return sum.Seconds() / float64(len(m.times))
}

func (m *measure) median() float64 {
	return slices.Sorted(slices.Values(m.times))[len(m.times)/2].Seconds()
}

// BenchmarkPhones shows what twenty phones cost the GM's commands, with a real server. Run it with -benchtime 1x -v.
// The kinds of phone take turns, so that other work on the machine falls on them alike.
func BenchmarkPhones(b *testing.B) {
	for _, system := range []string{"larp", "w20"} {
		b.Run(system+"/back-to-back", func(b *testing.B) { benchmarkPhones(b, system, 100, 0) })
		b.Run(system+"/human-pace", func(b *testing.B) { benchmarkPhones(b, system, 2, *clubPause) })
	}
}

func benchmarkPhones(b *testing.B, system string, bouts int, pause time.Duration) {
	server := serve(b, newFile(b))
	c := newClub(server.Client, system)
	c.play(5, 0) // This warms the server up.
	measures := make([]measure, len(phoneKinds))
	for range *clubRounds {
		for i, kind := range phoneKinds {
			disconnect := c.connect(kind)
			_, before := usage(server.Process.Pid)
			measures[i].times = append(measures[i].times, c.play(bouts, pause)...)
			time.Sleep(pause)
			measures[i].fetches += disconnect()
			_, after := usage(server.Process.Pid)
			measures[i].used += after - before
		}
	}
	server.stop()

	alone := &measures[0]
	b.ReportMetric(0, "ns/op")
	for i, kind := range phoneKinds {
		m := &measures[i]
		commands := float64(len(m.times))
		cpu := 1000 * m.used.Seconds() / commands
		b.Logf("%-8s %4.0f commands: mean %6.2f ms, median %6.2f ms; for each, %5.2f fetches and %5.1f ms of CPU",
			kind.name, commands, 1000*m.mean(), 1000*m.median(), float64(m.fetches)/commands, cpu)
		if m == alone {
			continue
		}
		if m.fetches == 0 {
			b.Errorf("the %s phones never fetched anything", kind.name)
		}
		b.ReportMetric(m.mean()/alone.mean(), kind.name+"-mean-ratio")
		b.ReportMetric(m.median()/alone.median(), kind.name+"-median-ratio")
	}
}
