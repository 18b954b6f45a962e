package keyset

import (
	"encoding"
	"errors"
	"fmt"
	"slices"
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

var errNotRelative = errors.New("only numbers and lists take += and -=")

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
	key.Set = func(op syntax.Op, value string, _ bool) error {
		n, err := adjusted(get(), op, value, low, high)
		if err == nil {
			set(n)
		}
		return err
	}
	return key
}

func adjusted(now int, op syntax.Op, value string, low, high int) (int, error) {
	if op == syntax.Assign {
		return words.Number(value, low, high)
	}
	n, err := words.Number(value, 0, high-low)
	if op == syntax.Decrease {
		n = -n
	}
	if err == nil && (now+n < low || now+n > high) {
		err = fmt.Errorf("that would make %d, and it must be from %d to %d", now+n, low, high)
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
		return err
	})
	key.Choices = choices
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
	return Plain(name, help, takes, func() string { return value.String() }, func(typed string) error { return value.UnmarshalText([]byte(typed)) })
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
		if *text = strings.TrimSpace(value); words.Same(value, "none") {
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

const maxList = 200

// ListRoom refuses to add to a sheet's list of this length, if it is full.
func ListRoom(length int) error {
	if length == maxList {
		return fmt.Errorf("a list holds at most %d items", maxList)
	}
	return nil
}

// List makes a key of a list, which += adds to and -= takes from. It compares
// equal to its length, too. Check may respell or refuse an item, and may be nil.
// The list is replaced and never changed in place, so copies of a game can share it.
func List(name, help string, list *[]string, check func(string) (string, error)) Key {
	set := func(op syntax.Op, value string, _ bool) error {
		var items []string
		if op != syntax.Assign {
			items = slices.Clone(*list)
		}
		for _, item := range words.Split(value) {
			var err error
			if items, err = editList(items, op, item, check); err != nil {
				return err
			}
		}
		*list = items
		return nil
	}
	parts := &Parts{
		Clear: func() { *list = nil },
		Add: func(item Field) error {
			items, err := editList(slices.Clip(*list), syntax.Increase, item.Flat(), check)
			if err == nil {
				*list = items
			}
			return err
		},
		Get: func() Field {
			items := []Field{}
			for _, item := range *list {
				items = append(items, Field{Text: item})
			}
			return Field{Items: items}
		},
	}
	return Key{
		Name: name, Help: help, Takes: "a list", Set: set, Parts: parts,
		Get: func() string { return OrNone(strings.Join(*list, ",")) },
		Is:  func(want string) bool { return want == strconv.Itoa(len(*list)) },
	}
}

func editList(items []string, op syntax.Op, item string, check func(string) (string, error)) ([]string, error) {
	if op == syntax.Decrease {
		i, err := words.Find("item", items, item)
		if err != nil {
			return nil, err
		}
		return slices.Delete(items, i, i+1), nil
	}
	err := ListRoom(len(items))
	if err != nil {
		return nil, err
	}
	if check != nil {
		item, err = check(item)
	}
	return append(items, item), err
}
