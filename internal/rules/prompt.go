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
	// Unanswered lists the answers that a question takes when its time runs out, best first. A prompt needs
	// them if its default would agree to something, spend something or kill someone.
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

// Meaning returns what one of the prompt's answers always means. It is empty if that depends on the table.
func (p *Prompt) Meaning(word string) Meaning {
	for _, meaning := range p.Meanings {
		if meaning.Word == word {
			return meaning
		}
	}
	return Meaning{}
}
