package syntax

import (
	"strings"
	"unicode"

	"snarl.example/snarl/internal/words"
)

// Quote writes any text as one value, which cannot be read as a key, a comment or further words.
// Reserved lists the bare words that would mean something else in that place.
//
// The language has no escapes. So line breaks become spaces, and in the rare text that would close
// either kind of quotation, double quotes become single ones.
func Quote(text string, reserved ...string) string {
	if isPlainWord(text) && words.Index(reserved, text) < 0 {
		return text
	}
	text = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ").Replace(text)
	if !strings.ContainsAny(text, DoubleQuotes) {
		return `"` + text + `"`
	}
	quoted := "'" + text + "'"
	if back, _, _ := readQuoted(quoted, 0, true); back == text {
		return quoted
	}
	return `"` + strings.Map(singleForDouble, text) + `"`
}

func singleForDouble(r rune) rune {
	if strings.ContainsRune(DoubleQuotes, r) {
		return '\''
	}
	return r
}

// isPlainWord reports whether text reads back the same with no quotes.
func isPlainWord(text string) bool {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("'+:/.,%-", r)
	}
	// A first apostrophe would open a quotation, and a last comma would draw the next word into a list.
	return text != "" && text[0] != '\'' && !strings.HasSuffix(text, ",") && !strings.ContainsFunc(text, needsQuotes)
}

// Typed writes a name or value as it must be typed on a line.
func Typed(value string) string {
	if value == "" || strings.ContainsAny(value, " \t#") {
		return `"` + value + `"`
	}
	return value
}
