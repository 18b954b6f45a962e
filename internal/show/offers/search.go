package offers

import (
	"math"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/trial"
)

// A form that is not complete is judged by a search: it is barred if no way of completing it would go through.

const (
	// mostTrials bounds one search. It is enough for every character of a full table.
	mostTrials = 600
	// fewTrials bounds the searches that need not be complete.
	fewTrials = 8
)

// A search looks for a way to complete a form that goes through.
type search struct {
	*Menu
	// left is how many trials it may still make, and cutShort says that it wanted more.
	left     int
	cutShort bool
	// best is the first attempt that passed. Failing that, it is the one whose refusal is to be shown.
	best *attempt
	// lacking is a required parameter that has nothing to choose from, if there is one.
	lacking *grammar.Param
	// subject is who lacks it, if the form is about anyone.
	subject rules.Character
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

// searchNarrowly adds to a form only what is required, and then a target that is optional.
// It tries at most so many of those.
func (m *Menu) searchNarrowly(f form, trials, targets int) *search {
	s := &search{Menu: m, left: trials}
	s.complete(attempt{form: f}, f.missing(), math.MaxInt)
	for i, p := range f.verb.Params {
		if isOptionalTarget(i, p) && f.given[i] == nil {
			s.complete(attempt{form: f}, append(f.missing(), i), targets)
		}
	}
	return s
}

func isOptionalTarget(i int, p grammar.Param) bool {
	return i > 0 && p.Kind == grammar.Placed && p.Characters && !p.Needed
}

// searchWidely also tries each key and flag, since one such as rage may make a barred command legal.
// If it does, it does so for most targets and choices, so trying a few of those is enough.
func (m *Menu) searchWidely(f form) *search {
	s := m.searchNarrowly(f, mostTrials, fewTrials)
	if s.passed() || s.cutShort {
		return s
	}
	for i, p := range f.verb.Params {
		mayOpenAWay := p.Kind != grammar.Placed && p.Takes != syntax.Text && !p.Needed && !p.ForGM && !p.IsDetail
		if !mayOpenAWay || f.given[i] != nil {
			continue
		}
		options := m.guesses(f, i, 1)
		for _, list := range options[:min(len(options), fewTrials)] {
			s.left = fewTrials
			s.complete(attempt{form: f.with(i, list...), costIsGuessed: true}, f.missing(), fewTrials)
			s.cutShort = false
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
	p := &a.verb.Params[i]
	isFreeText := p.Takes == syntax.Text && p.Vocabulary == ""
	a.costIsGuessed = a.costIsGuessed || !p.Characters && !isFreeText
	guesses := s.guesses(a.form, i, characters)
	if len(guesses) == 0 && p.Needed && p.Takes == syntax.Choice {
		s.lacking, s.subject = p, s.subjectOf(a.form).Character
	}
	for _, list := range guesses {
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
