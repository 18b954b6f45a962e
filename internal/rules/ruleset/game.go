package ruleset

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
)

// A Game is the whole state of one table. It is stored as JSON, whose names
// are the file format. A list of things that start with an "id" must be kept in the
// order of their ids, so that the journal can record changes to each apart.
type Game interface {
	Rehearsal
	Parts
	Shared() *Common
	// Cast lists the characters, oldest first.
	Cast() []rules.Character
	// Character finds one by id, or returns nil.
	Character(id rules.ID) rules.Character
	// Clone returns a copy that can change without changing the original.
	Clone() Game
	// ReadFiles works out the game's data from its files, after it was read from JSON.
	ReadFiles() error
	// Validate states the game's own invariants: it says what is impossible about the game, if anything.
	// It gives a [Flaw] only if nothing worse is wrong. See also [Check].
	Validate() error

	// Blank returns a character with nothing on its sheet, who is not in the cast.
	Blank() rules.Character
	// Keys lists the system's own keys on a sheet, TableKeys those of the table,
	// and Options its house rules.
	Keys(c rules.Character) keyset.Keys
	TableKeys() keyset.Keys
	Options() keyset.Keys
	// Accounts lists the numbers of a sheet that its ledger follows. Every sheet has the same ones.
	Accounts(c rules.Character) []Account
	// Layout arranges the system's own keys of a sheet on a form. It must write nothing.
	Layout() keyset.Layout
	// Vocabulary lists the words that a parameter takes, such as those of "weapon", for offers and
	// completion. It includes c's own unless c is nil, and must hold no secret from c's players.
	Vocabulary(name string, c rules.Character) []display.Meaning

	// The rest describe the game. Many may call them at once, so they must write nothing.
	// A glance may depend on the character, their fight, and the system's own table keys, options and data.
	// It may not depend on another character or on [Common], so that the passing of time redraws nobody.

	// Facts lists what everyone knows of the world: the clock, the moon.
	Facts() []display.Item
	Sheet(c rules.Character) display.Sheet
	Glance(c rules.Character) display.Glance
	Fights() []display.Fight
	// Moves lists lines that c might give now. Those that the rules refuse are weeded out by trying them.
	Moves(c rules.Character) []string
}

// A Rehearsal is what odds and the simulator need of a game, which they play on a copy.
type Rehearsal interface {
	// Reset makes the copy what it was cloned from again. Its characters stay where they are in memory.
	Reset(from Game)

	// Tactics lists what a simulated fighter can be told to do.
	Tactics() []*Tactic
	// Rematch rolls the nth fight's first initiative again, if nobody has acted on it.
	Rematch(t *rules.Table, fight int)
	// Play takes the nth fight one go on, and returns the round in which that was.
	// It calls act for each who has a moment to do something.
	Play(t *rules.Table, fight int, act func(rules.Character)) (round int)
	// StillFights reports whether c is still in the fight.
	StillFights(c rules.Character) bool
}
