// Package watch tells one who follows a table what has changed, and when a sheet is worth fetching again.
package watch

import (
	"maps"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
)

// A Watcher remembers what one seat was last shown. It is for one goroutine.
type Watcher struct {
	last seen.Filter
	// sheets holds those of a player's characters at that moment.
	sheets map[rules.ID]*display.Sheet

	// fetching holds the characters that were lately marked stale, and that a phone may thus be fetching.
	// If entries are passed over meanwhile, it may get a state that the watcher never saw and that
	// does not last. Those characters are then doubted, and are marked once more when the table is calm.
	fetching, doubted map[rules.ID]bool
}

// Start begins with a moment whose whole view the seat is shown.
func Start(view seen.Filter) *Watcher {
	w := &Watcher{last: view, sheets: ownSheets(view), fetching: map[rules.ID]bool{}, doubted: map[rules.ID]bool{}}
	for id := range w.sheets {
		w.fetching[id] = true
	}
	return w
}

func ownSheets(view seen.Filter) map[rules.ID]*display.Sheet {
	sheets := map[rules.ID]*display.Sheet{}
	if !view.Seat.GM {
		for _, c := range view.Played() {
			sheets[c.Who().ID] = view.Sheet(c)
		}
	}
	return sheets
}

// Next moves on to a later moment, and returns what the seat can see to have changed. That may be nothing.
// Told is how many of the entries between the two moments the seat may read.
func (w *Watcher) Next(now seen.Filter, told int) *seen.Change {
	change := &seen.Change{}
	stale := map[rules.ID]bool{}
	if now.Moment != w.last.Moment {
		s := step{before: w.last, now: now, affected: now.Affected(w.last.Moment)}
		change = now.ChangeSince(s.before.Moment, s.affected)
		s.noticed = told > 0 || !change.Empty()
		// One sheet can depend on another, and comparing all of the GM's would cost what sending them would.
		change.AllStale = now.Seat.GM && now.Head != s.before.Head
		sheets := ownSheets(now)
		for id, sheet := range sheets {
			if !reflect.DeepEqual(sheet, w.sheets[id]) || s.changesOffersOf(id) {
				stale[id] = true
			}
		}
		w.last = now
		w.sheets = sheets
	}

	if told > 1 {
		maps.Copy(w.doubted, w.fetching)
	} else {
		maps.Copy(stale, w.doubted)
		clear(w.doubted)
	}
	// An entry that the seat cannot read must have no effect on what it is sent later.
	if told == 1 {
		clear(w.fetching)
	}
	maps.Copy(w.fetching, stale)
	for _, id := range slices.Sorted(maps.Keys(w.sheets)) {
		if stale[id] {
			change.Stale = append(change.Stale, now.Codes.OfCharacter(id))
		}
	}
	return change
}

// HasDoubts reports whether [Watcher.Next] should be called again soon, even if nothing more happens.
func (w *Watcher) HasDoubts() bool { return len(w.doubted) > 0 }
