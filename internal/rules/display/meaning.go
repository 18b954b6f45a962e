package display

// A Meaning is one word of a vocabulary, such as a weapon or a source of stress, with what it means.
type Meaning struct {
	// Word is what a command takes.
	Word string
	// Label is what a button says, if that is not just the word.
	Label string
	// Help says in a sentence what choosing it does.
	Help string
	// Group is the heading that it goes under in a long list.
	Group string
}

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
