package grammar

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// membersOf lists the names that a word stands for. It is nil unless the word is a group's, and no character's.
func (b *binder) membersOf(p *Param, typed string) []string {
	if !p.Characters || b.scope.Group == nil || words.Index(p.Choices, typed) >= 0 {
		return nil
	}
	if _, err := b.scope.Character(typed); err == nil {
		return nil
	}
	return b.scope.Group(typed, p.Enlists || p.field.Tag.Get("able") != "")
}

// spellOutGroups puts each group's members in its place in a list of names. It repeats nobody who is named already.
func (b *binder) spellOutGroups(p *Param, typed []string) (names []string) {
	var named []rules.Character
	hasGroup := false
	for _, word := range typed {
		members := b.membersOf(p, word)
		hasGroup = hasGroup || members != nil
		if members == nil {
			members = []string{word}
		}
		names = append(names, members...)
	}
	if !hasGroup {
		return names
	}
	var distinct []string
	for _, name := range names {
		c, err := b.scope.Character(name)
		if err != nil || !slices.Contains(named, c) {
			named = append(named, c)
			distinct = append(distinct, name)
		}
	}
	return distinct
}

// explainGroup words the error for a name that is not found, if it is a group's where only one can be named.
func (b *binder) explainGroup(p *Param, typed string, err error) error {
	if members := b.membersOf(p, typed); members != nil {
		return fmt.Errorf("%s could be %s; name one", words.Quote(typed), words.Or(members))
	}
	return err
}
