package offers

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// A form is a verb with the words that have been given for it so far.
type form struct {
	verb *grammar.Verb
	// given holds the unquoted words for each of the verb's parameters.
	given [][]string
	// before and after are whole tokens, which go in front of the verb and behind its parameters.
	before, after []string
	comment       string
	file          *rules.File
}

func blankForm(verb *grammar.Verb) form {
	return form{verb: verb, given: make([][]string, len(verb.Params))}
}

// with returns a copy of the form in which its ith parameter has other words.
func (f form) with(i int, list ...string) form {
	f.given = slices.Clone(f.given)
	f.given[i] = list
	return f
}

// placeOf finds the index of one of the verb's parameters by its name in an offer, or gives -1.
func (f form) placeOf(key string) int {
	return slices.IndexFunc(f.verb.Params, func(p grammar.Param) bool { return p.Key == key })
}

// missing lists the required parameters that have no words yet.
func (f form) missing() (places []int) {
	for i, p := range f.verb.Params {
		if p.Needed && f.given[i] == nil {
			places = append(places, i)
		}
	}
	return places
}

func (f form) line() string {
	tokens := append(slices.Clone(f.before), f.verb.Name)
	for i, list := range f.given {
		if list != nil {
			tokens = append(tokens, f.tokens(&f.verb.Params[i], list)...)
		}
	}
	tokens = append(tokens, f.after...)
	if f.comment != "" {
		tokens = append(tokens, "#", f.comment)
	}
	return strings.Join(tokens, " ")
}

func (f form) tokens(p *grammar.Param, list []string) (tokens []string) {
	switch {
	case p.IsVerbatim() || p.Kind == grammar.Pairs:
		return list
	case p.Kind == grammar.Flag && list[0] == "yes":
		return []string{p.Name}
	case p.Kind != grammar.Placed:
		return []string{p.Name + "=" + syntax.Quote(strings.Join(list, ","))}
	case p.Many && !p.Rest || p.Several:
		list = []string{strings.Join(list, ",")}
	}
	for _, word := range list {
		tokens = append(tokens, syntax.Quote(word, f.verb.Flags()...))
	}
	return tokens
}

// subjectOf returns whom a form is about. It is empty until that has been given.
func (m *Menu) subjectOf(f form) grammar.Subject {
	if f.verb.Actor() == nil || f.given[0] == nil {
		return grammar.Subject{}
	}
	if first := f.given[0][0]; slices.Contains(f.verb.Actor().Choices, first) {
		return grammar.Subject{Word: first}
	}
	return grammar.Subject{Character: m.Identify(f.given[0][0])}
}

// checkPlaces refuses a form in which a word would slide into the place of one that is left out.
func (f form) checkPlaces() error {
	var skipped *grammar.Param
	for i := range f.verb.Of(grammar.Placed) {
		switch p := &f.verb.Params[i]; {
		case f.given[i] == nil:
			skipped = cmp.Or(skipped, p)
		case skipped != nil && (!skipped.Optional || !syntax.LooksLikeDice(f.given[i][0])):
			return missingValue(f.verb, skipped)
		}
	}
	return nil
}

// takesKeysOf reports whether the form's verb takes the keys of a vocabulary.
func (f form) takesKeysOf(vocabulary string) bool {
	return slices.ContainsFunc(f.verb.Params, func(p grammar.Param) bool {
		return p.Kind == grammar.Pairs && p.Vocabulary == vocabulary
	})
}
