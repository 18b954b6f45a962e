package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"snarl.example/snarl/internal/words"
)

// A Token is a bare word, or key=value.
type Token struct {
	Key    string
	Op     Op
	Value  string
	Quoted bool
	// Start and End are the token's place in the line, in bytes.
	Start, End int
}

// An Op is how a key takes its value.
type Op uint8

// The operators =, += and -=.
const (
	Assign Op = iota
	Increase
	Decrease
)

func (o Op) String() string { return [...]string{"=", "+=", "-="}[o] }

// Is reports whether the token is the given bare word.
func (t Token) Is(word string) bool { return t.Key == "" && !t.Quoted && words.Means(t.Value, word) }

// readToken reads to the next space that is outside quotes and is not one
// that people put around "=" or after a list's comma.
func readToken(text string, start int) (Token, error) {
	token := Token{Start: start}
	var value strings.Builder
	at := start
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		if unicode.IsSpace(r) {
			next := skipSpace(text, at)
			if !token.continuesPastSpace(value.String(), text[:at], text[next:]) {
				break
			}
			at = next
			continue
		}
		quoted, end, err := readQuoted(text, at, value.Len() == 0)
		switch {
		case err != nil:
			return token, err
		case end > at:
			value.WriteString(quoted)
			token.Quoted = true
			at = end
		case r == '=' && token.Key == "" && isKey(value.String()):
			token.Key, token.Op = cutOp(value.String())
			token.Quoted = false
			at += size
			value.Reset()
		default:
			value.WriteRune(r)
			at += size
		}
	}
	token.Value = value.String()
	token.End = at
	return token, nil
}

// continuesPastSpace reports whether a token continues past a space, given its value so far and the text on each side.
func (t Token) continuesPastSpace(value, before, after string) bool {
	nextWord, _, _ := strings.Cut(after, " ")
	switch {
	case after == "" || after[0] == '#':
		return false
	case t.Key == "":
		return isKey(value) && (after[0] == '=' || strings.HasPrefix(after, "+=") || strings.HasPrefix(after, "-="))
	case strings.Contains(nextWord, "="):
		return false
	}
	return value == "" && !t.Quoted || strings.HasSuffix(before, ",")
}

// readQuoted reads the quoted text that starts at text[at], if any does.
// A single quote opens only a whole value, so O'Brien needs no quoting.
func readQuoted(text string, at int, startOfValue bool) (quoted string, end int, err error) {
	r, size := utf8.DecodeRuneInString(text[at:])
	rest := text[at+size:]
	switch {
	case strings.ContainsRune(DoubleQuotes, r):
		n := strings.IndexAny(rest, DoubleQuotes)
		if n < 0 {
			return "", 0, fmt.Errorf("column %d: this quote is never closed", column(text, at))
		}
		_, closing := utf8.DecodeRuneInString(rest[n:])
		return rest[:n], at + size + n + closing, nil
	case startOfValue && strings.ContainsRune(singleQuotes, r):
		for n, c := range rest {
			after := rest[n+utf8.RuneLen(c):]
			if strings.ContainsRune(singleQuotes, c) && (after == "" || after[0] == ' ') {
				return rest[:n], len(text) - len(after), nil
			}
		}
	}
	return "", at, nil
}

// isKey tells a key from dice such as d10=10 or 7d10>=6f=1.
func isKey(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first) && !LooksLikeDice(word)
}

// LooksLikeDice reports whether a word starts as dice notation does, and no name can.
func LooksLikeDice(word string) bool {
	if len(word) > 1 && (word[0] == 'd' || word[0] == 'D') {
		return strings.ContainsRune("0123456789%", rune(word[1]))
	}
	return word != "" && strings.ContainsRune("0123456789({-+", rune(word[0]))
}

func cutOp(key string) (string, Op) {
	if key, ok := strings.CutSuffix(key, "+"); ok {
		return key, Increase
	}
	if key, ok := strings.CutSuffix(key, "-"); ok {
		return key, Decrease
	}
	return key, Assign
}
