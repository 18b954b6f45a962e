package common

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Files returns the way in and out for the characters of a system that asks the given prompts.
func Files(prompts []*rules.Prompt) ruleset.Files { return files{prompts} }

type files struct{ standing }

func (f files) Keys(g ruleset.Game, c rules.Character) keyset.Keys {
	keys := append(ruleset.AllKeys(g, c), f.key(c.Who()))
	return slices.DeleteFunc(keys, func(k keyset.Key) bool { return k.Name == "name" || k.Set == nil && k.Parts == nil })
}

// written is a key's value, as a file holds it.
func written(key keyset.Key) keyset.Field {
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

func values(keys keyset.Keys) []string {
	list := make([]string, len(keys))
	for i, key := range keys {
		list[i] = cmp.Or(written(key).Flat(), "none")
	}
	return list
}

// Export rehearses the import on a blank sheet, and so writes only what that would not arrive at by itself.
func (f files) Export(game ruleset.Game, c rules.Character, seat rules.Seat) ruleset.Draft {
	trial := game.Clone().(Game)
	twin := trial.Add(rules.Persona{ID: trial.Shared().NewID()}, nil)
	keys, twinKeys := f.Keys(game, c), f.Keys(trial, twin)
	edit := Edit{Blank: true}
	catchUp := func() {
		for i, key := range keys {
			if field := written(key); key.Stated || field.Flat() != written(twinKeys[i]).Flat() {
				edit.keys = append(edit.keys, key.Name)
				_, _ = put(twinKeys[i], field) // it is on a sheet already, so it fits
			}
		}
	}
	catchUp()
	trial.Edited(rules.NewTable(nobody{}, rules.Terms{Author: rules.GM, Forced: true}), twin, edit)
	catchUp()

	draft := ruleset.Draft{Name: c.Who().Name}
	for _, key := range keys {
		if edit.Gave(key.Name) && (seat.GM || !key.Ties) {
			draft.Fields = append(draft.Fields, written(key))
		}
	}
	return draft
}

// nobody drives a rehearsal in which nothing is rolled.
type nobody struct{}

func (nobody) Roll(*rules.Table, *rules.Roll) rules.Outcome { return rules.Outcome{} }
func (nobody) Ask(*rules.Table, []*rules.Question)          {}
func (nobody) Engage(*rules.Table, rules.Character)         {}

// put sets a key from a file. It returns the parts that did not fit, if the rest can do without them.
func put(key keyset.Key, field keyset.Field) (unplaced []string, err error) {
	if key.Parts == nil {
		text := cmp.Or(field.Flat(), "none")
		if key.Whole != nil {
			text = strings.Join(split(text), ",")
		}
		if key.IsPermanent(text) {
			return nil, nil // a roster gives ratings, and knows nothing of what has been spent
		}
		return nil, key.Set(syntax.Assign, text, true)
	}
	parts := slices.Concat(field.Items, field.Fields)
	for _, item := range split(field.Text) {
		parts = append(parts, keyset.Field{Text: item})
	}
	if key.Parts.Clear != nil {
		key.Parts.Clear()
	}
	for _, part := range parts {
		if i := slices.IndexFunc(part.Fields, func(f keyset.Field) bool { return words.Same(f.Key, "name") }); i >= 0 && key.Parts.Clear != nil {
			unplaced, part = append(unplaced, key.Name+": "+part.Flat()), keyset.Field{Text: part.Fields[i].Flat()}
		} else if key.Parts.Clear != nil && part.Key != "" {
			part = keyset.Field{Fields: []keyset.Field{part}} // "brawl: claws" is the item brawl:claws
		}
		if err := key.Parts.Add(part); err != nil && (field.Foreign || key.Parts.Clear != nil) {
			unplaced = append(unplaced, key.Name+": "+keyset.Field{Fields: []keyset.Field{part}}.Flat())
		} else if err != nil {
			return nil, err
		}
	}
	return unplaced, nil
}
