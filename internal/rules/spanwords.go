package rules

import (
	"cmp"

	"snarl.example/snarl/internal/words"
)

// InWords writes a span for a sentence, as "1 hour and 30 minutes".
func (s Span) InWords() string {
	var parts []string
	for _, unit := range spanUnits[1:] {
		if n := int(s / unit.size); n > 0 {
			last := len(unit.names) - 1
			parts = append(parts, words.Count(n, unit.names[last-1], unit.names[last]))
			s %= unit.size
		}
	}
	return cmp.Or(words.And(parts), "no time")
}
