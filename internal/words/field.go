package words

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// SetField reads typed into a struct's field, for command arguments and data
// files alike. It takes text, yes or no, a number within the field's
// `range:"LOW..HIGH"` tag, a type that reads itself, or a pointer to any of those.
func SetField(field reflect.Value, tag reflect.StructTag, typed string) error {
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	if reader, ok := field.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return reader.UnmarshalText([]byte(typed))
	}
	switch field.Kind() {
	case reflect.String:
		field.SetString(typed)
		return nil
	case reflect.Bool:
		yes, err := YesNo(typed)
		field.SetBool(yes)
		return err
	case reflect.Int:
		low, high := Range(tag)
		n, err := Number(typed, low, high)
		field.SetInt(int64(n))
		return err
	}
	panic(fmt.Sprintf("words: cannot read a %s", field.Type()))
}

// Range returns the bounds in a field's `range:"LOW..HIGH"` tag, which every number must have.
func Range(tag reflect.StructTag) (low, high int) {
	from, to, _ := strings.Cut(tag.Get("range"), "..")
	low, errLow := strconv.Atoi(from)
	high, errHigh := strconv.Atoi(to)
	if errLow != nil || errHigh != nil {
		panic(fmt.Sprintf("words: no range in the tag %q", tag))
	}
	return low, high
}
