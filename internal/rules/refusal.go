package rules

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/words"
)

// A Refusal is a rule saying no. Any other error from a command is bad input.
type Refusal struct {
	Rule string `json:"rule"`
	Text string `json:"text"`
	// Suggests is a command that would get past the refusal, if there is one.
	Suggests string `json:"suggests,omitempty"`
	// Suggestion is the same command, as a screen would send it.
	Suggestion *Selection `json:"suggestion,omitempty"`

	// plain is the text for someone who only taps, where that differs.
	plain string
}

// A Selection is a verb, with values for the parameters of its offer.
type Selection struct {
	Verb   string         `json:"verb"`
	Values map[string]any `json:"values,omitempty"`
}

// Plain words the refusal for someone who only taps, as a whole sentence.
func (r *Refusal) Plain() string { return words.Sentence(r.Wording().Plain) }

// Wording gives both of the refusal's texts, to be a part of another.
func (r *Refusal) Wording() words.Wording {
	return words.Wording{Typed: r.Text, Plain: cmp.Or(r.plain, r.Text)}
}

func (r *Refusal) Error() string { return r.Text + " [" + r.Rule + "]" }

// Refusal words a refusal under this rule. Command syntax goes in an argument that is a [words.Wording].
func (r *Rule) Refusal(format string, args ...any) *Refusal {
	plainArgs := slices.Clone(args)
	for i, arg := range args {
		if wording, ok := arg.(words.Wording); ok {
			plainArgs[i] = wording.Plain
		}
	}
	return &Refusal{Rule: r.ID, Text: fmt.Sprintf(format, args...), plain: fmt.Sprintf(format, plainArgs...)}
}

// Require refuses the command under a rule unless ok holds. The GM can force
// it, so the rule must be able to go on either way. The text is worded as by [Table.Tell].
func (t *Table) Require(ok bool, rule *Rule, format string, args ...any) {
	if !ok { // The rest is a function of its own, so that this one is short enough to be inlined.
		t.refuseUnlessForced(rule, format, args...)
	}
}

func (t *Table) refuseUnlessForced(rule *Rule, format string, args ...any) {
	switch {
	case t.probe == nil && t.Trial:
		t.noteRefusal(rule, true, format, args...)
	case t.probe == nil && t.Forced:
		t.Overrule(rule.Refusal(format, args...))
	default:
		t.Refuse(rule, format, args...)
	}
}

// Refuse refuses what makes no sense even by force. The rule should return.
func (t *Table) Refuse(rule *Rule, format string, args ...any) {
	switch {
	case t.probe != nil:
		t.probe.bar(t, rule, format, args...)
	case t.Trial:
		t.noteRefusal(rule, false, format, args...)
		t.Stop(errUnworded)
	case t.Worded:
		t.Stop(t.wordRefusal(rule, format, args...))
	default:
		t.Stop(errUnworded)
	}
}

// Reject stops the command as bad input. The rule should return.
func (t *Table) Reject(format string, args ...any) {
	t.Stop(fmt.Errorf(format, args...))
}

// RejectField is [Table.Reject] for a text with command syntax in it. Plain says the same to someone who only taps,
// and field is the name in an offer of what they should change, or "".
func (t *Table) RejectField(field, typed, plain string) {
	t.Stop(words.InKey(field, words.Mistake(typed, plain)))
}

// Overrule records that the GM forced a command past a rule.
func (t *Table) Overrule(r *Refusal) {
	t.Add(Note{Rule: r.Rule, Text: "Overruled: " + r.Wording().Plain})
}

// RequireSeat refuses the command unless its author may act for c.
func (t *Table) RequireSeat(c Character) {
	if !t.Author.Plays(c) {
		t.Refuse(RuleSeat, "%s is not yours to play", c)
	}
}
