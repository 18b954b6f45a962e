package datafile

import (
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/words"
)

// This file merges a mapping of names into a list of rows.

func (m *merger) mergeRows(node *yaml.Node, list reflect.Value, tag reflect.StructTag, path string) error {
	index := m.indexFor(list)
	return visitPairs(node, path, func(key, value *yaml.Node) error {
		i, found := index.find(key.Value)
		if !found {
			if isFixed(tag) {
				return errorAt(key, path, words.Unknown("name", index.names, key.Value))
			}
			name, err := words.Slug(key.Value)
			if err != nil {
				return errorAt(key, path, err)
			}
			i = index.add(name)
			list.Set(reflect.Append(list, reflect.Zero(list.Type().Elem())))
			nameField(list.Index(i)).SetString(name)
		}
		rowPath := joinPath(path, index.names[i])
		if err := clearIfAnew(value, list.Index(i), rowPath); err != nil {
			return err
		}
		m.touched = append(m.touched, touchedEntry{list, i, key, rowPath})
		err := m.merge(value, list.Index(i), tag, rowPath)
		if placed, keepsPlace := list.Index(i).Addr().Interface().(placeKeeper); keepsPlace {
			placed.setPlace(m.placeOf(key, rowPath))
		}
		return err
	})
}

func isFixed(tag reflect.StructTag) bool { return strings.HasSuffix(tag.Get("data"), ",fixed") }

const anewKey = "anew"

// clearIfAnew empties a row but for its name, if the entry says "anew: yes".
func clearIfAnew(entry *yaml.Node, row reflect.Value, path string) error {
	for i := 0; entry.Kind == yaml.MappingNode && i < len(entry.Content); i += 2 {
		if !words.Same(entry.Content[i].Value, anewKey) {
			continue
		}
		anew, err := words.YesNo(entry.Content[i+1].Value)
		if err != nil {
			return errorAt(entry.Content[i], joinPath(path, anewKey), err)
		}
		if anew {
			name := nameField(row).String()
			row.SetZero()
			nameField(row).SetString(name)
		}
	}
	return nil
}

// indexFor returns the index of a list of rows, and builds it the first time.
func (m *merger) indexFor(list reflect.Value) *nameIndex {
	pointer := list.Addr().Interface()
	index := m.indexes[pointer]
	if index == nil {
		index = &nameIndex{}
		for i := range list.Len() {
			index.addEarlier(nameField(list.Index(i)).String())
		}
		m.indexes[pointer] = index
	}
	return index
}
