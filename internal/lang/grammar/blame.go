package grammar

import (
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// Blame says that an error is about this parameter. It passes nil on.
func (p *Param) Blame(err error) error { return words.InField(p.Key, p.Label, err) }

// Check says what is wrong with a word for this parameter, as far as that can be told without a table.
func (p *Param) Check(word string) error {
	each := p.itemType()
	if p.Characters || p.Kind == Pairs || each == fileType {
		return nil
	}
	return p.Blame(words.SetField(reflect.New(each).Elem(), p.field.Tag, word))
}

// Blame finds which argument a rule's error is about, if it is about a word that only one of them holds.
func (b Bound) Blame(err error) error {
	word := words.WordAtFault(err)
	if word == "" {
		return err
	}
	var holder *Param
	for _, given := range b.Given {
		switch {
		case !slices.ContainsFunc(given.Words, func(text string) bool { return holdsWord(text, word) }):
		case holder != nil && holder.Key != given.Param.Key:
			return err
		default:
			holder = given.Param
		}
	}
	if holder == nil {
		return err
	}
	return holder.Blame(err)
}

// holdsWord reports whether text is a word, or has it as a part, as in dexterity+brawl or water:10.
func holdsWord(text, word string) bool {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == '+' || r == ':' })
	return text == word || slices.Contains(parts, word)
}
