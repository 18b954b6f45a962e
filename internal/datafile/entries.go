package datafile

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/rules/keyset"
)

// EntriesKey makes a key, for characters' files only, of rows that are written as [MergeAll] reads them.
// Admit completes or refuses a row before it is added.
func EntriesKey[T any, P Row[T]](name, help string, rows *[]T, admit func(*T) error) keyset.Key {
	add := func(entry keyset.Field) error {
		var read []T
		node := nodeOf(keyset.Field{Fields: []keyset.Field{entry}})
		if err := newMerger().merge(node, reflect.ValueOf(&read).Elem(), "", "the file"); err != nil {
			return errors.Unwrap(err) // These nodes have no lines, so the error's line is left out.
		}
		if err := admit(&read[0]); err != nil {
			return fmt.Errorf("%s: %w", entry.Key, err)
		}
		next := slices.Clone(*rows)
		if old := Get[T, P](next, P(&read[0]).named().Name); old != nil {
			*old = read[0]
			*rows = next
			return nil
		}
		if err := keyset.ListRoom(len(next)); err != nil {
			return err
		}
		next = append(next, read[0])
		*rows = next
		return nil
	}
	get := func() keyset.Field { return fieldOf(reflect.ValueOf(*rows)) }
	return keyset.Key{
		Name:  name,
		Help:  help,
		Get:   func() string { return keyset.OrNone(get().Flat()) },
		Parts: &keyset.Parts{Get: get, Add: add},
	}
}

// fieldOf writes what merge reads. It leaves out a no, a 0 and an empty list.
func fieldOf(value reflect.Value) (f keyset.Field) {
	if writer, ok := value.Interface().(encoding.TextMarshaler); ok {
		text, _ := writer.MarshalText() // It cannot fail, or the value could not have been stored.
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
			add(nameField(value.Index(i)).String(), value.Index(i))
		}
	case value.Kind() == reflect.Struct:
		f.Fields = []keyset.Field{}
		l := layoutOf(value.Type())
		for i, field := range l.fields {
			add(l.keys.names[i], value.FieldByIndex(field.Index))
		}
	case value.IsZero():
	case value.Kind() == reflect.Bool:
		f.Text = "yes"
	default:
		f.Text = fmt.Sprint(value.Interface())
	}
	return f
}
