package chronicle

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Virtue is one of the three kinds of Renown.
type Virtue uint8

// The virtues.
const (
	Glory Virtue = iota
	Honor
	Wisdom
)

// Virtues lists them in order.
var Virtues = [...]Virtue{Glory, Honor, Wisdom}

var virtueNames = []string{"glory", "honor", "wisdom"}

// key is the virtue as a line writes it.
func (v Virtue) key() string { return virtueNames[v] }

func (v Virtue) String() string { return words.Capital(v.key()) }

// FindVirtue reads a virtue's name, and reports whether it is one.
func FindVirtue(typed string) (v Virtue, found bool) {
	i := words.Index(virtueNames, typed)
	return Virtue(max(i, 0)), i >= 0
}

// Renown is a number for each virtue.
type Renown struct {
	Glory  int `json:"glory,omitempty" data:"glory" range:"-20..20"`
	Honor  int `json:"honor,omitempty" data:"honor" range:"-20..20"`
	Wisdom int `json:"wisdom,omitempty" data:"wisdom" range:"-20..20"`
}

// Of points to one of the numbers.
func (r *Renown) Of(v Virtue) *int { return [...]*int{&r.Glory, &r.Honor, &r.Wisdom}[v] }

// Total adds the three up.
func (r Renown) Total() int { return r.Glory + r.Honor + r.Wisdom }

// maxPermanent bounds the permanent points of one virtue.
const maxPermanent = 30

// AddRenown gives temporary Renown, or takes it away. Going under 0 breaks a permanent point, while there is one.
func (s *Standing) AddRenown(l *Ladder, v Virtue, amount int) {
	temporary, permanent := s.Of(v), s.Permanent.Of(v)
	*temporary += amount
	for *temporary < 0 && *permanent > 0 {
		*permanent--
		*temporary += l.Temporary
	}
	AddUpTo(temporary, 0)
}

// RenownKey makes a key written temporary/permanent. A lone number is the temporary.
func (s *Standing) RenownKey(l *Ladder, v Virtue) keyset.Key {
	temporary, permanent := s.Of(v), s.Permanent.Of(v)
	get := func() string {
		if *permanent == 0 {
			return strconv.Itoa(*temporary)
		}
		return renownUnits{}.Compose([]int{*temporary, *permanent})
	}
	return keyset.Key{
		Name: v.key(), Help: fmt.Sprintf("Temporary %s. The permanent can follow it, as in 3/1.", v),
		Takes: fmt.Sprintf("0 to %d", ruleset.MaxBalance), Compound: renownUnits{}, CountsUp: true, Lenient: v != Glory,
		High: ruleset.MaxBalance,
		Get:  get,
		Set:  func(op syntax.Op, value string, _ bool) error { return s.setRenown(l, v, op, value) },
		Is: func(want string) bool {
			return want == strconv.Itoa(*temporary) || want == renownUnits{}.Compose([]int{*temporary, *permanent})
		},
	}
}

func (s *Standing) setRenown(l *Ladder, v Virtue, op syntax.Op, value string) error {
	first, second, hasBoth := strings.Cut(value, "/")
	if op != syntax.Assign {
		first = value
	}
	n, err := words.Number(first, 0, ruleset.MaxBalance)
	if err != nil {
		return err
	}
	switch op {
	case syntax.Increase:
		s.AddRenown(l, v, n)
	case syntax.Decrease:
		if held := *s.Of(v) + *s.Permanent.Of(v)*l.Temporary; n > held {
			return words.Must(fmt.Sprintf("cannot lose %d, since it comes to only %d", n, held))
		}
		s.AddRenown(l, v, -n)
	case syntax.Assign:
		permanent := *s.Permanent.Of(v)
		if hasBoth {
			permanent, err = words.Number(second, 0, maxPermanent)
		}
		if err == nil {
			*s.Of(v), *s.Permanent.Of(v) = n, permanent
		}
	}
	return err
}

// renownUnits describes the two numbers, for a screen.
type renownUnits struct{}

func (renownUnits) Units() []syntax.Unit {
	return []syntax.Unit{
		{Name: "temporary", High: ruleset.MaxBalance, Required: true},
		{Name: "permanent", High: maxPermanent, Required: true},
	}
}

func (renownUnits) Compose(numbers []int) string { return fmt.Sprintf("%d/%d", numbers[0], numbers[1]) }
