package common

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Files returns the way in and out for the characters of a system that asks the given prompts.
func Files(prompts []*rules.Prompt) rules.Files { return files{prompts} }

type files struct{ standing }

func (f files) Keys(g rules.Game, c rules.Character) rules.Keys {
	keys := append(rules.AllKeys(g, c), f.key(c.Who()))
	return slices.DeleteFunc(keys, func(k rules.Key) bool { return k.Name == "name" || k.Set == nil && k.Parts == nil })
}

// written is a key's value, as a file holds it.
func written(key rules.Key) rules.Field {
	field := rules.Field{Text: key.Get()}
	switch {
	case key.Parts != nil:
		field = key.Parts.Get()
	case key.Whole != nil:
		field.Text = key.Whole()
	}
	field.Key = key.Name
	return field
}

func values(keys rules.Keys) []string {
	list := make([]string, len(keys))
	for i, key := range keys {
		list[i] = cmp.Or(written(key).Flat(), "none")
	}
	return list
}

// Export rehearses the import on a blank sheet, and so writes only what that would not arrive at by itself.
func (f files) Export(game rules.Game, c rules.Character, seat rules.Seat) rules.Draft {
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

	draft := rules.Draft{Name: c.Who().Name}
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
func put(key rules.Key, field rules.Field) (unplaced []string, err error) {
	if key.Parts == nil {
		text := cmp.Or(field.Flat(), "none")
		if key.Whole != nil {
			text = strings.Join(split(text), ",")
		}
		if key.IsPermanent(text) {
			return nil, nil // a roster gives ratings, and knows nothing of what has been spent
		}
		return nil, key.Set(rules.Assign, text, true)
	}
	parts := slices.Concat(field.Items, field.Fields)
	for _, item := range split(field.Text) {
		parts = append(parts, rules.Field{Text: item})
	}
	if key.Parts.Clear != nil {
		key.Parts.Clear()
	}
	for _, part := range parts {
		if i := slices.IndexFunc(part.Fields, func(f rules.Field) bool { return words.Same(f.Key, "name") }); i >= 0 && key.Parts.Clear != nil {
			unplaced, part = append(unplaced, key.Name+": "+part.Flat()), rules.Field{Text: part.Fields[i].Flat()}
		} else if key.Parts.Clear != nil && part.Key != "" {
			part = rules.Field{Fields: []rules.Field{part}} // "brawl: claws" is the item brawl:claws
		}
		if err := key.Parts.Add(part); err != nil && (field.Foreign || key.Parts.Clear != nil) {
			unplaced = append(unplaced, key.Name+": "+rules.Field{Fields: []rules.Field{part}}.Flat())
		} else if err != nil {
			return nil, err
		}
	}
	return unplaced, nil
}
