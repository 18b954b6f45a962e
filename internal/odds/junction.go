package odds

import (
	"errors"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

var errMerged = errors.New("another path goes on from here")

// A situation is all that the rest of a run depends on, at a checkpoint.
type situation struct {
	passage rules.Passage
	held    any
	// game holds only the part that was touched on the way.
	game ruleset.Game
	// rolled says whether the first roll has been made, which has the command's modifiers.
	rolled bool
	// ahead and choice are the query's answers that are still to be given. Choice is empty once the row's has been.
	ahead  []Answer
	choice Answer
}

func (s *situation) equals(other *situation) bool {
	return s.passage == other.passage && s.rolled == other.rolled &&
		s.choice == other.choice && slices.Equal(s.ahead, other.ahead) &&
		reflect.DeepEqual(s.held, other.held) && reflect.DeepEqual(s.game, other.game)
}

// A junction is a checkpoint in one situation. Only the first path to reach it goes on,
// and what that finds serves for all. Each row also has one for the start of the command.
type junction struct {
	situation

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

// BeginPassage names a passage by the fork at which it begins, so only paths that part after that can share it.
func (e *explorer) BeginPassage() rules.Passage {
	e.passages++
	return rules.Passage{Path: e.taken, Count: e.passages}
}

// Merge ends a run that comes to a known junction, and lets one that finds a new junction go on from it.
func (e *explorer) Merge(t *rules.Table, within rules.Passage, held any) {
	switch {
	case e.isLimited():
		return // A player's paths end too soon to need it, and all their marks must be looked at.
	case e.Midway && !e.resumed:
		return // There is only one way to where the action waits, and its marks do not count.
	case len(e.path) > 0:
		e.oldMarks = len(t.Marks())
		return // The run is still replaying the way to its lead.
	}
	now := situation{passage: within, held: held, rolled: t.Rolled(), ahead: e.ahead}
	if !e.chosen {
		now.choice = Answer{e.Choice, e.pinned}
	}
	to, known := e.junctionAt(now)
	e.junctions[e.here.from].legTo(to).add(t.Marks()[e.oldMarks:], e.here.p)
	e.junctions[to].reach += e.here.weight
	if known {
		t.Stop(errMerged)
		return
	}
	e.here.from = to
	e.here.p = 1
	e.oldMarks = len(t.Marks())
}

// junctionAt adds the game to a situation, and returns the index of its junction. It makes one if none is known.
func (e *explorer) junctionAt(now situation) (index int32, known bool) {
	part := e.Game.Touched(e.start)
	now.game = e.Game.Excerpt(part)
	digest := addToDigest(uint64(now.passage.Path), reflect.ValueOf(now.held))
	for _, id := range part.IDs {
		if c := e.Game.Character(id); c != nil {
			digest = addToDigest(digest, reflect.ValueOf(c).Elem())
		}
	}
	for _, i := range e.byDigest[digest] {
		if e.junctions[i].equals(&now) {
			return i, true
		}
	}
	index = int32(len(e.junctions))
	e.byDigest[digest] = append(e.byDigest[digest], index)
	// The copy is excerpted again, since a clone has empty lists where an excerpt has none.
	now.game = now.game.Clone().Excerpt(part)
	now.ahead = slices.Clone(now.ahead)
	e.junctions = append(e.junctions, &junction{situation: now})
	return index, false
}

// addToDigest adds a value's numbers and flags to a digest. It need not see everything, since a match is then checked.
func addToDigest(digest uint64, v reflect.Value) uint64 {
	const prime = 1099511628211
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			digest = addToDigest(digest, v.Field(i))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			digest = addToDigest(digest, v.Index(i))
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
