package statblock

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is the kind of a token.
type kind int

const (
	nothing kind = iota
	brackets
	number
	dots
	word
	// A comma always separates two entries. A gap may instead separate a label from its value.
	comma
	gap
	// joint joins a label to its value.
	joint
	other
)

// tokenPatterns has the pattern for each kind of token, in the order that they are tried, and what it can start with.
var tokenPatterns = []struct {
	kind    kind
	starts  func(rune) bool
	pattern *regexp.Regexp
}{
	{brackets, oneOf("([{"), regexp.MustCompile(`^(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\})`)},
	{number, oneOf("xX×0123456789"), regexp.MustCompile(`^(?:[xX×] ?)?\d+(?: ?/ ?\d+)*`)},
	{dots, oneOf(allDots + "xX"), regexp.MustCompile(
		`^(?:[` + allDots + `](?: ?[` + allDots + `])*(?: ?[oO]+\b)*|[xX]+[oO]+\b|[xX]{2,}\b)`)},
	{word, unicode.IsLetter, regexp.MustCompile(`^\pL[\pL\pM]*(?:[-'’&_]\pL[\pL\pM]*)*['’]?`)},
	{comma, oneOf(",;."), regexp.MustCompile(`^(?:[,;]|\.(?: |$))`)},
	{gap, oneOf(" \t|"), regexp.MustCompile(`^(?: *[\t|][ \t|]*| {2,}| [/·] )`)},
	{joint, oneOf(":=-–—._…"), regexp.MustCompile(`^(?:[:=]|[-–—]+|[._…]{2,}|…)`)},
}

func oneOf(letters string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(letters, r) }
}

type token struct {
	kind kind
	text string
	// lead is the space between it and the token before.
	lead string
}

// tokens is a line, or what is left of one.
type tokens []token

func tokensOf(text string) (list tokens) {
	lead := ""
	for text != "" {
		t := firstToken(text)
		text = text[len(t.text):]
		if t.text == " " {
			lead = t.text
			continue
		}
		t.lead, lead = lead, ""
		list = append(list, t)
	}
	return list.trim(gap)
}

// longestToken is the most bytes in a token. It keeps short the search for the end of a bracket that has none.
const longestToken = 1000

func firstToken(text string) token {
	first, size := utf8.DecodeRuneInString(text)
	for _, each := range tokenPatterns {
		if !each.starts(first) {
			continue
		}
		if found := each.pattern.FindString(text[:min(len(text), longestToken)]); found != "" {
			return token{kind: each.kind, text: found}
		}
	}
	return token{kind: other, text: text[:size]}
}

// at gives the kind of the ith token, which is nothing outside the list.
func (ts tokens) at(i int) kind {
	if i < 0 || i >= len(ts) {
		return nothing
	}
	return ts[i].kind
}

// is reports whether the ith token is of one of some kinds.
func (ts tokens) is(i int, kinds ...kind) bool { return slices.Contains(kinds, ts.at(i)) }

// longestRun bounds a look ahead, so that a line of nothing but brackets takes no longer than any other.
const longestRun = 16

// count counts the first tokens that are of some kinds, up to [longestRun].
func (ts tokens) count(kinds ...kind) (n int) {
	for n < longestRun && ts.is(n, kinds...) {
		n++
	}
	return n
}

// skip drops the first tokens that are of some kinds, and trim drops the last ones too.
func (ts tokens) skip(kinds ...kind) tokens { return ts[ts.count(kinds...):] }

func (ts tokens) trim(kinds ...kind) tokens {
	for ts.is(0, kinds...) {
		ts = ts[1:]
	}
	for len(ts) > 0 && ts.is(len(ts)-1, kinds...) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// until gives the first place, from one on, that passes a test. It is the length if none does.
func (ts tokens) until(from int, passes func(at int) bool) int {
	for from < len(ts) && !passes(from) {
		from++
	}
	return min(from, len(ts))
}

// String gives the tokens as they were written, with one space for each gap.
func (ts tokens) String() string {
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(t.lead)
		if t.kind == gap {
			text.WriteString(" ")
		} else {
			text.WriteString(t.text)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// inside gives what is between a token's brackets.
func (t token) inside() string { return strings.TrimSpace(t.text[1 : len(t.text)-1]) }

// isDash reports whether the ith token is a dash or a colon. A hyphen that touches the word before it is neither.
func (ts tokens) isDash(i int) bool {
	return ts.is(i, joint) && (ts[i].lead != "" || ts[i].text != "-")
}

// endsAbbreviation reports whether the ith token is the full stop of an initial, or of a title such as "Dr.".
func (ts tokens) endsAbbreviation(i int) bool {
	return ts.is(i, comma) && ts[i].text == ". " && ts.is(i-1, word) && len(ts[i-1].text) <= len("Mrs")
}

// startsValue reports whether a number or dots come first.
func (ts tokens) startsValue() bool { return ts.is(0, number, dots) }

// hasColon reports whether a colon comes first, brackets aside.
func (ts tokens) hasColon() bool {
	ts = ts.skip(brackets, gap)
	return ts.is(0, joint) && (ts[0].text == ":" || ts[0].text == "=")
}

// hasValue reports whether a number or dots come next, as they would after a label. They may be in brackets.
func (ts tokens) hasValue() bool {
	lead := ts.count(brackets, gap, joint)
	isNumber := func(t token) bool { return t.kind == brackets && tokensOf(t.inside()).isOneValue() }
	return ts[lead:].startsValue() || slices.ContainsFunc(ts[:lead], isNumber)
}

func (ts tokens) isOneValue() bool { return len(ts) == 1 && ts.startsValue() }
