package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// This file is [Referee.Raise] in parts, for a game that offers a moment's reactions in a question of its own.

// A Reaction is a trigger that its bearer is asked about.
type Reaction struct {
	// Answer is the word that takes it.
	Answer string
	// CanBeTaken is set if its test holds, and its limit and its price allow it.
	CanBeTaken bool
}

// RaiseUnasked fires only those triggers of a moment that need no asking.
func (r Referee) RaiseUnasked(t *rules.Table, m *Moment, o *Occasion) {
	var room [4]dueTrigger
	due := appendDue(room[:0], m, r.sourcesOf(o.Who, m.Mask))
	r.fireDue(t, o, slices.DeleteFunc(due, func(f dueTrigger) bool { return f.Ask }))
}

// AppendReactions lists the reactions that the one whom an occasion is about has for a moment. It changes nothing.
func (r Referee) AppendReactions(list []Reaction, t *rules.Table, m *Moment, o *Occasion) []Reaction {
	var room [4]dueTrigger
	due := appendDue(room[:0], m, r.sourcesOf(o.Who, m.Mask))
	for i := range due {
		if s := r.situationOf(t, o, &due[i].from); due[i].Ask {
			list = append(list, Reaction{due[i].As, r.Scratch.depth < maxDepth && s.canFire(&due[i])})
		}
	}
	return list
}

// DescribeReactions says, in a game's own question, what each reaction to a moment does and costs.
func (r Referee) DescribeReactions(t *rules.Table, q *rules.Question, m *Moment, o *Occasion) {
	due := appendDue(nil, m, r.sourcesOf(o.Who, m.Mask))
	// Of those that share an answer, the first that can be taken is described last, since it is the one taken.
	for _, canBeTaken := range [...]bool{false, true} {
		for i := range slices.Backward(due) {
			if s := r.situationOf(t, o, &due[i].from); due[i].Ask && s.canFire(&due[i]) == canBeTaken {
				r.describeAnswer(t, q, o, &due[i])
			}
		}
	}
}

// React takes the reaction with an answer. If none with that answer can be taken, the GM has forced it,
// and it takes the last.
func (r Referee) React(t *rules.Table, m *Moment, o *Occasion, answer string) {
	var room [4]dueTrigger
	due := appendDue(room[:0], m, r.sourcesOf(o.Who, m.Mask))
	due = slices.DeleteFunc(due, func(f dueTrigger) bool { return !f.Ask || f.As != answer })
	if r.Scratch.depth == maxDepth {
		return
	}
	for i := range due {
		if s := r.situationOf(t, o, &due[i].from); i == len(due)-1 || s.canFire(&due[i]) {
			r.Scratch.depth++
			r.takeChosen(t, o, &due[i])
			r.Scratch.depth--
			return
		}
	}
}
