package offers

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// An offer that is opened says what is wrong with its values, so that a form can be checked as it is filled in.

// noteProblem gives the offer a problem in place of any other, unless the error is nil.
func (o *Offer) noteProblem(err error) {
	if err != nil {
		o.Problem, o.ProblemField = words.Plain(err), words.FieldAtFault(err)
		o.Ready, o.Preview = false, ""
	}
}

// blame says that an error is about this parameter.
func (p Param) blame(err error) error {
	return words.Frame(p.Name+": ", words.InField(p.Name, p.Label, err), "")
}

// missingValue is the error for a parameter that must be given.
func missingValue(verb *grammar.Verb, p *grammar.Param) error {
	return words.Frame(verb.Name+": "+p.Key+" ", p.Blame(words.Must("is missing")), "")
}

// withoutBadWords takes out of a form the words that no table would accept, so that the rest can still be judged.
// The error is about the first of them.
func (f form) withoutBadWords() (_ form, first error) {
	for i, list := range f.given {
		for _, word := range list {
			if err := f.verb.Params[i].Check(word); err != nil {
				f = f.with(i)
				first = cmp.Or(first, err)
			}
		}
	}
	return f, first
}

// checkExtraNumbers finds an extra that is out of its range. A trial would not, since it reads only the verb's own.
func (m *Menu) checkExtraNumbers(extras []Param, values map[string]any) error {
	for _, p := range extras {
		value := values[p.Name]
		if p.Kind != syntax.Number || isBlank(value) {
			continue
		}
		word, err := m.wordOf(p, value)
		if err == nil {
			_, err = words.Number(word, *p.Min, *p.Max)
		}
		if err != nil {
			return words.InField(p.Name, p.Label, err)
		}
	}
	return nil
}

// givenMistake returns the mistake of a search that found no way, if it is in a value that was given and not guessed.
func (s *search) givenMistake(f form) error {
	if s.best == nil || s.best.Mistake == nil {
		return nil
	}
	field := words.FieldAtFault(s.best.Mistake)
	i := f.placeOf(field)
	if i < 0 && field != "" { // It is a key, then, and those are never guessed.
		i = slices.IndexFunc(f.verb.Params, func(p grammar.Param) bool { return p.Kind == grammar.Pairs })
	}
	if i < 0 || f.given[i] == nil {
		return nil
	}
	return s.best.Mistake
}
