package datafile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/words"
)

// A Place is where something was written. What embeds one can be checked once all files are read,
// and still be blamed by its line.
type Place struct {
	File string
	Line int
	Path string
}

type placeKeeper interface{ setPlace(Place) }

func (p *Place) setPlace(place Place) { *p = place }

func (m *merger) placeOf(node *yaml.Node, path string) Place { return Place{m.file, node.Line, path} }

// IsKnown reports whether a file gave it at all.
func (p Place) IsKnown() bool { return p.Line != 0 }

// IsBundled reports whether the place is in a file that comes with Snarl.
func (p Place) IsBundled() bool { return strings.HasPrefix(p.File, bundledFolder) }

// Blame says that an error is at this place, unless it is nil or has a closer place already.
func (p Place) Blame(err error) error {
	_, isPlaced := err.(*Error) //nolint:errorlint // Only the outermost counts.
	if isPlaced || err == nil || p.Line == 0 {
		return err
	}
	return &Error{p, err}
}

// An Error is a mistake in a file.
type Error struct {
	Place
	Err error
}

func (e *Error) Error() string {
	text := fmt.Sprintf("line %d: %s: %v", e.Line, e.Path, e.Err)
	if e.File != "" {
		return e.File + ": " + text
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// Cause words the mistake for someone who only taps, with the last key of its path for a label.
func (e *Error) Cause() string {
	key := e.Path[strings.LastIndex(e.Path, ".")+1:]
	return words.Cause(words.InKey(key, e.Err))
}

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

func (m *merger) pair(into reflect.Value, key, value *yaml.Node, path string) error {
	m.valuesLeft--
	text, err := textOf(value)
	if err != nil {
		return at(value, join(path, key.Value), err)
	}
	list := into.Addr().Interface().(*Pairs)
	pair := Pair{Place: m.placeOf(key, join(path, key.Value)), Key: key.Value, Value: text}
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
