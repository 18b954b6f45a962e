package syntax

// A Kind says what sort of value an argument or a key takes, so that a screen can choose a control for it.
type Kind string

// The kinds of value.
const (
	Character Kind = "character" // A character's name.
	Choice    Kind = "choice"    // One of a list of words.
	Number    Kind = "number"    // A whole number within bounds.
	Flag      Kind = "flag"      // Yes or no.
	Traits    Kind = "traits"    // A few words from a list, which are added up.
	Text      Kind = "text"      // Any words.
	Numbers   Kind = "numbers"   // The few numbers of a Compound.
	Amounts   Kind = "amounts"   // A list of words, each with a number.
	Faces     Kind = "faces"     // What real dice show, for each of several rolls.
	Keys      Kind = "keys"      // Any of several keys, each with a kind of its own.
	File      Kind = "file"      // A file's name and text.
)
