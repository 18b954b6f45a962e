package sim

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// The usual and the greatest sizes of a simulation.
const (
	UsualFights = 10_000
	MaxFights   = 1_000_000_000
	UsualRounds = 50
	MaxRounds   = 1000
	MaxWorkers  = 256
)

// batch is how many fights a worker takes at a time.
const batch = 64

// A Run is how much to play.
type Run struct {
	Fights int
	// Workers is all the cores if it is 0. It makes no difference to the result.
	Workers int
	// Progress, if set, is told of each batch of fights, from any goroutine.
	Progress func(fights int)
}

// Play plays a fight out many times.
func Play(ctx context.Context, setup Setup, run Run) (*Report, error) {
	if run.Fights < 1 {
		return nil, errors.New("simulate at least one fight")
	}
	first := newBout(setup)
	if len(first.sides) < 2 {
		return nil, errors.New("all in the fight are on one side, so there is nothing to simulate")
	}
	tallies := make([]*tally, cmp.Or(run.Workers, runtime.GOMAXPROCS(0)))
	errs := make([]error, len(tallies))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() {
			b := newBout(setup)
			tallies[i] = newTally(b)
			for errs[i] == nil {
				from := int(taken.Add(batch)) - batch
				errs[i] = ctx.Err()
				if from >= run.Fights {
					return
				}
				to := min(from+batch, run.Fights)
				for n := from + 1; n <= to && errs[i] == nil; n++ {
					errs[i] = tallies[i].play(b, n)
				}
				if run.Progress != nil {
					run.Progress(to - from)
				}
			}
		})
	}
	workers.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return tallies[0].report(first, run.Fights), nil
}

// A tally holds only counts, so the order in which fights are added cannot matter.
type tally struct {
	// all holds every count, so that two tallies merge in one loop. The lists below are slices of it.
	all []int
	// ends counts each side's wins, then the draws, then the unfinished fights.
	ends []int
	// rounds counts the finished fights of each length.
	rounds []int
	// These are indexed by fighter.
	falls, deaths, frenzies []int
	// losses is indexed by side, then by how many of that side died.
	losses [][]int

	// dead is no part of all. It is scratch space for counting each side's dead in one fight.
	dead []int
}

func newTally(b *bout) *tally {
	sides, fighters := len(b.sides), len(b.fighters)
	size := (sides + 2) + (b.Rounds + 1) + 3*fighters + sides*(fighters+1)
	t := &tally{all: make([]int, 0, size), dead: make([]int, sides)}
	part := func(n int) []int {
		t.all = t.all[:len(t.all)+n]
		return t.all[len(t.all)-n:]
	}
	t.ends = part(sides + 2)
	t.rounds = part(b.Rounds + 1)
	t.falls = part(fighters)
	t.deaths = part(fighters)
	t.frenzies = part(fighters)
	for range sides {
		t.losses = append(t.losses, part(fighters+1))
	}
	return t
}

func (t *tally) play(b *bout, n int) error {
	winner, rounds, err := b.play(n)
	if winner != undecided {
		t.rounds[rounds]++
	}
	if winner < 0 {
		winner += len(t.ends)
	}
	t.ends[winner]++
	clear(t.dead)
	for i, f := range b.fighters {
		if f.fate.fell {
			t.falls[i]++
		}
		if f.fate.frenzied {
			t.frenzies[i]++
		}
		if f.fate.died {
			t.deaths[i]++
			t.dead[f.side]++
		}
	}
	for side, dead := range t.dead {
		t.losses[side][dead]++
	}
	return err
}

func (t *tally) merge(other *tally) {
	for i, n := range other.all {
		t.all[i] += n
	}
}
