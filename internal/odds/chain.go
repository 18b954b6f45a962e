package odds

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A chain carries the chances of a series' states from step to step. It runs the rule once for each kind of step
// from each state, or from each footing of a steady series. From then on it only follows the moves that it found.
type chain struct {
	series rules.Series
	table  *rules.Table
	walker walker
	// Loading the first stage must undo any step. The watch checks that it does.
	first rules.Stage
	watch changeWatch
	// budget is counted in moves.
	budget int
	// floor is the least chance of a state that is still followed.
	floor float64

	states []state
	index  map[state]int32
	// ends lists the indexes of the states that are over.
	ends []int32
	// now and next hold the chance of each state before a step and after it.
	now, next []float64
	// exits holds what is known of each kind of step, by the index of the state that it starts from.
	exits   map[int32][]exits
	effects map[footing][]effect
	// found is where the moves of one step from one state are added up.
	found []move
}

// A state is a stage without its time.
type state struct {
	work rules.Work
	over bool
}

// A move is a state, by its index, and the chance of coming to it.
type move struct {
	to int32
	p  float64
}

// exits are the moves that one step can make from one state. They leave out paths less likely than floor.
type exits struct {
	moves []move
	floor float64
}

// A footing is all that the rolls of a steady series' step depend on.
type footing struct {
	kind int32
	work rules.Work
}

// An effect is one path of a steady series' step, with its chance.
type effect struct {
	apply rules.Effect
	p     float64
}

func newChain(q *Query, s rules.Series, budget int) *chain {
	c := &chain{
		series: s, first: s.Save(), budget: budget, floor: negligible,
		index: map[state]int32{}, exits: map[int32][]exits{}, effects: map[footing][]effect{},
	}
	c.walker.ahead = q.Ahead
	c.table = rules.NewTable(&c.walker, q.Terms)
	s.Load(c.first)
	c.watch = changeWatch{game: q.Game, before: q.Game.Clone()}
	return c
}

// step takes every state one step on, and returns a stage with the new time and kind.
// Only the rule knows those, so it is first run down one path from a likely state.
func (c *chain) step(time rules.Stage, likely int32) (after rules.Stage) {
	time.Work = c.states[likely].work
	c.walker.start(0)
	after, _ = c.runOnce(time)
	known := c.exits[after.Kind]
	known = append(known, make([]exits, len(c.states)-len(known))...)
	c.exits[after.Kind] = known
	c.budget -= len(known)
	for from, p := range c.now {
		if p < c.floor || c.budget <= 0 {
			continue
		}
		out := &known[from]
		if out.moves == nil || out.floor*p > c.floor {
			time.Work = c.states[from].work
			*out = c.findExits(time, after, p)
		}
		c.budget -= len(out.moves)
		next := c.next
		for _, m := range out.moves {
			next[m.to] += p * m.p
		}
	}
	c.now, c.next = c.next, c.now
	clear(c.next)
	return after
}

// floorMargin is how far below the floor a step's paths are followed. Its moves can then be reused
// even when its state has become much likelier.
const floorMargin = 1e-6

// findExits works out where a step leads from a stage whose chance is p. After has the time and kind that it reaches.
func (c *chain) findExits(from, after rules.Stage, p float64) (out exits) {
	c.found = c.found[:0]
	if steady, isSteady := c.series.(rules.Steady); isSteady {
		for _, e := range c.effectsOf(steady, from, after) {
			c.budget -= movesPerEffect
			work, goesOn := e.apply(from.Work)
			c.addMove(state{work, !goesOn}, e.p)
		}
		return exits{moves: slices.Clone(c.found)}
	}
	c.walk(from, after, floorMargin*c.floor/p, func(reached state) { c.addMove(reached, c.walker.chance()) })
	out.moves = slices.Clone(c.found)
	if c.walker.skipped {
		out.floor = c.walker.floor
	}
	return out
}

// effectsOf lists the paths of a step from a stage. They serve for every stage on the same footing.
func (c *chain) effectsOf(steady rules.Steady, from, after rules.Stage) []effect {
	key := footing{after.Kind, steady.Footing(from.Work)}
	if c.effects[key] == nil {
		c.walk(from, after, negligible, func(state) {
			c.effects[key] = append(c.effects[key], effect{steady.Effect(), c.walker.chance()})
		})
	}
	return c.effects[key]
}

// walk takes a step down each of its paths that is as likely as floor, and tells of the state that it reaches.
// It stops the table if a path has changed something that a stage does not record.
func (c *chain) walk(from, after rules.Stage, floor float64, tell func(reached state)) {
	c.walker.start(floor)
	for more := true; more && c.budget > 0 && !c.table.Stopped(); more = c.walker.advance() {
		reached, goesOn := c.runOnce(from)
		tell(state{reached.Work, !goesOn})
		c.series.Load(c.first)
		if reached.Time != after.Time || c.watch.hasChangedAmong(c.walker.rollers) {
			c.table.Stop(errUnsteady)
		}
	}
	if c.watch.hasChanged() {
		c.table.Stop(errUnsteady)
	}
}

// runOnce takes a step down the walker's present path.
func (c *chain) runOnce(from rules.Stage) (reached rules.Stage, goesOn bool) {
	c.budget -= movesPerRun
	c.series.Load(from)
	c.table.Reset()
	goesOn = c.series.Step(c.table)
	return c.series.Save(), goesOn
}

func (c *chain) addMove(to state, p float64) {
	index := c.indexOf(to)
	i := slices.IndexFunc(c.found, func(m move) bool { return m.to == index })
	if i < 0 {
		i = len(c.found)
		c.found = append(c.found, move{to: index})
	}
	c.found[i].p += p
}

// indexOf returns a state's index, and gives it one if it is new.
func (c *chain) indexOf(s state) int32 {
	i, known := c.index[s]
	if known {
		return i
	}
	i = int32(len(c.states))
	c.index[s] = i
	c.states = append(c.states, s)
	c.now, c.next = append(c.now, 0), append(c.next, 0)
	if s.over {
		c.ends = append(c.ends, i)
	}
	return i
}
