package promise

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFrozenLineIsComparedWithToday(t *testing.T) {
	for _, c := range []struct {
		name, frozen, today string
		holds               bool
	}{
		{"the same line holds", "verb hurt", "verb hurt", true},
		{"a missing line breaks", "verb hurt", "verb heal", false},
		{"a longer line is another line", "verb hurt", "verb hurt key by", false},
		{"a wider range holds", "n ranges over -1..9", "n ranges over -2..10", true},
		{"a range that loses its bounds holds", "n ranges over 1..9", "n ranges over ..", true},
		{"a higher start breaks", "n ranges over -2..9", "n ranges over -1..99", false},
		{"a lower end breaks", "n ranges over 1..10", "n ranges over 0..9", false},
		{"a new bound breaks", "n ranges over 0..", "n ranges over 0..9", false},
		{"another subject's range does not count", "n ranges over 1..9", "m ranges over 1..9", false},
		{"a range that cannot be read breaks", "n ranges over 1..9", "n ranges over 1..many", false},
		{"requiring less holds", "body requires only {a, b}", "body requires only {b}", true},
		{"requiring nothing holds", "body requires only {a}", "body requires only {}", true},
		{"requiring more breaks", "body requires only {a}", "body requires only {a, b}", false},
		{"a first requirement breaks", "body requires only {}", "body requires only {a}", false},
		{"giving fewer types holds", "x is one of {array, null}", "x is one of {array}", true},
		{"giving another type breaks", "x is one of {string}", "x is one of {null, string}", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := broken([]string{c.frozen}, []string{"an addition", c.today})
			if (len(got) == 0) != c.holds {
				t.Errorf("%q against %q: the broken lines are %q", c.frozen, c.today, got)
			}
		})
	}
}

func TestEveryBrokenLineIsNamed(t *testing.T) {
	got := broken([]string{"a", "b", "c", "n ranges over 1..9"}, []string{"b", "n ranges over 1..5"})
	want := []string{"a", "c", "n ranges over 1..9 (today: 1..5)"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFrozenListIsNeverOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "release.txt")
	must(t, freeze(path, []string{"a", "b"}))
	if err := freeze(path, []string{"c"}); !errors.Is(err, fs.ErrExist) {
		t.Errorf("freezing again gave %v, want a refusal", err)
	}
	text, err := os.ReadFile(path)
	must(t, err)
	if string(text) != "a\nb\n" {
		t.Errorf("the list is now %q", text)
	}
}
