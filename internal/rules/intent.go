package rules

import "slices"

// A Planner is a driver that knows, before a question is put, which answers it could give.
type Planner interface {
	// Intends lists the words that it would try, were c asked now. The list is good until the next call.
	// IsKnown is false if the answer would depend on what is on offer.
	Intends(prompt *Prompt, c Character) (words []string, isKnown bool)
}

// An Intent is what is known of how a question will be answered.
type Intent struct {
	words   []string
	isKnown bool
}

// Intent lets a rule spare itself the checking of answers that nobody would give, which is most of the work of
// asking. What happens must be the same either way, so the default must always be offered, and nothing may
// change before the question is put. If anyone reads the question, every answer is possible.
func (t *Table) Intent(prompt *Prompt, c Character) Intent {
	planner, plans := t.driver.(Planner)
	if !plans || t.Worded || t.Live {
		return Intent{}
	}
	words, isKnown := planner.Intends(prompt, c)
	return Intent{words, isKnown}
}

// MayBe reports whether the answer could be a word.
func (i Intent) MayBe(word string) bool { return !i.isKnown || slices.Contains(i.words, word) }

// IsDefaultWithout reports whether the answer is sure to be the default, given that a word is not on offer.
func (i Intent) IsDefaultWithout(word string) bool {
	return i.isKnown && !slices.ContainsFunc(i.words, func(other string) bool { return other != word })
}
