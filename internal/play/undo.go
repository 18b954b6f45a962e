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

// undoReach is how many entries back undo looks, so that its cost is bounded.
const undoReach = 2000

type undoArgs struct {
	ID string `arg:"[ID]" help:"The id that the log shows for it."`
}

func (t *turn) undo(a *undoArgs) error {
	fits := func(e journal.Entry) bool {
		return e.Owner.Is(t.Seat) && e.Status != journal.Undone && e.Status != journal.Cancelled
	}
	if a.ID != "" {
		named, err := t.entryByID(a.ID)
		if err != nil {
			return err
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
		return t.drop(t.latest(&action{ID: e.Action}))
	}
	if err := t.mayRewrite(e); err != nil {
		return err
	}
	return t.reverse(e, journal.Undone, "Undone")
}

// mayRewrite keeps a player from, say, soaking in Crinos and then taking the shift back.
func (t *turn) mayRewrite(e *journal.Entry) error {
	if t.Seat.GM {
		return nil
	}
	if !e.Author.Is(t.Seat) {
		return rules.RuleUndo.Refusal("someone else had the last word in that, so only the GM can change it")
	}
	later, err := t.log.Since(t.ctx, e.Seq)
	for _, e := range later {
		// Only rolls that the player has seen count, or this would give secret ones away.
		if slices.ContainsFunc(notesFor(t.Game, t.Seat, e.Notes), func(n Note) bool { return n.Roll != nil }) {
			return rules.RuleUndo.Refusal("dice have been rolled since, so only the GM can change that")
		}
	}
	if len(t.questions(t.Seat)) > 0 {
		return rules.RuleBusy.Refusal("a question waits for you; answer it first")
	}
	return err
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
	if err := t.mayRewrite(e); err != nil {
		return err
	}
	return t.reverse(e, journal.Redone, "Redone")
}

// latestWhere goes back through the entries that have the last word on their action.
func (t *turn) latestWhere(fits func(journal.Entry) bool) (*journal.Entry, error) {
	passed := map[int64]bool{}
	for e, err := range t.log.Backward(t.ctx, t.head) {
		if err != nil || t.head-e.Seq >= undoReach {
			return nil, err
		}
		if !passed[e.Action] && fits(e) {
			return &e, nil
		}
		passed[e.Action] = true
	}
	return nil, nil
}

func (t *turn) entryAt(seq int64) (*journal.Entry, error) {
	for e, err := range t.log.Backward(t.ctx, seq) {
		return &e, err
	}
	return nil, t.log.Damaged("entry %d is missing", seq)
}

func (t *turn) entryByID(id string) (*journal.Entry, error) {
	if seq := t.seqOf(t.Seat, id); seq >= 1 && seq <= t.head {
		e, err := t.entryAt(seq)
		if _, seen := t.entryFor(t.Seat, e); seen || err != nil {
			return e, err
		}
	}
	return nil, fmt.Errorf("undo: the log has no entry %s", words.Quote(id))
}

// reverse appends the opposite of an entry's changes to the game.
func (t *turn) reverse(e *journal.Entry, status journal.Status, word string) error {
	document, err := journal.ParseDocument(t.stored)
	if err != nil {
		return err
	}
	var reversed []journal.Change
	for _, change := range e.Changes {
		if len(change.Path) < 2 || change.Path[0] != "game" || change.Path[1] == "last_id" {
			continue
		}
		if !document.Holds(change) {
			return rules.RuleUndo.Refusal("a later action changed %s; take that back first", t.place(change.Path[1:]))
		}
		reversed = append(reversed, change.Reversed())
	}
	if err := document.Apply(reversed); err != nil {
		return err
	}
	next, err := t.read(document)
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		return err
	} else if err != nil {
		return rules.RuleUndo.Refusal("later actions depend on that one; take them back first")
	}
	first, err := t.entryAt(e.Action)
	if err != nil {
		return err
	}
	note := t.noteOn(rules.RuleUndo, word, first.Line, first.Notes, e.Owner)
	return t.record(journal.Entry{Action: e.Action, Owner: e.Owner, Status: status, Rolled: e.Rolled, Secret: first.Secret, Notes: []rules.Note{note}}, next)
}

// place words a path in the game, such as "Mara's rage".
func (t *turn) place(path []string) string {
	if !t.Seat.GM {
		return "the same thing"
	}
	for _, c := range t.Game.Cast() {
		if len(path) > 1 && path[1] == fmt.Sprint("#", rules.IDOf(c)) {
			return nameOf(c) + "'s " + strings.ReplaceAll(append(path, "sheet")[2], "_", " ")
		}
	}
	return "the table's " + strings.ReplaceAll(path[0], "_", " ")
}

// noteOn tells what became of an action. Its line may hold secrets, so others
// are reminded of it by the first thing that they were told.
func (t *turn) noteOn(rule *rules.Rule, word, line string, told []rules.Note, owner rules.Seat) rules.Note {
	note := rules.Note{Rule: rule.ID, Text: word + ": " + line}
	if !owner.GM {
		note.For.Seat = owner.Name
	}
	public := notesFor(t.Game, rules.Seat{}, told)
	namesHidden := func(c rules.Character) bool { return c.Who().Hidden && strings.Contains(public[0].Text, nameOf(c)) }
	switch private := slices.IndexFunc(told, func(n rules.Note) bool { return n.For.Character != 0 }); {
	case len(public) > 0 && slices.ContainsFunc(t.Game.Cast(), namesHidden):
		note.Gist, note.GistFor = word+": an earlier action.", rules.Everyone
	case len(public) > 0:
		note.Gist, note.GistFor = word+": "+public[0].Text, rules.Everyone
	case private >= 0:
		note.Gist, note.GistFor = word+": "+told[private].Text, told[private].For
	}
	return note
}

type cancelArgs struct {
	Who rules.Character `arg:"[NAME]" help:"Anyone in the action, if several wait."`
}

func (t *turn) cancel(a *cancelArgs) error {
	waiting := only(t.Open, func(open *action) bool { return a.Who == nil || slices.Contains(open.involved(), rules.IDOf(a.Who)) })
	if own := only(waiting, func(open *action) bool { return slices.Contains(open.Busy, rules.IDOf(a.Who)) }); len(own) > 0 {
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

func (t *turn) drop(a *action) error {
	e := journal.Entry{Action: a.ID, Owner: a.Owner, Status: journal.Cancelled, Secret: a.Secret}
	e.Notes = []rules.Note{t.noteOn(rules.RuleAnswer, "Cancelled", a.Shown, a.Told, a.Owner)}
	return t.record(e, state{Game: t.Game, Open: t.without(a)})
}
