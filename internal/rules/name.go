package rules

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// ByName finds a character by its name, or by a start that fits only one.
func ByName(cast []Character, typed string) (Character, error) { return GM.Find(cast, typed) }

// Find is [ByName] among the characters that the seat can see.
func (s Seat) Find(cast []Character, typed string) (Character, error) {
	want := words.Fold(typed)
	var fitting []string
	var found Character
	for _, c := range cast {
		name := c.Who().Name
		starts, whole := words.Begins(name, want)
		switch {
		case !starts || !s.Sees(c):
		case whole:
			return c, nil
		case want != "":
			found = c
			fitting = append(fitting, name)
		}
	}
	switch {
	case len(fitting) == 1:
		return found, nil
	case len(fitting) > 1:
		return nil, fmt.Errorf("%s could be %s", words.Quote(typed), words.Or(fitting))
	}
	var names []string
	for _, c := range cast {
		if s.Sees(c) {
			names = append(names, syntax.Typed(c.Who().Name))
		}
	}
	return nil, words.Unknown("character", names, typed)
}

const maxName = 60

// reservedNames mean something else where a name may stand.
var reservedNames = []string{"table", "last", "gm", "none", "force", "secret"}

// CheckName says why a name could not be typed back, if it could not.
func CheckName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case !unicode.IsLetter(first) || syntax.LooksLikeDice(name):
		return fmt.Errorf("a name must start with a letter and not read as dice, unlike %s", words.Quote(name))
	case utf8.RuneCountInString(name) > maxName:
		return fmt.Errorf("a name can be at most %d letters long", maxName)
	case strings.ContainsAny(name, syntax.DoubleQuotes+",=\t") || strings.ContainsFunc(name, words.Unprintable):
		return errors.New("a name cannot hold a comma, an equals sign, a control character or double quotes")
	case words.Index(reservedNames, name) >= 0:
		return words.Mistake(words.Quote(name)+" is a word of the command language, so it cannot be a name",
			words.Quote(name)+" has a meaning of its own in Snarl, so it cannot be a name")
	}
	return nil
}
