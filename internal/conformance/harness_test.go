package conformance

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

var (
	seeds = flag.Uint64("seeds", usualSeeds(), "games of random play for each system and property")
	steps = flag.Int("steps", usualSteps(), "lines in each game")
)

// usualSteps keeps a plain run short.
func usualSteps() int {
	if os.Getenv("CI") == "true" {
		return 200
	}
	return 100
}

func usualSeeds() uint64 {
	if os.Getenv("CI") == "true" {
		return 2
	}
	return 1
}

func TestMain(m *testing.M) {
	// Little memory stays in use, so at its usual pace the collector would take a third of the time.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(512 << 20)
	os.Exit(m.Run())
}

// A game is one seeded game of random play.
type game struct {
	*testing.T
	*player
	system string
	seed   uint64
	// looks turns the gaze from one character to the next.
	looks int
	// needs lists the cases without which the property would show too little, and met counts those that came up.
	needs []string
	met   map[string]int
}

func (g *game) count(what string, happened bool) {
	if happened {
		g.met[what]++
	}
}

func (g *game) twin() *playtest.Table { return playtest.New(g.T, g.system, g.seed, g.setup) }

func (g *game) seenBy(seat rules.Seat) seen.Filter {
	view, err := g.table.SeenBy(g.Context(), seat)
	if err != nil {
		g.Fatal(err)
	}
	return view
}

// A property sets a game up, and returns what gives each of its lines and checks it.
type property func(g *game) func(move)

// everyGame checks a property on every system.
func everyGame(t *testing.T, start property) {
	t.Helper()
	inGamesOf(t, systems.All(), start)
}

func inGamesOf(t *testing.T, some []*ruleset.System, start property) {
	t.Helper()
	t.Parallel()
	for _, system := range some {
		for seed := range *seeds {
			t.Run(fmt.Sprint(system.Name, "/", seed), func(t *testing.T) {
				t.Parallel()
				playUntilMet(t, system.Name, seed, start)
			})
		}
	}
}

// mostGames is so many that a case which even one game in two meets is almost never missed.
const mostGames = 12

// playUntilMet plays a game, and then fresh ones for as long as a case that the property needs has not come up.
// So a new verb, which changes every random game, does not fail a test by chance.
func playUntilMet(t *testing.T, system string, seed uint64, start property) {
	t.Helper()
	met := map[string]int{}
	var unmet []string
	for again := range uint64(mostGames) {
		g := &game{T: t, system: system, seed: seed + again<<32, met: met}
		g.play(start)
		unmet = slices.DeleteFunc(g.needs, func(what string) bool { return met[what] > 0 })
		if len(unmet) == 0 {
			t.Logf("%d games met %v", again+1, met)
			return
		}
	}
	t.Errorf("%d games never met these cases: %q", mostGames, unmet)
}

func (g *game) play(start property) {
	chance := rand.New(rand.NewPCG(g.seed, uint64(len(g.Name()))))
	g.player = &player{script: readScript(g.T, g.system), Rand: chance}
	g.table = g.twin()
	for _, c := range g.table.GM("show").Table.Others {
		g.names = append(g.names, syntax.Typed(c.Name))
	}
	give := start(g)
	for range *steps {
		m := g.next()
		give(m)
		if g.Failed() {
			g.Fatalf("after %s: %s", m.seat.Name, m.line)
		}
	}
}
