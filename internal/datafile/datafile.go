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

	"snarl.example/snarl/internal/words"
)

// maxValues bounds a file once its aliases are followed.
const maxValues = 50_000

// Merge reads YAML into the struct that data points to. It reads the fields with a `data:"key"` tag:
//
//   - a single value, as [words.SetField] reads it;
//   - a struct, from a mapping;
//   - a list, which the file replaces;
//   - a list of structs that embed [Named], from a mapping of names to
//     entries, which change those of the same name or are added. The tag
//     `data:"key,fixed"` allows no new names.
//
// Once all is read, each struct that the file touched and that has a method
// Check(*T) error is checked against the whole.
func Merge[T any](data *T, text string) error {
	m := newMerger()
	decoder := yaml.NewDecoder(strings.NewReader(text))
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
				return at(touched.node, touched.path, err)
			}
		}
	}
	return nil
}

// SyntaxError words an error of the YAML library.
func SyntaxError(err error) error {
	if load, ok := errors.AsType[*yaml.LoadError](err); ok && load.Mark.Line > 0 {
		return fmt.Errorf("line %d: this is not YAML: %s", load.Mark.Line, load.Message)
	}
	return fmt.Errorf("this is not YAML: %s", strings.Join(strings.Fields(err.Error()), " "))
}

func at(node *yaml.Node, path string, err error) error {
	return fmt.Errorf("line %d: %s: %w", node.Line, path, err)
}

// A merger reads one file.
type merger struct {
	valuesLeft int
	// touched lists the entries to check once all is read.
	touched []entry
	// indexes is keyed by a pointer to each list of rows, since a file may come back to a list many times.
	indexes map[any]*nameIndex
}

func newMerger() *merger {
	return &merger{valuesLeft: maxValues, indexes: map[any]*nameIndex{}}
}

// An entry is an element of a list. The list may move as it grows, so it is found again by index.
type entry struct {
	list  reflect.Value
	index int
	node  *yaml.Node
	path  string
}

func (e entry) value() reflect.Value { return e.list.Index(e.index) }

func (m *merger) merge(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path string) error {
	m.valuesLeft--
	if m.valuesLeft < 0 {
		return at(node, path, errors.New("the file has more than 50,000 values"))
	}
	_, readsItself := into.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case node.Kind == yaml.AliasNode:
		return m.merge(node.Alias, into, tag, path)
	case node.Kind == yaml.ScalarNode && node.Tag == "!!null":
		return nil
	case into.Kind() == reflect.Struct && !readsItself:
		return m.fields(node, into, path)
	case into.Kind() == reflect.Slice && isRow(into.Type().Elem()):
		return m.entries(node, into, tag, path)
	case into.Kind() == reflect.Slice:
		return m.list(node, into, tag, path)
	case node.Kind != yaml.ScalarNode:
		return at(node, path, errors.New("must be a single value"))
	}
	text := strings.Join(strings.Fields(node.Value), " ")
	if strings.ContainsFunc(text, words.Unprintable) {
		return at(node, path, errors.New("must not hold control characters"))
	}
	if err := words.SetField(into, tag, text); err != nil {
		return at(node, path, err)
	}
	return nil
}

func isRow(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Field(0).Type == reflect.TypeFor[Named]()
}

// nameField returns the Name of the [Named] that a row embeds.
func nameField(row reflect.Value) reflect.Value { return row.Field(0).Field(0) }

// pairs visits a mapping, and refuses a key that comes twice.
func pairs(node *yaml.Node, path string, visit func(key, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode {
		return at(node, path, errors.New(`must be "key: value" lines`))
	}
	seen := map[string]int{}
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		folded := words.Fold(key.Value)
		if line, twice := seen[folded]; twice {
			return at(key, path, fmt.Errorf("%s is already given on line %d", words.Quote(key.Value), line))
		}
		seen[folded] = key.Line
		if err := visit(key, node.Content[i+1]); err != nil {
			return err
		}
	}
	return nil
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, "the file.") }

func (m *merger) fields(node *yaml.Node, into reflect.Value, path string) error {
	l := layoutOf(into.Type())
	return pairs(node, path, func(key, value *yaml.Node) error {
		i, found := l.keys.find(key.Value)
		if !found {
			return at(key, path, words.Unknown("key", l.keys.names, key.Value))
		}
		field := l.fields[i]
		return m.merge(value, into.FieldByIndex(field.Index), field.Tag, join(path, l.keys.names[i]))
	})
}

func (m *merger) entries(node *yaml.Node, list reflect.Value, tag reflect.StructTag, path string) error {
	index := m.indexFor(list)
	return pairs(node, path, func(key, value *yaml.Node) error {
		i, found := index.find(key.Value)
		if !found {
			if strings.HasSuffix(tag.Get("data"), ",fixed") {
				return at(key, path, words.Unknown("name", index.names, key.Value))
			}
			name, err := words.Slug(key.Value)
			if err != nil {
				return at(key, path, err)
			}
			i = index.add(name)
			list.Set(reflect.Append(list, reflect.Zero(list.Type().Elem())))
			nameField(list.Index(i)).SetString(name)
		}
		rowPath := join(path, index.names[i])
		m.touched = append(m.touched, entry{list, i, key, rowPath})
		return m.merge(value, list.Index(i), tag, rowPath)
	})
}

// indexFor returns the index of a list of rows, and builds it the first time.
func (m *merger) indexFor(list reflect.Value) *nameIndex {
	pointer := list.Addr().Interface()
	index := m.indexes[pointer]
	if index == nil {
		index = &nameIndex{}
		for i := range list.Len() {
			index.add(nameField(list.Index(i)).String())
		}
		m.indexes[pointer] = index
	}
	return index
}

// list takes a sequence, or one item alone, or single values with commas between them.
func (m *merger) list(node *yaml.Node, list reflect.Value, tag reflect.StructTag, path string) error {
	items := node.Content
	switch node.Kind {
	case yaml.MappingNode:
		items = []*yaml.Node{node}
	case yaml.ScalarNode:
		for _, value := range words.Split(node.Value) {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: value, Line: node.Line})
		}
	}
	list.Set(reflect.MakeSlice(list.Type(), len(items), len(items)))
	for i, item := range items {
		if err := m.merge(item, list.Index(i), tag, path); err != nil {
			return err
		}
		m.touched = append(m.touched, entry{list.Slice(0, len(items)), i, item, path})
	}
	return nil
}
