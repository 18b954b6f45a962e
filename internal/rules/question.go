package rules

import (
	"fmt"
	"slices"
)

// A Question is a prompt put to someone. It is valid until the table's next one is made.
type Question struct {
	Prompt *Prompt
	// Who decides. Nil is the GM.
	Who Character
	// Text is for the GM, and Veiled for Who's players.
	Text, Veiled string
	// Options are in the rules' order. The first that is not barred is the default.
	Options []Option
	// Choice is the index in Options of the answer.
	Choice int
	// Verbs, if set, lets the answer be one of these commands, given for Who. Step then carries it out.
	Verbs []string
	Step  func()
	// YieldsTo lists questions that are put with this one. Once a command answers one of those, this one is
	// waited for no longer. It takes its default, and Lapsed is set, so that the rule can ask again if it must.
	YieldsTo []*Question
	Lapsed   bool
	// Unasked treats this one question as if its prompt's manner were [Never].
	Unasked bool
	// Insist asks it even if only one answer is on offer. It is for when not asking would give a secret away.
	Insist bool
	// Preempts says that any answer but the default makes the questions that are put with this one needless.
	Preempts bool
	// Foreseen marks a question that is only checked against an answer given ahead.
	Foreseen bool

	// These are for screens, and are empty unless the table is worded.
	Details     []Detail
	Riders      []Rider
	Instruction string
	// Foe is the one whom a command that answers it is most likely aimed at.
	Foe Character

	table *Table
}

// Question starts a question for who, or for the GM if who is nil. Questions
// that are started one after another are put together, by [Table.Ask].
func (t *Table) Question(prompt *Prompt, who Character, format string, args ...any) *Question {
	if t.asked == len(t.questions) {
		t.questions = append(t.questions, &Question{})
	}
	q := t.questions[t.asked]
	t.asked++
	*q = Question{Prompt: prompt, Who: who, Options: q.Options[:0], Unasked: t.withoutAsking, table: t}
	if t.Worded {
		q.Text = fmt.Sprintf(format, args...)
		q.Veiled = capitalizeUnseen(sprintfVeiled(seenBy(who), format, args...))
	}
	return q
}

// WithoutAsking runs steps in which no question is put. Each takes an answer given ahead or standing, or its default.
func (t *Table) WithoutAsking(steps func()) {
	outer := t.withoutAsking
	t.withoutAsking = true
	steps()
	t.withoutAsking = outer
}

// Choose picks the answer with a word or alias, and reports whether that is on offer.
func (q *Question) Choose(word string) bool {
	for i := range q.Options {
		if o := &q.Options[i]; o.Barred == nil && word != "" && (o.Word == word || o.Alias == word) {
			q.Choice = i
			return true
		}
	}
	return false
}

// ChooseAgain picks an answer that was given before, even if it is barred now, and reports whether there is one.
func (q *Question) ChooseAgain(word string) bool {
	i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Word == word })
	q.Choice = max(i, 0)
	return i >= 0
}

// TakeStanding picks the character's standing answer, and reports whether it has one on offer.
func (q *Question) TakeStanding() bool {
	if q.Who == nil {
		return false
	}
	for _, standing := range q.Who.Who().Always {
		if standing.Key != q.Prompt.Key {
			continue
		}
		if q.Choose(standing.Answer) {
			return true
		}
	}
	return false
}

// Open reports whether the question has a choice to make, and is one that people are asked.
func (q *Question) Open() bool {
	return !q.Unasked && q.Prompt.Manner != Never && (q.Offered() > 1 || q.Verbs != nil || q.Insist)
}

// Overtaken reports whether a command has answered a question that this one yields to.
func (q *Question) Overtaken() bool {
	return slices.ContainsFunc(q.YieldsTo, func(other *Question) bool { return other.Step != nil })
}

// Answer returns the word chosen.
func (q *Question) Answer() string { return q.Options[q.Choice].Word }

// Ask puts the questions started since the last call, and sets their choices.
func (t *Table) Ask() {
	together := t.questions[:t.asked]
	t.asked = 0
	for _, q := range together {
		q.Choice = q.Default()
	}
	if len(together) == 0 {
		return
	}
	t.countStep()
	if !t.Stopped() {
		t.driver.Ask(t, together)
	}
}

// Ask puts this question with any started before it, and returns its choice.
func (q *Question) Ask() int {
	q.table.Ask()
	return q.Choice
}

// Foresee asks nobody, but refuses the command now if an answer given ahead
// would be barred. It saves rolling first for a line that cannot go through.
func (q *Question) Foresee() {
	q.Foreseen = true
	q.table.Ask()
}

// Choose asks a question on which all of the prompt's choices are on offer.
func (t *Table) Choose(prompt *Prompt, who Character, format string, args ...any) int {
	q := t.Question(prompt, who, format, args...)
	q.OfferAll()
	return q.Ask()
}

// Confirm asks a yes-or-no question.
func (t *Table) Confirm(prompt *Prompt, who Character, format string, args ...any) bool {
	return prompt.Choices[t.Choose(prompt, who, format, args...)] == "yes"
}
