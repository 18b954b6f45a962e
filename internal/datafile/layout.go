package datafile

import (
	"reflect"
	"strings"
	"sync"

	"snarl.example/snarl/internal/rules/keyset"
)

// A layout is the fields of a struct that a file may give, in the same order as their keys.
type layout struct {
	keys   nameIndex
	fields []reflect.StructField
	// rest is the index of the field that takes any other key, if there is one.
	rest []int
}

// layouts holds the *layout of each reflect.Type seen so far. Working one out costs more than reading a row.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{}
	for _, field := range reflect.VisibleFields(t) {
		switch key, _, _ := strings.Cut(field.Tag.Get("data"), ","); key {
		case "":
		case "*":
			l.rest = field.Index
		default:
			l.keys.add(key)
			l.fields = append(l.fields, field)
		}
	}
	layouts.Store(t, l)
	return l
}

// Keys lists the keys that a file may give for a struct, with the help tag of each.
func Keys[T any]() (keys keyset.Keys) {
	l := layoutOf(reflect.TypeFor[T]())
	for i, field := range l.fields {
		keys = append(keys, keyset.Key{Name: l.keys.names[i], Help: field.Tag.Get("help")})
	}
	return keys
}
