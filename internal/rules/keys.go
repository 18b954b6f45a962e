package rules

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// SheetKeys lists the keys of a character that a line can use.
func SheetKeys(g Game, c Character) Keys {
	return slices.DeleteFunc(AllKeys(g, c), func(k Key) bool { return k.Parts != nil && k.Set == nil })
}

// AllKeys lists every key of a character: those of every system, then the game's own.
func AllKeys(g Game, c Character) Keys {
	p := c.Who()
	rolls := Either("rolls", "With physical, each of the character's rolls is asked for.", &p.RealDice, "engine", "physical")
	notes := Words("notes", "Anything else.", &p.Notes)
	rolls.Own, notes.Own = true, true
	return append(Keys{
		Plain("name", "Renames the character.", "a name", func() string { return p.Name }, func(name string) error { return Rename(g, c, name) }),
		Words("side", "Groups allies.", &p.Side),
		Switch("hidden", "Keeps the character from the players.", &p.Hidden),
		List("player", "The players who may act for the character.", &p.Players, func(name string) (string, error) { return name, CheckName(name) }),
		rolls, tacticsKey(g, c), notes,
	}, g.Keys(c)...)
}

// Rename gives c a name, if it can be typed and nobody else has it.
func Rename(g Game, c Character, name string) error {
	name = strings.Join(strings.Fields(name), " ")
	if err := CheckName(name); err != nil {
		return err
	}
	if slices.ContainsFunc(g.Cast(), func(other Character) bool { return other != c && words.Same(other.Who().Name, name) }) {
		return fmt.Errorf("there is already a character called %s", name)
	}
	c.Who().Name = name
	return nil
}

// TableKeys lists every key of the table itself.
func TableKeys(g Game) Keys {
	c := g.Shared()
	return append(Keys{
		ShownNumber("day", "The day of the game clock, from 1.", func() int { return c.Clock.Day() }),
		Shown("time", "The time of day. A new table starts at 20:00.", func() string { return c.Clock.Time() }),
		ShownNumber("scene", "The scene's number, from 1.", func() int { return c.Scene }),
		ShownNumber("characters", "How many characters there are.", func() int { return len(g.Cast()) }),
		ShownNumber("fights", "How many fights are on.", func() int { return len(g.Fights()) }),
	}, g.TableKeys()...)
}

// Options lists every option of a table.
func Options(g Game) Keys {
	c := g.Shared()
	timeout := Plain("prompt-timeout", "After this long in real time, a question takes its default.", "off, or a time such as 12h",
		func() string {
			if c.PromptTimeout == 0 {
				return "off"
			}
			return c.PromptTimeout.String()
		},
		func(value string) error {
			if c.PromptTimeout = 0; words.Means(value, "off") {
				return nil
			}
			return c.PromptTimeout.UnmarshalText([]byte(value))
		})
	return append(g.Options(),
		Choice("entered-dice", "Who may enter real dice and results.", &c.EnteredDice).For(RuleDice),
		timeout.For(RuleAnswer))
}

// Links makes a key of a list of other characters, which holds whatever they are called later.
func Links(g Game, name, help string, ids *[]ID) Key {
	get := func() string {
		names := make([]string, len(*ids))
		for i, id := range *ids {
			names[i] = NameOf(g.Cast(), id)
		}
		return OrNone(strings.Join(names, ","))
	}
	return tie(Plain(name, help, "names", get, func(list string) error {
		var named []ID
		for _, typed := range words.Split(list) {
			c, err := ByName(g.Cast(), typed)
			if err != nil {
				return err
			}
			named = append(named, c.Who().ID)
		}
		*ids = named
		return nil
	}))
}

func tie(k Key) Key {
	k.Ties = true
	return k
}

// Link is [Links] for one character, or none.
func Link(g Game, name, help string, id *ID) Key {
	return tie(Plain(name, help, "a name", func() string { return NameOf(g.Cast(), *id) }, func(typed string) error {
		if *id = 0; words.Same(typed, "none") {
			return nil
		}
		c, err := ByName(g.Cast(), typed)
		if err == nil {
			*id = c.Who().ID
		}
		return err
	}))
}
