package ruleset

import (
	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/dialects"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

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
	timeout.Label = "Time to answer"
	timeout.Kind, timeout.Choices = syntax.Text, display.Words(timeout.Meanings)
	approveXP := keyset.Toggle("approve-xp", "What a player buys with XP waits for the GM's approval.", &c.ApprovesXP)
	approveXP.Label = "Approve spending XP"
	entered := keyset.Choice("entered-dice", "Who may enter real dice and results.", &c.EnteredDice)
	entered.Meanings = []display.Meaning{{Word: "on"}, {Word: "gm-only", Label: "GM only"}, {Word: "off"}}
	return append(g.Options().Under("The game"),
		entered.For(rules.RuleDice),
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

// EnteredDice says who may enter real dice.
type EnteredDice uint8

// Who may enter real dice.
const (
	EnteredByAnyone EnteredDice = iota
	EnteredByGM
	EnteredByNobody
)

var enteredDice = words.NewEnum[EnteredDice]("value", "on", "gm-only", "off")

func (e EnteredDice) String() string                   { return enteredDice.Name(e) }
func (e EnteredDice) MarshalText() ([]byte, error)     { return enteredDice.Text(e) }
func (e *EnteredDice) UnmarshalText(text []byte) error { return enteredDice.Parse(e, text) }
func (EnteredDice) Choices() []string                  { return enteredDice.Names() }

// Allows reports whether a seat may enter dice.
func (e EnteredDice) Allows(s rules.Seat) bool {
	return e == EnteredByAnyone || e == EnteredByGM && s.GM
}
