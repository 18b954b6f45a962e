package ruleset

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// SheetKeys lists the keys of a character that a line can use.
func SheetKeys(g Game, c rules.Character) keyset.Keys {
	return slices.DeleteFunc(AllKeys(g, c), func(k keyset.Key) bool { return k.Parts != nil && k.Set == nil })
}

// AllKeys lists every key of a character: those of every system, then the game's own.
func AllKeys(g Game, c rules.Character) keyset.Keys {
	p := c.Who()
	name := keyset.Plain("name", "Renames the character.", "a name",
		func() string { return p.Name },
		func(name string) error { return Rename(g, c, name) })
	player := keyset.List("player", "The players who may act for the character.", &p.Players,
		func(name string) (string, error) { return name, rules.CheckName(name) })
	rolls := keyset.Either("rolls", "With physical, each of the character's rolls is asked for.",
		&p.RealDice, "engine", "physical").ForPlayers()
	return slices.Concat(keyset.Keys{
		name,
		keyset.Words("side", "Groups allies.", &p.Side),
		keyset.Switch("hidden", "Keeps the character from the players.", &p.Hidden),
		player, rolls, tacticsKey(g, c), notesKey(p),
	}, g.Keys(c), keyset.Keys{ledgerKey(p)})
}

func notesKey(p *rules.Persona) keyset.Key {
	return keyset.Words("notes", "Anything else.", &p.Notes).ForPlayers()
}

// Rename gives c a name, if it can be typed and nobody else has it.
func Rename(g Game, c rules.Character, name string) error {
	name = words.Tidy(name)
	if err := rules.CheckName(name); err != nil {
		return err
	}
	isNamesake := func(other rules.Character) bool { return other != c && words.Same(other.Who().Name, name) }
	if slices.ContainsFunc(g.Cast(), isNamesake) {
		return fmt.Errorf("there is already a character called %s", name)
	}
	c.Who().Name = name
	return nil
}

// TableKeys lists every key of the table itself.
func TableKeys(g Game) keyset.Keys {
	c := g.Shared()
	return append(keyset.Keys{
		keyset.ShownNumber("day", "The day of the game clock, from 1.", func() int { return c.Clock.Day() }),
		keyset.Shown("time", "The time of day. A new table starts at 20:00.", func() string { return c.Clock.Time() }),
		keyset.ShownNumber("scene", "The scene's number, from 1.", func() int { return c.Scene }),
		keyset.ShownNumber("session", "The session's number, from 1.", c.Session),
		keyset.ShownNumber("requests", "How many drafts and requests there are.",
			func() int { return len(c.Requests) }),
		keyset.ShownNumber("characters", "How many characters there are.", func() int { return len(g.Cast()) }),
		keyset.ShownNumber("fights", "How many fights are on.", func() int { return len(g.Fights()) }),
	}, g.TableKeys()...)
}
