package ruleset

import "snarl.example/snarl/internal/rules"

// An Upgrade turns a table that an older Snarl stored into what this one reads. Once released, it never changes.
type Upgrade struct {
	// Number is the state's version afterwards. All games count on one line, from 2, so that the
	// upgrades of a variant and of the game that it varies fall into one order.
	Number int
	// Note tells the table what has changed, in a sentence.
	Note string
	// State, if set, edits the stored JSON: "game", and the waiting actions under "open".
	// It must not use the game's Go types, which will have moved on. Numbers are json.Numbers.
	State func(state map[string]any) error
	// File, if set, returns the new text of one of the table's data files.
	File func(file rules.File) (string, error)
}
