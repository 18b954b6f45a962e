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

// Merge reads YAML into the struct that data points to. It reads the fields with a `data:"key"` tag:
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
func Merge[T any](data *T, text string) error { return mergeFile(data, rules.File{Text: text}) }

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
				return at(touched.node, touched.path, err)
			}
		}
	}
	return nil
}

// usualCauses explains the YAML library's messages for the commonest slips.
var usualCauses = map[string]string{
	"found character that cannot start any token":    " (indent with spaces and not tabs, and leave out ``` lines)",
	"mapping values are not allowed in this context": " (check the indenting, and put any text with a colon in quotes)",
}

// SyntaxError words an error of the YAML library.
func SyntaxError(err error) error {
	if load, ok := errors.AsType[*yaml.LoadError](err); ok && load.Mark.Line > 0 {
		line, cause := fmt.Sprint("line ", load.Mark.Line), load.Message+usualCauses[load.Message]
		return words.Mistake(line+": this is not YAML: "+cause, line+" is not YAML: "+cause)
	}
	return fmt.Errorf("this is not YAML: %s", strings.Join(strings.Fields(err.Error()), " "))
}

func at(node *yaml.Node, path string, err error) error {
	return &Error{Place{Line: node.Line, Path: path}, err}
}

// A merger reads one file.
type merger struct {
	file       string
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
	placed, keepsPlace := into.Addr().Interface().(placeKeeper)
	switch {
	case node.Kind == yaml.AliasNode:
		return m.merge(node.Alias, into, tag, path)
	case node.Kind == yaml.ScalarNode && node.Tag == "!!null":
		return nil
	case into.Type() == pairsType:
		return pairs(node, path, func(key, value *yaml.Node) error { return m.pair(into, key, value, path) })
	case into.Kind() == reflect.Struct && !readsItself:
		if keepsPlace {
			placed.setPlace(m.placeOf(node, path))
		}
		return m.fields(node, into, tag, path)
	case into.Kind() == reflect.Slice && isRow(into.Type().Elem()):
		return m.entries(node, into, tag, path)
	case into.Kind() == reflect.Slice:
		return m.list(node, into, tag, path)
	case node.Kind != yaml.ScalarNode && !keepsPlace:
		return at(node, path, errNotSingle)
	}
	text, err := textOf(node)
	if err == nil {
		err = words.SetField(into, tag, text)
	}
	if err != nil {
		return at(node, path, err)
	}
	if keepsPlace {
		placed.setPlace(m.placeOf(node, path))
	}
	return nil
}

var errNotSingle = words.Must("must be a single value")

// textOf returns a single value in one line. It takes a list of single values, too, as the words of that line.
func textOf(node *yaml.Node) (string, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	parts := strings.Fields(node.Value)
	for _, item := range node.Content {
		if node.Kind != yaml.SequenceNode || item.Kind != yaml.ScalarNode {
			return "", errNotSingle
		}
		parts = append(parts, strings.Fields(item.Value)...)
	}
	text := strings.Join(parts, " ")
	if strings.ContainsFunc(text, words.Unprintable) {
		return "", words.Must("must not hold control characters")
	}
	return text, nil
}

func isRow(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Field(0).Type == reflect.TypeFor[Named]()
}

// nameField returns the Name of the [Named] that a row embeds.
func nameField(row reflect.Value) reflect.Value { return row.Field(0).Field(0) }

// pairs visits a mapping, and refuses a key that comes twice.
func pairs(node *yaml.Node, path string, visit func(key, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode {
		return at(node, path, words.Must(`must be "key: value" lines`))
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

func (m *merger) fields(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path string) error {
	l := layoutOf(into.Type())
	return pairs(node, path, func(key, value *yaml.Node) error {
		i, found := l.keys.find(key.Value)
		switch {
		case found:
		case isRow(into.Type()) && words.Same(key.Value, anewKey):
			return nil
		case l.rest != nil:
			return m.pair(into.FieldByIndex(l.rest), key, value, path)
		case path == "the file" && words.Nearest(l.keys.names, key.Value) == "":
			const misplaced = "unknown key %s; an entry goes, indented, under one of %s"
			return at(key, path, fmt.Errorf(misplaced, words.Quote(key.Value), words.Or(l.keys.names)))
		default:
			return at(key, path, words.Unknown("key", l.keys.names, key.Value))
		}
		field := l.fields[i]
		// The key is then as in a new entry. A fixed list has none, so its keys cannot be taken away.
		if isEmptyText(value) && isRow(into.Type()) && !isFixed(tag) {
			into.FieldByIndex(field.Index).SetZero()
			return nil
		}
		return m.merge(value, into.FieldByIndex(field.Index), field.Tag, join(path, l.keys.names[i]))
	})
}

func isEmptyText(node *yaml.Node) bool { return node.Tag == "!!str" && node.Value == "" }

func (m *merger) entries(node *yaml.Node, list reflect.Value, tag reflect.StructTag, path string) error {
	index := m.indexFor(list)
	return pairs(node, path, func(key, value *yaml.Node) error {
		i, found := index.find(key.Value)
		if !found {
			if isFixed(tag) {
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
		if err := clearIfAnew(value, list.Index(i), rowPath); err != nil {
			return err
		}
		m.touched = append(m.touched, entry{list, i, key, rowPath})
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
			return at(entry.Content[i], join(path, anewKey), err)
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
