package rules

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/words"
)

// A Prompt is a kind of question, declared once. Its key is what answers it on a line.
type Prompt struct {
	Key  string
	Rule *Rule
	Help string
	// Choices lists every answer there can be. It is nil if they depend on the table.
	Choices []string
	// Meanings explain the answers that always mean the same. A rule explains the rest, by [Question.Describe].
	Meanings []Meaning
	// AsRider has the label and the help of a prompt that another question can carry. See [Question.Carry].
	AsRider Meaning
	Manner  Manner
	// Unanswered lists the answers that a question takes when its time runs out, best first. Silence must
	// not consent, spend or kill, so a prompt needs them wherever its default would.
	Unanswered []string
	// Free takes any words as an answer, besides those offered.
	Free bool
}

// FindPrompt finds a prompt by its key.
func FindPrompt(prompts []*Prompt, typed string) (*Prompt, error) {
	keys := make([]string, len(prompts))
	for i, p := range prompts {
		keys[i] = p.Key
	}
	i, err := words.Find("question", keys, typed)
	if err != nil {
		return nil, err
	}
	return prompts[i], nil
}

// Spell returns an answer as the prompt spells it, or an error if it could never be one.
func (p *Prompt) Spell(typed string) (string, error) {
	if typed == "" {
		return "", words.InKey(p.Key, words.Predicate(fmt.Errorf("%s= needs an answer", p.Key), "needs an answer"))
	}
	if p.Choices == nil {
		return typed, nil
	}
	i, err := words.Find("answer to "+p.Key+",", p.Choices, typed)
	return p.Choices[i], words.InKey(p.Key, err)
}

// OnSilence picks, from the answers on offer, the one that a question takes when its time runs out.
func (p *Prompt) OnSilence(offered []string) string {
	for _, word := range p.Unanswered {
		if slices.Contains(offered, word) {
			return word
		}
	}
	return offered[0]
}

// Manner is how a question is put.
type Manner uint8

const (
	// Plainly asks and waits.
	Plainly Manner = iota
	// InPassing takes the default when its character answers another question that is put together with it.
	InPassing
	// Never does not ask: it takes an answer given ahead or standing, or else the default.
	Never
	// Sealed keeps the answer from everyone, the GM too, until the rule reveals it.
	Sealed
)

// YesNo and NoYes are the choices of a prompt for [Table.Confirm], with the default first.
var (
	YesNo = []string{"yes", "no"}
	NoYes = []string{"no", "yes"}
)

// Yes and No are what such a prompt can take when it goes unanswered.
var (
	Yes = []string{"yes"}
	No  = []string{"no"}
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
	// Unasked puts this one question in the manner [Never].
	Unasked bool
	// Insist puts it even if only one answer is on offer, for when not asking would give a secret away.
	Insist bool
	// Preempts says that any answer but the default leaves no use for the questions that are put with this one.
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

// An Option is one answer, on offer or not.
type Option struct {
	Word string
	// Alias is another word for it, or the command that it stands for.
	Alias string
	// Barred is the rule that keeps it off the offer, and Why the reason.
	Barred *Rule
	Why    string

	decider Character
}

func (o *Option) bar(t *Table, rule *Rule, format string, args ...any) {
	if o.Barred != nil {
		return
	}
	o.Barred = rule
	if t.Worded {
		o.Why = wordFor(seenBy(o.decider), format, args...)
	}
}

// Question starts a question for who, or for the GM if who is nil. Questions
// that are started one after another are put together, by [Table.Ask].
func (t *Table) Question(prompt *Prompt, who Character, format string, args ...any) *Question {
	if t.asked == len(t.questions) {
		t.questions = append(t.questions, &Question{})
	}
	q := t.questions[t.asked]
	t.asked++
	*q = Question{Prompt: prompt, Who: who, Options: q.Options[:0], Unasked: t.quiet, table: t}
	if t.Worded {
		q.Text = fmt.Sprintf(format, args...)
		q.Veiled = sentence(wordFor(seenBy(who), format, args...))
	}
	return q
}

// WithoutAsking runs steps in which no question is put. Each takes an answer given ahead or standing, or its default.
func (t *Table) WithoutAsking(steps func()) {
	outer := t.quiet
	t.quiet = true
	steps()
	t.quiet = outer
}

// Offer adds an answer.
func (q *Question) Offer(word string) *Option {
	q.Options = append(q.Options, Option{Word: word, decider: q.Who})
	return &q.Options[len(q.Options)-1]
}

// OfferIf adds an answer, which is barred if check refuses. The check must change nothing.
func (q *Question) OfferIf(word string, check func()) *Option {
	option := q.Offer(word)
	outer := q.table.probe
	q.table.probe = option
	check()
	q.table.probe = outer
	return option
}

// Allows reports whether check would refuse nothing. The check must change nothing.
func (t *Table) Allows(check func()) bool {
	// The check may itself call Allows, so all of this is put back afterwards.
	outerProbe, outerBarred, outerWorded := t.probe, t.scratch.Barred, t.Worded
	t.probe = &t.scratch
	t.scratch.Barred = nil
	t.Worded = false // Nobody reads why it would refuse.
	check()
	allowed := t.scratch.Barred == nil
	t.probe, t.scratch.Barred, t.Worded = outerProbe, outerBarred, outerWorded
	return allowed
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

// Open reports whether there is a choice to make, and it is put to anyone.
func (q *Question) Open() bool {
	return !q.Unasked && q.Prompt.Manner != Never && (q.Offered() > 1 || q.Verbs != nil || q.Insist)
}

// Overtaken reports whether a command has answered a question that this one yields to.
func (q *Question) Overtaken() bool {
	return slices.ContainsFunc(q.YieldsTo, func(other *Question) bool { return other.Step != nil })
}

// Answer returns the word chosen.
func (q *Question) Answer() string { return q.Options[q.Choice].Word }

// Default returns the index of the first option on offer.
func (q *Question) Default() int {
	for i := range q.Options {
		if q.Options[i].Barred == nil {
			return i
		}
	}
	panic("rules: the question " + q.Prompt.Key + " offers nothing")
}

// Offered counts the options that are not barred.
func (q *Question) Offered() int {
	n := 0
	for i := range q.Options {
		if q.Options[i].Barred == nil {
			n++
		}
	}
	return n
}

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

// OfferAll adds all of the prompt's choices.
func (q *Question) OfferAll() {
	for _, word := range q.Prompt.Choices {
		q.Offer(word)
	}
}

// Confirm asks a yes-or-no question.
func (t *Table) Confirm(prompt *Prompt, who Character, format string, args ...any) bool {
	return prompt.Choices[t.Choose(prompt, who, format, args...)] == "yes"
}
