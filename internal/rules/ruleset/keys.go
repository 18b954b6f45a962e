package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/dialects"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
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

// Options lists every option of a table.
func Options(g Game) keyset.Keys {
	c := g.Shared()
	timeout := keyset.Plain("prompt-timeout",
		"After this long in real time, a question takes its most harmless answer.",
		"off, or a time such as 12h",
		func() string {
			if c.PromptTimeout == 0 {
				return "off"
			}
			return c.PromptTimeout.String()
		},
		func(value string) error {
			c.PromptTimeout = 0
			if words.Means(value, "off") {
				return nil
			}
			return c.PromptTimeout.UnmarshalText([]byte(value))
		})
	timeout.Meanings = []display.Meaning{
		{Word: "off"},
		{Word: "5m", Label: "5 minutes"}, {Word: "1h", Label: "1 hour"}, {Word: "12h", Label: "12 hours"},
	}
	timeout.Kind, timeout.Choices = syntax.Text, display.Words(timeout.Meanings)
	approveXP := keyset.Toggle("approve-xp", "What a player buys with XP waits for the GM's approval.", &c.ApprovesXP)
	approveXP.Label = "Approve spending XP"
	return append(g.Options().Under("The game"),
		keyset.Choice("entered-dice", "Who may enter real dice and results.", &c.EnteredDice).For(rules.RuleDice),
		dialectKey(&c.DiceDialect).For(rules.RuleDice),
		keyset.Choice("player-modifiers",
			"Whether a player's own modifier or difficulty goes through, waits for the GM's leave, or is refused.",
			&c.PlayerModifiers).For(rules.RuleModifier),
		keyset.Either("open-odds", "Shows players the GM's odds, from which they may guess at others' sheets.",
			&c.OpenOdds, "off", "on").For(rules.RuleOdds),
		approveXP.For(rules.RuleApproval),
		timeout.For(rules.RuleAnswer)).Under("The players")
}

// A listedDialect gives a dialect the list of choices that a key needs.
type listedDialect struct{ *dice.Dialect }

func (listedDialect) Choices() []string { return dialects.Words }

func dialectKey(dialect *dice.Dialect) keyset.Key {
	key := keyset.Choice("dice-dialect",
		"Reads typed dice as another dice roller does, where rollers disagree.", listedDialect{dialect})
	for i, word := range key.Choices {
		key.Meanings = append(key.Meanings, display.Meaning{Word: word, Label: dialects.Titles[i]})
	}
	return key
}

// Links makes a key of a list of other characters. It stores their ids, so they can be renamed.
func Links(g Game, name, help string, ids *[]rules.ID) keyset.Key {
	get := func() string {
		names := make([]string, len(*ids))
		for i, id := range *ids {
			names[i] = nameOf(g, id)
		}
		return keyset.OrNone(strings.Join(names, ","))
	}
	return withTies(keyset.Plain(name, help, "names", get, func(list string) error {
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

func nameOf(g Game, id rules.ID) string {
	if c := g.Character(id); c != nil {
		return c.Who().Name
	}
	return "none"
}

func withTies(k keyset.Key, many bool) keyset.Key {
	k.Ties = true
	k.Kind, k.Many = syntax.Character, many
	return k
}

// Link is [Links] for one character, or none.
func Link(g Game, name, help string, id *rules.ID) keyset.Key {
	get := func() string { return nameOf(g, *id) }
	return withTies(keyset.Plain(name, help, "a name", get, func(typed string) error {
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
