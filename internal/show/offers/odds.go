package offers

import "snarl.example/snarl/internal/lang/syntax"

// mostOdds bounds the choices of one offer that are given their odds.
const mostOdds = 12

// addOdds gives odds to an offer that is ready, and to the first few choices that would make it so or change it.
func (m *Menu) addOdds(f form, offer *Offer, places []int) {
	if m.OddsOf == nil {
		return
	}
	if offer.Ready && offer.Barred == nil {
		offer.Odds = m.OddsOf(f.line())
	}
	left := mostOdds
	for n, p := range offer.Params {
		isMinor := !p.Required && p.Kind == syntax.Character || f.verb.Params[places[n]].ForGM
		if isMinor || !isJudged(f, places[n]) {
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
