// Package odds works out the chances of what a command would do, by running
// its rule once for each way that the dice can fall.
package odds

import (
	"errors"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/pace"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// negligible is a chance that is not worth following. It ends the paths that could go on for ever.
const negligible = 1e-15

// Every run resets the whole cast, since nothing says beforehand whom a rule will read or write.
// That has an allowance of its own, of copiesPerStep characters for each step of the budget.
// So bystanders cannot change a result until there are a great many, and cannot make it take long.
const copiesPerStep = 8

// stepsPerRun is what a run takes from the budget besides its rolls and questions.
const stepsPerRun = 2

// stepsPerRefusal is what it takes from the budget to find that a roll has too many outcomes.
const stepsPerRefusal = 1000

var errUnlikely = errors.New("not worth following")

// An explorer drives a rule down one path after another, likeliest first. So
// when the budget runs out, what is left unexplored is as little as it can be.
type explorer struct {
	*Query
	*survey
	start ruleset.Game
	cast  []rules.Character

	// These are kept from row to row, since different answers often lead to the same situation.
	forks     []fork
	junctions []*junction
	// byDigest finds the indexes of the junctions that a path may have come to.
	byDigest map[uint64][]int32

	// These are about the present row. Pinned is the answer that it gives.
	pinned  string
	budget  int
	leads   leads
	endings map[rules.Passage]*ending
	// root is the index of the junction at which it starts.
	root        int32
	hasBranched bool

	// The rest is about the present run. It replays past and path, and then finds its own way.
	past []Step
	// path lists the forks that are still to be replayed, last first.
	path []int32
	here lead
	// taken is the latest fork that the run has taken, and passages counts those that it has begun.
	taken, passages int32

	ahead []Answer
	// chosen is set once the row's question has come up.
	chosen bool
	// resumed is set once the run has come to where its action waits.
	resumed bool
	// oldMarks counts the marks that were made before that, or before the last junction.
	oldMarks int
	// lastMark counts those that were made before a player's horizon.
	lastMark int
}

// A table finds these by a type assertion, so a wrong signature would otherwise go unnoticed.
var (
	_ rules.Merger   = (*explorer)(nil)
	_ rules.Repeater = (*explorer)(nil)
)

// A plainDriver wraps an explorer so that the table does not see it as a [rules.Merger].
type plainDriver struct {
	rules.Driver
	rules.Listener
}

// newExplorer begins each run from start.
func newExplorer(q *Query, s *survey, start ruleset.Game) *explorer {
	return &explorer{
		Query: q, survey: s, start: start, cast: start.Cast(),
		forks: []fork{{before: -1}}, byDigest: map[uint64][]int32{},
	}
}

func (e *explorer) beginRow(answer string) {
	if len(e.leads) > 0 || e.stepByStep {
		// The last row did not follow all that comes after its junctions, so this one cannot rely on them.
		e.forks, e.junctions = e.forks[:1], nil
		clear(e.byDigest)
	}
	e.pinned = answer
	e.budget = e.Budget
	e.hasBranched = false
	e.endings = map[rules.Passage]*ending{}
	e.root = int32(len(e.junctions))
	e.junctions = append(e.junctions, &junction{})
	e.leads = append(e.leads[:0], lead{from: e.root, p: 1, weight: 1})
}

// exploreRow works out the chances after one answer to the query's Choice.
func (e *explorer) exploreRow(answer string) (*tally, error) {
	e.beginRow(answer)
	t := rules.NewTable(e, e.Terms)
	if e.unmerged {
		t = rules.NewTable(plainDriver{e, e}, e.Terms)
	}
	copies := e.Budget * copiesPerStep
	nextWeighing := 0
	for runs := 0; len(e.leads) > 0 && (e.budget > 0 && copies > 0 || runs == 0); runs++ {
		if runs >= nextWeighing && len(e.byDigest) > 0 {
			e.reweigh()
			nextWeighing = runs + runs/8 // Weighing costs more as the graph grows, so it is done less often.
		}
		pace.GiveWay()
		e.takeLead()
		e.Game.Reset(e.start)
		t.Reset()
		e.Run(e.Game, t)
		e.budget -= stepsPerRun
		copies -= len(e.cast)
		switch {
		case errors.Is(t.Err(), errMerged), errors.Is(t.Err(), errUnlikely), errors.Is(t.Err(), rules.ErrTooLong):
		case errors.Is(t.Err(), errUnsteady):
			e.stepByStep = true
			return e.exploreRow(answer)
		case t.Err() != nil && !errors.Is(t.Err(), errHorizon):
			return nil, t.Err()
		default:
			e.junctions[e.here.from].ends.add(e.marksInSight(t)[e.oldMarks:], e.here.p)
		}
	}
	return e.total(), nil
}

// takeLead sets the next run on the way to the likeliest fork that has not been followed.
func (e *explorer) takeLead() {
	e.here = e.leads.take()
	e.past = e.Past
	e.ahead = append(e.ahead[:0], e.Ahead...)
	e.chosen = false
	e.resumed = false
	e.oldMarks = 0
	e.taken, e.passages = 0, 0
	e.path = e.path[:0]
	for at := e.here.fork; at > 0; at = e.forks[at].before {
		e.path = append(e.path, at)
	}
}

func (e *explorer) Engage(*rules.Table, rules.Character) {}

func (e *explorer) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	e.budget--
	if stopped := e.stopAtHorizon(t, e.knowsRoll(r)); stopped {
		return rules.Outcome{}
	}
	if len(e.past) > 0 {
		outcome := e.past[0].Outcome
		e.past = e.past[1:]
		return outcome
	}
	if len(e.path) > 0 && !r.Incidental {
		return e.replay()
	}
	if !e.hasBranched && r.Who != nil && r.Who == e.Actor && r.Opponent == nil {
		e.noteDice(r.Chance)
	}
	branches, err := rules.DistinctBranches(r.Chance)
	switch {
	case errors.Is(err, dice.ErrTooMany) && e.hasBranched:
		e.budget -= stepsPerRefusal
		t.Stop(errUnlikely) // Only some paths come to this roll, and the others still have figures.
		return rules.Outcome{}
	case err != nil:
		t.Stop(tooLarge(err))
		return rules.Outcome{}
	case r.Incidental:
		e.assume("Each roll of " + r.Purpose + " is a middling one.")
		return branches[len(branches)/2].Outcome
	}
	return e.branch(t, branches)
}

// replay takes the next outcome of the path.
func (e *explorer) replay() rules.Outcome {
	e.taken = e.path[len(e.path)-1]
	e.path = e.path[:len(e.path)-1]
	return e.forks[e.taken].outcome
}

// branch follows the likeliest outcome, and keeps the others for later.
func (e *explorer) branch(t *rules.Table, branches []rules.Branch) rules.Outcome {
	from := e.here
	if len(branches) == 0 || from.weight*branches[0].P < negligible {
		t.Stop(errUnlikely)
		return rules.Outcome{}
	}
	e.hasBranched = true
	for i, b := range branches {
		next := lead{fork: int32(len(e.forks)), from: from.from, p: from.p * b.P, weight: from.weight * b.P}
		if next.weight < negligible {
			break
		}
		e.forks = append(e.forks, fork{from.fork, b.Outcome})
		e.budget--
		if i == 0 {
			e.here = next
			e.taken = next.fork
		} else {
			e.leads.add(next)
		}
	}
	return branches[0].Outcome
}
