package effects

import "snarl.example/snarl/internal/rules"

// A Character is any game's character. Each embeds a [Bearer].
type Character interface {
	rules.Character
	Bearing() *Bearer
}

// A Price is an amount in each of a dictionary's pools.
type Price [8]int

// A Host is a game's primitives. Those that take no table, and those that only require, must change nothing.
type Host interface {
	// Character returns nil for one who has left the table.
	Character(id rules.ID) Character
	AppendCast(list []Character) []Character
	Clock() rules.Clock
	// AppendKnown adds the powers on c's sheet, with [Catalogue.AppendKnown].
	AppendKnown(list []Known, c Character, mask Mask) []Known
	// Read gives one of the dictionary's facts about c. Some are about how c stands to the other, who may be nil.
	// With plain set, it must ask the referee nothing.
	Read(c, other Character, fact *Word, plain bool) int
	// Includes reports whether c is in one of the user's groups: [Allies], [Pack] or [Others].
	Includes(group Reach, user, c Character) bool

	// RequireAble refuses one who cannot choose to do anything now, not even to react.
	RequireAble(t *rules.Table, c Character)
	// TakeAction spends an action of c's.
	TakeAction(t *rules.Table, c Character)
	// RequirePrice refuses what c cannot pay, and Pay pays it. The power is nil for a condition's price.
	// On a table that is [rules.Table.Quoting], Pay does no damage, since a fall would reach others than the payer.
	RequirePrice(t *rules.Table, c Character, price Price, p *Power)
	Pay(t *rules.Table, c Character, price Price, p *Power, name string)
	// Roll makes a step's roll. The outcome is what is left after any resistance.
	Roll(t *rules.Table, a Attempt) rules.Outcome
	// Do does one of the dictionary's deeds.
	Do(t *rules.Table, a Act)
	// Settle follows the start or the end of an effect that changes one of the dictionary's Settling quantities.
	Settle(t *rules.Table, c Character)
}

// An Attempt is a roll that a step calls for.
type Attempt struct {
	// Name and Title are those of the power or the condition.
	Name, Title string
	// Other may be nil, unless there is something to roll Against.
	Who, Other      Character
	Traits, Against []string
	// Difficulty is 0 for the usual one.
	Difficulty int
	// ResistedAt, unless it is 0, makes the roll a contest: the other rolls at that difficulty whatever Who has made,
	// and the outcome is below 0 if they win.
	ResistedAt int
	Effort
}

// Effort is what the user of a power puts into its opening roll.
type Effort struct {
	Specialty, Willpower bool
	// Dice, unless it is 0, takes the place of the pool.
	Dice int
}

// An Act is a deed to be done.
type Act struct {
	*Deed
	// Source is the title of the power or the condition. By is its user or bearer.
	Source string
	To, By Character
	Amount int
	// With lists the words that were given.
	With []string
}

// A Referee applies one table's powers. It is made afresh wherever it is wanted, and costs nothing to make.
type Referee struct {
	Host Host
	*Catalogue
	Scratch *Scratch
}
