package offers

import (
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// OddsWanted says which odds an offer is opened with.
type OddsWanted int

// The odds that can be wanted, from the quickest.
const (
	NoOdds OddsWanted = iota
	// OwnOdds are those of the offer as it stands.
	OwnOdds
	// AllOdds adds those of its first few choices.
	AllOdds
)

// mostOdds bounds the choices of one offer that are given their odds.
const mostOdds = 12

// addOdds gives odds to an offer that is ready, and to the first few choices that would make it so or change it.
func (m *Menu) addOdds(f form, offer *Offer, places []int) {
	if m.OddsWanted == NoOdds {
		return
	}
	if offer.Ready && offer.Barred == nil {
		offer.Odds = m.OddsOf(f.line())
	}
	if m.OddsWanted != AllOdds {
		return
	}
	left := mostOdds
	for n, p := range offer.Params {
		isMinor := !p.Required && p.Kind == syntax.Character || f.verb.Params[places[n]].ForGM
		// A number that has been given gets no odds for its other values. For a virus those would take seconds.
		isSettled := p.Required && p.Kind == syntax.Number && f.given[places[n]] != nil
		if isMinor || isSettled || f.verb.Params[places[n]].NoOdds || !isJudged(f, places[n]) {
			continue
		}
		for i := range p.Choices {
			choice := &p.Choices[i]
			chosen := f.with(places[n], choice.Value)
			if left > 0 && choice.Barred == nil && len(chosen.missing()) == 0 {
				left--
				choice.Odds = m.OddsOf(chosen.line())
			}
		}
	}
}

// addAnswerOdds gives each answer on offer its own row of the question's odds, given the form's other answers.
func (m *Menu) addAnswerOdds(q stored.Waiting, f form, offer *Offer) {
	if m.OddsWanted == NoOdds {
		return
	}
	others := blankForm(f.verb)
	others.after = f.after
	report := m.OddsOfAnswers(q, others.line())
	if report == nil {
		return
	}
	offer.Question.Odds = report
	p := answerParam(offer)
	chosen, _ := p.Value.(string)
	for i := range p.Choices {
		choice := &p.Choices[i]
		choice.Odds = report.After(choice.Value)
		if words.Means(chosen, choice.Value) {
			offer.Odds = choice.Odds
		}
	}
}
