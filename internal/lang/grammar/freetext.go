package grammar

import (
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
)

func (b *binder) takesText(token syntax.Token) bool {
	afterVerb := strings.Contains(b.line.Text[:token.Start], b.line.Verb)
	return len(b.placed) > 0 && b.placed[0].TakesRestOfLine() && afterVerb
}

// bindText takes free text. A first or last word "secret" might be part of the text, or might be the flag.
// It is taken as both, since text that was shown by mistake cannot be hidden again.
func (b *binder) bindText(tokens []syntax.Token) error {
	if b.placed[0].IsVerbatim() {
		return b.set(&b.placed[0], strings.TrimSpace(b.line.Text[tokens[0].Start:]))
	}
	if len(tokens) > 1 && (tokens[0].Is("secret") || tokens[len(tokens)-1].Is("secret")) {
		b.Rest = append(b.Rest, syntax.Token{Key: "secret", Value: "yes"})
		if len(tokens) == 2 && tokens[0].Quoted {
			tokens = tokens[:1]
		}
	}
	text := strings.TrimSpace(b.line.Text[tokens[0].Start:])
	if len(tokens) == 1 && tokens[0].Quoted && tokens[0].Key == "" {
		text = tokens[0].Value
	}
	return b.set(&b.placed[0], text)
}
