package play

import (
	"errors"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// undoReach is how many entries back undo looks, so that its cost is bounded.
const undoReach = 2000

type undoArgs struct {
	ID     string `arg:"[ID]" param:"entry" help:"The id that the log shows for it."`
	Unwind bool   `flag:"unwind" label:"And all that came after" for:"gm" help:"Also takes back every later action. It is for the GM."`
}

func (t *turn) undo(a *undoArgs) error {
	fits := func(e *journal.Entry) bool { return e.Owner.Is(t.Seat) && e.Stands() }
	if a.ID != "" {
		named, err := t.table.readableEntry(t.ctx, t.Filter, a.ID)
		if err != nil {
			return words.Frame("undo: ", words.InKey("entry", err), "")
		}
		fits = func(e *journal.Entry) bool { return slices.Contains(e.Actions(), named.Action) }
	}
	found, err := t.lookBack(fits)
	e := found.Entry
	switch {
	case err != nil:
		return err
	case e == nil:
		return rules.RuleUndo.Refusal("there is nothing of yours to undo in the last 2,000 entries")
	case !t.Seat.GM && a.Unwind:
		return rules.RuleUndo.Refusal("only the GM can unwind")
	case !t.Seat.GM && !e.Owner.Is(t.Seat):
		return rules.RuleUndo.Refusal("only the GM can undo another's action")
	case !t.Seat.GM && e.Rolled:
		return rules.RuleUndo.Refusal("only the GM can undo a roll")
	case !t.Seat.GM && (e.Answered || !e.Author.Is(t.Seat)):
		return rules.RuleUndo.Refusal("someone else has had a say in that, so only the GM can undo it")
	case !e.Stands():
		return rules.RuleUndo.Refusal("that is %s already", e.Status)
	case a.Unwind:
		return t.unwind(found)
	case e.Status == journal.Waiting:
		return t.dropAction(t.Action(e.Action))
	}
	return t.reverse(found, journal.Undone)
}

func (t *turn) redo(*struct{}) error {
	// As in any editor, there is nothing to redo once the seat has done something new.
	found, err := t.lookBack(func(e *journal.Entry) bool {
		return e.Status == journal.Undone && e.Author.Is(t.Seat) || e.Status == journal.Done && e.Owner.Is(t.Seat)
	})
	if err != nil {
		return err
	}
	if found.Entry == nil || found.Status != journal.Undone {
		return rules.RuleUndo.Refusal("there is nothing to redo")
	}
	return t.reverse(found, journal.Redone)
}

// A foundEntry is an entry that was looked for, with what has happened since.
type foundEntry struct {
	*journal.Entry
	// later holds the last entry of each later action that still stands, newest first.
	later []*journal.Entry
}

// lookBack reads the latest entry of each action, newest first, until one fits.
// It stops at an upgrade, since the changes before one are to a state of another shape.
func (t *turn) lookBack(fits func(*journal.Entry) bool) (found foundEntry, err error) {
	passed := map[int64]bool{}
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		switch {
		case err != nil || t.Head-e.Seq >= undoReach:
			return found, err
		case e.Status == journal.Upgraded:
			return found, rules.RuleUndo.Refusal("Snarl has upgraded this table, and undo and redo stop at that point")
		case passed[e.Action]:
		case fits(&e):
			found.Entry = &e
			return found, nil
		case e.Stands():
			found.later = append(found.later, &e)
		}
		for _, action := range e.Actions() {
			passed[action] = true
		}
	}
	return found, nil
}

// requireNoRollSince refuses a player's undo once dice have been rolled, or while a question waits for them.
// Otherwise they could soak in Crinos, say, and then take the shift back.
func (t *turn) requireNoRollSince(e *journal.Entry) error {
	if t.Seat.GM {
		return nil
	}
	for e, err := range t.table.log.Forward(t.ctx, e.Seq, t.Head) {
		if err != nil {
			return err
		}
		// Only rolls that the player has seen count, or this would give secret ones away.
		if slices.ContainsFunc(t.Notes(e.Notes), func(n seen.Note) bool { return n.Roll != nil }) {
			shown, _ := t.Entry(&e) // The player can read its roll.
			where := words.Wording{Plain: ", in " + plainName(shown)}
			return rules.RuleUndo.Refusal("dice have been rolled since%s, so only the GM can change that", where)
		}
	}
	if len(t.Questions(t.Seat)) > 0 {
		return rules.RuleBusy.Refusal("a question waits for you; answer it first")
	}
	return nil
}

// reverse appends the opposite of an entry's changes to the game.
func (t *turn) reverse(found foundEntry, status journal.Status) (err error) {
	if err := t.requireNoRollSince(found.Entry); err != nil {
		return err
	}
	next := t.State
	next.Game, err = t.table.journal.Reversing(found.Entry)
	if err != nil {
		return t.explainObstacle(found, err)
	}
	if refusal, refused := errors.AsType[*rules.Refusal](next.CheckOpen()); refused {
		return t.suggestUnwind(found, t.nameWaitingActions(found, next, refusal))
	}
	e := journal.Entry{
		Action: found.Action, With: found.With, Dropped: found.Dropped, Owner: found.Owner, Status: status,
		Rolled: found.Rolled, Answered: found.Answered,
	}
	if len(found.With) == 0 {
		e.Where = found.Where
	}
	return t.recordReversal(e, next)
}

// recordReversal tells what became of each of an entry's actions, and records the entry.
func (t *turn) recordReversal(e journal.Entry, next stored.State) error {
	fate := words.Capital(string(e.Status))
	for _, action := range e.Actions() {
		if e.Status == journal.Redone && slices.Contains(e.Dropped, action) {
			continue
		}
		first, err := t.table.log.At(t.ctx, action)
		if err != nil {
			return err
		}
		e.Secret = e.Secret || first.Secret && len(e.With) == 0
		e.Notes = append(e.Notes, t.noteOfFate(rules.RuleUndo, fate, first.Line, first.Notes, first.Owner))
	}
	return t.record(e, next)
}
