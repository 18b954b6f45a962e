package grammar

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// isOfSeveral reports whether a word for a parameter is a group or a list of names, or goes on with a list.
func (b *binder) isOfSeveral(p *Param, token syntax.Token) bool {
	return p.Several && (strings.Contains(token.Value, ",") || b.isGiven(p) || b.membersOf(p, token.Value) != nil)
}

// bindSeveral reads names with commas between them. It goes on in the next token if this one ends in a comma.
// One who is named twice counts once.
func (b *binder) bindSeveral(p *Param, token syntax.Token) error {
	if !strings.HasSuffix(token.Value, ",") {
		b.placed = b.placed[1:]
	}
	for _, typed := range b.spellOutGroups(p, words.Split(token.Value)) {
		if words.Index(p.Choices, typed) >= 0 {
			return fmt.Errorf("%s cannot be in a list of characters", words.Quote(typed))
		}
		c, err := b.scope.Character(typed)
		if err != nil {
			return err
		}
		if slices.Contains(b.Actors, c) {
			continue
		}
		if b.Actor == nil {
			b.Actor = c
			b.Given = append(b.Given, Argument{Param: p})
			putCharacter(b.field(p), c)
		}
		b.Actors = append(b.Actors, c)
		given := &b.Given[slices.IndexFunc(b.Given, func(a Argument) bool { return a.Param == p })]
		given.Words = append(given.Words, typed)
	}
	return nil
}

// ForEachActor makes a copy of a verb's arguments for each of the line's [Bound.Actors].
func ForEachActor[A any](v *Verb, args *A, bound Bound) []A {
	copies := make([]A, len(bound.Actors))
	for i, c := range bound.Actors {
		copies[i] = *args
		putCharacter(reflect.ValueOf(&copies[i]).Elem().FieldByIndex(v.Actor().field.Index), c)
	}
	return copies
}
