package offers

import (
	"cmp"
	"math"
	"slices"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/trial"
)

// A form that is not complete is judged by a search: it is barred if no way of completing it would go through.

const (
	// mostTrials bounds one search. It is enough for every character of a full table.
	mostTrials = 600
	// mostOptions is how many values of an optional parameter are tried, to see if it opens a way.
	mostOptions = 8
)

// A search looks for a way to complete a form that goes through.
type search struct {
	*Menu
	// left is how many trials it may still make, and cutShort says that it wanted more.
	left     int
	cutShort bool
	// best is the first attempt that passed. Failing that, it is the one whose refusal is to be shown.
	best *attempt
}

// An attempt is one way of completing a form, with what came of it.
type attempt struct {
	form
	trial.Outcome
	// costIsGuessed says that a value was picked that the cost may depend on.
	costIsGuessed bool
}

// rank orders attempts by how much they say about their form.
func (a *attempt) rank() int {
	switch {
	case a == nil:
		return 0
	case a.Mistake != nil:
		return 1
	case a.Refusal != nil && !a.Forceable:
		return 2
	case a.Refusal != nil:
		return 3
	}
	return 4
}

func (s *search) passed() bool { return s.best != nil && s.best.Passes() }

// canTry reports whether trials can say anything of a form.
func (m *Menu) canTry(f form) bool {
	actor := f.verb.Actor()
	switch {
	case m.System.Command(f.verb.Name) == nil:
		return false
	case actor != nil && actor.Needed && f.given[0] == nil:
		return false
	case slices.ContainsFunc(f.verb.Params, func(p grammar.Param) bool { return p.Takes == syntax.File }):
		return false
	}
	// A command that answers a question is played in the middle of another action, which no trial can see.
	who := rules.IDOf(m.subjectOf(f).Character)
	return !slices.ContainsFunc(m.Questions(m.Seat), func(q stored.Waiting) bool {
		return q.Who == who && q.Command && (q.Verbs == nil || slices.Contains(q.Verbs, f.verb.Name))
	})
}

// searchNarrowly adds to a form only what is required, and then a word that is optional by its place.
func (m *Menu) searchNarrowly(f form, trials int) *search {
	s := &search{Menu: m, left: trials}
	s.complete(attempt{form: f}, f.missing(), math.MaxInt)
	for i, p := range f.verb.Of(grammar.Placed) {
		if i > 0 && !p.Needed && f.given[i] == nil && p.Characters {
			s.complete(attempt{form: f}, append(f.missing(), i), math.MaxInt)
		}
	}
	return s
}

// searchWidely also tries each optional parameter, since one such as rage may open a way that is closed without it.
func (m *Menu) searchWidely(f form) *search {
	s := m.searchNarrowly(f, mostTrials)
	if s.passed() || s.cutShort {
		return s
	}
	s.left = mostTrials
	for i, p := range f.verb.Params {
		if p.Needed || p.ForGM || f.given[i] != nil || i == 0 && f.verb.Actor() != nil {
			continue
		}
		options := m.guesses(f, i, 1)
		for _, list := range options[:min(len(options), mostOptions)] {
			s.complete(attempt{form: f.with(i, list...), costIsGuessed: true}, f.missing(), 1)
		}
	}
	return s
}

// complete tries the ways to fill some parameters, with at most so many characters for each, until one passes.
func (s *search) complete(a attempt, places []int, characters int) {
	if s.passed() {
		return
	}
	if len(places) == 0 {
		s.try(a)
		return
	}
	i := places[0]
	kind := a.verb.Params[i].Takes
	a.costIsGuessed = a.costIsGuessed || kind != syntax.Character && kind != syntax.Text
	for _, list := range s.guesses(a.form, i, characters) {
		if s.passed() || s.cutShort {
			return
		}
		next := a
		next.form = a.with(i, list...)
		s.complete(next, places[1:], characters)
	}
}

func (s *search) try(a attempt) {
	if s.left == 0 {
		s.cutShort = true
		return
	}
	s.left--
	a.Outcome = s.bench.Try(a.line())
	if a.rank() > s.best.rank() {
		s.best = &a
	}
}

// termsOf says what a search has shown. One that was cut short shows nothing, since a way may be left.
func (m *Menu) termsOf(s *search) (terms Terms) {
	best := s.best
	if best == nil || best.Mistake != nil || s.cutShort && !s.passed() {
		return terms
	}
	if best.Refusal != nil {
		refusal := cmp.Or(m.bench.Explain(best.line()).Refusal, best.Refusal)
		terms.Barred = &Bar{Rule: refusal.Rule, Text: refusal.Text, Forceable: best.Forceable && m.Seat.GM}
	}
	// Past a refusal, the rule was run as only the GM could have it run.
	if !best.costIsGuessed && (terms.Barred == nil || terms.Barred.Forceable) {
		terms.Cost = costOf(best.Outcome)
	}
	return terms
}

// costOf sums up what the one who acts was charged.
func costOf(outcome trial.Outcome) (costs []rules.Cost) {
	for _, charge := range outcome.Charges {
		i := slices.IndexFunc(costs, func(c rules.Cost) bool { return c.Of == charge.Of })
		switch {
		case charge.Who != outcome.Actor:
		case i < 0:
			costs = append(costs, charge.Cost)
		default:
			costs[i].Amount += charge.Amount
		}
	}
	return costs
}

// isJudged reports whether each choice of a form's ith parameter is tried.
func isJudged(f form, i int) bool {
	isActor := i == 0 && f.verb.Actor() != nil
	kinds := []syntax.Kind{syntax.Character, syntax.Choice, syntax.Flag, syntax.Number}
	return !isActor && slices.Contains(kinds, f.verb.Params[i].Takes)
}

// judge gives an opened offer, and each of its choices, its cost or its bar.
func (m *Menu) judge(f form, offer *Offer, places []int) {
	if offer.Ready {
		s := &search{Menu: m, left: 1}
		s.try(attempt{form: f})
		offer.Terms, offer.Problem = m.termsOf(s), ""
		if s.best.Mistake != nil {
			offer.Problem = s.best.Mistake.Error()
		}
	} else {
		offer.Terms = m.termsOf(m.searchWidely(f))
	}
	for n, p := range offer.Params {
		i := places[n]
		if !isJudged(f, i) {
			continue
		}
		// If nothing completes the form, no choice that is still open will, and a few trials show why.
		hopeless := !offer.Ready && offer.Barred != nil && f.given[i] == nil
		for c := range p.Choices {
			p.Choices[c].Terms = m.judgeChoice(f.with(i, p.Choices[c].Value), hopeless)
		}
	}
}

func (m *Menu) judgeChoice(f form, hopeless bool) Terms {
	if !hopeless {
		return m.termsOf(m.searchNarrowly(f, mostTrials))
	}
	s := m.searchNarrowly(f, mostOptions)
	s.cutShort = false
	return m.termsOf(s)
}
