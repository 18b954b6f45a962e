package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An undo that later actions stand in the way of names them. The GM can then take them all back at once.

// unwind takes back an action and every later one, in one entry. Those that still wait are dropped.
func (t *turn) unwind(found find) error {
	since, err := t.standingSince(found.Entry)
	if err != nil {
		return err
	}
	if len(since) == 0 {
		return rules.RuleUndo.Refusal("that is undone already")
	}
	e := journal.Entry{Owner: t.Seat, Status: journal.Undone}
	next := t.State
	var actions []int64
	for _, each := range since {
		actions = append(actions, each.Action)
		if each.Status == journal.Waiting {
			e.Dropped = append(e.Dropped, each.Action)
			next = next.Without(each.Action)
		}
	}
	next.Game, err = t.table.journal.Reversing(since...)
	if err != nil {
		return rules.RuleUndo.Refusal("an undo since then is in the way: %v", err)
	}
	slices.Sort(actions)
	e.Action, e.With = actions[0], actions[1:]
	return t.recordReversal(e, next)
}

// standingSince lists the actions in force, newest first, as far back as those of an entry. Each is given by
// the entry that ended it or left it waiting. That is the order in which they changed the game, even if some
// have been undone and redone since.
func (t *turn) standingSince(last *journal.Entry) (since []*journal.Entry, err error) {
	wanted := only(last.Actions(), func(action int64) bool { return !slices.Contains(last.Dropped, action) })
	stands := map[int64]bool{}
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		if err != nil || len(wanted) == 0 {
			return since, err
		}
		for _, action := range e.Actions() {
			if _, known := stands[action]; !known {
				stands[action] = e.Stands() && !slices.Contains(e.Dropped, action)
			}
		}
		if e.Status != journal.Done && e.Status != journal.Waiting {
			continue
		}
		if stands[e.Action] {
			since = append(since, &e)
		}
		stands[e.Action] = false // Its earlier entries only asked questions.
		wanted = slices.DeleteFunc(wanted, func(action int64) bool { return action == e.Action })
	}
	return since, nil
}

// explainObstacle words why an entry cannot be reversed. A player learns nothing of what they cannot read.
func (t *turn) explainObstacle(found find, cause error) error {
	conflict, conflicts := errors.AsType[*journal.Conflict](cause)
	reason := "later actions depend on that one"
	switch {
	case conflicts:
		reason = "a later action changed " + t.place(conflict.Path)
	case t.Seat.GM:
		reason = "that would leave the table impossible, in that " + cause.Error()
	}
	obstacles := only(found.later, found.Overlaps)
	if !conflicts {
		obstacles = t.dependents(found)
	}
	advice := "take that back first"
	if names := t.nameEntries(obstacles); len(names) > 0 {
		advice = "first take back " + words.And(names)
	}
	return t.withWayOut(found, rules.RuleUndo.Refusal("%s; %s", reason, advice))
}

// withWayOut tells the GM, with the refusal of an undo, how to unwind instead.
func (t *turn) withWayOut(found find, err error) error {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if refused && t.Seat.GM && found.Stands() {
		refusal.Suggests = "undo " + t.EntryID(found.Seq) + " unwind"
		since := words.Count(len(found.later), "action", "actions")
		refusal.Text += fmt.Sprintf(". To take it back along with the %s since: %s", since, refusal.Suggests)
	}
	return err
}

// mostTried bounds the search for the entries in an undo's way, since each try reads a state.
const mostTried = 100

// dependents finds the later entries that need this one. Any one of them, taken back with it, would
// leave a possible table. If it takes more than one, they are all that changed the game.
func (t *turn) dependents(found find) []*journal.Entry {
	suspects := only(found.later, (*journal.Entry).ChangesGame)
	frees := func(e *journal.Entry) bool {
		_, err := t.table.journal.Reversing(e, found.Entry)
		return err == nil
	}
	oldest := suspects[max(0, len(suspects)-mostTried):]
	if guilty := only(oldest, frees); len(guilty) > 0 {
		return guilty
	}
	return suspects
}

// mostNamed keeps a refusal short enough to read.
const mostNamed = 5

// nameEntries names the entries that the seat can read, newest first, which is the order to undo them in.
func (t *turn) nameEntries(entries []*journal.Entry) (names []string) {
	for _, e := range entries {
		first, err := t.table.log.At(t.ctx, e.Action)
		if err != nil {
			continue // The refusal stands without this name.
		}
		shown, readable := t.Entry(first)
		switch {
		case !readable:
		case len(names) == mostNamed:
			return append(names, "more")
		case shown.Line == "":
			names = append(names, "entry "+shown.ID)
		default:
			names = append(names, fmt.Sprintf("entry %s (%s)", shown.ID, words.Quote(shown.Line)))
		}
	}
	return names
}

// place words a path in the game, such as "Mara's rage".
func (t *turn) place(path []string) string {
	if !t.Seat.GM {
		return "the same thing"
	}
	for _, c := range t.Game.Cast() {
		if len(path) > 1 && path[1] == fmt.Sprint("#", rules.IDOf(c)) {
			return nameOf(c) + "'s " + strings.ReplaceAll(append(slices.Clip(path), "sheet")[2], "_", " ")
		}
	}
	return "the table's " + strings.ReplaceAll(path[0], "_", " ")
}
