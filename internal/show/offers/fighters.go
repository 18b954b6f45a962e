package offers

// judgeFighters bars each character who could not be among those of a verb such as fight, whoever else is chosen.
// A screen can then start with the rest.
func (m *Menu) judgeFighters(f form, offer *Offer) {
	if actor := f.verb.Actor(); actor == nil || !actor.Enlists {
		return
	}
	choices := offer.Params[0].Choices
	m.bench = m.tableBench
	m.bench.Batch(func() {
		for i := range choices {
			choices[i].Barred = m.barOfFighter(blankForm(f.verb), choices[i].Value)
		}
	})
}

// barOfFighter tries a blank form with one name. If that does not say which fight is meant,
// it also names someone in the first.
func (m *Menu) barOfFighter(blank form, name string) *Bar {
	s := &search{Menu: m, left: 2}
	s.try(attempt{form: blank.with(0, name)})
	if s.best.Mistake != nil && len(m.Fights()) > 0 {
		inside := m.Game.Character(m.Fights()[0].Order[0].ID)
		s.try(attempt{form: blank.with(0, inside.Who().Name, name)})
	}
	return m.termsOf(s).Barred
}
