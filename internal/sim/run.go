package sim

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"snarl.example/snarl/internal/pace"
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
			errs[i] = run.playBatches(ctx, b, tallies[i], &taken)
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

// playBatches is one worker's loop. Taken counts the fights that all the workers have claimed so far.
func (run Run) playBatches(ctx context.Context, b *bout, counts *tally, taken *atomic.Int64) error {
	for ctx.Err() == nil {
		from := int(taken.Add(batch)) - batch
		if from >= run.Fights {
			return nil
		}
		to := min(from+batch, run.Fights)
		for n := from + 1; n <= to; n++ {
			pace.GiveWay()
			if err := counts.play(b, n); err != nil {
				return err
			}
		}
		if run.Progress != nil {
			run.Progress(to - from)
		}
	}
	return ctx.Err()
}
