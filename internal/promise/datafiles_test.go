package promise

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// listDataFile lists the keys of a game's data files, and the entries that its base file names.
// It reads the tags of the game's field named data, as the loader does.
func listDataFile(t *testing.T, all facts, subject string, game any) {
	t.Helper()
	data := reflect.Indirect(reflect.Indirect(reflect.ValueOf(game)).FieldByName("data"))
	if !data.IsValid() {
		t.Errorf("%s: %T has no field named data; teach listDataFile where its data is now", subject, game)
		return
	}
	listDataValue(all, subject, data.Type(), "", nil)
	for _, field := range reflect.VisibleFields(data.Type()) {
		if dataKey(field) == "" || !isNamedEntries(field.Type) {
			continue
		}
		entries := data.FieldByIndex(field.Index)
		for i := range entries.Len() {
			all.addf("%s.%s has the entry %s", subject, dataKey(field), entries.Index(i).FieldByName("Name"))
		}
	}
}

// listDataValue does not enter the structs that it is already within.
func listDataValue(all facts, at string, typ reflect.Type, tag reflect.StructTag, within []reflect.Type) {
	if typ.Kind() == reflect.Pointer {
		typ = typ.Elem()
	}
	all.addf("%s", at)
	value := reflect.New(typ).Interface()
	if enum, ok := value.(interface{ Choices() []string }); ok {
		all.addChoices(at, enum.Choices())
	}
	_, readsItself := value.(encoding.TextUnmarshaler)
	switch {
	case readsItself:
	case isNamedEntries(typ):
		if !strings.HasSuffix(tag.Get("data"), ",fixed") {
			all.addf("%s takes new entries", at)
		}
		listDataValue(all, at+".*", typ.Elem(), tag, within)
	case typ.Kind() == reflect.Slice:
		listDataValue(all, at+"[]", typ.Elem(), tag, within)
	case typ.Kind() == reflect.Struct && !slices.Contains(within, typ):
		for _, field := range reflect.VisibleFields(typ) {
			if key := dataKey(field); key != "" {
				listDataValue(all, at+"."+key, field.Type, field.Tag, append(slices.Clip(within), typ))
			}
		}
	case typ.Kind() == reflect.Int:
		low, high, _ := strings.Cut(tag.Get("range"), "..")
		all.addRange(at, low, high)
	case typ.Kind() == reflect.Bool:
		all.addChoices(at, []string{"yes", "no"})
	}
}

func dataKey(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("data"), ",")
	return key
}

// isNamedEntries reports whether a file writes the type as a mapping from names to entries.
func isNamedEntries(typ reflect.Type) bool {
	if typ.Kind() != reflect.Slice || typ.Elem().Kind() != reflect.Struct {
		return false
	}
	field, found := typ.Elem().FieldByName("Named")
	return found && field.Anonymous
}
