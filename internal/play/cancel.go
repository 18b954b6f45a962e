package play

import (
	"errors"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
)

type cancelArgs struct {
	Who rules.Character `arg:"[NAME]" help:"Anyone in the action, if several wait."`
}

func (t *turn) cancel(a *cancelArgs) error {
	id := rules.IDOf(a.Who)
	waiting := t.Cancellable(t.Seat, id)
	own := keepOnly(waiting, func(open *stored.Action) bool { return slices.Contains(open.Busy, id) })
	if len(own) > 0 {
		waiting = own
	}
	switch {
	case len(waiting) == 0:
		return rules.RuleAnswer.Refusal("there is nothing to cancel")
	case len(waiting) > 1 && a.Who == nil:
		return errors.New("several actions wait; say whose to cancel, or undo one by its id")
	}
	return t.dropAction(waiting[len(waiting)-1])
}

func (t *turn) dropAction(a *stored.Action) error {
	e := journal.Entry{Action: a.ID, Owner: a.Owner, Status: journal.Cancelled, Secret: a.Secret}
	e.Where = whereOf(a, t.Game, t.Game)
	e.Notes = []rules.Note{t.noteOfFate(rules.RuleAnswer, "Cancelled", a.Shown, a.Told, a.Owner)}
	return t.record(e, t.Without(a.ID))
}
