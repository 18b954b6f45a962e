package discord

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/show/offers"
)

// An offer's values are JSON. This file is the edge at which they are read and written.

// mapOf returns the map that has a field's value. It is nil if no key of that parameter has been given.
func (f *form) mapOf(d field) map[string]any {
	if d.within == "" {
		return f.Values
	}
	keys, _ := f.Values[d.within].(map[string]any)
	return keys
}

func (f *form) value(d field) any { return f.mapOf(d)[d.Name] }

// set gives a field a value or, with nil, takes it away.
func (f *form) set(d field, value any) {
	if f.mapOf(d) == nil {
		f.Values[d.within] = map[string]any{}
	}
	f.mapOf(d)[d.Name] = value
	if value == nil {
		delete(f.mapOf(d), d.Name)
	}
}

// items returns a field's value as a list, whether or not it takes one.
func (f *form) items(d field) []any {
	switch value := f.value(d).(type) {
	case nil:
		return nil
	case []any:
		return value
	default:
		return []any{value}
	}
}

func (f *form) setItems(d field, items []any) {
	switch {
	case len(items) == 0:
		f.set(d, nil)
	case d.takesSeveral() || d.Kind == syntax.Amounts:
		f.set(d, items)
	default:
		f.set(d, items[len(items)-1])
	}
}

// valueOf gives a character by id, so that a change of name does not change who is meant.
func valueOf(c offers.Choice) string {
	if c.ID != "" {
		return c.ID
	}
	return c.Value
}

// isItem reports whether an item of a value stands for a choice, alone or with an amount.
func isItem(item any, c offers.Choice) bool {
	if amount, ok := item.(map[string]any); ok {
		return amount["value"] == c.Value
	}
	return item == valueOf(c)
}

func (f *form) hasChosen(d field, c offers.Choice) bool {
	return slices.ContainsFunc(f.items(d), func(item any) bool { return isItem(item, c) })
}

// itemsWithout lists a field's items, less those that stand for some choices.
func (f *form) itemsWithout(d field, choices ...offers.Choice) []any {
	return slices.DeleteFunc(slices.Clone(f.items(d)), func(item any) bool {
		return slices.ContainsFunc(choices, func(c offers.Choice) bool { return isItem(item, c) })
	})
}

// setAmount gives one of a field's choices an amount. With 0 it takes the choice away.
func (f *form) setAmount(d field, c offers.Choice, amount int) {
	items := f.itemsWithout(d, c)
	if amount != 0 {
		items = append(items, map[string]any{"value": c.Value, "amount": amount})
	}
	f.setItems(d, items)
}

// part returns one of a field's numbers as text, or "".
func (f *form) part(d field, name string) string {
	numbers, _ := f.value(d).(map[string]any)
	if numbers[name] == nil {
		return ""
	}
	return fmt.Sprint(numbers[name])
}

// inWords says what a field has been given, or "".
func (f *form) inWords(d field) string {
	var parts []string
	switch {
	case f.value(d) == nil:
	case d.Kind == syntax.Flag:
		return "yes"
	case d.Kind == syntax.Numbers:
		for _, unit := range d.Fields {
			if number := f.part(d, unit.Name); number != "" {
				parts = append(parts, unit.Label+" "+number)
			}
		}
	default:
		for _, item := range f.items(d) {
			parts = append(parts, itemInWords(d, item))
		}
	}
	return strings.Join(parts, ", ")
}

func itemInWords(d field, item any) string {
	i := slices.IndexFunc(d.Choices, func(c offers.Choice) bool { return isItem(item, c) })
	amount, isAmount := item.(map[string]any)
	switch {
	case i >= 0 && isAmount:
		return fmt.Sprint(d.Choices[i].Label, " ", amount["amount"])
	case i >= 0:
		return d.Choices[i].Label
	case isAmount:
		return fmt.Sprint(amount["value"], " ", amount["amount"])
	case d.Kind == syntax.Character:
		return "someone who is gone"
	}
	return fmt.Sprint(item)
}
