package words

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// pluralEndings pairs the end of a singular with the end of its plural.
var pluralEndings = [...]struct{ one, many string }{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
	{"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"},
}

// SameName reports whether two names differ only in case, spacing, hyphens, number or a leading "the".
func SameName(a, b string) bool {
	// Short names stay on the stack, since a simulated fight asks this.
	x, y := string(appendBareName(make([]byte, 0, 32), a)), string(appendBareName(make([]byte, 0, 32), b))
	return x == y || isPluralOf(x, y) || isPluralOf(y, x)
}

// appendBareName folds a name. It makes children singular, since that word need not be the last, as in
// Children of Gaia.
func appendBareName(bare []byte, name string) []byte {
	const article = "the "
	if len(name) >= len(article) && strings.EqualFold(name[:len(article)], article) {
		name = name[len(article):]
	}
	bare = appendFolded(bare, name)
	if bytes.Contains(bare, []byte("children")) {
		return bytes.ReplaceAll(bare, []byte("children"), []byte("child"))
	}
	return bare
}

func isPluralOf(many, one string) bool {
	for _, ending := range pluralEndings {
		manyStem, manyFits := strings.CutSuffix(many, ending.many)
		oneStem, oneFits := strings.CutSuffix(one, ending.one)
		if manyFits && oneFits && manyStem == oneStem && oneStem != "" {
			return true
		}
	}
	return false
}

// IndexName finds a typed name among some, or returns -1. The closest spelling wins.
func IndexName(names []string, typed string) int {
	if i := slices.Index(names, typed); i >= 0 {
		return i
	}
	if i := Index(names, typed); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return SameName(name, typed) })
}

// Tidy trims a typed name, and leaves one space between its words.
func Tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// Slug turns the name of a weapon, a power or the like into one word that can
// be typed as a key or a value: "Silver Knife" is "silver-knife".
func Slug(name string) (string, error) {
	slug := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(name, "_", " ")), "-"))
	slug = strings.ReplaceAll(slug, "’", "'")
	if !isSlug(slug) {
		const advice = "start with a letter, and use up to 80 letters, digits and hyphens"
		return "", fmt.Errorf("%s cannot be a name: %s", Quote(name), advice)
	}
	return slug, nil
}

func isSlug(text string) bool {
	for i, r := range text {
		mayFollow := unicode.IsDigit(r) || unicode.IsMark(r) || r == '-' || r == '\''
		if !unicode.IsLetter(r) && (i == 0 || !mayFollow) {
			return false
		}
	}
	return text != "" && len(text) <= 80
}
