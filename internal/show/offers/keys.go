package offers

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
)

// This file writes the values of keys as the key=value tokens of a line.

// A relativeValue adds to a key, or takes from it, in place of setting it.
type relativeValue struct {
	Add    any `json:"add"`
	Remove any `json:"remove"`
}

// A keyWriter writes the value of one key as tokens.
type keyWriter func(field Param, value any) ([]string, error)

// keyTokens writes keys as key=value, in the order of their fields, since one key may build on another.
func keyTokens(fields []Param, value any, write keyWriter) (tokens []string, err error) {
	given, err := as[map[string]any](value, "a value for each key to give")
	if err != nil {
		return nil, err
	}
	for _, field := range fields {
		value := given[field.Name]
		delete(given, field.Name)
		if value == nil {
			continue
		}
		more, err := write(field, value)
		if err != nil {
			return nil, field.blame(err)
		}
		tokens = append(tokens, more...)
	}
	return tokens, unknownAmong(fields, given)
}

// keyToken is the [keyWriter] for a sheet, a table, its options and answers.
func (m *Menu) keyToken(field Param, value any) (tokens []string, err error) {
	values := map[syntax.Op]any{syntax.Assign: value}
	if s, err := as[relativeValue](value, ""); err == nil {
		values = map[syntax.Op]any{syntax.Increase: s.Add, syntax.Decrease: s.Remove}
		if field.Kind == syntax.Numbers {
			field.Kind = syntax.Number
		}
	}
	for _, op := range []syntax.Op{syntax.Assign, syntax.Decrease, syntax.Increase} {
		if values[op] == nil {
			continue
		}
		list, err := m.wordsOf(field, values[op])
		if err != nil {
			return nil, err
		}
		text := cmp.Or(strings.Join(list, ","), "none")
		tokens = append(tokens, field.Name+op.String()+syntax.Quote(text))
	}
	return tokens, nil
}

// setTokens writes sets of keys, such as answers given ahead. The first field says whose a set is.
func (m *Menu) setTokens(fields []Param, value any) (tokens []string, err error) {
	for _, each := range listOf(value) {
		set, err := as[map[string]any](each, "a list of sets of keys")
		if err != nil {
			return nil, err
		}
		owner := ""
		if who := set[grammar.ActorKey]; who != nil {
			name, err := m.wordOf(fields[0], who)
			if err != nil {
				return nil, err
			}
			owner = syntax.Quote(name) + "."
		}
		delete(set, grammar.ActorKey)
		answers, err := keyTokens(fields, set, m.keyToken)
		if err != nil {
			return nil, err
		}
		for _, answer := range answers {
			tokens = append(tokens, owner+answer)
		}
	}
	return tokens, nil
}
