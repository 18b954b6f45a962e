// Package damage counts health levels by type, as the Garou games do.
package damage

import (
	"fmt"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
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

// Worst returns the worst type of which there are any levels.
func (l Levels) Worst() Type {
	switch {
	case l.Aggravated > 0:
		return Aggravated
	case l.Lethal > 0:
		return Lethal
	}
	return Bashing
}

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

// Mark adds damage to a track of so many boxes, least lethal first, and reports
// whether any went past its end. On a full track, damage replaces bashing.
func (l *Levels) Mark(more Levels, boxes int) (pastTheEnd bool) {
	for _, t := range LeastFirst {
		for range *more.At(t) {
			switch {
			case l.Total() < boxes:
				*l.At(t)++
			case l.Bashing > 0:
				l.Bashing--
				*l.At(max(t, Lethal))++
			default:
				pastTheEnd = true
			}
		}
	}
	return pastTheEnd
}

// takeEach removes as much of each type as is asked and is there, and returns it.
func (l *Levels) takeEach(asked Levels) (taken Levels) {
	for _, t := range LeastFirst {
		taken = taken.Plus(l.Take(*asked.At(t), t))
	}
	return taken
}

// Keys lists the keys of a sheet that hold the levels.
func (l *Levels) Keys() (keys keyset.Keys) {
	for _, t := range LeastFirst {
		keys = append(keys, keyset.Number(t.String(), "Levels of "+t.String()+" damage.", l.At(t), 0, 200))
	}
	return keys
}

// Track draws so many boxes, with the worst damage first. Box describes the nth, from 1.
func (l Levels) Track(boxes int, box func(n int) display.Box) []display.Box {
	track := make([]display.Box, boxes)
	for i := range track {
		track[i] = box(i + 1)
		for _, t := range WorstFirst {
			if left := l.At(t); *left > 0 {
				*left--
				track[i].Damage = t.String()
				break
			}
		}
	}
	return track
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
