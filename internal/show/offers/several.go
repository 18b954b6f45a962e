package offers

import (
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/lexicon"
)

// isForSeveral reports whether the form gives one command for more than one character.
func (f form) isForSeveral() bool {
	actor := f.verb.Actor()
	return actor != nil && actor.Several && len(f.given[0]) > 1
}

// meanings lists the words that a form's ith parameter takes. For several characters, those of any of them will do.
func (m *Menu) meanings(f form, i int) []display.Meaning {
	p := &f.verb.Params[i]
	list := m.Meanings(p, m.subjectOf(f).Character)
	if !f.isForSeveral() {
		return list
	}
	for _, name := range f.given[0][1:] {
		for _, meaning := range m.Meanings(p, m.Identify(name)) {
			if !slices.ContainsFunc(list, func(known display.Meaning) bool { return known.Word == meaning.Word }) {
				list = append(list, meaning)
			}
		}
	}
	return list
}

// fieldsOf lists the keys that a form can give. Several characters hold no one value for a key, so none is shown.
func (m *Menu) fieldsOf(f form) []Param {
	if f.definesEntry() {
		return m.entryFields(f)
	}
	fields := m.keysOf(f.verb, m.subjectOf(f))
	if f.takesKeysOf(lexicon.Awards) {
		whose := Param{Name: grammar.ActorKey, Label: "Who", Kind: syntax.Character,
			Help: "Who gets these besides. Without it, they are for all."}
		return append([]Param{whose}, fields...)
	}
	if f.isForSeveral() {
		for i := range fields {
			fields[i].Value = nil
		}
	}
	return fields
}
