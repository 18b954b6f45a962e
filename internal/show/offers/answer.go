package offers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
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
	offer.Label, offer.Help = words.Label(q.Key), cmp.Or(offer.Question.Brief, offer.Question.Text)
	for n := range offer.Params {
		switch p := &offer.Params[n]; p.Name {
		case questionKey:
			p.Value = q.Code
		case answerKey:
			p.Kind, p.Many = syntax.Choice, false
			p.Help = "Without one, the first choice is taken."
			p.Choices = slices.Clone(offer.Question.Choices)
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

// openAnswer opens the offer of the question that was chosen, or else of the first that waits.
func (m *Menu) openAnswer(f form, chosen seen.Selection) (Offer, error) {
	code, _ := chosen.Values[questionKey].(string)
	for _, q := range m.Questions(m.Seat) {
		if code == "" || strings.EqualFold(code, q.Code) {
			offer := m.answerOffer(q)
			offer.Extras = m.openExtras(f.verb)
			judgeAnswer(&offer, chosen.Values[answerKey])
			m.addAnswerOdds(q, f, &offer)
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
	p := answerParam(offer)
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

func answerParam(offer *Offer) *Param {
	return &offer.Params[indexOfParam(offer.Params, answerKey)]
}
