package datafile

import (
	"cmp"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/words"
)

// A Pair is a key that only its game can check, with its value as text.
type Pair struct {
	Place
	Key, Value string
	// Items has the values apart, if the file gave a list.
	Items []string
}

// Pairs keep the order in which they were written. A later file changes them key by key.
type Pairs []Pair

var pairsType = reflect.TypeFor[Pairs]()

func (m *merger) mergePair(into reflect.Value, key, value *yaml.Node, path string) error {
	m.valuesLeft--
	text, err := textOf(value)
	if err != nil {
		return errorAt(value, joinPath(path, key.Value), err)
	}
	list := into.Addr().Interface().(*Pairs)
	pair := Pair{Place: m.placeOf(key, joinPath(path, key.Value)), Key: key.Value, Value: text}
	for _, item := range cmp.Or(value.Alias, value).Content {
		pair.Items = append(pair.Items, item.Value)
	}
	isSame := func(old Pair) bool { return words.Means(key.Value, old.Key) || words.Means(old.Key, key.Value) }
	if value.Tag == "!!null" && slices.ContainsFunc(*list, isSame) {
		return nil
	}
	if value.Tag == "!!null" {
		pair.Value = ""
	}
	*list = append(slices.DeleteFunc(*list, isSame), pair)
	return nil
}
