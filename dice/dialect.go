package dice

import (
	"snarl.example/snarl/internal/dialects"
	"snarl.example/snarl/internal/words"
)

// A Dialect is a dice roller whose reading of notation is followed.
// A Werewolf pool such as "7 vs 6" is the same in all.
type Dialect uint8

// The dialects. With NoDialect, the spellings of all the others are taken where they do not clash.
const (
	NoDialect Dialect = iota
	Foundry
	Roll20
	DiceMaiden
	RPGDiceRoller
)

var dialectNames = words.NewEnum[Dialect]("dialect", dialects.Words...)

// String returns the word for the dialect, such as "dice-maiden".
func (d Dialect) String() string { return dialectNames.Name(d) }

// MarshalText writes the same as String.
func (d Dialect) MarshalText() ([]byte, error) { return dialectNames.Text(d) }

// UnmarshalText reads what MarshalText wrote.
func (d *Dialect) UnmarshalText(text []byte) error { return dialectNames.Parse(d, text) }

// title returns the name of the program whose dialect it is, such as "Dice Maiden".
func (d Dialect) title() string { return dialects.Titles[d] }

// A roller holds the facts of one dialect.
type roller struct {
	modifiers []modifier
	// examplePool is how it spells seven dice at difficulty 6.
	examplePool string
	// labelMarks are the characters that start a label.
	labelMarks string
	angles     angles
	order      order
	stacking   stacking
	division   division
	// werewolf stops a pool's net at 0, and lets it botch.
	werewolf bool
	// braces takes "{7d10}>6", in which each die is compared.
	braces bool
	// stepByStep applies every modifier where it is written, even keeping and counting.
	stepByStep bool
	// mixes lets one roll add successes to a sum of dice.
	mixes bool
	// strictKeep refuses to keep more dice than are first thrown, even if they explode. That roller then loses some.
	strictKeep bool
	// leftToRight gives * and / no precedence.
	leftToRight bool
	// shorthands takes "+d20" for advantage and "3 d8" for three rolls, and writes out "4wod8" as dice.
	shorthands bool
}

// Angles say what a bare ">" or "<" does with its number.
type angles uint8

const (
	anglesRefused angles = iota
	anglesInclude
	anglesExclude
)

// A division says what becomes of a remainder.
type division uint8

const (
	roundsDown division = iota
	roundsTowardZero
	keepsFractions
)

var rollers = [...]roller{
	NoDialect: {
		examplePool: "7d10>=6f1", modifiers: snarlModifiers,
		labelMarks: "#",
		order:      asDiceFall, stacking: fromAllDice, werewolf: true, braces: true, mixes: true,
	},
	Foundry: {
		examplePool: "7d10cs>=6df=1", modifiers: foundryModifiers,
		labelMarks: "#", angles: anglesExclude,
		order: asWritten, stacking: inTurn, division: keepsFractions, stepByStep: true, mixes: true,
	},
	Roll20: {
		examplePool: "7d10>6f1", modifiers: roll20Modifiers,
		labelMarks: "#", angles: anglesInclude,
		order: asDiceFall, stacking: undocumented, division: keepsFractions, braces: true,
	},
	DiceMaiden: {
		examplePool: "7d10 t6 f1", modifiers: diceMaidenModifiers,
		labelMarks: "#!",
		order:      asWritten, stacking: inTurn, division: roundsTowardZero, leftToRight: true, shorthands: true,
	},
	RPGDiceRoller: {
		examplePool: "7d10>=6f=1", modifiers: rpgDiceRollerModifiers,
		labelMarks: "#", angles: anglesExclude,
		order: explosionsFirst, stacking: fromAllDice, division: keepsFractions, mixes: true, strictKeep: true,
	},
}
