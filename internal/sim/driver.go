package sim

import "snarl.example/snarl/internal/rules"

// This file makes a bout a [rules.Driver], which rolls its own dice and answers by tactics.

// A table finds this by a type assertion, so a wrong signature would otherwise go unnoticed.
var _ rules.Planner = (*bout)(nil)

func (b *bout) Engage(*rules.Table, rules.Character) {}

func (b *bout) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	var card *rules.Card
	if t.Worded {
		card = r.Card()
	}
	outcome, err := r.Chance.Throw(&b.source, card)
	t.Stop(err)
	if t.Worded {
		for _, note := range r.Notes(card) {
			t.Add(note)
		}
	}
	return outcome
}

func (b *bout) Ask(_ *rules.Table, together []*rules.Question) {
	for _, q := range together {
		if q.Who != nil && !q.Foreseen {
			b.answer(q)
		}
	}
}

// answer takes a standing answer, or else the first tactic's that is on offer, or else leaves the default.
func (b *bout) answer(q *rules.Question) {
	taken := q.TakeStanding()
	f := b.byID[q.Who.Who().ID]
	if !taken && f != nil {
		f.plan.Answer(b.game, q)
	}
}

// Intends lists all that [bout.answer] would try.
func (b *bout) Intends(prompt *rules.Prompt, c rules.Character) (intended []string, isKnown bool) {
	who := c.Who()
	intended, isKnown = b.intendedAnswers[:0], true
	for _, standing := range who.Always {
		if standing.Key == prompt.Key {
			intended = append(intended, standing.Answer)
		}
	}
	if f := b.byID[who.ID]; f != nil {
		intended, isKnown = f.plan.AppendAnswers(intended, b.game, prompt, c)
	}
	b.intendedAnswers = intended
	return intended, isKnown
}
