package ruleset

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An Upgrade turns a table that an older Snarl stored into what this one reads. Once released, it never changes.
//
// A release that adds one also raises the database's format, with a migration. That is what keeps
// a copy of a SQLite file first, and makes an older Snarl refuse the whole database.
type Upgrade struct {
	// Number is the state's version afterwards. Version 0 is the shape of format 1, so the first upgrade
	// is number 1. All games count on one line, so that the upgrades of a variant and of the game that it
	// varies fall into one order. A new one takes the next number that no game has used.
	Number int
	// Note tells the table what has changed, in a sentence. Every player reads it.
	Note string
	// File, if set, returns the new text of one of the table's data files. It runs before State.
	File func(file rules.File) (string, error)
	// State, if set, edits the stored JSON: "game", and the waiting actions under "open".
	// It must not use the game's Go types, which will have moved on. Numbers are json.Numbers.
	// It must delete what the game no longer has, since a name that the game does not know is refused.
	State func(state map[string]any) error
}

// MergeUpgrades returns one new list in the order of the numbers, as a variant needs of its own and its base game's.
func MergeUpgrades(lists ...[]Upgrade) []Upgrade {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b Upgrade) int { return cmp.Compare(a.Number, b.Number) })
	return all
}
