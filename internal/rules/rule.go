// Package rules is what a game system is written against.
//
// A rule is an ordinary function that asks a [Table] to roll, to ask someone
// and to tell what happened. It touches no clock, random source or file, so
// whoever drives the table decides whether that is live play or a calculation.
package rules

// A Rule is one citable rule. Every note and refusal names one.
type Rule struct {
	ID   string
	Text string
}

// A Book lists rules in the order they were declared.
type Book []*Rule

// Add declares a rule.
func (b *Book) Add(id, text string) *Rule {
	rule := &Rule{ID: id, Text: text}
	*b = append(*b, rule)
	return rule
}
