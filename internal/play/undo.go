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
)

// undoReach is how many entries back undo looks, so that its cost is bounded.
const undoReach = 2000

type undoArgs struct {
	ID string `arg:"[ID]" param:"entry" help:"The id that the log shows for it."`
}

func (t *turn) undo(a *undoArgs) error {
	fits := func(e journal.Entry) bool {
		return e.Owner.Is(t.Seat) && e.Status != journal.Undone && e.Status != journal.Cancelled
	}
	if a.ID != "" {
		named, err := t.table.readableEntry(t.ctx, t.Filter, a.ID)
		if err != nil {
			return fmt.Errorf("undo: %w", err)
		}
		fits = func(e journal.Entry) bool { return e.Action == named.Action }
	}
	e, err := t.latestWhere(fits)
	switch {
	case err != nil:
		return err
	case e == nil:
		return rules.RuleUndo.Refusal("there is nothing of yours to undo in the last 2,000 entries")
	case !t.Seat.GM && !e.Owner.Is(t.Seat):
		return rules.RuleUndo.Refusal("only the GM can undo another's action")
	case !t.Seat.GM && e.Rolled:
		return rules.RuleUndo.Refusal("only the GM can undo a roll")
	case e.Status == journal.Undone || e.Status == journal.Cancelled:
		return rules.RuleUndo.Refusal("that is %s already", e.Status)
	case e.Status == journal.Waiting:
		return t.drop(t.Action(e.Action))
	}
	return t.reverse(e, journal.Undone, "Undone")
}

func (t *turn) redo(*struct{}) error {
	// A newer action of the seat's own closes the way back, as in any editor.
	e, err := t.latestWhere(func(e journal.Entry) bool {
		return e.Status == journal.Undone && e.Author.Is(t.Seat) || e.Status == journal.Done && e.Owner.Is(t.Seat)
	})
	if err != nil {
		return err
	}
	if e == nil || e.Status != journal.Undone {
		return rules.RuleUndo.Refusal("there is nothing to redo")
	}
	return t.reverse(e, journal.Redone, "Redone")
}

// latestWhere goes back through the entries that have the last word on their action.
// It stops at an upgrade, since the changes before one are to a state of another shape.
func (t *turn) latestWhere(fits func(journal.Entry) bool) (*journal.Entry, error) {
	passed := map[int64]bool{}
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		switch {
		case err != nil || t.Head-e.Seq >= undoReach:
			return nil, err
		case e.Status == journal.Upgraded:
			return nil, rules.RuleUndo.Refusal("Snarl has upgraded this table, and undo and redo stop at that point")
		case !passed[e.Action] && fits(e):
			return &e, nil
		}
		passed[e.Action] = true
	}
	return nil, nil
}

// checkRewrite keeps a player from, say, soaking in Crinos and then taking the shift back.
func (t *turn) checkRewrite(e *journal.Entry) error {
	if t.Seat.GM {
		return nil
	}
	if !e.Author.Is(t.Seat) {
		return rules.RuleUndo.Refusal("someone else had the last word in that, so only the GM can change it")
	}
	later, err := t.table.log.Since(t.ctx, e.Seq)
	for _, e := range later {
		// Only rolls that the player has seen count, or this would give secret ones away.
		if slices.ContainsFunc(t.Notes(e.Notes), func(n seen.Note) bool { return n.Roll != nil }) {
			return rules.RuleUndo.Refusal("dice have been rolled since, so only the GM can change that")
		}
	}
	if len(t.Questions(t.Seat)) > 0 {
		return rules.RuleBusy.Refusal("a question waits for you; answer it first")
	}
	return err
}

// reverse appends the opposite of an entry's changes to the game.
func (t *turn) reverse(e *journal.Entry, status journal.Status, fate string) error {
	if err := t.checkRewrite(e); err != nil {
		return err
	}
	next, err := t.table.journal.Reversing(e)
	if err != nil {
		return t.explainReversal(err)
	}
	first, err := t.table.log.At(t.ctx, e.Action)
	if err != nil {
		return err
	}
	return t.record(journal.Entry{
		Action: e.Action, Owner: e.Owner, Status: status, Rolled: e.Rolled, Secret: first.Secret,
		Notes: []rules.Note{t.Recalling(rules.RuleUndo, fate, first.Line, first.Notes, e.Owner)},
	}, next)
}

func (t *turn) explainReversal(err error) error {
	if conflict, ok := errors.AsType[*journal.Conflict](err); ok {
		return rules.RuleUndo.Refusal("a later action changed %s; take that back first", t.place(conflict.Path))
	}
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		return err
	}
	return rules.RuleUndo.Refusal("later actions depend on that one; take them back first")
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

type cancelArgs struct {
	Who rules.Character `arg:"[NAME]" help:"Anyone in the action, if several wait."`
}

func (t *turn) cancel(a *cancelArgs) error {
	id := rules.IDOf(a.Who)
	waiting := only(t.Open, func(open *stored.Action) bool { return id == 0 || slices.Contains(open.Involved(), id) })
	if own := only(waiting, func(open *stored.Action) bool { return slices.Contains(open.Busy, id) }); len(own) > 0 {
		waiting = own
	}
	switch {
	case len(waiting) == 0:
		return rules.RuleAnswer.Refusal("there is nothing to cancel")
	case len(waiting) > 1 && a.Who == nil:
		return errors.New("several actions wait; say whose to cancel, or undo one by its id")
	}
	return t.drop(waiting[len(waiting)-1])
}

func (t *turn) drop(a *stored.Action) error {
	e := journal.Entry{Action: a.ID, Owner: a.Owner, Status: journal.Cancelled, Secret: a.Secret}
	e.Notes = []rules.Note{t.Recalling(rules.RuleAnswer, "Cancelled", a.Shown, a.Told, a.Owner)}
	return t.record(e, t.Without(a.ID))
}
