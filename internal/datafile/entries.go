package datafile

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/rules/keyset"
)

// EntriesKey makes a key, for characters' files only, of rows that are written as [Merge] reads them.
// Admit completes or refuses a row before it is added.
func EntriesKey[T any, P Row[T]](name, help string, rows *[]T, admit func(*T) error) keyset.Key {
	add := func(entry keyset.Field) error {
		var read []T
		m := merger{left: maxValues}
		if err := m.merge(nodeOf(keyset.Field{Fields: []keyset.Field{entry}}), reflect.ValueOf(&read).Elem(), "", "the file"); err != nil {
			return errors.Unwrap(err) // which leaves the line out
		}
		if err := admit(&read[0]); err != nil {
			return fmt.Errorf("%s: %w", entry.Key, err)
		}
		next := slices.Clone(*rows)
		if old := Get[T, P](next, P(&read[0]).named().Name); old != nil {
			*old = read[0]
		} else if err := keyset.ListRoom(len(next)); err != nil {
			return err
		} else {
			next = append(next, read[0])
		}
		*rows = next
		return nil
	}
	get := func() keyset.Field { return fieldOf(reflect.ValueOf(*rows)) }
	return keyset.Key{Name: name, Help: help, Get: func() string { return keyset.OrNone(get().Flat()) }, Parts: &keyset.Parts{Get: get, Add: add}}
}

func nodeOf(f keyset.Field) *yaml.Node {
	if f.Fields == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: f.Flat()}
	}
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range f.Fields {
		node.Content = append(node.Content, nodeOf(keyset.Field{Text: field.Key}), nodeOf(field))
	}
	return node
}

// fieldOf writes what merge reads. It leaves out a no, a 0 and an empty list.
func fieldOf(value reflect.Value) (f keyset.Field) {
	if writer, ok := value.Interface().(encoding.TextMarshaler); ok {
		text, _ := writer.MarshalText() // the value is stored this way too
		return keyset.Field{Text: string(text)}
	}
	add := func(key string, value reflect.Value) {
		if field := fieldOf(value); !field.Empty() {
			field.Key = key
			f.Fields = append(f.Fields, field)
		}
	}
	switch {
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			add(value.Index(i).Field(0).Field(0).String(), value.Index(i))
		}
	case value.Kind() == reflect.Struct:
		f.Fields = []keyset.Field{}
		for _, field := range reflect.VisibleFields(value.Type()) {
			if key, _, _ := strings.Cut(field.Tag.Get("data"), ","); key != "" {
				add(key, value.FieldByIndex(field.Index))
			}
		}
	case value.IsZero():
	case value.Kind() == reflect.Bool:
		f.Text = "yes"
	default:
		f.Text = fmt.Sprint(value.Interface())
	}
	return f
}
