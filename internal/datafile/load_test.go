package datafile_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

// samplePowers gives, for each system, a power that its Check has to look names up for.
var samplePowers = map[string]string{
	"w20":   "{roll: wits+occult, lasts: 1h, modifiers: {on: soak, dice: 2}}",
	"larp":  "{challenge: mental, ability: occult, difficulty: 6}",
	"kaiju": "{primal: 2, roll: str, modifier: 2, rounds: 3}",
}

// gameWithPowers returns a game that has a data file of n powers, and has not read it yet.
// Each file has a name of its own, so that no earlier reading of it is remembered.
func gameWithPowers(tb testing.TB, system *ruleset.System, n int) ruleset.Game {
	tb.Helper()
	var text strings.Builder
	text.WriteString("powers:\n")
	for i := range n {
		fmt.Fprintf(&text, "  power-%d: %s\n", i, samplePowers[system.Name])
	}
	stored, err := json.Marshal(map[string][]rules.File{"files": {{Name: rand.Text(), Text: text.String()}}})
	if err != nil {
		tb.Fatal(err)
	}
	g := system.New()
	if err := json.Unmarshal(stored, g); err != nil {
		tb.Fatal(err)
	}
	return g
}

// BenchmarkPowers reads a table's data, as loading a file and opening the table both do.
// Reading is linear if the time for each power does not rise with their number.
func BenchmarkPowers(b *testing.B) {
	for _, system := range systems.All() {
		if samplePowers[system.Name] == "" {
			continue
		}
		for _, n := range []int{200, 800, 3200} {
			b.Run(fmt.Sprintf("%s/%d", system.Name, n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					b.StopTimer()
					g := gameWithPowers(b, system, n)
					b.StartTimer()
					if err := g.ReadFiles(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/power")
			})
		}
	}
}

// Allocations stand in for time here, because they are the same on any machine.
func TestFourTimesThePowersTakeAtMostFourTimesTheAllocations(t *testing.T) {
	for _, system := range systems.All() {
		if samplePowers[system.Name] == "" {
			continue
		}
		allocations := func(n int) float64 {
			unread := []ruleset.Game{gameWithPowers(t, system, n), gameWithPowers(t, system, n)}
			return testing.AllocsPerRun(1, func() { // It runs this once beforehand.
				g := unread[0]
				unread = unread[1:]
				if err := g.ReadFiles(); err != nil {
					t.Fatal(err)
				}
			})
		}
		if few, many := allocations(200), allocations(800); many > 4*few {
			t.Errorf("%s: %v allocations for 200 powers, and %v for 800", system.Name, few, many)
		}
	}
}
