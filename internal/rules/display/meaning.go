package display

import "snarl.example/snarl/internal/rules"

// A Meaning is one word of a vocabulary, such as a weapon or a source of stress, with what it means.
type Meaning = rules.Meaning

// Plain makes a vocabulary of words that need no explaining.
func Plain(words ...string) []Meaning {
	meanings := make([]Meaning, len(words))
	for i, word := range words {
		meanings[i].Word = word
	}
	return meanings
}

// Words lists a vocabulary's words.
func Words(meanings []Meaning) []string {
	words := make([]string, len(meanings))
	for i, meaning := range meanings {
		words[i] = meaning.Word
	}
	return words
}
