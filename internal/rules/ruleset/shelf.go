package ruleset

import (
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
)

// A Shelf is the entries of one sort in a table's data, such as its powers, for a form that makes or changes one.
type Shelf interface {
	// Names lists the entries.
	Names() []string
	// Label is what a list calls an entry.
	Label(name string) string
	// Explain says what an entry does. It is empty if there is none of that name.
	Explain(name string) string
	// Keys describes the keys of an entry, with what they hold if there is one of that name.
	Keys(name string) []EntryKey
}

// An EntryKey is a key of an entry in the data, or a part of one.
type EntryKey struct {
	Name, Label, Help, Group string
	// Rare is set for one that a form need not show until it holds something.
	Rare bool
	// Required is set for a choice that always holds one of its words.
	Required bool

	Kind syntax.Kind
	Many bool
	// Low and High bound a number, or how many traits are picked.
	Low, High int
	// Choices are only suggestions for text. For a number, they are formulas that can stand in its place.
	Choices  []display.Meaning
	Compound syntax.Compound
	// Fields are the parts of a key whose kind is keys. A file has them as a mapping or, with IsPhrase, as their
	// values with spaces between them. A list with none holds items like the one that it is a part of.
	Fields   []EntryKey
	IsPhrase bool
	// WriteTest is set for a text that is a test. Its Fields are then a word that joins clauses, and a list of those.
	WriteTest func(join string, clauses []map[string]string) string

	// Value is what it holds, in the shape that an offer takes for its kind, or nil.
	Value any
}
