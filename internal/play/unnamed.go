package play

import (
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

const enterVerb = "enter"

// namingOwnCharacter returns a player's "enter The Bawn" with their character's name in it, if they have only one.
// For any other line it returns "".
func (t *turn) namingOwnCharacter() string {
	if t.Seat.GM || !words.Same(t.line.Verb, enterVerb) {
		return ""
	}
	bare := keepOnly(t.line.Tokens, func(token syntax.Token) bool { return token.Key == "" })
	played := t.Played()
	if len(played) != 1 || !t.namesScene(bare) {
		return ""
	}
	if _, err := t.Find(bare[0].Value); err == nil && t.namesScene(bare[1:]) {
		return "" // The line also reads as a name and a scene, which comes first.
	}
	at := bare[0].Start
	return t.line.Text[:at] + syntax.Quote(nameOf(played[0])) + " " + t.line.Text[at:]
}

func (t *turn) namesScene(tokens []syntax.Token) bool {
	var title []string
	for _, token := range tokens {
		title = append(title, token.Value)
	}
	_, err := t.Game.Shared().FindScene(strings.Join(title, " "))
	return len(title) > 0 && err == nil
}
