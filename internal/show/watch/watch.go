// Package watch tells one who follows a table what has changed, and when a sheet is worth fetching again.
package watch

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/lexicon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

// A Watcher remembers what one seat was last shown. It is for one goroutine.
type Watcher struct {
	last seen.Filter
	// sheets holds those of a player's characters at that moment.
	sheets map[rules.ID]*display.Sheet
}

// Start begins with a moment whose whole view the seat is shown.
func Start(view seen.Filter) *Watcher { return &Watcher{last: view, sheets: ownSheets(view)} }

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
func (w *Watcher) Next(now seen.Filter) *seen.Change {
	before := *w
	if now.Moment == before.last.Moment {
		return &seen.Change{}
	}
	w.last, w.sheets = now, ownSheets(now)
	affected := now.Affected(before.last.Moment)
	change := now.ChangeSince(before.last.Moment, affected)
	if now.Seat.GM {
		// One sheet can depend on another, and comparing them all would cost what sending them would.
		change.AllStale = now.Head != before.last.Head
		return change
	}
	// Whom a character can act on has changed for all of them, if the cast has.
	castChanged := now.CastDiffers(before.last.Moment, affected)
	for _, id := range slices.Sorted(maps.Keys(w.sheets)) {
		if castChanged || w.differs(&before, id) {
			change.Stale = append(change.Stale, now.Codes.OfCharacter(id))
		}
	}
	return change
}

// differs reports whether a character's sheet or offers are not what they were.
// It goes only by what the seat could fetch, or the mere news of a change would give a secret away.
func (w *Watcher) differs(before *Watcher, id rules.ID) bool {
	switch {
	case !reflect.DeepEqual(before.sheets[id], w.sheets[id]):
		return true
	case !slices.Equal(questionsOf(before.last, id), questionsOf(w.last, id)):
		return true
	case standingOf(before.last, id) == standingOf(w.last, id) && !w.last.Touches(before.last.Moment, id):
		return false
	}
	return !reflect.DeepEqual(offersOf(before.last, id), offersOf(w.last, id))
}

// A standing is what a character's offers depend on in the play around them.
type standing struct {
	stage       string
	hasGo, busy bool
}

func standingOf(view seen.Filter, id rules.ID) (s standing) {
	if fight := view.FightOf(id); fight != nil {
		s.stage, s.hasGo = fight.Stage, fight.Go == id
	}
	s.busy = slices.ContainsFunc(view.Open, func(a *stored.Action) bool { return slices.Contains(a.Busy, id) })
	return s
}

func questionsOf(view seen.Filter, id rules.ID) (codes []string) {
	for _, q := range view.Questions(view.Seat) {
		if q.Who == id {
			codes = append(codes, q.Code)
		}
	}
	return codes
}

// offersOf lists the offers of the system's own verbs. Those of the table itself do not come and go.
func offersOf(view seen.Filter, id rules.ID) []offers.Offer {
	menu := offers.New(lexicon.Lexicon{Filter: view, Verbs: view.System.Verbs()}, time.Time{})
	return menu.Commands(view.Game.Character(id))
}
