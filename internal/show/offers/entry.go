package offers

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
)

// This file is about the verb that makes or changes an entry of the table's data. Its first parameter is the
// entry's name, and a flag says what sort of entry that is.

func (f form) definesEntry() bool { return f.takesKeysOf(lexicon.Definition) }

func (f form) entryName() string { return strings.Join(f.given[0], " ") }

func (f form) entrySort() string {
	for i, p := range f.verb.Params {
		if p.Kind == grammar.Flag && slices.Contains(f.given[i], "yes") {
			return p.Name
		}
	}
	return ""
}

func (m *Menu) entryFields(f form) []Param {
	return describeEntryKeys(m.System.Shelf(m.Game, f.entrySort()).Keys(f.entryName()))
}

func describeEntryKeys(keys []ruleset.EntryKey) (fields []Param) {
	for _, key := range keys {
		field := Param{
			Name: key.Name, Label: key.Label, Help: key.Help, Group: key.Group, Rare: key.Rare, Required: key.Required,
			Kind: key.Kind, Many: key.Many, Choices: choicesOf(key.Choices), Fields: describeEntryKeys(key.Fields),
			Value: key.Value, isPhrase: key.IsPhrase, writeTest: key.WriteTest,
		}
		switch key.Kind {
		case syntax.Number, syntax.Traits:
			field = field.bounded(key.Low, key.High)
		case syntax.Numbers:
			field = field.composed(key.Compound)
		}
		fields = append(fields, field)
	}
	return fields
}

// listEntries offers the entries that there are, until one has been named.
func (m *Menu) listEntries(f form, offer *Offer) {
	if !f.definesEntry() || f.entryName() != "" {
		return
	}
	shelf := m.System.Shelf(m.Game, f.entrySort())
	var entries []display.Meaning
	for _, name := range slices.Sorted(slices.Values(shelf.Names())) {
		entries = append(entries, display.Meaning{Word: name, Label: shelf.Label(name), Help: shelf.Explain(name)})
	}
	offer.Params[0].Choices = choicesOf(entries)
}
