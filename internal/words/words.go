// Package words matches what people type against the words that Snarl knows,
// and finds the nearest one to suggest.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Fold reduces a word to what matters for matching: "Primal_Urge",
// "primal urge" and "primal-urge" fold alike.
func Fold(word string) string { return strings.Map(fold, word) }

// Bare is [Fold] without apostrophes, for names such as Mother's Touch that people write either way.
func Bare(name string) string { return strings.ReplaceAll(Fold(name), "'", "") }

// fold gives the letter that r counts as, or -1 if it does not count.
func fold(r rune) rune {
	switch r {
	case ' ', '-', '_':
		return -1
	case '’', '‘':
		return '\''
	}
	return unicode.ToLower(r)
}

// appendFolded is [Fold] into a buffer, which lets a short word stay on the caller's stack.
func appendFolded(folded []byte, word string) []byte {
	for _, r := range word {
		if letter := fold(r); letter >= 0 {
			folded = utf8.AppendRune(folded, letter)
		}
	}
	return folded
}

// Same reports whether two words fold alike.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	_, whole := Begins(a, Fold(b))
	return whole
}

// Begins reports whether a word, once folded, starts with some folded letters, and whether those are all of it.
// It stops at the first difference, so looking through a long list is cheap.
func Begins(word, folded string) (starts, whole bool) {
	for _, r := range word {
		letter := fold(r)
		if letter < 0 {
			continue
		}
		if folded == "" {
			return true, false
		}
		want, size := utf8.DecodeRuneInString(folded)
		if letter != want {
			return false, false
		}
		folded = folded[size:]
	}
	return folded == "", folded == ""
}

// spellings gives Snarl's word for a short form or another spelling.
var spellings = map[string]string{
	"defense": "defence", "armor": "armour", "speciality": "specialty", "spec": "specialty",
	"diff": "difficulty", "wp": "willpower", "agg": "aggravated", "init": "initiative",
	"str": "strength", "dex": "dexterity", "sta": "stamina", "stam": "stamina",
	"cha": "charisma", "man": "manipulation", "manip": "manipulation", "app": "appearance",
	"per": "perception", "perc": "perception", "int": "intelligence", "wit": "wits",
	"y": "yes", "true": "yes", "on": "yes", "n": "no", "false": "no", "off": "no",
	"yes": "on", "no": "off", "experience": "xp", "honour": "honor",
}

// Respell gives Snarl's word for a folded short form or other spelling, or "".
func Respell(folded string) string { return spellings[folded] }

// Index finds typed among known, as written or by another spelling. It is -1 if absent.
func Index(known []string, typed string) int {
	folded := Fold(typed)
	for _, want := range [...]string{folded, spellings[folded]} {
		if want == "" {
			continue
		}
		for i, word := range known {
			if _, whole := Begins(word, want); whole {
				return i
			}
		}
	}
	return -1
}

// Means reports whether typed is word, as written or by another spelling.
// It allocates nothing for a short word, since a simulated fight asks it.
func Means(typed, word string) bool {
	folded := appendFolded(make([]byte, 0, 32), typed)
	is := func(want string) bool {
		_, whole := Begins(word, want)
		return whole && want != ""
	}
	return is(string(folded)) || is(spellings[string(folded)])
}

// Find is Index, with an error that suggests what was meant. What names the
// kind of word: "form", "verb".
func Find(what string, known []string, typed string) (int, error) {
	if i := Index(known, typed); i >= 0 {
		return i, nil
	}
	return 0, Unknown(what, known, typed)
}
