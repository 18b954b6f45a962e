package effects

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file reads what an entry holds, in the shapes that an offer takes back. Those are JSON's, hence the any.

// isWritten reports whether a file gave a value. What a game has spelt out from its own short keys has no place,
// and would count twice if it were sent back.
func isWritten(value reflect.Value) bool {
	if value.Kind() == reflect.Slice {
		return len(writtenItems(value)) > 0
	}
	if placed, keepsPlace := value.Interface().(interface{ IsKnown() bool }); keepsPlace {
		return placed.IsKnown()
	}
	return !value.IsZero()
}

func writtenItems(list reflect.Value) (items []reflect.Value) {
	for i := range list.Len() {
		item := list.Index(i)
		pair, isPair := item.Interface().(datafile.Pair)
		if isPair && pair.Value != "" || !isPair && isWritten(item) {
			items = append(items, item)
		}
	}
	return items
}

// formValue gives the value of a field that a key describes.
func formValue(value reflect.Value, key ruleset.EntryKey) any {
	value = reflect.Indirect(value)
	switch {
	case key.WriteTest != nil:
		return formValueOfTest(new(value.Interface().(Formula)), key)
	case key.Kind == syntax.Keys && key.Many:
		var items []any
		for _, item := range writtenItems(value) {
			items = append(items, formValueOfItem(item, key.Fields))
		}
		return items
	case key.Kind == syntax.Keys:
		return formValueOfParts(value, key.Fields)
	case key.Kind == syntax.Numbers:
		return formValueOfNumbers(value.Interface().(interface{ Numbers() []int }).Numbers(), key.Compound)
	case value.Kind() == reflect.Slice:
		return value.Interface()
	}
	return formValueOfText(textOf(value), key)
}

func formValueOfNumbers(numbers []int, compound syntax.Compound) map[string]any {
	held := map[string]any{}
	for i, unit := range compound.Units() {
		held[unit.Name] = numbers[i]
	}
	return held
}

// formValueOfItem gives an item of a list. One that a form cannot show is given as a file would write it.
func formValueOfItem(item reflect.Value, keys []ruleset.EntryKey) any {
	if step, isStep := item.Interface().(Step); isStep && !step.fitsForm(keys) {
		return flowOf(item)
	}
	return formValueOfParts(item, keys)
}

// fitsForm reports whether a step would come back the same from a form, which keeps no order of its deeds.
func (step *Step) fitsForm(keys []ruleset.EntryKey) bool {
	var places []int
	for _, a := range step.acts {
		places = append(places, indexOfKey(keys, a.deed.Name))
	}
	return slices.IsSorted(places)
}

func indexOfKey(keys []ruleset.EntryKey, typed string) int {
	return words.Index(namesOf(keys, func(key ruleset.EntryKey) string { return key.Name }), typed)
}

func formValueOfParts(value reflect.Value, keys []ruleset.EntryKey) map[string]any {
	held := map[string]any{}
	if value.Type() == pairsType {
		addPairs(held, value, keys)
		return held
	}
	for _, field := range dataFields(value.Type()) {
		part := value.FieldByIndex(field.Index)
		if keyOf(field) == restKey {
			addPairs(held, part, keys)
		} else if isWritten(part) {
			key := keys[indexOfKey(keys, keyOf(field))]
			if field.Tag.Get("deep") != "" {
				key.Fields = keys
			}
			held[key.Name] = formValue(part, key)
		}
	}
	if step, isStep := value.Interface().(Step); isStep {
		step.addPhrases(held, keys)
	}
	return held
}

func addPairs(held map[string]any, pairs reflect.Value, keys []ruleset.EntryKey) {
	for _, item := range writtenItems(pairs) {
		pair := item.Interface().(datafile.Pair)
		key := keys[indexOfKey(keys, pair.Key)] // The data was refused unless every key is known.
		held[key.Name] = formValueOfText(pair.Value, key)
	}
}

// addPhrases gives each deed that is an amount and some words as those two parts.
func (step *Step) addPhrases(held map[string]any, keys []ruleset.EntryKey) {
	for _, a := range step.acts {
		key := keys[indexOfKey(keys, a.deed.Name)]
		if !key.IsPhrase {
			continue
		}
		parts := map[string]any{amountPart: formValueOfText(a.amount.text, key.Fields[0])}
		if len(a.words) > 0 {
			parts[wordsPart] = formValueOfText(strings.Join(a.words, " "), key.Fields[1])
		}
		held[key.Name] = parts
	}
}

// formValueOfText reads a single value of a file by the kind of its key.
func formValueOfText(text string, key ruleset.EntryKey) any {
	switch {
	case key.Kind == syntax.Flag:
		return words.Means(text, "yes")
	case key.Kind == syntax.Traits:
		return respell(strings.FieldsFunc(text, func(r rune) bool { return r == '+' }), key)
	case key.Many:
		return respell(splitWords(text), key)
	case key.Kind == syntax.Choice:
		return respell([]string{text}, key)[0]
	}
	if n, err := strconv.Atoi(text); err == nil && key.Kind == syntax.Number {
		return n
	}
	return text
}

// respell spells words as a key's choices do.
func respell(typed []string, key ruleset.EntryKey) []string {
	var known []string
	for _, choice := range key.Choices {
		known = append(known, choice.Word)
	}
	for i, word := range typed {
		if spelt := spelling(known, word); spelt != "" {
			typed[i] = spelt
		}
	}
	return typed
}

// textOf writes a single value as a file would.
func textOf(value reflect.Value) string {
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	switch typed := pointer.Interface().(type) {
	case *List:
		return strings.Join(typed.Words, " ")
	case *Pool:
		return strings.Join(typed.Traits, "+")
	case *bool:
		return YesOrNo[OneIf(*typed)]
	case enum:
		return wordOf(value, typed.Choices())
	case fmt.Stringer:
		return typed.String()
	}
	return fmt.Sprint(value.Interface())
}

// wordOf finds the word that is read as a value.
func wordOf(value reflect.Value, choices []string) string {
	for _, word := range choices {
		read := reflect.New(value.Type())
		err := read.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(word))
		if err == nil && read.Elem().Equal(value) {
			return word
		}
	}
	return ""
}

// flowOf writes a step, or any part of one, on one line.
func flowOf(value reflect.Value) string {
	switch {
	case value.Kind() == reflect.Slice:
		var items []string
		for _, item := range writtenItems(value) {
			items = append(items, flowOf(item))
		}
		return syntax.FlowSequence(items)
	case value.Type() != reflect.TypeFor[Step]():
		return syntax.FlowScalar(textOf(value))
	}
	var pairs []string
	for _, field := range dataFields(value.Type()) {
		if part := value.FieldByIndex(field.Index); keyOf(field) != restKey && isWritten(part) {
			pairs = append(pairs, syntax.FlowPair(keyOf(field), flowOf(part)))
		}
	}
	for _, deed := range value.Interface().(Step).Deeds {
		pairs = append(pairs, syntax.FlowPair(deed.Key, syntax.FlowScalar(deed.Value)))
	}
	return syntax.FlowMapping(pairs)
}
