package keyset

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// Shown makes a key that is worked out and cannot be set.
func Shown(name, help string, get func() string) Key {
	return Key{Name: name, Help: help, Get: get}
}

// ShownNumber is [Shown] for a number.
func ShownNumber(name, help string, get func() int) Key {
	return Shown(name, help, func() string { return strconv.Itoa(get()) })
}

// ShownSwitch is [Shown] for yes or no.
func ShownSwitch(name, help string, get func() bool) Key {
	return Shown(name, help, func() string { return YesOrNo(get()) })
}

var errNotRelative = words.Predicate(errors.New("only numbers and lists take += and -="),
	"can only be replaced, not added to or taken from")

// Plain makes a key that takes only "=".
func Plain(name, help, takes string, get func() string, set func(string) error) Key {
	return Key{Name: name, Help: help, Takes: takes, Get: get, Set: func(op syntax.Op, value string, _ bool) error {
		if op != syntax.Assign {
			return errNotRelative
		}
		return set(value)
	}}
}

// Number makes a key of a whole number.
func Number(name, help string, n *int, low, high int) Key {
	return NumberFunc(name, help, low, high, func() int { return *n }, func(v int) { *n = v })
}

// NumberFunc is [Number] for one that is not a plain field.
func NumberFunc(name, help string, low, high int, get func() int, set func(int)) Key {
	key := ShownNumber(name, help, get)
	key.Takes = fmt.Sprintf("%d to %d", low, high)
	key.Kind = syntax.Number
	key.Low, key.High = low, high
	key.Set = func(op syntax.Op, value string, _ bool) error {
		n, err := applyOp(get(), op, value, low, high)
		if err == nil {
			set(n)
		}
		return err
	}
	return key
}

func applyOp(now int, op syntax.Op, value string, low, high int) (int, error) {
	if op == syntax.Assign {
		return words.Number(value, low, high)
	}
	n, err := words.Number(value, 0, high-low)
	if op == syntax.Decrease {
		n = -n
	}
	if err == nil && (now+n < low || now+n > high) {
		err = fmt.Errorf("that would make %d, and it must be from %d to %d", now+n, low, high)
		err = words.Predicate(err, words.OutOfRange(now+n, low, high))
	}
	return now + n, err
}

// Switch makes a key that is yes or no.
func Switch(name, help string, on *bool) Key { return Either(name, help, on, "no", "yes") }

// Toggle is [Switch] for an option, which reads off or on.
func Toggle(name, help string, on *bool) Key { return Either(name, help, on, "off", "on") }

// Either makes a key with one word for false and one for true.
func Either(name, help string, on *bool, no, yes string) Key {
	choices := []string{no, yes}
	get := func() string {
		if *on {
			return choices[1]
		}
		return choices[0]
	}
	key := Plain(name, help, strings.Join(choices, ", "), get, func(value string) error {
		i, err := words.Find("value", choices, value)
		*on = i == 1
		if err != nil {
			return words.Predicate(err, fmt.Sprintf("must be %s, not %s", words.Or(choices), words.Quote(value)))
		}
		return nil
	})
	key.Choices = choices
	if words.Means("yes", yes) {
		key.Kind = syntax.Flag
	}
	return key
}

// YesOrNo words a fact for a key.
func YesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// A Value is a pointer to a type that reads and writes itself.
type Value interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// Parsed makes a key of such a type.
func Parsed(name, help, takes string, value Value) Key {
	get := func() string { return value.String() }
	key := Plain(name, help, takes, get, func(typed string) error { return value.UnmarshalText([]byte(typed)) })
	key.Compound, _ = value.(syntax.Compound)
	return key
}

// An Enum is a [Value] that is one of a few words.
type Enum interface {
	Value
	Choices() []string
}

// Choice makes a key of an enumerated type.
func Choice(name, help string, value Enum) Key {
	key := Parsed(name, help, strings.Join(value.Choices(), ", "), value)
	key.Choices = value.Choices()
	return key
}

// Words makes a key of free text, which "none" clears.
func Words(name, help string, text *string) Key {
	return Plain(name, help, "text", func() string { return OrNone(*text) }, func(value string) error {
		*text = strings.TrimSpace(value)
		if words.Same(value, "none") {
			*text = ""
		}
		return nil
	})
}

// OrNone words an empty value.
func OrNone(text string) string {
	if text == "" {
		return "none"
	}
	return text
}
