package conformance

import (
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

// longestHelp is what fits on a button.
const longestHelp = 60

func TestEveryFixedAnswerHasAShortMeaning(t *testing.T) {
	for _, system := range systems.All() {
		for _, prompt := range system.Prompts {
			for _, word := range prompt.Choices {
				if help := prompt.Meaning(word).Help; help == "" || len(help) > longestHelp {
					t.Errorf("%s: %s=%s means %q", system.Name, prompt.Key, word, help)
				}
			}
			if prompt.Manner == rules.Never && (prompt.AsRider.Label == "" || prompt.AsRider.Help == "") {
				t.Errorf("%s: %s has no words as a rider", system.Name, prompt.Key)
			}
		}
	}
}

func (g *game) checkChoices(key string, choices []seen.Choice) {
	for _, choice := range choices {
		if choice.Label == "" || choice.Help == "" {
			g.Errorf("an answer to %s is not explained: %+v", key, choice)
		}
	}
}

func TestEveryAnswerThatComesUpIsExplained(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			_, _ = g.table.Try(m.seat, m.line) // Refusals are part of the game.
			for _, q := range g.seenBy(rules.GM).Pending() {
				if len(q.Choices) != len(q.Options)+len(q.Barred) {
					g.Errorf("the choices are not all the answers: %+v", q)
				}
				g.checkChoices(q.Key, q.Choices)
				for _, rider := range q.Riders {
					g.checkChoices(rider.Key, rider.Choices)
				}
			}
		}
	})
}
