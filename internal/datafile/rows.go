package datafile

import (
	"reflect"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Named is embedded first in each row of a table that a file writes as a mapping of names.
type Named struct {
	Name string `json:"name"`
}

func (n *Named) named() *Named { return n }

func (n *Named) String() string { return n.Name }

// A Row is a pointer to a struct that embeds [Named].
type Row[T any] interface {
	*T
	named() *Named
}

// Rows makes empty rows with the given names.
func Rows[T any, P Row[T]](names []string) []T {
	rows := make([]T, len(names))
	for i, name := range names {
		P(&rows[i]).named().Name = name
	}
	return rows
}

// Names lists the rows' names.
func Names[T any, P Row[T]](rows []T) []string {
	names := make([]string, len(rows))
	for i := range rows {
		names[i] = P(&rows[i]).named().Name
	}
	return names
}

// Get returns the row with exactly this name, or nil.
func Get[T any, P Row[T]](rows []T, name string) *T {
	for i := range rows {
		if P(&rows[i]).named().Name == name {
			return &rows[i]
		}
	}
	return nil
}

// Find returns the row that someone typed the name of. What is the kind of row, for the error.
func Find[T any, P Row[T]](what string, rows []T, typed string) (*T, error) {
	if row := Get[T, P](rows, typed); row != nil {
		return row, nil
	}
	i, err := words.Find(what, Names[T, P](rows), typed)
	if err != nil {
		return nil, err
	}
	return &rows[i], nil
}

// ListKey makes a key of a list of rows' names. What is the kind of row, for errors.
func ListKey[T any, P Row[T]](name, help string, list *[]string, what string, rows []T) keyset.Key {
	key := keyset.List(name, help, list, func(typed string) (string, error) {
		row, err := Find[T, P](what, rows, typed)
		if err != nil {
			return "", err
		}
		return P(row).named().Name, nil
	})
	key.Choices = Names[T, P](rows)
	return key
}

func isRow(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Field(0).Type == reflect.TypeFor[Named]()
}

// nameField returns the Name of the [Named] that a row embeds.
func nameField(row reflect.Value) reflect.Value { return row.Field(0).Field(0) }
