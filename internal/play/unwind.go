package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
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
		return rules.RuleUndo.Refusal("an undo since then is in the way%s",
			words.Wording{Typed: ": " + err.Error()})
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
		reason = "that would leave the table impossible, in that " + words.Cause(cause)
	}
	obstacles := only(found.later, found.Overlaps)
	if !conflicts {
		obstacles = t.dependents(found)
	}
	names := t.nameEntries(obstacles)
	if names.Typed == "" {
		return t.withWayOut(found, rules.RuleUndo.Refusal("%s; take that back first", reason))
	}
	return t.withWayOut(found, rules.RuleUndo.Refusal("%s; first take back %s", reason, names))
}

// namingWaiters names, in the plain wording of a refusal, the waiting actions that need someone who would be gone.
func (t *turn) namingWaiters(found find, next stored.State, refusal *rules.Refusal) *rules.Refusal {
	isGone := func(id rules.ID) bool { return next.Game.Character(id) == nil }
	waiters := only(found.later, func(e *journal.Entry) bool {
		waiting := t.Action(e.Action)
		return waiting != nil && slices.ContainsFunc(waiting.Involved(), isGone)
	})
	wording := refusal.Wording()
	if names := t.nameEntries(waiters); names.Plain != "" {
		wording.Plain = "a question still waits, and needs that character; first answer or cancel " + names.Plain
	}
	return rules.RuleBusy.Refusal("%s", wording)
}

// withWayOut tells the GM, with the refusal of an undo, how to unwind instead.
func (t *turn) withWayOut(found find, refusal *rules.Refusal) error {
	if !t.Seat.GM || !found.Stands() {
		return refusal
	}
	id := t.EntryID(found.Seq)
	refusal.Suggests = "undo " + id + " unwind"
	refusal.Suggestion = &rules.Selection{Verb: "undo", Values: map[string]any{"entry": id, "unwind": true}}
	since := words.Count(len(found.later), "action", "actions")
	// Only the text for those who type ends with the command. A screen makes a button of the suggestion.
	refusal.Text += fmt.Sprintf(". To take it back along with the %s since: %s", since, refusal.Suggests)
	return refusal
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
func (t *turn) nameEntries(entries []*journal.Entry) words.Wording {
	var typed, plain []string
	for _, e := range entries {
		first, err := t.table.log.At(t.ctx, e.Action)
		if err != nil {
			continue // The refusal stands without this name.
		}
		shown, readable := t.Entry(first)
		if !readable {
			continue
		}
		if len(typed) == mostNamed {
			typed, plain = append(typed, "more"), append(plain, "more")
			break
		}
		typed, plain = append(typed, typedName(shown)), append(plain, plainName(shown))
	}
	return words.Wording{Typed: words.And(typed), Plain: words.And(plain)}
}

// typedName recalls an entry by its line.
func typedName(e seen.Entry) string {
	if e.Line == "" {
		return "entry " + e.ID
	}
	return fmt.Sprintf("entry %s (%s)", e.ID, words.Quote(e.Line))
}

// plainName recalls an entry by the first thing that it told.
func plainName(e seen.Entry) string {
	if len(e.Notes) == 0 {
		return "entry " + e.ID
	}
	const longest = 80
	return fmt.Sprintf("entry %s (%s)", e.ID, words.QuoteUpTo(strings.TrimSuffix(e.Notes[0].Text, "."), longest))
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
