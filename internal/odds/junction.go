package odds

import (
	"cmp"
	"container/heap"
	"errors"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

var errMerged = errors.New("another path goes on from here")

// A junction is a checkpoint with one state of the game. Only the first path to reach it goes on,
// and what that finds serves for all. The first junction is the start of the command.
type junction struct {
	place int
	// game holds only the part that was touched on the way.
	game   ruleset.Game
	ahead  []Answer
	chosen bool

	// reach is the chance of the paths that are known to come here. It only sets the order of the search.
	reach float64
	// legs and ends are the paths from here to later junctions, and to the end of the command.
	// Their chances and marks are counted from here.
	legs []leg
	ends tally
}

// A leg is the paths from one junction to another, which is given by its index.
type leg struct {
	to int32
	tally
}

func (j *junction) legTo(to int32) *leg {
	i := slices.IndexFunc(j.legs, func(l leg) bool { return l.to == to })
	if i < 0 {
		i = len(j.legs)
		j.legs = append(j.legs, leg{to: to})
	}
	return &j.legs[i]
}

// Merge ends a run that comes to a known junction, and lets one that finds a new junction go on from it.
func (e *explorer) Merge(t *rules.Table, place int) {
	if e.isLimited() {
		return // A player's paths end too soon to need it, and all their marks must be looked at.
	}
	if e.Midway && !e.resumed {
		return // There is only one way to where the action waits, and its marks do not count.
	}
	from := e.junctions[e.here.from]
	if place == from.place {
		e.oldMarks = len(t.Marks())
	}
	if place <= from.place {
		return // The run is still replaying the way to its lead.
	}
	to, known := e.junctionAt(place)
	from.legTo(to).add(t.Marks()[e.oldMarks:], e.here.p)
	e.junctions[to].reach += e.here.weight
	if known {
		t.Stop(errMerged)
		return
	}
	e.here.from = to
	e.here.p = 1
	e.oldMarks = len(t.Marks())
}

// junctionAt returns the index of the junction that the run has come to, and makes one if none is known.
func (e *explorer) junctionAt(place int) (index int32, known bool) {
	part := e.Game.Touched(e.start)
	digest := uint64(place)
	for _, id := range part.IDs {
		if c := e.Game.Character(id); c != nil {
			digest = mix(digest, reflect.ValueOf(c).Elem())
		}
	}
	game := e.Game.Excerpt(part)
	for _, i := range e.byDigest[digest] {
		j := e.junctions[i]
		sameAnswers := j.chosen == e.chosen && slices.Equal(j.ahead, e.ahead)
		if j.place == place && sameAnswers && reflect.DeepEqual(j.game, game) {
			return i, true
		}
	}
	index = int32(len(e.junctions))
	e.byDigest[digest] = append(e.byDigest[digest], index)
	// The copy is excerpted again, since a clone has empty lists where an excerpt has none.
	kept := game.Clone().Excerpt(part)
	found := &junction{place: place, game: kept, ahead: slices.Clone(e.ahead), chosen: e.chosen}
	e.junctions = append(e.junctions, found)
	return index, false
}

// mix adds a value's numbers and flags to a digest. It need not see everything, since a match is then checked.
func mix(digest uint64, v reflect.Value) uint64 {
	const prime = 1099511628211
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			digest = mix(digest, v.Field(i))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			digest = mix(digest, v.Index(i))
		}
	case v.CanInt():
		digest += uint64(v.Int())
	case v.CanUint():
		digest += v.Uint()
	case v.Kind() == reflect.Bool && v.Bool():
		digest++
	}
	return digest * prime
}

// inOrder lists the junctions' indexes so that every leg leads to a later one.
func (e *explorer) inOrder() []int {
	order := make([]int, len(e.junctions))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(e.junctions[a].place, e.junctions[b].place) })
	return order
}

// reweigh puts the leads in order again, since a junction grows likelier with each path that is found to it.
func (e *explorer) reweigh() {
	for _, j := range e.junctions[1:] {
		j.reach = 0
	}
	for _, i := range e.inOrder() {
		from := e.junctions[i]
		for _, l := range from.legs {
			e.junctions[l.to].reach += from.reach * l.resolved
		}
	}
	for i := range e.leads {
		l := &e.leads[i]
		l.weight = e.junctions[l.from].reach * l.p
	}
	heap.Init(&e.leads)
}

// total tallies every path from the start to the end, through any junctions.
func (e *explorer) total() *tally {
	total, upTo := &tally{}, make([]tally, len(e.junctions))
	upTo[0].resolved = 1
	for _, i := range e.inOrder() {
		from := e.junctions[i]
		for k := range from.legs {
			l := &from.legs[k]
			upTo[l.to].addInTurn(&upTo[i], &l.tally)
		}
		total.addInTurn(&upTo[i], &from.ends)
	}
	return total
}
