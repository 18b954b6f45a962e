package promise

import (
	"os"
	"testing"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/dialects"
)

// listNotation lists which of the spellings in inputs/notation.dice each dialect reads.
func listNotation(t *testing.T, all facts) {
	t.Helper()
	text, err := os.ReadFile(input("notation.dice"))
	must(t, err)
	for _, word := range dialects.Words {
		var dialect dice.Dialect
		must(t, dialect.UnmarshalText([]byte(word)))
		for _, spelling := range splitLines(string(text)) {
			expr, err := dialect.Parse(spelling)
			switch {
			case err != nil:
				// A dialect may come to read more, so a refusal is no promise.
			case expr.IsPool():
				all.addf("dice %s reads %q as a pool", word, spelling)
			default:
				all.addf("dice %s reads %q as a sum", word, spelling)
			}
		}
	}
}
