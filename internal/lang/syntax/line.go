// Package syntax cuts a line of the command language into words, and writes words so that they read back the same.
package syntax

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"snarl.example/snarl/internal/words"
)

// A Line is one command, cut into words:
//
//	VERB [NAME [TARGET]] [VALUE ...] [key=value ...] [flag ...]    # a comment
type Line struct {
	Text string
	// Verb is empty for a blank line or a comment.
	Verb    string
	Tokens  []Token
	Comment string
}

const (
	// MaxLine is the most characters in a line.
	MaxLine = 4000
	// DoubleQuotes holds every mark that opens or closes a quotation.
	DoubleQuotes = `"“”„«»`
	singleQuotes = `'‘’`
)

// ParseLine cuts a line into tokens. The words force and secret may come
// before the verb; they are moved behind it.
func ParseLine(text string) (Line, error) {
	if err := checkText(text); err != nil {
		return Line{}, err
	}
	line := Line{Text: text}
	for at := skipSpace(text, 0); at < len(text); at = skipSpace(text, at) {
		if text[at] == '#' {
			line.Comment = strings.TrimSpace(text[at+1:])
			break
		}
		token, err := readToken(text, at)
		if err != nil {
			return Line{}, err
		}
		at = token.End
		switch {
		case line.Verb != "":
			line.Tokens = append(line.Tokens, token)
		case token.comesBeforeVerb():
			line.Tokens = append(line.Tokens, token.withKey())
		default:
			line.Verb = text[token.Start:token.End]
		}
	}
	if line.Verb == "" && len(line.Tokens) > 0 {
		const example = `attack Mara Thug force why="she is ready"`
		return Line{}, words.Frame("", errors.New("force and secret go with a command"), ", as in: "+example)
	}
	return line, nil
}

func (t Token) comesBeforeVerb() bool {
	return words.Same(t.Key, "why") || t.Is("force") || t.Is("secret")
}

// withKey turns a bare word into word=yes, so that it is not taken for a name once it is behind the verb.
func (t Token) withKey() Token {
	if t.Key == "" {
		t.Key, t.Value = t.Value, "yes"
	}
	return t
}

func checkText(text string) error {
	if len(text) > MaxLine && utf8.RuneCountInString(text) > MaxLine {
		return errors.New("a line can be at most 4,000 characters long")
	}
	if !utf8.ValidString(text) {
		return errors.New("the line is not UTF-8 text")
	}
	if at := strings.IndexFunc(text, words.Unprintable); at >= 0 {
		r, _ := utf8.DecodeRuneInString(text[at:])
		return fmt.Errorf("column %d: the control character %U cannot be in a command", column(text, at), r)
	}
	return nil
}

func column(text string, at int) int { return utf8.RuneCountInString(text[:at]) + 1 }

func skipSpace(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
}
