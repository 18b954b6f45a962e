package offers

import (
	"cmp"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file makes the keys of add and set into the form of a sheet.

const (
	addVerb = "add"
	setVerb = "set"
)

// openSheet lays out an offer's keys, if they are a sheet's, and says what they would come to hold.
func (m *Menu) openSheet(f form, offer *Offer, values map[string]any) {
	isOfSheet := f.verb.Name == addVerb || f.verb.Name == setVerb && m.subjectOf(f).Word == ""
	if !isOfSheet {
		return
	}
	keys := offer.keys()
	if m.Seat.GM && !f.isForSeveral() {
		m.previewKeys(f, keys.Fields, values[keys.Name])
	}
	keys.Fields = laidOut(keys.Fields, ruleset.SheetLayout(m.Game))
}

// laidOut puts fields in the order of a layout, page by page, and gives them its words.
func laidOut(fields []Param, layout keyset.Layout) (list []Param) {
	left := slices.Clone(fields)
	var pages []string
	for _, section := range layout {
		if section.Page != keyset.Other && !slices.Contains(pages, section.Page) {
			pages = append(pages, section.Page)
		}
		for _, caption := range section.Captions {
			if i := indexOfParam(left, caption.Key); i >= 0 {
				list = append(list, left[i].captioned(caption, section))
				left = slices.Delete(left, i, i+1)
			}
		}
	}
	for _, field := range left {
		field.Page = keyset.Other
		list = append(list, field)
	}
	pages = append(pages, keyset.Other)
	byPage := func(a, b Param) int { return slices.Index(pages, a.Page) - slices.Index(pages, b.Page) }
	slices.SortStableFunc(list, byPage)
	return list
}

func (p Param) captioned(caption keyset.Caption, section keyset.Section) Param {
	p.Label = cmp.Or(caption.Label, p.Label)
	p.Help = caption.Help
	p.Page, p.Group = section.Page, section.Heading
	if caption.Meanings != nil {
		p.Choices = choicesOf(caption.Meanings)
	}
	return p
}

// previewKeys tries a form, and notes on each field what its key would then hold. A bad value is passed over, so that
// one slip does not change all the rest.
func (m *Menu) previewKeys(f form, fields []Param, given any) {
	subject := rules.IDOf(m.subjectOf(f).Character)
	if f.verb.Name == addVerb {
		f = withAnyName(f)
	} else if subject == 0 {
		return
	}
	note := func(g ruleset.Game) {
		c := g.Character(subject)
		if cast := g.Cast(); c == nil && len(cast) > len(m.Game.Cast()) {
			c = cast[len(cast)-1]
		}
		if c != nil {
			noteOutcomes(fields, ruleset.SheetKeys(g, c))
		}
	}
	tokens := m.readableTokens(fields, given)
	for {
		var list []string
		for _, field := range fields {
			list = append(list, tokens[field.Name]...)
		}
		outcome := m.tableBench.Inspect(f.with(len(f.given)-1, list...).line(), note)
		if outcome.Mistake == nil || tokens[words.FieldAtFault(outcome.Mistake)] == nil {
			break
		}
		delete(tokens, words.FieldAtFault(outcome.Mistake))
	}
	if f.verb.Name == addVerb {
		fields[indexOfParam(fields, "name")].Becomes = nil
	}
}

// withAnyName makes a form add one character, whose name is numbered and so is free.
func withAnyName(f form) form {
	count := f.placeOf("count")
	return f.with(0, "Newcomer").with(count, "1")
}

// readableTokens writes the tokens for each key that has been given a value of the right shape.
func (m *Menu) readableTokens(fields []Param, given any) map[string][]string {
	values, _ := as[map[string]any](given, "") // The offer's problem tells of any other shape.
	tokens := map[string][]string{}
	for _, field := range fields {
		if list, err := m.keyToken(field, values[field.Name]); err == nil && values[field.Name] != nil {
			tokens[field.Name] = list
		}
	}
	return tokens
}

func noteOutcomes(fields []Param, keys keyset.Keys) {
	for _, key := range keys {
		i := indexOfParam(fields, key.Name)
		if i < 0 {
			continue
		}
		field := &fields[i]
		field.Becomes = nil
		if value := currentValue(key, *field); !reflect.DeepEqual(value, field.Value) {
			field.Becomes = orEmpty(value, *field)
		}
	}
}

// orEmpty gives a word that has been cleared as empty, since nil would say that it stays as it is.
func orEmpty(value any, field Param) any {
	if value == nil && field.Kind != syntax.Numbers {
		return ""
	}
	return value
}
