// Package ruleset is what a whole game gives to those who drive it: its state, commands, keys and tactics.
package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/schema"
)

// A System is one game's rules.
type System struct {
	Name  string
	Title string
	// Extends names the system that this is a variant of, if it is one.
	Extends  string
	Rules    rules.Book
	Commands []*Command
	Prompts  []*rules.Prompt
	// Announced lists the rules whose notes for a character are also sent to its players, who would wait for them.
	Announced rules.Book
	// Situational lists the verbs whose difficulty depends on the situation. A rule fixes that of the rest.
	Situational []string
	// PowerKeys are those that a power has in a data file, and so on a line that defines one.
	PowerKeys keyset.Keys
	// Shelf gives the entries of one sort in a game's data, by the flag that defines one. Powers have no flag.
	Shelf func(g Game, sort string) Shelf
	// DataSchema describes the game's data files.
	DataSchema func() *schema.Node
	// ResultKeys are the keys under which a roll's result is entered without its faces.
	ResultKeys []string
	// ResultWords lists the results, in a system where they are a few words.
	ResultWords []string
	// DiceVerbs lists the only verbs that roll dice, in a system that settles the rest without them.
	DiceVerbs []string
	// New returns the game of a new table, with today's defaults.
	New func() Game
	// Empty returns a game with nothing set, for a stored one to be read into. Reading into a new
	// one would give a later default to each value that was stored by being left out.
	Empty func() Game
	// Upgrades bring a stored game up to date, in the order of their numbers.
	Upgrades []Upgrade
	Files    Files
}

// MayRollDice reports whether a verb can come to a roll of dice.
func (s *System) MayRollDice(verb string) bool {
	return s.DiceVerbs == nil || slices.Contains(s.DiceVerbs, verb)
}
