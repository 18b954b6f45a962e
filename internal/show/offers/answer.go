package offers

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// The verb that answers a question, and its parameters.
const (
	answerVerb  = "answer"
	answerKey   = "answer"
	questionKey = "prompt"
)

// answerOffer offers the answers to one waiting question. They are known already, so it always lists them.
func (m *Menu) answerOffer(q stored.Waiting) Offer {
	offer := m.outline(grammar.Find(m.Verbs, answerVerb))
	offer.Question = new(m.Question(q.Question))
	offer.Label, offer.Help = words.Label(q.Key), offer.Question.Text
	for n := range offer.Params {
		switch p := &offer.Params[n]; p.Name {
		case questionKey:
			p.Value = q.Code
		case answerKey:
			p.Kind, p.Many = syntax.Choice, false
			p.Help = "Without one, the first choice is taken."
			p.Choices = m.answers(q.Question)
			if prompt, err := rules.FindPrompt(m.System.Prompts, q.Key); err == nil && prompt.Free {
				p.Kind = syntax.Text
			}
		}
	}
	return offer
}

// noAnswerOffer stands for the verb while no question waits.
func (m *Menu) noAnswerOffer() Offer {
	offer := m.outline(grammar.Find(m.Verbs, answerVerb))
	offer.Barred = &Bar{Rule: rules.RuleAnswer.ID, Text: "no question waits for you"}
	return offer
}

func (m *Menu) answers(q stored.Question) []Choice {
	choices := choicesOf(display.Plain(q.Options...))
	for _, barred := range q.Barred {
		choice := Choice{Value: barred.Answer, Label: words.Label(barred.Answer)}
		choice.Barred = &Bar{Rule: barred.Rule, Text: barred.Text, Forceable: m.Seat.GM}
		choices = append(choices, choice)
	}
	return choices
}

// openAnswer opens the offer of the question that was chosen, or else of the first that waits.
func (m *Menu) openAnswer(f form, chosen seen.Selection) (Offer, error) {
	code, _ := chosen.Values[questionKey].(string)
	for _, q := range m.Questions(m.Seat) {
		if code == "" || strings.EqualFold(code, q.Code) {
			offer := m.answerOffer(q)
			offer.Extras = m.openExtras(f.verb)
			judgeAnswer(&offer, chosen.Values[answerKey])
			return offer, nil
		}
	}
	if code == "" {
		return m.noAnswerOffer(), nil
	}
	return Offer{}, rules.RuleAnswer.Refusal("that question does not wait for you: it is settled, or it is not yours")
}

// judgeAnswer gives an offer the bar of the answer that was chosen, or says that it is none of the choices.
func judgeAnswer(offer *Offer, value any) {
	p := &offer.Params[slices.IndexFunc(offer.Params, func(p Param) bool { return p.Name == answerKey })]
	p.Value = value
	word, _ := value.(string)
	switch i := slices.IndexFunc(p.Choices, func(c Choice) bool { return words.Means(word, c.Value) }); {
	case i >= 0:
		offer.Barred = p.Choices[i].Barred
	case value != nil && p.Kind == syntax.Choice:
		offer.noteProblem(p.blame(words.Unknown("answer", offer.Question.Options, fmt.Sprint(value))))
	}
	offer.Ready = offer.Problem == ""
}
