package offers

import (
	"cmp"
	"maps"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// fill reads a selection's values into a form. It leaves out those that it cannot read, and its error is about
// the first of them.
func (m *Menu) fill(verb *grammar.Verb, values map[string]any) (form, error) {
	f, left := blankForm(verb), maps.Clone(values)
	var known []Param
	var first error
	take := func(p Param, put func(value any) error) {
		known = append(known, p)
		value := left[p.Name]
		delete(left, p.Name)
		if isBlank(value) {
			return
		}
		if err := put(value); err != nil {
			first = cmp.Or(first, p.blame(err))
		}
	}
	for i := range verb.Params {
		p := m.param(f, i)
		take(p, func(value any) error { return m.putValue(&f, i, p, value) })
	}
	for _, p := range m.extrasOf(verb) {
		take(p, func(value any) error { return m.putExtra(&f, p, value) })
	}
	if err := cmp.Or(first, unknownAmong(known, left)); err != nil {
		return f, words.Frame(verb.Name+": ", err, "")
	}
	return f, nil
}

func isBlank(value any) bool { return value == nil || value == "" || value == false }

// param describes a form's ith parameter, with what is needed to read a value for it.
func (m *Menu) param(f form, i int) Param {
	source := &f.verb.Params[i]
	p := m.describe(source)
	switch p.Kind {
	case syntax.Keys:
		p.Fields = m.fieldsOf(f)
	case syntax.Character:
		p.Choices = choicesOf(display.Plain(source.Choices...))
	}
	return p
}

func (m *Menu) putValue(f *form, i int, p Param, value any) (err error) {
	var list []string
	switch {
	case p.Kind == syntax.Keys && f.definesEntry():
		list, err = keyTokens(p.Fields, value, m.entryToken)
	case p.Kind == syntax.Keys && p.Many:
		list, err = m.setTokens(p.Fields, value)
	case p.Kind == syntax.Keys:
		list, err = keyTokens(p.Fields, value, m.keyToken)
	case p.Kind == syntax.File:
		f.file, err = as[*rules.File](value, "a file's name and text")
		if err == nil {
			list = []string{f.file.Name}
		}
	default:
		list, err = m.wordsOf(p, value)
	}
	if len(list) > 0 {
		f.given[i] = list
	}
	return err
}

func (m *Menu) putExtra(f *form, p Param, value any) error {
	if p.Kind == syntax.Keys {
		tokens, err := m.setTokens(p.Fields, value)
		f.after = append(f.after, tokens...)
		return err
	}
	list, err := m.wordsOf(p, value)
	if err != nil || len(list) == 0 {
		return err
	}
	word := strings.Join(list, "/")
	// These two go in front, where a verb that takes the rest of its line cannot mistake them for its text.
	switch p.Name {
	case "secret":
		yes, err := words.YesNo(word)
		if yes {
			f.before = append(f.before, "secret")
		}
		return err
	case "force":
		f.before = append(f.before, "force", "why="+syntax.Quote(word))
	case commentKey:
		f.comment = strings.Join(strings.Fields(word), " ")
	case facesKey:
		f.after = append(f.after, rules.DiceKey+"="+syntax.Quote(word))
	default:
		f.after = append(f.after, p.Name+"="+syntax.Quote(word))
	}
	return nil
}
