package offers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Values come as JSON or from Go. This file is the edge at which they become words.
// Any parameter also takes a string, which is read as it would be on a line.

// as reads a value in the shape T, or says what was wanted.
func as[T any](value any, wanted string) (shaped T, err error) {
	text, err := json.Marshal(value)
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&shaped)
	}
	if err != nil {
		return shaped, wrongShape(wanted)
	}
	return shaped, nil
}

// wrongShape is the error for a value of the wrong shape.
func wrongShape(wanted string) error { return words.Frame("it ", words.Must("takes "+wanted), "") }

// wordsOf writes a value for a parameter as the words of a line, still unquoted.
func (m *Menu) wordsOf(p Param, value any) ([]string, error) {
	if p.Kind == syntax.Amounts {
		return amountWords(value)
	}
	values := []any{value}
	if p.Many || p.Several {
		values = listOf(value)
	}
	var list []string
	for _, each := range values {
		word, err := m.wordOf(p, each)
		if err != nil {
			return nil, err
		}
		if _, isTyped := value.(string); p.Many && !isTyped && strings.Contains(word, ",") {
			return nil, fmt.Errorf("an item of a list cannot hold a comma, unlike %s", words.Quote(word))
		}
		list = append(list, word)
	}
	return list, nil
}

func (m *Menu) wordOf(p Param, value any) (string, error) {
	text, isText := value.(string)
	switch {
	case isText && p.Kind == syntax.Character:
		return m.nameOf(p, text)
	case isText:
		return text, nil
	case p.Kind == syntax.Flag:
		yes, err := as[bool](value, "true or false")
		return keyset.YesOrNo(yes), err
	case p.Kind == syntax.Traits:
		traits, err := as[[]string](value, "a list of traits")
		return strings.Join(traits, "+"), err
	case p.Kind == syntax.Numbers:
		return numbersWord(p, value)
	case p.Kind == syntax.Faces:
		return facesWord(value)
	case p.Kind == syntax.Character:
		return "", wrongShape("a character's name or id")
	}
	wanted := "text"
	if p.Kind == syntax.Number {
		wanted = "a whole number"
	}
	n, err := as[int](value, wanted)
	return strconv.Itoa(n), err
}

// nameOf takes only a whole name or an id. A typed line also takes the start of a name, but that could pick
// someone else if the character whom a screen meant is gone.
func (m *Menu) nameOf(p Param, given string) (string, error) {
	if given == "none" || slices.ContainsFunc(p.Choices, func(c Choice) bool { return c.Value == given }) {
		return given, nil
	}
	c := m.Identify(given)
	if c == nil {
		return "", words.Unknown("character", nil, given)
	}
	return c.Who().Name, nil
}

func numbersWord(p Param, value any) (string, error) {
	given, err := as[map[string]int](value, "a whole number for each of its fields")
	if err != nil {
		return "", err
	}
	numbers := make([]int, len(p.Fields))
	for i, field := range p.Fields {
		n, isGiven := given[field.Name]
		if field.Required && !isGiven {
			return "", partError(p, field, "is missing")
		}
		numbers[i] = n
		delete(given, field.Name)
		if numbers[i] < *field.Min || numbers[i] > *field.Max {
			return "", partError(p, field, words.OutOfRange(n, *field.Min, *field.Max))
		}
	}
	return p.compound.Compose(numbers), unknownAmong(p.Fields, given)
}

// partError is the error for one of a parameter's numbers.
func partError(p, part Param, predicate string) error {
	label := p.Label + " (" + strings.ToLower(part.Label) + ")"
	return words.InField(p.Name, label, words.Frame(part.Name+" ", words.Must(predicate), ""))
}

func facesWord(value any) (string, error) {
	rolls, err := as[[][]int](value, "a list of faces for each roll")
	var groups []string
	for _, faces := range rolls {
		var group []string
		for _, face := range faces {
			group = append(group, strconv.Itoa(face))
		}
		groups = append(groups, strings.Join(group, ","))
	}
	return strings.Join(groups, "/"), err
}

func amountWords(value any) (list []string, err error) {
	if typed, err := as[[]string](value, ""); err == nil {
		return typed, nil
	}
	if typed, isText := value.(string); isText {
		return []string{typed}, nil
	}
	amounts, err := as[[]syntax.Amount](value, "a list of things, each with a value and an amount")
	for _, a := range amounts {
		if strings.ContainsAny(a.Value, ",:") {
			return nil, fmt.Errorf("a name here cannot hold a comma or a colon, unlike %s", words.Quote(a.Value))
		}
		switch {
		case a.Amount == nil:
			list = append(list, a.Value)
		case a.Lost != 0:
			list = append(list, fmt.Sprintf("%s:%d/%d", a.Value, max(0, *a.Amount-a.Lost), *a.Amount))
		default:
			list = append(list, a.Value+":"+strconv.Itoa(*a.Amount))
		}
	}
	return list, err
}

// listOf takes one value for a list of one.
func listOf(value any) []any {
	if list, err := as[[]any](value, ""); err == nil {
		return list
	}
	return []any{value}
}

// unknownAmong is the error for values that are left over once every parameter has taken its own.
func unknownAmong[V any](params []Param, left map[string]V) error {
	if len(left) == 0 {
		return nil
	}
	var known []string
	for _, p := range params {
		known = append(known, p.Name)
	}
	name := slices.Min(slices.Collect(maps.Keys(left)))
	return words.Reword(words.Unknown("parameter", known, name), words.Cause(words.Unknown("field", known, name)))
}
