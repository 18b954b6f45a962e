// Package trial tries commands on a copy of a game, as far as their first roll or question.
// That is how Snarl knows what is legal and what it costs, with no second copy of any rule.
package trial

import (
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
)

// A Driver stops a rule at its first roll or question.
type Driver struct {
	rules.Halting
	// Table has the waiting actions, whose characters are busy.
	Table stored.State
}

// Engage refuses a character who is busy.
func (d Driver) Engage(t *rules.Table, c rules.Character) { d.Table.RequireFree(t, c) }

// An Outcome is what came of trying a line.
type Outcome struct {
	rules.Verdict
	// Mistake is set if the line is bad input, and no rule refused it before that showed.
	Mistake error
	// Actor is the character that the line names first, if any.
	Actor rules.ID
}

// Passes reports whether the command would go through.
func (o Outcome) Passes() bool { return o.Refusal == nil && o.Mistake == nil }
