package play

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// wait adds a question to those that wait. It marks the one who is asked as busy, so that they cannot get out of
// the action by starting another.
func (d *driver) wait(who rules.Character, q stored.Question) {
	d.markBusy(who)
	q.ForGM = slices.Contains(d.actedForInSecret, who)
	d.Waiting = append(d.Waiting, q)
	if d.onWait != nil {
		d.onWait(q)
	}
}

func (d *driver) waitedOn(step string) bool {
	return slices.ContainsFunc(d.waited, func(q stored.Question) bool { return q.Step == step })
}

// A settlement is how a question was settled.
type settlement uint8

const (
	unsettled settlement = iota
	byItself
	byAnswer
)

func (d *driver) Ask(t *rules.Table, together []*rules.Question) {
	if together[0].Foreseen {
		d.checkAnswerAhead(t, together[0])
		return
	}
	steps := make([]string, len(together))
	for i, q := range together {
		steps[i] = d.steps.next(q.Who, q.Prompt.Key)
		if d.waitedOn(steps[i]) {
			d.skipNotesSoFar(t)
		}
	}
	how := make([]settlement, len(together))
	preempted := false
	var answered []rules.Character
	for i, q := range together {
		how[i] = d.settle(t, q, steps[i])
		if q.Preempts && how[i] != unsettled && q.Choice != q.Default() {
			preempted = true
		}
		if how[i] == byAnswer {
			answered = append(answered, q.Who)
		}
	}
	d.closedPrompt = nil
	for i, q := range together {
		switch {
		case how[i] != unsettled:
		case d.defaults, preempted && !d.scripted:
			d.keepDefault(q, steps[i])
		case q.Prompt.Manner == rules.InPassing && slices.Contains(answered, q.Who):
			d.keepDefault(q, steps[i])
		case q.Overtaken() && !d.scripted:
			q.Lapsed = true
			d.keepDefault(q, steps[i])
		default:
			d.wait(q.Who, storedQuestion(q, steps[i]))
		}
	}
	if len(d.Waiting) > 0 {
		t.Stop(rules.ErrWaiting)
	} else if slices.ContainsFunc(together, func(q *rules.Question) bool { return q.Prompt.Manner == rules.Sealed }) {
		t.Reveal()
	}
}

// settle looks for an answer: one from an earlier run, one given on a line, a standing one, or the only one.
func (d *driver) settle(t *rules.Table, q *rules.Question, step string) settlement {
	if i := d.AnswerAt(step); i >= 0 {
		d.skipNotesSoFar(t)
		if refusal := d.choose(t, q, d.Answers[i].Given()); refusal == nil {
			q.Lapsed = d.Answers[i].Lapsed
			return byItself
		}
		// The game has changed since, so the question is put again.
		d.Answers = slices.Delete(d.Answers, i, i+1)
	} else if q.Prompt == d.closedPrompt && !d.waitedOn(step) {
		d.keepDefault(q, step)
		return byItself
	}
	if g, given := takeGiven(&d.Ahead, isAnswerTo(q, step)); given {
		if accepted := d.tryAnswer(t, q, g); accepted {
			d.markBusy(q.Who)
			d.keepAnswer(q, step, g.By, g.Forced)
			return byAnswer
		}
	}
	accepted := d.tryStandingAnswer(t, q)
	if accepted && q.Open() && !d.Owner.Plays(q.Who) {
		d.Answered = true
	}
	if !accepted {
		accepted = q.TakeStandIn()
	}
	if accepted || !q.Open() {
		d.keepAnswer(q, step, playerOf(q.Who), false)
		return byItself
	}
	return unsettled
}

// isAnswerTo returns a test of whether something given is an answer to a question.
func isAnswerTo(q *rules.Question, step string) func(stored.Given) bool {
	return func(g stored.Given) bool { return g.Key == q.Prompt.Key && g.Fits(step) && isFor(g, q.Who) }
}

func isFor(g stored.Given, c rules.Character) bool {
	return (g.For == 0 || g.For == rules.IDOf(c)) && g.By.Plays(c)
}

func (d *driver) tryAnswer(t *rules.Table, q *rules.Question, g stored.Given) (accepted bool) {
	refusal := d.choose(t, q, g)
	switch {
	case refusal == nil:
		if option := q.Options[q.Choice]; option.Barred != nil {
			t.Overrule(option.Barred.Refusal("%s", option.Why))
		}
		return true
	case canRefuse(t, g):
		d.refuseLine(t, refusal)
	default:
		setAside(t, g, refusal.Rule, refusal.Wording().Plain)
	}
	return false
}

func (d *driver) tryStandingAnswer(t *rules.Table, q *rules.Question) (accepted bool) {
	if q.Who == nil {
		return false
	}
	for _, s := range q.Who.Who().Always {
		if s.Key != q.Prompt.Key {
			continue
		}
		if refusal := d.choose(t, q, stored.Given{Value: s.Answer, By: playerOf(q.Who)}); refusal == nil {
			return true
		}
	}
	return false
}

// playerOf returns the seat that counts as giving a character's standing answers.
func playerOf(c rules.Character) rules.Seat {
	if c == nil || len(c.Who().Players) == 0 {
		return rules.GM
	}
	return rules.Seat{Name: c.Who().Players[0]}
}

// checkAnswerAhead refuses a new command whose answer, given ahead, would be barred.
func (d *driver) checkAnswerAhead(t *rules.Table, q *rules.Question) {
	i := slices.IndexFunc(d.Ahead, isAnswerTo(q, ""))
	if i < 0 || d.waited != nil || !canRefuse(t, d.Ahead[i]) {
		return
	}
	if refusal := d.choose(t, q, d.Ahead[i]); refusal != nil {
		d.refuseLine(t, refusal)
	}
}

// keepDefault stores the default as the answer to a question that nobody is asked.
func (d *driver) keepDefault(q *rules.Question, step string) { d.keepAnswer(q, step, rules.GM, false) }

// keepAnswer stores a question's answer with the action, for later runs to find.
func (d *driver) keepAnswer(q *rules.Question, step string, by rules.Seat, forced bool) {
	answer := stored.Answer{Step: step, Word: q.Answer(), Forced: forced, Lapsed: q.Lapsed}
	if q.Step != nil && !by.GM {
		answer.Player = by.Name
	}
	d.Answers = append(d.Answers, answer)
}

// choose sets a question's choice, or says which rule bars the answer.
func (d *driver) choose(t *rules.Table, q *rules.Question, g stored.Given) *rules.Refusal {
	if !q.Prompt.Free && hasModifiers(g.Value) {
		return modifiedAnswer()
	}
	i := slices.IndexFunc(q.Options, func(o rules.Option) bool {
		isAlias := o.Alias != "" && words.Means(g.Value, o.Alias)
		return words.Means(g.Value, o.Word) || isAlias || d.sameCommand(g, o.Alias)
	})
	isCommand := q.Verbs != nil && isCommandLine(g.Value)
	switch {
	case i < 0 && !q.Prompt.Free && !isCommand:
		typed := fmt.Sprintf("%s is not on offer for %s, only %s",
			words.Quote(g.Value), q.Prompt.Key, words.Or(storedAnswers(q).Options))
		return q.Prompt.Rule.Refusal("%s", words.Wording{Typed: typed, Plain: "that answer is not on offer"})
	case i >= 0 && q.Options[i].Barred != nil && !g.Forced:
		return q.Options[i].Barred.Refusal("%s", q.Options[i].Why)
	case isCommand:
		if refusal := d.takeCommandAsAnswer(t, q, g); refusal != nil {
			return refusal
		}
	}
	if i < 0 {
		i = len(q.Options)
		q.Offer(g.Value)
	}
	q.Choice = i
	return nil
}
