package datafile

import (
	"errors"
	"strconv"
	"testing"

	"snarl.example/snarl/internal/rules"
)

func TestOnlyTheLatestGoodReadingsAreRemembered(t *testing.T) {
	reads := 0
	read := Remembering(func(files []rules.File) (*string, error) {
		reads++
		if files[0].Text == "bad" {
			return new(string), errors.New("it is bad")
		}
		return new(files[0].Text), nil
	})
	check := func(text string, wantReads int) {
		t.Helper()
		before := reads
		data, err := read([]rules.File{{Name: "x", Text: text}})
		if reads-before != wantReads || (err != nil) != (text == "bad") || err == nil && *data != text {
			t.Errorf("%s: got %q and %v after %d reads", text, *data, err, reads-before)
		}
	}
	check("bad", 1)
	check("bad", 1)
	check("used once", 1)
	check("used often", 1)
	for i := range mostRecent {
		check(strconv.Itoa(i), 1)
		check("used often", 0)
	}
	check("used once", 1)
}
