package statblock

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

const lore = "lore"

// loreAt finds a Lore that comes first, such as "Lore: Fae", "Lore (Fae)" or "Wyrm Lore". Its length is 0 for none.
func (s *scanner) loreAt(ts tokens) (subject string, length int) {
	n := ts.count(word)
	if n == 0 || n > longestLabel {
		return "", 0
	}
	startsWithLore := words.Same(ts[0].text, lore)
	// Several words may start with a heading, as in "Knowledges Wyrm Lore 2".
	hasHeading := n > 1 && s.term(ts[0].text).Sort == Heading
	switch after := ts[n:].skip(joint); {
	case hasHeading:
		return "", 0
	case n > 1 && words.Same(ts[n-1].text, lore):
		return ts[:n-1].String(), n
	case n > 1 && startsWithLore:
		return ts[1:n].String(), n
	case startsWithLore && ts.is(1, brackets) && tokensOf(ts[1].inside()).is(0, word):
		return ts[1].inside(), 2
	case startsWithLore && ts.is(1, joint) && after.is(0, word) && after.count(word) <= longestLabel:
		return after[:after.count(word)].String(), len(ts) - len(after) + after.count(word)
	case s.section.Key == lore && ts[n:].hasValue() && !s.labelAt(ts).IsCore:
		return ts[:n].String(), n
	}
	return "", 0
}

// scanLore reads a Lore, and says how many tokens it took. It takes none if no Lore comes first.
func (s *scanner) scanLore(p *part, ts tokens) int {
	subject, n := s.loreAt(ts)
	isListed := s.section.ListsAbilities && ts.is(n, nothing, comma, gap)
	if n == 0 || !isListed && !ts[n:].hasValue() {
		return 0
	}
	end := n + s.endOfRating(ts[n:])
	value := ts[n:end].trim(comma, gap).afterJoint()
	e := Entry{Label: "Lore: " + subject, Value: value.String(), Line: p.number, IsAbility: true}
	p.entries = append(p.entries, e)
	return end
}

// CutLore gives the subject of a name such as "Lore: Fae" or "Wyrm Lore", and reports whether it names a Lore.
func CutLore(trait string) (subject string, isLore bool) {
	names := strings.FieldsFunc(trait, func(r rune) bool { return strings.ContainsRune(" :-–()", r) })
	at := words.Index(names, lore)
	if len(names) < 2 || at != 0 && at != len(names)-1 {
		return "", false
	}
	return strings.Join(slices.Delete(names, at, at+1), " "), true
}
