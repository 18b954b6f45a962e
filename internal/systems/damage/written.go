package damage

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// Written is damage as a line gives it: 3L+1A, or 2 bashing.
type Written struct{ Levels }

// maxWritten is the most levels of one type that a line can give.
const maxWritten = 100

// Units lists the types of damage, for a screen to ask for the levels of each.
func (Written) Units() (units []syntax.Unit) {
	for _, t := range LeastFirst {
		units = append(units, syntax.Unit{Name: t.String(), High: maxWritten})
	}
	return units
}

// Numbers gives those of [Written.Units].
func (w Written) Numbers() (levels []int) {
	for _, t := range LeastFirst {
		levels = append(levels, *w.At(t))
	}
	return levels
}

// Compose writes the levels of each type as 3L+1A.
func (Written) Compose(levels []int) string {
	var parts []string
	for t, letter := range "BLA" {
		if levels[t] > 0 {
			parts = append(parts, fmt.Sprintf("%d%c", levels[t], letter))
		}
	}
	return cmp.Or(strings.Join(parts, "+"), "0B")
}

// writtenPart matches a number of levels and their type, such as "3l" or "+ 2 bashing".
var writtenPart = regexp.MustCompile(`^[\s+,]*(\d+)\s*([a-z]+)`)

// UnmarshalText reads damage.
func (w *Written) UnmarshalText(text []byte) error {
	*w = Written{}
	rest := strings.ToLower(strings.TrimSpace(string(text)))
	for {
		found := writtenPart.FindStringSubmatch(rest)
		t := -1
		if found != nil {
			t = max(words.Index(types.Names(), found[2]), words.Index([]string{"b", "l", "a"}, found[2]))
		}
		if t < 0 {
			return fmt.Errorf("%s is not damage such as 2B, 3L or 3L+1A", words.Quote(string(text)))
		}
		n, err := words.Number(found[1], 0, maxWritten-*w.At(Type(t)))
		if err != nil {
			return fmt.Errorf("the levels of damage %w", err)
		}
		*w.At(Type(t)) += n
		rest = rest[len(found[0]):]
		if rest == "" {
			return nil
		}
	}
}
