package offers

import (
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
)

// A guessKey names a list of guesses, which depends on the verb, the parameter and who acts.
type guessKey struct {
	verb  *grammar.Verb
	place int
	actor string
}

// guesses lists the values to try for a form's ith parameter, with at most so many characters.
// Each value is a list of words.
func (m *Menu) guesses(f form, i, characters int) [][]string {
	key := guessKey{f.verb, i, strings.Join(f.given[0], ",")}
	values, known := m.guessed[key]
	if !known {
		values = m.guess(f, i)
		m.guessed[key] = values
	}
	if f.verb.Params[i].Characters {
		return values[:min(len(values), characters)]
	}
	return values
}

func (m *Menu) guess(f form, i int) [][]string {
	var each []string
	switch p := &f.verb.Params[i]; {
	case p.Sample != "" && (p.Many || p.Takes == syntax.Amounts):
		return [][]string{strings.Fields(p.Sample)}
	case p.Sample != "":
		each = []string{p.Sample}
	case p.Characters:
		for _, c := range m.candidates(f, i) {
			each = append(each, c.Who().Name)
		}
	case p.Takes == syntax.Flag:
		each = []string{"yes"}
	case p.Takes == syntax.Number:
		each = []string{strconv.Itoa(p.Low)}
	case p.Takes == syntax.Text:
		each = append(display.Words(m.meanings(f, i)), "something")
	case p.Takes == syntax.Amounts:
		for _, meaning := range m.meanings(f, i) {
			each = append(each, meaning.Word+":"+strconv.Itoa(max(p.Low, 1)))
		}
	case p.Takes != syntax.Keys:
		each = display.Words(m.meanings(f, i))
	}
	return slices.Collect(slices.Chunk(each, 1))
}
