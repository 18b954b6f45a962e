package sim

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Tell plays the nth fight, from 1, and returns all that the GM would have read.
func Tell(setup Setup, n int) (notes []rules.Note, err error) {
	b := newBout(setup)
	b.trace(func(note rules.Note) {
		if !note.PlayersOnly {
			notes = append(notes, note)
		}
	})
	winner, rounds, err := b.play(n)
	verdict := "is unfinished"
	if winner == drawn {
		verdict = "leaves nobody standing"
	} else if winner != undecided {
		verdict = "is won by " + b.sides[winner]
	}
	text := fmt.Sprintf("Fight %d %s, after %s.", n, verdict, words.Count(rounds, "round", "rounds"))
	return append(notes, rules.Note{Rule: rules.RuleTurn.ID, Text: text}), err
}
