package words

import (
	"slices"
	"strings"
)

// pluralEndings pairs the end of a singular with the end of its plural.
var pluralEndings = [...]struct{ one, many string }{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
	{"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"},
}

// SameName reports whether two names differ only in case, spacing, hyphens, number or a leading "the".
func SameName(a, b string) bool {
	a, b = bareName(a), bareName(b)
	return a == b || isPluralOf(a, b) || isPluralOf(b, a)
}

// bareName folds a name. It makes children singular, since that word need not be the last, as in Children of Gaia.
func bareName(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "the ")
	return strings.ReplaceAll(Fold(name), "children", "child")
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
