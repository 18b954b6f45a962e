// Package damage counts health levels by type, as the Garou games do.
package damage

import (
	"fmt"
	"regexp"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Type is a kind of damage, from least lethal to worst.
type Type uint8

// The types of damage.
const (
	Bashing Type = iota
	Lethal
	Aggravated
)

// The types in either order.
var (
	LeastFirst = [...]Type{Bashing, Lethal, Aggravated}
	WorstFirst = [...]Type{Aggravated, Lethal, Bashing}
)

var types = words.NewEnum[Type]("type of damage", "bashing", "lethal", "aggravated")

func (t Type) String() string                   { return types.Name(t) }
func (t Type) MarshalText() ([]byte, error)     { return types.Text(t) }
func (t *Type) UnmarshalText(text []byte) error { return types.Parse(t, text) }
func (Type) Choices() []string                  { return types.Names() }

// Levels is an amount of damage.
type Levels struct {
	Bashing    int `json:"bashing,omitempty"`
	Lethal     int `json:"lethal,omitempty"`
	Aggravated int `json:"aggravated,omitempty"`
}

// Of returns n levels of one type.
func Of(t Type, n int) (l Levels) {
	*l.At(t) = n
	return l
}

// At points to the levels of one type.
func (l *Levels) At(t Type) *int {
	switch t {
	case Bashing:
		return &l.Bashing
	case Lethal:
		return &l.Lethal
	}
	return &l.Aggravated
}

// Total counts the levels of all types.
func (l Levels) Total() int { return l.Bashing + l.Lethal + l.Aggravated }

// Plus adds two amounts.
func (l Levels) Plus(more Levels) Levels {
	return Levels{l.Bashing + more.Bashing, l.Lethal + more.Lethal, l.Aggravated + more.Aggravated}
}

// Take removes up to n levels, going through the types in the order given, and returns them.
func (l *Levels) Take(n int, order ...Type) (taken Levels) {
	for _, t := range order {
		some := min(n, *l.At(t))
		*l.At(t) -= some
		*taken.At(t) += some
		n -= some
	}
	return taken
}

// Marks lists the levels as a track shows them, worst first.
func (l Levels) Marks() []Type {
	var marks []Type
	for _, t := range WorstFirst {
		for range *l.At(t) {
			marks = append(marks, t)
		}
	}
	return marks
}

func (l Levels) String() string {
	var parts []string
	for _, t := range WorstFirst {
		if n := *l.At(t); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, t))
		}
	}
	if parts == nil {
		return "no damage"
	}
	return words.And(parts)
}

// Written is damage as a line gives it: 3L+1A, or 2 bashing.
type Written struct{ Levels }

var part = regexp.MustCompile(`^[\s+,]*(\d+)\s*([a-z]+)`)

// UnmarshalText reads damage, of up to 100 levels a type.
func (w *Written) UnmarshalText(text []byte) error {
	*w = Written{}
	for rest := strings.ToLower(strings.TrimSpace(string(text))); ; {
		found, t := part.FindStringSubmatch(rest), -1
		if found != nil {
			t = max(words.Index(types.Names(), found[2]), words.Index([]string{"b", "l", "a"}, found[2]))
		}
		if t < 0 {
			return fmt.Errorf("%s is not damage such as 2B, 3L or 3L+1A", words.Quote(string(text)))
		}
		n, err := words.Number(found[1], 0, 100-*w.At(Type(t)))
		if err != nil {
			return fmt.Errorf("the levels of damage %w", err)
		}
		*w.At(Type(t)) += n
		if rest = rest[len(found[0]):]; rest == "" {
			return nil
		}
	}
}
