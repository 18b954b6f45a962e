// Package turnorder keeps who is in which fight and whose go it is. What a go
// allows, and who comes next, is each system's own business.
package turnorder

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A Lineup is the part of a fight that every system has. Each embeds it first.
type Lineup struct {
	ID rules.ID `json:"id"`
	// Members lists the fighters in the order in which they were named, and Order lists them by initiative.
	Members []rules.ID `json:"members"`
	Order   []rules.ID `json:"order"`
	Go      rules.ID   `json:"go,omitempty"`
}

func (l *Lineup) lineup() *Lineup { return l }

// Identity returns the id, by which the journal tells one fight from another.
func (l *Lineup) Identity() rules.ID { return l.ID }

// Lists points to the two lists that a fight changes in place, so that a copy can be given its own.
func (l *Lineup) Lists() (members, order *[]rules.ID) { return &l.Members, &l.Order }

// A Fight is a pointer to a struct that embeds a [Lineup].
type Fight interface {
	comparable
	lineup() *Lineup
}

// A Fighter is a pointer to a system's character.
type Fighter interface {
	comparable
	rules.Character
}

// Has reports whether a character is in the fight.
func (l *Lineup) Has(id rules.ID) bool { return slices.Contains(l.Members, id) }

// Drop takes a character out.
func (l *Lineup) Drop(id rules.ID) {
	gone := func(other rules.ID) bool { return other == id }
	l.Members = slices.DeleteFunc(l.Members, gone)
	l.Order = slices.DeleteFunc(l.Order, gone)
}

// Sort sets the order. Equals keep the order in which they were named.
func (l *Lineup) Sort(compare func(a, b rules.ID) int) {
	// This is a binary insertion sort, since the library's would put compare on the heap in every simulated round.
	for sorted, id := range l.Members {
		low, high := 0, sorted
		for low < high {
			middle := (low + high) / 2
			if compare(id, l.Order[middle]) < 0 {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(l.Order[low+1:], l.Order[low:sorted])
		l.Order[low] = id
	}
}

// View describes the fight for the tracker.
func (l *Lineup) View(round int, stage string, initiative func(rules.ID) int) display.Fight {
	view := display.Fight{ID: l.ID, Round: round, Stage: stage, Go: l.Go}
	for _, id := range l.Order {
		view.Order = append(view.Order, display.Place{ID: id, Initiative: initiative(id)})
	}
	return view
}

// Of returns a character's fight, or nil.
func Of[F Fight](fights []F, id rules.ID) (none F) {
	for _, f := range fights {
		if f.lineup().Has(id) {
			return f
		}
	}
	return none
}

// Allies reports whether two characters are one, or on one side.
func Allies(a, b rules.Character) bool {
	x, y := a.Who(), b.Who()
	return x == y || x.Side != "" && words.Same(x.Side, y.Side)
}

// Decided reports whether all who are still standing are on one side.
func Decided[C Fighter](cast []C, l *Lineup, down func(C) bool) bool {
	var first, nobody C
	for _, id := range l.Members {
		switch c := rules.ByID(cast, id); {
		case down(c):
		case first == nobody:
			first = c
		case !Allies(first, c):
			return false
		}
	}
	return true
}

// Check says what is impossible about stored fights, if anything.
func Check[C Fighter, F Fight](cast []C, fights []F) error {
	var nobody C
	fightOf := map[rules.ID]*Lineup{}
	for _, f := range fights {
		l := f.lineup()
		for _, id := range l.Members {
			if fightOf[id] == l {
				return fmt.Errorf("fight %d has a fighter twice", l.ID)
			}
			if fightOf[id] == nil && rules.ByID(cast, id) != nobody {
				fightOf[id] = l
			}
		}
		lost := func(id rules.ID) bool { return fightOf[id] != l }
		sameFighters := slices.Equal(slices.Sorted(slices.Values(l.Members)), slices.Sorted(slices.Values(l.Order)))
		if slices.ContainsFunc(l.Members, lost) || !sameFighters || l.Go != 0 && lost(l.Go) {
			return fmt.Errorf("fight %d has lost a fighter", l.ID)
		}
	}
	return nil
}
