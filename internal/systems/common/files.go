package common

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/statblock"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Files returns what imports and exports the characters of a system that asks the given prompts.
func Files(prompts []*rules.Prompt) ruleset.Files { return files{prompts} }

type files struct{ prompts promptList }

func (f files) Keys(g ruleset.Game, c rules.Character) keyset.Keys {
	keys := append(ruleset.AllKeys(g, c), f.prompts.answersKey(c.Who()))
	return slices.DeleteFunc(keys, func(k keyset.Key) bool {
		readOnly := k.Set == nil && k.Parts == nil
		return readOnly || k.Name == "name"
	})
}

// fileField is a key's value, as a file holds it.
func fileField(key keyset.Key) keyset.Field {
	field := keyset.Field{Text: key.Get()}
	switch {
	case key.Parts != nil:
		field = key.Parts.Get()
	case key.Whole != nil:
		field.Text = key.Whole()
	}
	field.Key = key.Name
	return field
}

func fileValues(keys keyset.Keys) []string {
	list := make([]string, len(keys))
	for i, key := range keys {
		list[i] = cmp.Or(fileField(key).Flat(), "none")
	}
	return list
}

// Export writes only the keys that an import would not fill in by itself.
// It finds them by trying the import on a blank twin of the character.
func (f files) Export(game ruleset.Game, c rules.Character, seat rules.Seat) ruleset.Draft {
	trial := game.Clone().(Game)
	twin := trial.Add(rules.Persona{ID: trial.Shared().NewID()}, nil)
	keys := f.Keys(game, c)
	twinKeys := f.Keys(trial, twin)
	edit := Edit{Blank: true}
	copyDifferences := func() {
		for i, key := range keys {
			if field := fileField(key); key.Stated || field.Flat() != fileField(twinKeys[i]).Flat() {
				edit.keys = append(edit.keys, key.Name)
				_, _ = setFromFile(twinKeys[i], field) // The value is on a sheet already, so it fits.
			}
		}
	}
	copyDifferences()
	trial.Edited(rules.NewTable(idleDriver{}, rules.Terms{Author: rules.GM, Forced: true}), twin, edit)
	copyDifferences() // Edited may have filled in defaults that the character does not have.

	draft := ruleset.Draft{Name: c.Who().Name}
	for _, key := range keys {
		if edit.Gave(key.Name) && (seat.GM || !key.Ties) {
			draft.Fields = append(draft.Fields, fileField(key))
		}
	}
	return draft
}

// An idleDriver drives a table on which nothing is rolled or asked.
type idleDriver struct{}

func (idleDriver) Roll(*rules.Table, *rules.Roll) rules.Outcome { return rules.Outcome{} }
func (idleDriver) Ask(*rules.Table, []*rules.Question)          {}
func (idleDriver) Engage(*rules.Table, rules.Character)         {}

// setFromFile sets a key from a file. It returns the parts that did not fit, if the rest can do without them.
func setFromFile(key keyset.Key, field keyset.Field) (unplaced []string, err error) {
	if key.Parts != nil {
		return putParts(key, field)
	}
	text := cmp.Or(field.Flat(), "none")
	if key.Whole != nil {
		text = strings.Join(statblock.Split(text), ",")
	}
	if key.IsPermanent(text) {
		return nil, nil // A file that gives only the rating must not refill points that have been spent.
	}
	return nil, key.Set(syntax.Assign, text, true)
}

// putParts sets a key that holds a list or named entries, one part at a time.
func putParts(key keyset.Key, field keyset.Field) (unplaced []string, err error) {
	parts := slices.Concat(field.Items, field.Fields)
	for _, item := range statblock.Split(field.Text) {
		parts = append(parts, keyset.Field{Text: item})
	}
	isList := key.Parts.Clear != nil
	if isList {
		key.Parts.Clear()
	}
	for _, part := range parts {
		name := slices.IndexFunc(part.Fields, func(f keyset.Field) bool { return words.Same(f.Key, "name") })
		switch {
		case isList && name >= 0: // A list keeps only the name, so the rest is reported.
			unplaced = append(unplaced, key.Name+": "+part.Flat())
			part = keyset.Field{Text: part.Fields[name].Flat()}
		case isList && part.Key != "": // The entry "brawl: claws" is the item brawl:claws.
			part = keyset.Field{Fields: []keyset.Field{part}}
		}
		if err := key.Parts.Add(part); err != nil {
			if !field.Foreign && !isList {
				return nil, err
			}
			misfit := keyset.Field{Fields: []keyset.Field{part}}.Flat()
			unplaced = append(unplaced, key.Name+": "+strings.TrimPrefix(misfit, ":"))
		}
	}
	return unplaced, nil
}
