package odds

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An ending is how a series can end. Each branch's value is the index of its stage.
type ending struct {
	stages   []rules.Stage
	branches []rules.Branch
}

// Repeat treats a whole series as one roll, whose outcomes are its last stages.
func (e *explorer) Repeat(t *rules.Table, s rules.Series) {
	start := s.Save()
	if e.ends[start] == nil {
		e.ends[start] = e.follow(t, s)
	}
	end, outcome := e.ends[start], rules.Outcome{}
	if len(e.path) > 0 {
		outcome = e.replay()
	} else {
		outcome = e.branch(t, end.branches)
	}
	if !t.Stopped() {
		s.Load(end.stages[outcome.Value])
	}
}

// stages adds up the chances of the paths to each, in the order found so that sums repeat exactly.
type stages struct {
	index map[rules.Stage]int
	ending
}

func (s *stages) add(stage rules.Stage, p float64) {
	i, known := s.index[stage]
	if !known {
		i = len(s.stages)
		s.index[stage], s.stages, s.branches = i, append(s.stages, stage), append(s.branches, rules.Branch{Outcome: rules.Outcome{Value: i}})
	}
	s.branches[i].P += p
}

// follow takes every stage one step on at a time. If a step takes more than its
// share of the budget, the least likely paths are let go, so that a long series is coarse and not cut short.
func (e *explorer) follow(outer *rules.Table, s rules.Series) *ending {
	walk, floor := &walker{}, negligible
	t := rules.NewTable(walk, e.Terms)
	now, ends := stages{index: map[rules.Stage]int{}}, stages{index: map[rules.Stage]int{}}
	now.add(s.Save(), 1)
	for left := e.budget * 2; len(now.stages) > 0 && left > 0; t.Mod, t.Difficulty = 0, nil {
		next, before := stages{index: make(map[rules.Stage]int, len(now.stages))}, left
		for i, stage := range now.stages {
			for more := walk.start(now.branches[i].P, floor); more && left > 0; more = walk.next() {
				s.Load(stage)
				t.Reset()
				into := &ends
				if left--; s.Step(t) {
					into = &next
				}
				if outer.Stop(t.Err()); t.Stopped() {
					return &ending{}
				}
				into.add(s.Save(), walk.chance())
			}
		}
		if now, floor = next, max(negligible, floor/1.2); before-left > before/40 {
			floor *= 6
		}
	}
	slices.SortStableFunc(ends.branches, func(a, b rules.Branch) int { return cmp.Compare(b.P, a.P) })
	return &ends.ending
}

// A walker drives one step down each of its paths in turn. Questions take their defaults.
type walker struct {
	turns    []turn
	at       int
	p, floor float64
}

type turn struct {
	branches []rules.Branch
	taken    int
}

func (w *walker) start(p, floor float64) bool {
	w.turns, w.at, w.p, w.floor = w.turns[:0], 0, p, floor
	return p >= floor
}

func (w *walker) chance() float64 {
	p := w.p
	for _, turn := range w.turns {
		p *= turn.branches[turn.taken].P
	}
	return p
}

func (w *walker) next() bool {
	for w.at = 0; len(w.turns) > 0; w.turns = w.turns[:len(w.turns)-1] {
		last := &w.turns[len(w.turns)-1]
		if last.taken++; last.taken < len(last.branches) && w.chance() >= w.floor {
			return true
		}
	}
	return false
}

func (w *walker) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	if w.at == len(w.turns) {
		branches, err := rules.Branches(r.Chance)
		if t.Stop(err); err != nil {
			return rules.Outcome{}
		}
		w.turns = append(w.turns, turn{branches: branches})
	}
	w.at++
	return w.turns[w.at-1].branches[w.turns[w.at-1].taken].Outcome
}

func (*walker) Ask(*rules.Table, []*rules.Question)  {}
func (*walker) Engage(*rules.Table, rules.Character) {}
