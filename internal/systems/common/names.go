package common

import (
	"fmt"
	"strconv"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A roster finds characters by their folded names. With it, naming many newcomers reads the cast only once.
type roster map[string]rules.Character

// rosterOf lists the characters whose names begin with start.
func rosterOf(g Game, start string) roster {
	names := roster{}
	folded := words.Fold(words.Tidy(start))
	for _, c := range g.Cast() {
		if begins, _ := words.Begins(c.Who().Name, folded); begins {
			names[words.Fold(c.Who().Name)] = c
		}
	}
	return names
}

// find returns the character who has a name, or nil.
func (r roster) find(name string) rules.Character { return r[words.Fold(name)] }

// giveName names a new character, if the name can be typed and nobody else has it.
func (r roster) giveName(c rules.Character, name string) error {
	name = words.Tidy(name)
	if err := rules.CheckName(name); err != nil {
		return err
	}
	if r.find(name) != nil {
		return fmt.Errorf("there is already a character called %s", name)
	}
	c.Who().Name = name
	r[words.Fold(name)] = c
	return nil
}

// crowdNames numbers a crowd, and skips the numbers that are taken. A count of 0 gives the name alone.
func (r roster) crowdNames(name string, count int) []string {
	if count == 0 {
		return []string{name}
	}
	var names []string
	for n := 1; len(names) < count; n++ {
		if numbered := name + strconv.Itoa(n); r.find(numbered) == nil {
			names = append(names, numbered)
		}
	}
	return names
}
