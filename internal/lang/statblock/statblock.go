// Package statblock reads characters from plain text, as people write them on forums, on wikis and in their notes.
//
// It works in steps. The marks of Markdown and the like are taken off each line (marks.go). Wrapped lines are mended
// (wraps.go), and tables are laid out as plain lines (tables.go). Each line is cut into labels and values (scan.go),
// as the headings above it say (sections.go, lists.go). Last, the lines are split into characters (titles.go,
// blocks.go). A value stays as it was written: [ParseRating] and [ParseList] read it, as they do a cell of a
// spreadsheet. The package knows no game, and asks a [Vocabulary] what a label means.
package statblock

import (
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Block is what the text says of one character.
type Block struct {
	// Name is empty if the text gives none.
	Name    string
	Line    int
	Entries []Entry
	// Doubts are lines that were not taken for the name of another character, and could have been.
	Doubts []Entry
}

// An Entry is a label and its value, as they were written. With no label, it is text that was not understood.
type Entry struct {
	Label, Value string
	Line         int
	Term         Term
	// Under is the heading that changes its meaning, such as the name of a form.
	Under string
	// IsBare marks a trait that has no value after it, and IsListed one on the line of its heading.
	IsBare, IsListed bool
	// IsAbility marks a Lore, and a trait that the game does not know under a heading of abilities.
	IsAbility bool
}

// A Vocabulary knows the words of one game.
type Vocabulary interface {
	// Term says what a label means. It is the zero Term for one that the game does not know.
	Term(label string) Term
	// LabelFor gives the label whose value a word must be, as "auspice" for "Ahroun", or else "".
	LabelFor(value string) string
}

// A Sort is the sort of thing that follows a label.
type Sort int

// The sorts of label.
const (
	Unknown Sort = iota
	// Rating is followed by a number or by dots.
	Rating
	// Phrase is followed by a word or a few, as a tribe is.
	Phrase
	// List is followed by names.
	List
	// Prose is followed by sentences, in which nothing is looked for.
	Prose
	// Ledger is followed by traits and numbers that are no ratings, such as what was bought with experience.
	Ledger
	// Heading is followed by other labels.
	Heading
	// Form is a heading for ratings that hold in one shape only.
	Form
	// name is followed by the character's name.
	name
)

// A Term is the meaning of a label.
type Term struct {
	Sort Sort
	// Key is the same for two spellings of one label.
	Key string
	// IsCore marks what a character has one of and is known by: an attribute, a pool, a breed.
	IsCore bool
	// HasNames marks a rating whose levels have names, as Rank does.
	HasNames bool
	// ListsTraits marks a list whose items start with traits, as the specialties do.
	ListsTraits bool
	// ListsAbilities marks a heading under which any rated name is an ability.
	ListsAbilities bool
	// ListKey is set for a rating whose label can also head a list, as Rites does.
	ListKey string
	// Scope joins a heading or a form to the ratings whose meaning it changes. A form with none is the usual shape.
	Scope string
}

// isRated reports whether a number can follow the label. The core lists are the adjectives of live action,
// which may be given by their number.
func (t Term) isRated() bool { return t.Sort == Rating || t.Sort == List && t.IsCore }

// Read finds the characters in a text. It refuses nothing: what it cannot read is an [Entry] with no label.
func Read(text string, known Vocabulary) []Block {
	v := vocabularyOf(known)
	s := scanner{vocabulary: v}
	lines := plainLines(text)
	v.unwrap(lines)
	for _, l := range v.layOut(lines) {
		s.scan(l)
	}
	return splitIntoBlocks(s.parts)
}

// HasRating reports whether a line starts with a trait and its rating.
func HasRating(text string, known Vocabulary) bool {
	return vocabularyOf(known).startsRating(tokensOf(plainLine(text).text))
}

// vocabulary adds to a game's words those that any stat block may have.
type vocabulary struct {
	Vocabulary
	// terms remembers each answer, since the same words are looked up many times over.
	terms map[string]Term
}

func vocabularyOf(known Vocabulary) vocabulary { return vocabulary{known, map[string]Term{}} }

// nameLabels are the labels that a character's name is written under.
var nameLabels = []string{"name", "character", "character name", "char name", "pc", "pc name", "npc name"}

func (v vocabulary) term(label string) Term {
	const mostLetters = 60
	if len(label) > mostLetters {
		return Term{}
	}
	term, isRemembered := v.terms[label]
	if isRemembered {
		return term
	}
	term = Term{Sort: name}
	if words.Index(nameLabels, label) < 0 {
		term = v.Term(label)
	}
	v.terms[label] = term
	return term
}

// sourceLabels are the headings within a list of powers, besides the names of breeds, auspices and tribes.
var sourceLabels = []string{"breed", "auspice", "tribe", "tribal", "camp", "other", "general"}

// isSource reports whether a word says where a power comes from.
func (v vocabulary) isSource(word string) bool {
	word = strings.TrimSpace(word)
	return words.Index(sourceLabels, word) >= 0 || v.LabelFor(word) != ""
}
