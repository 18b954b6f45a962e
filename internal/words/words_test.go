package words

import "testing"

func TestFindTakesShortFormsAndSuggestsButNeverGuesses(t *testing.T) {
	known := []string{"dexterity", "defence", "primal-urge", "str", "strength"}
	for typed, want := range map[string]int{"DEX": 0, "Defense": 1, "Primal Urge": 2, "primal_urge": 2, "str": 3} {
		if got, err := Find("word", known, typed); err != nil || got != want {
			t.Errorf("%q is word %d (%v), want %d", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"dextreity": `unknown word "dextreity"; did you mean dexterity?`,
		"prim":      `unknown word "prim"; did you mean primal-urge?`,
		"x\n":       `unknown word "x\n"; try dexterity, defence, primal-urge, str or strength`,
	} {
		if _, err := Find("word", known, typed); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestNumbersAreDecimalAndBounded(t *testing.T) {
	if n, err := Number("010", 0, 10); n != 10 || err != nil {
		t.Errorf("010 = %d, %v", n, err)
	}
	for _, typed := range []string{"11", "-1", "1.5", "", "0x1"} {
		if _, err := Number(typed, 0, 10); err == nil {
			t.Errorf("%q was taken", typed)
		}
	}
}
