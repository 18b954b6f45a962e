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

// When later actions stand in the way of an undo, its refusal names them. The GM can then unwind them all at once.

// explainObstacle words why an entry cannot be reversed. A player learns nothing of what they cannot read.
func (t *turn) explainObstacle(found foundEntry, cause error) error {
	conflict, conflicts := errors.AsType[*journal.Conflict](cause)
	reason := "later actions depend on that one"
	switch {
	case conflicts:
		reason = "a later action changed " + t.describePath(conflict.Path)
	case t.Seat.GM:
		reason = "that would leave the table impossible, in that " + words.Cause(cause)
	}
	obstacles := keepOnly(found.later, found.Overlaps)
	if !conflicts {
		obstacles = t.dependents(found)
	}
	names := t.nameEntries(obstacles)
	if names.Typed == "" {
		return t.suggestUnwind(found, rules.RuleUndo.Refusal("%s; take that back first", reason))
	}
	return t.suggestUnwind(found, rules.RuleUndo.Refusal("%s; first take back %s", reason, names))
}

// nameWaitingActions names, in the plain wording of a refusal, the waiting actions that need someone who would be gone.
func (t *turn) nameWaitingActions(found foundEntry, next stored.State, refusal *rules.Refusal) *rules.Refusal {
	isGone := func(id rules.ID) bool { return next.Game.Character(id) == nil }
	waiters := keepOnly(found.later, func(e *journal.Entry) bool {
		waiting := t.Action(e.Action)
		return waiting != nil && slices.ContainsFunc(waiting.Involved(), isGone)
	})
	wording := refusal.Wording()
	if names := t.nameEntries(waiters); names.Plain != "" {
		wording.Plain = "a question still waits, and needs that character; first answer or cancel " + names.Plain
	}
	return rules.RuleBusy.Refusal("%s", wording)
}

// suggestUnwind tells the GM, with the refusal of an undo, how to unwind instead.
func (t *turn) suggestUnwind(found foundEntry, refusal *rules.Refusal) error {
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

// dependents finds the later entries that need this one. Taking back any one of them along with it would leave a
// possible table. If no single entry would do, it returns all those that changed the game.
func (t *turn) dependents(found foundEntry) []*journal.Entry {
	suspects := keepOnly(found.later, (*journal.Entry).ChangesGame)
	clearsTheWay := func(e *journal.Entry) bool {
		_, err := t.table.journal.Reversing(e, found.Entry)
		return err == nil
	}
	oldest := suspects[max(0, len(suspects)-mostTried):]
	if enough := keepOnly(oldest, clearsTheWay); len(enough) > 0 {
		return enough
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

// describePath words a path in the game, such as "Mara's rage".
func (t *turn) describePath(path []string) string {
	if !t.Seat.GM {
		return "the same thing"
	}
	for _, c := range t.Game.Cast() {
		if len(path) > 1 && path[1] == fmt.Sprint("#", rules.IDOf(c)) {
			field := "sheet"
			if len(path) > 2 {
				field = strings.ReplaceAll(path[2], "_", " ")
			}
			return nameOf(c) + "'s " + field
		}
	}
	return "the table's " + strings.ReplaceAll(path[0], "_", " ")
}
