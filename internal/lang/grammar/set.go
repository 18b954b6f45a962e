package grammar

import (
	"errors"
	"reflect"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file writes the words of a line into the fields of an argument struct.

func (b *binder) set(p *Param, values ...string) error {
	if len(values) == 0 {
		return nil
	}
	if p.Characters && p.Many {
		values = b.spellOutGroups(p, values)
	}
	b.Given = append(b.Given, Argument{p, values})
	field := b.field(p)
	for _, value := range values {
		target := field
		if field.Kind() == reflect.Slice {
			field.Set(reflect.Append(field, reflect.Zero(field.Type().Elem())))
			target = field.Index(field.Len() - 1)
		}
		if err := b.setOne(p, target, value); err != nil {
			return p.Blame(err)
		}
	}
	return nil
}

func (b *binder) setOne(p *Param, field reflect.Value, value string) error {
	switch {
	case p.Characters:
		return b.setCharacter(p, field, value)
	case field.Type() == fileType:
		if b.scope.File == nil {
			return errors.New("files cannot be read from here")
		}
		text, err := b.scope.File(value)
		field.Set(reflect.ValueOf(rules.File{Name: value, Text: text}))
		return err
	}
	err := words.SetField(field, p.field.Tag, value)
	if words.IsPredicate(err) {
		return words.Frame(p.Name+" ", err, "")
	}
	return err
}

func (b *binder) setCharacter(p *Param, field reflect.Value, typed string) error {
	if i := words.Index(p.Choices, typed); i >= 0 {
		field.Set(reflect.ValueOf(Subject{Word: p.Choices[i]}))
		return nil
	}
	c, err := b.scope.Character(typed)
	if err != nil {
		return b.explainGroup(p, typed, err)
	}
	if b.Actor == nil && p.Name == b.verb.Params[0].Name {
		b.Actor = c
		b.Actors = []rules.Character{c}
	}
	putCharacter(field, c)
	return nil
}

func putCharacter(field reflect.Value, c rules.Character) {
	if field.Type() == subjectType {
		field.Set(reflect.ValueOf(Subject{Character: c}))
	} else {
		field.Set(reflect.ValueOf(c))
	}
}
