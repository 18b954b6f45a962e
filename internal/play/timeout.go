package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// expire gives the default to each question that has waited too long, and returns what a seat sees of that.
func (t *Table) expire(ctx context.Context, seat rules.Seat) (shown []Entry, err error) {
	timeout, now := t.Game.Shared().PromptTimeout, t.now().UTC()
	if timeout == 0 {
		return nil, nil
	}
	for _, q := range t.questions(rules.GM) {
		stillWaits := slices.ContainsFunc(t.questions(rules.GM), func(other open) bool { return other.Code == q.Code })
		if !stillWaits || now.Sub(q.Since) < time.Duration(timeout)*time.Second {
			continue
		}
		clock := &turn{Table: t, Request: Request{Seat: rules.GM}, ctx: ctx, at: now, line: syntax.Line{Text: "answer prompt=" + q.Code}}
		extra := extras{remark: []rules.Note{{
			Rule: rules.RuleAnswer.ID, For: rules.Audience{Character: q.Who},
			Text: fmt.Sprintf("No answer came from %s in %s, so %s takes its default.", nameOf(t.character(q.Who)), timeout, q.Key),
		}}}
		err := clock.aim(&extra, q, "")
		if err == nil {
			err = clock.resume(t.latest(q.action), extra)
		}
		if journal.Failed(err) || errors.Is(err, journal.ErrHeadMoved) {
			return nil, err
		}
		// An action that can no longer go on stays for the GM to cancel.
		if entry, seen := t.entryFor(seat, clock.entry); err == nil && seen {
			shown = append(shown, entry)
		}
	}
	return shown, nil
}

func (t *Table) latest(a *action) *action {
	return t.Open[slices.IndexFunc(t.Open, func(open *action) bool { return open.ID == a.ID })]
}
