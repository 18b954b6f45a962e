package journal

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Conflict says that a later entry has changed what one to be reversed had left.
type Conflict struct {
	// Path is the value's place in the game.
	Path []string
}

func (c *Conflict) Error() string { return "a later entry changed " + strings.Join(c.Path, "/") }

// Reversing returns the present game with some entries' changes taken back, in the order given.
// It fails with a [*Conflict], or with whatever would be impossible about the result.
func (j *Journal) Reversing(entries ...*Entry) (ruleset.Game, error) {
	var all []Change
	for _, e := range entries {
		all = append(all, e.reversible()...)
	}
	part := partOf(all)
	document, err := excerpt(stored.State{Game: j.state.Game}, part)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		if err := document.takeBack(e.reversible()); err != nil {
			return nil, err
		}
	}
	next, err := j.merge(document, part)
	if err != nil {
		return nil, err
	}
	return next.Game, ruleset.CheckChange(j.state.Game, next.Game)
}

func (d *Document) takeBack(changes []Change) error {
	reversed := make([]Change, len(changes))
	for i, change := range changes {
		if !d.Holds(change) {
			return &Conflict{change.Path[1:]}
		}
		reversed[i] = change.reversed()
	}
	return d.Apply(reversed)
}

// reversible lists the entry's changes to the game. The count of ids is left alone, so that no id is ever used twice.
func (e *Entry) reversible() []Change {
	return slices.DeleteFunc(slices.Clone(e.Changes), func(c Change) bool {
		return len(c.Path) < 2 || c.Path[0] != "game" || c.Path[1] == "last_id"
	})
}

// ChangesGame reports whether there is anything for an undo of the entry to take back.
func (e *Entry) ChangesGame() bool { return len(e.reversible()) > 0 }

// Overlaps reports whether two entries changed the same value of the game, or one a part of the other's.
func (e *Entry) Overlaps(other *Entry) bool {
	theirs := other.reversible()
	for _, mine := range e.reversible() {
		if slices.ContainsFunc(theirs, mine.overlaps) {
			return true
		}
	}
	return false
}

func (c Change) overlaps(other Change) bool {
	shared := min(len(c.Path), len(other.Path))
	return slices.Equal(c.Path[:shared], other.Path[:shared])
}
