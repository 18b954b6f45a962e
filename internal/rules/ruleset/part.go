package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A Part is some of a game: the values of the table as a whole, and a few of its characters and fights.
type Part struct {
	// IDs are those of the characters and fights, in rising order. With All, it has every one.
	IDs []rules.ID
	All bool
	// Files says that it has the data files, which can be large.
	Files bool
}

// Whole is all of a game.
var Whole = Part{All: true, Files: true}

// Has reports whether a character or a fight is in the part.
func (p Part) Has(id rules.ID) bool {
	_, found := slices.BinarySearch(p.IDs, id)
	return found || p.All
}

// With returns the part with more characters or fights.
func (p Part) With(ids ...rules.ID) Part {
	all := slices.Concat(p.IDs, ids)
	slices.Sort(all)
	p.IDs = slices.Compact(all)
	return p
}

// Parts lets a driver copy, store and send only what a rule touched, however large the cast is.
//
// It rests on one habit: a character's lists and maps are replaced, and never changed in place.
// So a plain copy of a character is a safe one, and one that was not written to is still the
// same as its original, bit for bit.
type Parts interface {
	// Touched returns the part in which the game may differ from another.
	Touched(other Game) Part
	// Excerpt returns a game that holds only the part. It shares its characters with the original,
	// so no rule may run on it.
	Excerpt(part Part) Game
	// Adopt makes the part a copy of another game's, and leaves the rest.
	Adopt(from Game, part Part)
}
