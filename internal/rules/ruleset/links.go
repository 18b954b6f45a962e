package ruleset

import (
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Links makes a key of a list of other characters. It stores their ids, so they can be renamed.
func Links(g Game, name, help string, ids *[]rules.ID) keyset.Key {
	get := func() string {
		names := make([]string, len(*ids))
		for i, id := range *ids {
			names[i] = nameOf(g, id)
		}
		return keyset.OrNone(strings.Join(names, ","))
	}
	return asLink(keyset.Plain(name, help, "names", get, func(list string) error {
		var named []rules.ID
		for _, typed := range words.Split(list) {
			c, err := rules.ByName(g.Cast(), typed)
			if err != nil {
				return err
			}
			named = append(named, c.Who().ID)
		}
		*ids = named
		return nil
	}), true)
}

// Link is [Links] for one character, or none.
func Link(g Game, name, help string, id *rules.ID) keyset.Key {
	get := func() string { return nameOf(g, *id) }
	return asLink(keyset.Plain(name, help, "a name", get, func(typed string) error {
		*id = 0
		if words.Same(typed, "none") {
			return nil
		}
		c, err := rules.ByName(g.Cast(), typed)
		if err == nil {
			*id = c.Who().ID
		}
		return err
	}), false)
}

func nameOf(g Game, id rules.ID) string {
	if c := g.Character(id); c != nil {
		return c.Who().Name
	}
	return "none"
}

func asLink(k keyset.Key, many bool) keyset.Key {
	k.Ties = true
	k.Kind, k.Many = syntax.Character, many
	return k
}
