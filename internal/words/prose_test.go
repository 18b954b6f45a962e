package words_test

import (
	"testing"

	"snarl.example/snarl/internal/words"
)

func TestKeysTimesAndSentencesAreWrittenForReading(t *testing.T) {
	for _, c := range [][2]string{
		{words.Title("children-of-gaia"), "Children of Gaia"},
		{words.Title("animal-ken"), "Animal Ken"},
		{words.Title("primal-urge"), "Primal-Urge"},
		{words.Time(int64(90061)), "1 day, 1 hour, 1 minute and 1 second"},
		{words.Time(int64(0)), "no time"},
		{words.Sentence("h.yaml is empty"), "h.yaml is empty."},
		{words.Sentence("it is empty"), "It is empty."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
