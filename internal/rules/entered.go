package rules

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/words"
)

// DiceKey is the key under which real dice's faces are entered.
const DiceKey = "dice"

// Enter reads a roll that was made by hand: faces such as "7,8,1" under
// [DiceKey], or a result under the chance's own key.
func (r *Roll) Enter(key, text string) (*Card, Outcome, error) {
	card := r.Card()
	card.Entered = true
	var outcome Outcome
	var err error
	if reported, ok := r.Chance.(Reported); ok && key == reported.ResultKey() {
		outcome, err = reported.Read(text, card)
	} else {
		outcome, err = throwFaces(r.Chance, text, card)
	}
	if err != nil {
		roll := fmt.Sprintf("%s (%s): ", card.Title(), card.Description)
		err = words.Reword(words.Frame(roll, err, ""), roll+words.Cause(err))
	}
	return card, outcome, err
}

// Takes reports whether the roll can be entered under key.
func (r *Roll) Takes(key string) bool {
	reported, ok := r.Chance.(Reported)
	return key == r.EntryKey() || ok && key == reported.ResultKey()
}

// EntryKey is the key under which the roll is asked for.
func (r *Roll) EntryKey() string {
	if reported, ok := r.Chance.(Reported); ok && reported.Results() != nil {
		return reported.ResultKey()
	}
	return DiceKey
}

func throwFaces(chance Chance, text string, card *Card) (Outcome, error) {
	src := &enteredFaces{given: strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })}
	outcome, err := chance.Throw(src, card)
	switch {
	case src.err != nil:
		return outcome, src.err
	case src.drawn != len(src.given):
		return outcome, fmt.Errorf("wanted %s, got %d", words.Count(src.drawn, "face", "faces"), len(src.given))
	}
	return outcome, err
}

// enteredFaces is a dice source that reads faces from a list, and counts how many were wanted.
type enteredFaces struct {
	given []string
	drawn int
	err   error
}

func (f *enteredFaces) IntN(sides int) int {
	f.drawn++
	if f.drawn > len(f.given) {
		// A middling face seldom rerolls or explodes, so it does not add to the number of faces wanted.
		return (sides - 1) / 2
	}
	typed := f.given[f.drawn-1]
	if typed == "0" && sides == 10 || typed == "00" && sides == 100 {
		return sides - 1
	}
	face, err := words.Number(typed, 1, sides)
	if err != nil {
		if f.err == nil {
			f.err = words.Frame("a face ", words.InField("", "a face", err), "")
		}
		return sides / 2
	}
	return face - 1
}
