package rules

import "slices"

// This file has what a screen is told of a question's answers before one is chosen. A rule works it out only on
// a worded table, so odds and simulations pay nothing for it.

// A Meaning is one word of a vocabulary, such as a weapon or an answer, with what it means.
type Meaning struct {
	// Word is what a command takes.
	Word string
	// Label is what a button says, if that is not just the word.
	Label string
	// Help says in a sentence what choosing it does.
	Help string
	// Group is the heading that it goes under in a long list.
	Group string
	// Kind is a fixed word for screens to go by, in a list that mixes sorts of thing.
	Kind string
	// OfPower names the one power that the word goes with, if it is one of a power's ways.
	OfPower string
	// Takes names the optional parameters that go with this word and not with every other.
	Takes []string
}

// A Detail is what one answer means and costs in one question. Words that it leaves empty are the prompt's.
type Detail struct {
	Answer  string   `json:"answer"`
	Label   string   `json:"label,omitempty"`
	Help    string   `json:"help,omitempty"`
	Cost    []Cost   `json:"cost,omitempty"`
	Figures []Figure `json:"figures,omitempty"`
}

func (q *Question) detailOf(word string) *Detail {
	i := slices.IndexFunc(q.Details, func(d Detail) bool { return d.Answer == word })
	if i < 0 {
		i = len(q.Details)
		q.Details = append(q.Details, Detail{Answer: word})
	}
	return &q.Details[i]
}

// Describe says what an answer means in this question. Those who may answer read it, so it must hold no secret.
func (q *Question) Describe(meaning Meaning) {
	if q.table.Worded {
		detail := q.detailOf(meaning.Word)
		detail.Label, detail.Help = meaning.Label, meaning.Help
	}
}

// A Rider is a question that is never asked, and can be answered together with another.
type Rider struct {
	Question
	// With lists the other question's answers that it goes with.
	With []string
}

// Carry withdraws the question that was started last, and makes it a [Rider] on some of q's answers.
func (q *Question) Carry(last *Question, with ...string) {
	q.table.asked--
	rider := Rider{Question: *last, With: slices.Clone(with)}
	rider.Options = slices.Clone(last.Options) // The table uses the list again for its next question.
	q.Riders = append(q.Riders, rider)
}

// Instruct ends the question's text with a sentence on how to type the answer, which a screen leaves out.
func (q *Question) Instruct(sentence string) {
	if q.table.Worded {
		q.Instruction = " " + sentence
		q.Text += q.Instruction
		q.Veiled += q.Instruction
	}
}
