package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// Expire answers the questions that have waited too long, and reports whether any other still may.
func (t *Table) Expire(ctx context.Context) (timing bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, err = t.expire(ctx, rules.GM)
	return len(t.moment.Open) > 0 && t.moment.Game.Shared().PromptTimeout > 0, err
}

// expire answers each question that has waited too long, and returns what a seat sees of that.
func (t *Table) expire(ctx context.Context, seat rules.Seat) (shown []seen.Entry, err error) {
	timeout := t.moment.Game.Shared().PromptTimeout
	if timeout == 0 {
		return nil, nil
	}
	for _, q := range t.moment.Questions(rules.GM) {
		if t.now().Sub(q.Since) < time.Duration(timeout)*time.Second {
			continue
		}
		clock := t.newTurn(ctx, Request{Seat: rules.GM})
		err := clock.answerForSilence(q.Code, timeout)
		if errors.Is(err, journal.ErrReadOnly) {
			return nil, nil // The question goes on waiting, and the table can still be looked at.
		}
		if journal.Failed(err) || errors.Is(err, journal.ErrHeadMoved) {
			return nil, err
		}
		if clock.entry == nil {
			continue // An action that can no longer go on stays for the GM to cancel.
		}
		if entry, readable := t.moment.For(seat).Entry(clock.entry); readable {
			shown = append(shown, entry)
		}
	}
	return shown, nil
}

// answerForSilence answers a question, unless an earlier answer has settled it too.
func (t *turn) answerForSilence(code string, waited rules.Span) error {
	waiting := t.Questions(rules.GM)
	i := slices.IndexFunc(waiting, func(q stored.Waiting) bool { return q.Code == code })
	if i < 0 {
		return nil
	}
	q := waiting[i]
	t.line = syntax.Line{Text: "answer prompt=" + code}
	answer := q.Options[0]
	if prompt := t.System.Prompt(q.Key, q.Rule); prompt != nil {
		answer = prompt.OnSilence(q.Options)
	}
	var extra extras
	text := fmt.Sprintf("No answer came from %s in %s, so it is taken as “%s”.",
		t.nameOf(q.Who), words.Time(waited), t.labelOf(q, answer))
	extra.remark(rules.RuleAnswer.ID, q.Who, text)
	if err := t.attachAnswer(&extra, q, answer); err != nil {
		return err
	}
	return t.resume(q.Action, extra)
}

// labelOf returns what an answer's button says.
func (t *turn) labelOf(q stored.Waiting, answer string) string {
	for _, choice := range t.Question(q.Question).Choices {
		if choice.Value == answer {
			return choice.Label
		}
	}
	return words.Label(answer)
}
