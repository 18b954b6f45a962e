package play

import (
	"slices"

	"snarl.example/snarl/internal/rules/expect"
)

func (t *turn) expect(a *expect.Args) error { return expect.Check(t.Game, a, t.lastOutcome) }

// lastOutcome finds the last command's refusal, or else its last roll. A command may have taken several entries.
func (t *turn) lastOutcome() (expect.Last, error) {
	if refused := t.table.refused; refused != nil {
		return expect.Last{Refusal: refused}, nil
	}
	var action int64
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		if err != nil || action != 0 && e.Action != action {
			return expect.Last{}, err
		}
		for _, note := range slices.Backward(e.Notes) {
			if note.Roll != nil {
				return expect.Last{Roll: note.Roll}, nil
			}
		}
		action = e.Action
	}
	return expect.Last{}, nil
}
