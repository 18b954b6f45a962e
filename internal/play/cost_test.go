package play_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

// A crowd is a table of one system at which a few play, and the rest stand by.
type crowd struct {
	system string
	// setup adds ten characters, of whom Ann plays Hero. Extra adds bystanders, once it is given a count.
	setup, extra string
	// bout can be played over and over.
	bout []string
}

var crowds = []crowd{
	{
		"w20", "add Hero player=Ann brawl=3 side=a\nadd Foe kind=other extra-health=20\nadd Extra count=8",
		"add Extra brawl=3",
		[]string{"hurt Foe 1B", "attack Hero Foe with=punch", "heal Foe force why=again", "roll Hero wits+alertness"},
	},
	{
		"tainted-web", "add Hero player=Ann brawl=3 side=a\nadd Foe kind=other extra-health=20\nadd Extra count=8",
		"add Extra brawl=3",
		[]string{"hurt Foe 1B", "attack Hero Foe with=punch", "heal Foe force why=again", "roll Hero wits+alertness"},
	},
	{
		"larp", "add Hero player=Ann brawl=3 side=a\nadd Foe kind=other extra-health=20\nadd Extra count=8",
		"add Extra brawl=3",
		[]string{"hurt Foe 1B", "attack Hero Foe", "heal Foe force why=again", "refresh Hero Foe"},
	},
	{
		"kaiju", "add Hero player=Ann side=a\nadd Foe kind=human str=40\nadd Extra count=8",
		"add Extra str=12",
		[]string{"hurt Foe 1", "attack Hero Foe defence=dodge", "heal Foe", "set Foe state=human"},
	},
}

var sizes = []int{10, 100, 500}

func (c crowd) table(tb testing.TB, host play.Host, size int) *playtest.Table {
	tb.Helper()
	table := playtest.NewOn(tb, host, c.system, 1, c.setup)
	for n := 10; n < size; n += 90 {
		table.GM(fmt.Sprint(c.extra, " count=", min(90, size-n)))
	}
	return table
}

// atEachSize times work at tables of each size, and reports each time as a multiple of the smallest table's.
func atEachSize(b *testing.B, prepare func(b *testing.B, size int) (work func(i int))) {
	b.Helper()
	var smallest float64
	for _, size := range sizes {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			work := prepare(b, size)
			for i := 0; b.Loop(); i++ {
				work(i)
			}
			each := b.Elapsed().Seconds() / float64(b.N)
			smallest = cmp.Or(smallest, each)
			b.ReportMetric(each/smallest, "times")
		})
	}
}

// BenchmarkCast shows what bystanders cost a command. In memory, no wait for the disk hides it.
func BenchmarkCast(b *testing.B) {
	hosts := map[string]func(b *testing.B) play.Host{
		"disk":   func(b *testing.B) play.Host { return onDisk(b, filepath.Join(b.TempDir(), "snarl.db")) },
		"memory": func(*testing.B) play.Host { return playtest.Host(1) },
	}
	for _, store := range []string{"disk", "memory"} {
		for _, c := range crowds {
			b.Run(store+"/"+c.system, func(b *testing.B) {
				atEachSize(b, func(b *testing.B, size int) func(int) {
					table := c.table(b, hosts[store](b), size)
					return func(i int) { do(b, table.Table, c.bout[i%len(c.bout)]) }
				})
			})
		}
	}
}

// BenchmarkSheet shows what bystanders cost a player's screen, whose character could act on any of them.
// Out of turn is the worst case, since every target is tried and refused.
func BenchmarkSheet(b *testing.B) {
	attack := seen.Selection{Verb: "attack", Values: map[string]any{"who": "Hero"}}
	looks := []struct {
		name, before string
		look         func(b *testing.B, t *playtest.Table) error
	}{
		{"offers", "", sheetAndOffers},
		{"offers-out-of-turn", "fight Foe Hero", sheetAndOffers},
		{"open-attack", "", func(b *testing.B, t *playtest.Table) error {
			_, err := t.OpenOffer(b.Context(), ann, attack, offers.NoOdds)
			return err
		}},
		{"moves", "", func(b *testing.B, t *playtest.Table) error {
			_, _, err := t.Character(b.Context(), ann, "Hero")
			return err
		}},
	}
	for _, l := range looks {
		for _, c := range crowds {
			b.Run(l.name+"/"+c.system, func(b *testing.B) {
				atEachSize(b, func(b *testing.B, size int) func(int) {
					table := c.table(b, playtest.Host(1), size)
					if l.before != "" {
						table.GM(l.before)
						table.GM("next Hero force why=done")
					}
					return func(int) {
						if err := l.look(b, table); err != nil {
							b.Fatal(err)
						}
					}
				})
			})
		}
	}
}

func sheetAndOffers(b *testing.B, t *playtest.Table) error {
	_, sheetErr := t.Sheet(b.Context(), ann, "Hero")
	_, offersErr := t.Offers(b.Context(), ann, "Hero")
	return cmp.Or(sheetErr, offersErr)
}

func TestOpeningAnAttackDoesNotTryEveryoneWithEveryoneElse(t *testing.T) {
	attack := seen.Selection{Verb: "attack", Values: map[string]any{"who": "Hero"}}
	for _, c := range crowds {
		allocations := func(size int) float64 {
			table := c.table(t, playtest.Host(1), size)
			return testing.AllocsPerRun(1, func() {
				if _, err := table.OpenOffer(t.Context(), ann, attack, offers.NoOdds); err != nil {
					t.Fatal(err)
				}
			})
		}
		// Four times the cast is four times the work, and would be sixteen times if each were tried with each.
		if few, many := allocations(50), allocations(200); many > 8*few {
			t.Errorf("%s: it makes %v allocations among 50, and %v among 200", c.system, few, many)
		}
	}
}

// Allocations stand in for time here, since they do not depend on the machine.
func TestBystandersAddNothingToWhatACommandAllocates(t *testing.T) {
	for _, c := range crowds {
		t.Run(c.system, func(t *testing.T) {
			allocations := func(size int) float64 {
				table := c.table(t, playtest.Host(1), size)
				return testing.AllocsPerRun(25, func() {
					for _, line := range c.bout {
						do(t, table.Table, line)
					}
				})
			}
			if few, many := allocations(10), allocations(500); many > 1.2*few {
				t.Errorf("a bout makes %v allocations among 10, and %v among 500", few, many)
			}
		})
	}
}

// Time passes for everyone, but one for whom nothing falls due is neither copied nor described again.
func TestBystandersAddLittleToThePassingOfTime(t *testing.T) {
	for _, c := range crowds {
		t.Run(c.system, func(t *testing.T) {
			allocations := func(size int) float64 {
				table := c.table(t, playtest.Host(1), size)
				return testing.AllocsPerRun(25, func() {
					do(t, table.Table, "wait 1m")
					do(t, table.Table, "scene")
				})
			}
			if few, many := allocations(10), allocations(500); many > 2*few {
				t.Errorf("a wait and a new scene make %v allocations among 10, and %v among 500", few, many)
			}
		})
	}
}
