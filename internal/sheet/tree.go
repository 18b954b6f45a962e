package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// JSON, YAML and XML are all read into a tree of fields, within these limits.
const (
	maxDepth  = 32
	maxValues = 150_000
	// maxYAML is lower than MaxSize, since the library reads a whole document before anything can count it.
	maxYAML = 1 << 20
)

var errTooManyValues = errors.New("the file has more than 150,000 values")

// A budget counts the values and text of one file, with its aliases followed.
type budget struct{ values, text int }

func (b *budget) spend(place string, depth int, text string) error {
	b.values++
	b.text += len(text)
	switch {
	case depth > maxDepth:
		return fmt.Errorf("%s: the file is nested more than %d deep", place, maxDepth)
	case b.values > maxValues || b.text > 2*MaxSize:
		return fmt.Errorf("%s: the file comes to more than 150,000 values or 16 MiB", place)
	}
	return nil
}

func linePlace(n int) string { return "line " + strconv.Itoa(n) }

// at follows keys down from a field. What is not there is empty.
func at(f keyset.Field, path ...string) keyset.Field {
	for _, key := range path {
		i := slices.IndexFunc(f.Fields, func(field keyset.Field) bool { return words.Same(field.Key, key) })
		if i < 0 {
			return keyset.Field{}
		}
		f = f.Fields[i]
	}
	return f
}

var zeroDecimals = regexp.MustCompile(`^(\d+)([.,]0+|(\.0+)?[eE]\+00)$`)

// withoutZeroDecimals reads 3.0 as 3.
func withoutZeroDecimals(number string) string { return zeroDecimals.ReplaceAllString(number, "$1") }
