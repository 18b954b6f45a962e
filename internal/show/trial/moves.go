package trial

import (
	"strings"

	"snarl.example/snarl/internal/rules"
)

// Moves lists the lines of a game's own short list that would go through for a character.
func (b *Bench) Moves(c rules.Character) []string {
	lines := b.view.Game.Moves(c)
	byVerb := map[string][]int{}
	for i, line := range lines {
		verb, _, _ := strings.Cut(line, " ")
		byVerb[verb] = append(byVerb[verb], i)
	}
	legal := make([]bool, len(lines))
	for _, places := range byVerb {
		b.Batch(func() {
			for _, i := range places {
				legal[i] = b.Try(lines[i]).Passes()
			}
		})
	}
	var moves []string
	for i, line := range lines {
		if legal[i] {
			moves = append(moves, line)
		}
	}
	return moves
}
