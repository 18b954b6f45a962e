package offers

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// This file writes the values of an entry's form as a data file has them.

// entryToken is the [keyWriter] for an entry. A key that is given empty is taken away.
func (m *Menu) entryToken(field Param, value any) ([]string, error) {
	text, err := m.entryText(field, value)
	return []string{field.Name + "=" + syntax.Quote(text)}, err
}

func isEmpty(value any) bool {
	list, err := as[[]any](value, "")
	return value == "" || err == nil && len(list) == 0
}

// entryText writes the value of a key as a data file has it. A string is that already.
func (m *Menu) entryText(field Param, value any) (string, error) {
	text, isText := value.(string)
	switch {
	case isText || isEmpty(value):
		return text, nil
	case field.writeTest != nil:
		return m.testText(field, value)
	case field.Many:
		return m.listText(field, listOf(value))
	case field.Kind == syntax.Keys:
		return m.partsText(field, value)
	}
	return m.wordOf(field, value)
}

// flowText is [Menu.entryText] for a value inside a list or a mapping.
func (m *Menu) flowText(field Param, value any) (string, error) {
	text, err := m.entryText(field, value)
	_, isText := value.(string)
	if field.Kind == syntax.Keys && !field.isPhrase || field.Many && !isText {
		return text, err
	}
	return syntax.FlowScalar(text), err
}

func (m *Menu) listText(field Param, values []any) (string, error) {
	item := field
	item.Many, item.Value = false, nil
	texts := make([]string, len(values))
	for i, value := range values {
		text, err := m.flowText(item, value)
		if err != nil {
			return "", err
		}
		texts[i] = text
	}
	return syntax.FlowSequence(texts), nil
}

// partsText writes a value that has parts. A file changes a mapping key by key, so a part that is held now, and
// is left out, must be written as gone.
func (m *Menu) partsText(field Param, value any) (string, error) {
	given, err := as[map[string]any](value, "a value for each of its fields")
	if err != nil {
		return "", err
	}
	if field.isPhrase {
		return m.phraseText(field, given)
	}
	held, _ := field.Value.(map[string]any)
	var pairs []string
	for _, part := range field.Fields {
		value := given[part.Name]
		delete(given, part.Name)
		part.Value = held[part.Name]
		if part.Kind == syntax.Keys && part.Many && part.Fields == nil {
			part.Fields = field.Fields
		}
		isLeftOut := isBlank(value) || isEmpty(value)
		if isLeftOut && part.Value == nil {
			continue
		}
		if isLeftOut {
			value = noValueFor(part)
		}
		text, err := m.flowText(part, value)
		if err != nil {
			return "", err
		}
		pairs = append(pairs, syntax.FlowPair(part.Name, text))
	}
	return syntax.FlowMapping(pairs), unknownAmong(field.Fields, given)
}

func noValueFor(part Param) any {
	switch part.Kind {
	case syntax.Flag:
		return false
	case syntax.Keys:
		return map[string]any{}
	}
	return ""
}

func (m *Menu) phraseText(field Param, given map[string]any) (string, error) {
	var phrase []string
	for _, part := range field.Fields {
		value := given[part.Name]
		delete(given, part.Name)
		if isEmpty(value) {
			continue
		}
		list, err := m.wordsOf(part, value)
		if err != nil {
			return "", err
		}
		phrase = append(phrase, list...)
	}
	return strings.Join(phrase, " "), unknownAmong(field.Fields, given)
}

// testText writes a test that is given as its parts.
func (m *Menu) testText(field Param, value any) (string, error) {
	given, err := as[map[string]any](value, "a formula, or a value for each of its fields")
	if err != nil {
		return "", err
	}
	list := field.Fields[1]
	items, err := as[[]any](given[list.Name], "a list of clauses")
	if err != nil {
		return "", err
	}
	delete(given, list.Name)
	whole, err := m.partWords(field.Fields, given)
	if err != nil {
		return "", err
	}
	clauses := make([]map[string]string, len(items))
	for i, item := range items {
		clauses[i], err = m.partWords(list.Fields, item)
		if err != nil {
			return "", err
		}
	}
	return field.writeTest(whole[field.Fields[0].Name], clauses), nil
}

// partWords reads each part of a value as one word, which for a choice must be one of those listed.
func (m *Menu) partWords(parts []Param, value any) (map[string]string, error) {
	given, err := as[map[string]any](value, "a value for each of its fields")
	if err != nil {
		return nil, err
	}
	read := map[string]string{}
	for _, part := range parts {
		each := given[part.Name]
		delete(given, part.Name)
		if isBlank(each) {
			continue
		}
		word, err := m.wordOf(part, each)
		if err != nil {
			return nil, err
		}
		isListed := slices.ContainsFunc(part.Choices, func(c Choice) bool { return c.Value == word })
		if part.Kind == syntax.Choice && !isListed {
			return nil, words.Unknown("choice", nil, word)
		}
		read[part.Name] = word
	}
	return read, unknownAmong(parts, given)
}
