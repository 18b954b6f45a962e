// Package datafile lays a table's YAML file over a system's data.
//
// Keys match in any letter case, numbers are always decimal, what the file
// leaves out stays as it was, and every error names its line.
package datafile

import (
	"encoding"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// maxValues bounds a file once its aliases are followed.
const maxValues = 50_000

// mergeFile reads YAML into the struct that data points to. It reads the fields with a `data:"key"` tag:
//
//   - a single value, as [words.SetField] reads it;
//   - a struct, from a mapping;
//   - a list, which the file replaces;
//   - a list of structs that embed [Named], from a mapping of names to
//     entries, which change those of the same name or are added. The tag
//     `data:"key,fixed"` allows no new names. An entry with "anew: yes" keeps nothing of the old one,
//     and a key whose value is "" keeps nothing of that key;
//   - [Pairs], from a mapping with any keys. With the tag `data:"*"` it takes the keys that no other field has.
//
// A struct that embeds a [Place] is told where it was written.
//
// Once all is read, each struct that the file touched and that has a method
// Check(*T) error is checked against the whole.
func mergeFile[T any](data *T, file rules.File) error {
	m := newMerger()
	m.file = file.Name
	decoder := yaml.NewDecoder(strings.NewReader(file.Text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return SyntaxError(err)
		}
		for _, root := range document.Content {
			if err := m.merge(root, reflect.ValueOf(data).Elem(), "", "the file"); err != nil {
				return err
			}
		}
	}
	for _, touched := range m.touched {
		if checker, ok := touched.value().Addr().Interface().(interface{ Check(*T) error }); ok {
			if err := checker.Check(data); err != nil {
				return errorAt(touched.node, touched.path, err)
			}
		}
	}
	return nil
}

// A merger reads one file.
type merger struct {
	file       string
	valuesLeft int
	// touched lists the entries to check once all is read.
	touched []touchedEntry
	// indexes is keyed by a pointer to each list of rows, since a file may come back to a list many times.
	indexes map[any]*nameIndex
}

func newMerger() *merger {
	return &merger{valuesLeft: maxValues, indexes: map[any]*nameIndex{}}
}

// An touchedEntry is an element of a list. The list may move as it grows, so it is found again by index.
type touchedEntry struct {
	list  reflect.Value
	index int
	node  *yaml.Node
	path  string
}

func (e touchedEntry) value() reflect.Value { return e.list.Index(e.index) }

func (m *merger) merge(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path string) error {
	m.valuesLeft--
	if m.valuesLeft < 0 {
		return errorAt(node, path, errors.New("the file has more than 50,000 values"))
	}
	_, readsItself := into.Addr().Interface().(encoding.TextUnmarshaler)
	placed, keepsPlace := into.Addr().Interface().(placeKeeper)
	switch {
	case node.Kind == yaml.AliasNode:
		return m.merge(node.Alias, into, tag, path)
	case node.Kind == yaml.ScalarNode && node.Tag == "!!null":
		return nil
	case into.Type() == pairsType:
		return visitPairs(node, path, func(key, value *yaml.Node) error { return m.mergePair(into, key, value, path) })
	case into.Kind() == reflect.Struct && !readsItself:
		if keepsPlace {
			placed.setPlace(m.placeOf(node, path))
		}
		return m.mergeFields(node, into, tag, path)
	case into.Kind() == reflect.Slice && isRow(into.Type().Elem()):
		return m.mergeRows(node, into, tag, path)
	case into.Kind() == reflect.Slice:
		return m.mergeList(node, into, tag, path)
	case node.Kind != yaml.ScalarNode && !keepsPlace:
		return errorAt(node, path, errNotSingle)
	}
	text, err := textOf(node)
	if err == nil {
		err = words.SetField(into, tag, text)
	}
	if err != nil {
		return errorAt(node, path, err)
	}
	if keepsPlace {
		placed.setPlace(m.placeOf(node, path))
	}
	return nil
}

func joinPath(path, key string) string { return strings.TrimPrefix(path+"."+key, "the file.") }

func (m *merger) mergeFields(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path string) error {
	l := layoutOf(into.Type())
	return visitPairs(node, path, func(key, value *yaml.Node) error {
		i, found := l.keys.find(key.Value)
		switch {
		case found:
		case isRow(into.Type()) && words.Same(key.Value, anewKey):
			return nil
		case l.rest != nil:
			return m.mergePair(into.FieldByIndex(l.rest), key, value, path)
		case path == "the file" && words.Nearest(l.keys.names, key.Value) == "":
			const misplaced = "unknown key %s; an entry goes, indented, under one of %s"
			return errorAt(key, path, fmt.Errorf(misplaced, words.Quote(key.Value), words.Or(l.keys.names)))
		default:
			return errorAt(key, path, words.Unknown("key", l.keys.names, key.Value))
		}
		field := l.fields[i]
		// The key is then as in a new entry. A fixed list has none, so its keys cannot be taken away.
		if isEmptyText(value) && isRow(into.Type()) && !isFixed(tag) {
			into.FieldByIndex(field.Index).SetZero()
			return nil
		}
		return m.merge(value, into.FieldByIndex(field.Index), field.Tag, joinPath(path, l.keys.names[i]))
	})
}

// mergeList takes a sequence, or one item alone, or single values with commas between them.
func (m *merger) mergeList(node *yaml.Node, mergeList reflect.Value, tag reflect.StructTag, path string) error {
	items := node.Content
	switch node.Kind {
	case yaml.MappingNode:
		items = []*yaml.Node{node}
	case yaml.ScalarNode:
		for _, value := range words.Split(node.Value) {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: value, Line: node.Line})
		}
	}
	mergeList.Set(reflect.MakeSlice(mergeList.Type(), len(items), len(items)))
	for i, item := range items {
		if err := m.merge(item, mergeList.Index(i), tag, path); err != nil {
			return err
		}
		m.touched = append(m.touched, touchedEntry{mergeList.Slice(0, len(items)), i, item, path})
	}
	return nil
}
