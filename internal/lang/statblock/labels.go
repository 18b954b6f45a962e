package statblock

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"snarl.example/snarl/internal/words"
)

// This file finds labels, and so where one entry ends and the next starts.

// A label is the first tokens of an entry.
type label struct {
	Term
	text   string
	length int
}

// longestLabel is the most words in a label. More than that is a sentence.
const longestLabel = 4

// labelWords counts the words that come first, with an "&" or a "/" between two of them.
func (ts tokens) labelWords() (n int) {
	joinsTwo := func(at int) bool { return at > 0 && ts.is(at+1, word) && ts[at].isAnd() }
	for n <= longestLabel && (ts.is(n, word) || joinsTwo(n)) {
		n++
	}
	return n
}

func (t token) isAnd() bool { return t.text == "&" || t.text == "/" }

// labelAt finds the known label that comes first. A label that only starts a longer run of words counts if the rest
// can follow it: Breed in "Breed Homid", and not Law in "Law Enforcement 2".
func (v vocabulary) labelAt(ts tokens) label {
	all := ts.labelWords()
	for n := min(all, longestLabel); n > 0; n-- {
		l := label{text: ts[:n].String(), length: n}
		l.Term = v.term(l.text)
		if l.Sort != Unknown && (n == all || v.canFollow(l, ts[n:])) {
			return l
		}
	}
	return label{}
}

// canFollow reports whether some words can come after a label with nothing between them.
func (v vocabulary) canFollow(l label, rest tokens) bool {
	for n := 1; n <= min(rest.count(word), longestLabel); n++ {
		start := rest[:n].String()
		takesWords := l.Sort == Phrase || l.HasNames
		if takesWords && v.term(v.LabelFor(start)).Key == l.Key {
			return true
		}
		precedesTraits := l.Sort == Rating || l.Sort == Heading || l.Sort == Form
		if !takesWords && precedesTraits && v.term(start).isRated() {
			return true
		}
	}
	return false
}

// startsRating reports whether a known trait and its value come first.
func (v vocabulary) startsRating(ts tokens) bool {
	l := v.labelAt(ts)
	return l.Sort == Rating && ts[l.length:].hasValue()
}

// startsKnown reports whether a known label comes first, with a colon after it or a value of its own.
func (v vocabulary) startsKnown(ts tokens) bool {
	l := v.labelAt(ts)
	if l.length == 0 {
		return false
	}
	rest := ts[l.length:]
	return rest.hasColon() || l.isRated() && rest.hasValue() || v.canFollow(l, rest.skip(joint, gap))
}

// linkWords join two numbers, as in "3 or 4". They are no trait's name.
var linkWords = []string{"or", "to", "of", "out", "in", "as", "at", "plus", "with", "when", "if", "but", "now", "was"}

// unknownLabelLength counts the words of a label that the game does not know, if a value or a colon follows them.
func (ts tokens) unknownLabelLength() int {
	n := ts.labelWords()
	if n == 0 || n > longestLabel || words.Index(linkWords, ts[0].text) >= 0 {
		return 0
	}
	if !ts[n:].hasValue() && !ts[n:].hasColon() {
		return 0
	}
	return n
}

// endOfRating finds where a trait's value ends. Whatever could be a part of the value is kept in it,
// so that "3 or 4" is refused and not read as 3.
func (v vocabulary) endOfRating(ts tokens) int {
	hasValue := false
	for at := range ts {
		if v.startsNext(ts, at, hasValue) {
			return at
		}
		hasValue = hasValue || ts[at:at+1].hasValue()
	}
	return len(ts)
}

// startsNext reports whether the entry after a rating starts at a token, before which there may have been a value.
func (v vocabulary) startsNext(ts tokens, at int, hasValue bool) bool {
	rest := ts[at:]
	switch {
	case rest.is(0, comma):
		next := rest[1:].skip(gap)
		goesOn := next.startsValue() || hasValue && next.startsHalf()
		return !goesOn || hasValue && v.startsWithNumber(next)
	case !rest.is(0, word) || ts.is(at-1, word):
		return false
	case v.startsKnown(rest):
		return true
	case !hasValue:
		return (at == 0 || ts.is(at-1, gap)) && v.labelAt(rest).length > 0
	}
	isUnknownTrait := rest[0].lead != "" && !ts.is(at-1, joint) && rest.unknownLabelLength() > 0 && !rest.startsHalf()
	return ts.is(at-1, gap) && !rest.startsHalf() || rest[0].text == "and" || isUnknownTrait
}

// startsWithNumber reports whether an entry such as "4 Strength" comes first.
func (v vocabulary) startsWithNumber(ts tokens) bool {
	if !ts.startsValue() {
		return false
	}
	l := v.labelAt(ts[1:])
	return l.Sort == Rating && ts[1+l.length:].skip(brackets).is(0, nothing, comma, gap)
}

// endOfPhrase finds where some words end, which is where the next entry starts.
func (v vocabulary) endOfPhrase(ts tokens) int {
	return ts.until(0, func(at int) bool {
		rest := ts[at:]
		if !rest.is(0, word) {
			return false
		}
		isApart := ts.is(at-1, comma, gap) && !ts.endsAbbreviation(at-1)
		l := v.labelAt(rest)
		hasColon := l.length > 0 && rest[l.length:].hasColon()
		return hasColon || isApart && (v.startsKnown(rest) || rest[rest.unknownLabelLength():].hasColon())
	})
}

// endOfText finds where the text under a label that the game does not know ends. A rating in it is not the
// character's own unless a colon or a column says so: think of "Claws: Strength 4, aggravated".
func (v vocabulary) endOfText(ts tokens) int {
	return ts.until(1, func(at int) bool {
		l := v.labelAt(ts[at:])
		if l.length == 0 {
			return false
		}
		hasOwnColon := ts[at+l.length:].hasColon() && !ts.is(at-1, joint, other)
		startsColumn := ts.is(at-1, gap) && v.startsKnown(ts[at:])
		return hasOwnColon || startsColumn
	})
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"“'‘`))
	return unicode.IsLetter(first) && !unicode.IsLower(first)
}
