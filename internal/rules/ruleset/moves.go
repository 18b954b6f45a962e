package ruleset

import (
	"fmt"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// Moves gathers the lines that one character might give.
type Moves struct {
	Lines []string
	name  string
}

// MovesOf starts a list of c's moves.
func MovesOf(c rules.Character) Moves { return Moves{name: syntax.Typed(c.Who().Name)} }

// Add adds a verb, with what follows the character's name.
func (m *Moves) Add(verb, format string, args ...any) {
	m.Lines = append(m.Lines, verb+" "+m.name+" "+fmt.Sprintf(format, args...))
}

// AddVerbs adds verbs that take only the name.
func (m *Moves) AddVerbs(verbs ...string) {
	for _, verb := range verbs {
		m.Lines = append(m.Lines, verb+" "+m.name)
	}
}
