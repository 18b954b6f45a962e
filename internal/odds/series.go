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
	if e.endings[start] == nil {
		e.endings[start] = e.follow(t, s)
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
}

// stages adds up the chances of the paths to each stage. It keeps them in the order found,
// so that sums repeat exactly.
type stages struct {
	index map[rules.Stage]int
	ending
}

func newStages(room int) *stages { return &stages{index: make(map[rules.Stage]int, room)} }

func (s *stages) add(stage rules.Stage, p float64) {
	i, known := s.index[stage]
	if !known {
		i = len(s.stages)
		s.index[stage] = i
		s.stages = append(s.stages, stage)
		s.branches = append(s.branches, rules.Branch{Outcome: rules.Outcome{Value: i}})
	}
	s.branches[i].P += p
}

// follow takes every stage one step on at a time. If a step takes more than its share of the budget,
// the least likely paths are let go, so that a long series is coarse and not cut short.
func (e *explorer) follow(outer *rules.Table, s rules.Series) *ending {
	walk := &walker{floor: negligible}
	t := rules.NewTable(walk, e.Terms)
	now, ends := newStages(0), newStages(0)
	now.add(s.Save(), 1)
	budget := e.budget * 2
	for len(now.stages) > 0 && budget > 0 {
		next, before := newStages(len(now.stages)), budget
		for i, stage := range now.stages {
			more := walk.start(now.branches[i].P)
			for more && budget > 0 {
				budget--
				s.Load(stage)
				t.Reset()
				goesOn := s.Step(t)
				if t.Stopped() {
					outer.Stop(t.Err())
					return &ending{}
				}
				if goesOn {
					next.add(s.Save(), walk.chance())
				} else {
					ends.add(s.Save(), walk.chance())
				}
				more = walk.advance()
			}
		}
		now = next
		walk.floor = max(negligible, walk.floor/1.2)
		if before-budget > before/40 {
			walk.floor *= 6
		}
		// The command's mod= and difficulty= are only for its first roll.
		t.Mod, t.Difficulty = 0, nil
	}
	slices.SortStableFunc(ends.branches, func(a, b rules.Branch) int { return cmp.Compare(b.P, a.P) })
	return &ends.ending
}

// A walker drives one step down each of its paths in turn. Questions take their defaults.
type walker struct {
	// rolls are those of the present path, and at is how many of them this run has made.
	rolls []walkedRoll
	at    int
	// p is the chance of the stage that the step starts from. No path less likely than floor is taken.
	p, floor float64
}

type walkedRoll struct {
	branches []rules.Branch
	taken    int
}

func (r walkedRoll) branch() rules.Branch { return r.branches[r.taken] }

// start begins at a stage with the given chance, and reports whether that is worth following.
func (w *walker) start(p float64) bool {
	w.rolls = w.rolls[:0]
	w.at = 0
	w.p = p
	return p >= w.floor
}

func (w *walker) chance() float64 {
	p := w.p
	for _, roll := range w.rolls {
		p *= roll.branch().P
	}
	return p
}

// advance moves on to the next path, and reports whether there is one.
func (w *walker) advance() bool {
	w.at = 0
	for len(w.rolls) > 0 {
		last := &w.rolls[len(w.rolls)-1]
		last.taken++
		if last.taken < len(last.branches) && w.chance() >= w.floor {
			return true
		}
		w.rolls = w.rolls[:len(w.rolls)-1]
	}
	return false
}

func (w *walker) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	if w.at == len(w.rolls) {
		branches, err := rules.DistinctBranches(r.Chance)
		if err != nil {
			t.Stop(err)
			return rules.Outcome{}
		}
		w.rolls = append(w.rolls, walkedRoll{branches: branches})
	}
	w.at++
	return w.rolls[w.at-1].branch().Outcome
}

func (*walker) Ask(*rules.Table, []*rules.Question)  {}
func (*walker) Engage(*rules.Table, rules.Character) {}
