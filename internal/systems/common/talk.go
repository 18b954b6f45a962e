package common

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

type noteArgs struct {
	Text grammar.Text `arg:"TEXT..." label:"Note" help:"What to write." typing:"Secret before the verb, or as the first or last word, keeps it between you and the GM."`
}

func note(_ Game, t *rules.Table, a *noteArgs) {
	// Whoever writes to= means it for one reader, and what everyone has read cannot be taken back.
	if slices.ContainsFunc(strings.Fields(string(a.Text)), isAddress) {
		t.Refuse(rules.RuleWhisper,
			"everyone reads a note; for only some to read it, %s",
			words.Wording{Typed: "use whisper NAMES TEXT", Plain: "whisper"})
		return
	}
	t.Tell(rules.RuleNote, "%s: %s", t.Author.Name, a.Text)
}

func isAddress(word string) bool { return strings.HasPrefix(strings.ToLower(word), "to=") }

type whisperArgs struct {
	To   []grammar.Subject `arg:"NAMES" also:"gm" param:"to" label:"Readers" help:"The characters whose players may read it, with commas between them; or gm."`
	Text grammar.Text      `arg:"TEXT..." label:"Message" help:"What to say."`
}

func whisper(_ Game, t *rules.Table, a *whisperArgs) {
	to := make([]rules.Character, len(a.To))
	for i, subject := range a.To {
		to[i] = subject.Character
	}
	t.Confide(to, string(a.Text))
}
