package odds

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An ending is how a series can end. Each branch's value is the index of its stage.
type ending struct {
	stages   []rules.Stage
	branches []rules.Branch
}

func (e *ending) add(stage rules.Stage, p float64) {
	e.branches = append(e.branches, rules.Branch{Outcome: rules.Outcome{Value: len(e.stages)}, P: p})
	e.stages = append(e.stages, stage)
}

// errUnsteady says that a series has changed more than its stages hold, as a power with few uses can make it do.
var errUnsteady = errors.New("the series cannot be merged")

// Repeat treats a whole series as one roll, whose outcomes are its last stages.
func (e *explorer) Repeat(t *rules.Table, s rules.Series) (done bool) {
	if stopped := e.stopAtHorizon(t, !e.partial); stopped {
		return true
	}
	if e.stepByStep {
		return false
	}
	start := e.BeginPassage()
	if e.endings[start] == nil {
		e.endings[start] = e.followSeries(t, s)
	}
	end := e.endings[start]
	var outcome rules.Outcome
	if len(e.path) > 0 {
		outcome = e.replay()
	} else {
		outcome = e.branch(t, end.branches)
	}
	if !t.Stopped() {
		s.Load(end.stages[outcome.Value])
	}
	return true
}

// A series has an allowance of its own, of so many runs of its step for each step of the budget.
// To follow a move that is known is only arithmetic, and movesPerRun of those count as one run.
// To work out a move from an effect counts as movesPerEffect.
const (
	runsPerStep    = 2
	movesPerRun    = 100
	movesPerEffect = 20
)

// A series lets go of the states that are less likely than a floor. That begins as negligible, and rises to
// highestFloor as the allowance is spent. It is at least crowdedFloor once there are very many states, which is
// one for each stepsPerState of the budget. Most of those then add up to less than any report shows.
const (
	crowdedFloor  = 1e-8
	highestFloor  = 1e-7
	stepsPerState = 400
)

// followSeries takes every state one step on at a time. As the budget is spent, more of the least likely states
// are let go, so that a long series becomes coarse before it is cut short.
func (e *explorer) followSeries(outer *rules.Table, s rules.Series) *ending {
	allowance := e.budget * runsPerStep * movesPerRun
	c := newChain(e.Query, s, allowance)
	end, time := &ending{}, s.Save()
	c.indexOf(state{work: time.Work})
	c.now[0] = 1
	for c.budget > 0 {
		likely := slices.IndexFunc(c.now, func(p float64) bool { return p >= c.floor })
		if likely < 0 {
			break
		}
		time = c.step(time, int32(likely))
		if c.table.Stopped() {
			outer.Stop(tooLarge(c.table.Err()))
			return &ending{}
		}
		for _, i := range c.ends {
			if c.now[i] > 0 {
				end.add(rules.Stage{Time: time.Time, Kind: time.Kind, Work: c.states[i].work}, c.now[i])
				c.now[i] = 0
			}
		}
		spent := 1 - float64(c.budget)/float64(allowance)
		c.floor = negligible * math.Pow(highestFloor/negligible, math.Sqrt(spent))
		if len(c.states) > e.Budget/stepsPerState {
			c.floor = max(c.floor, crowdedFloor)
		}
		// The command's mod= and difficulty= are only for its first roll.
		c.table.Mod, c.table.Difficulty = 0, nil
	}
	slices.SortStableFunc(end.branches, func(a, b rules.Branch) int { return cmp.Compare(b.P, a.P) })
	return end
}
