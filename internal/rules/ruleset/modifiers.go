package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/words"
)

// A Leeway is what becomes of a player's mod= or difficulty=.
type Leeway uint8

// It goes through, waits for the GM's leave, or is refused.
const (
	Free Leeway = iota
	OnLeave
	Refused
)

var leeways = words.NewEnum[Leeway]("value", "free", "ask", "off")

func (l Leeway) String() string                   { return leeways.Name(l) }
func (l Leeway) MarshalText() ([]byte, error)     { return leeways.Text(l) }
func (l *Leeway) UnmarshalText(text []byte) error { return leeways.Parse(l, text) }
func (Leeway) Choices() []string                  { return leeways.Names() }

// plainRoll is the verb that, in every system, rolls against whatever difficulty has been called.
const plainRoll = "roll"

// FixesDifficulty reports whether the rules leave a player no say in a verb's difficulty.
func (s *System) FixesDifficulty(verb string) bool {
	return verb != plainRoll && !slices.Contains(s.Situational, verb)
}

// DifficultyLeeway says what becomes of a player's difficulty= on a verb, at a table.
func (s *System) DifficultyLeeway(table *Common, verb string) Leeway {
	switch {
	case verb == plainRoll:
		return Free
	case s.FixesDifficulty(verb):
		return Refused
	}
	return table.PlayerModifiers
}
