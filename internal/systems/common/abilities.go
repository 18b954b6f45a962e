package common

import (
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/statblock"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file places the Lores and secondary abilities of a file, and tells them from slips of the finger.

const otherAbilitiesKey = "other-abilities"

// abilityHeadings are those under which a rated name that the game does not know is an ability.
var abilityHeadings = []string{"abilities", "talents", "skills", "knowledges", "knowledge", "lores"}

// notAbilities are other games' numbers, which may follow the abilities with no heading between.
var notAbilities = []string{
	"humanity", "path", "blood", "blood pool", "generation", "conscience", "self-control", "courage", "glamour",
	"banality", "arete", "quintessence", "paradox", "initiative", "size", "speed", "move", "defence", "defense",
	"total", "all others", "others", "permanent", "temporary",
}

// mostOtherAbilities is far more than a sheet has, and keeps a long list quick to read.
const mostOtherAbilities = 100

// matchAbilities matches what is under a heading of abilities.
func (m *matcher) matchAbilities(fields []keyset.Field, prefix string) {
	for _, f := range fields {
		if !m.takeOtherAbility(f) {
			m.match([]keyset.Field{f}, prefix)
		}
	}
}

// takeOtherAbility takes a rated name that has no key, and reports whether it was one.
func (m *matcher) takeOtherAbility(f keyset.Field) bool {
	rating, isClear := statblock.ParseRating(f.Text)
	isRated := isClear && rating.Value != "" && rating.Words == "" && (!f.IsAssumed || m.known.countsTraits())
	if !m.has(otherAbilitiesKey) || f.Foreign || !isRated || len(m.otherAbilities) >= mostOtherAbilities {
		return false
	}
	name := f.Key
	if subject, isLore := statblock.CutLore(name); isLore {
		name = "Lore: " + subject
	} else if !m.couldBeAbility(name) {
		return false
	}
	isSame := func(other keyset.Field) bool { return words.Same(other.Key, name) }
	if slices.ContainsFunc(m.otherAbilities, isSame) {
		return false
	}
	for _, remark := range rating.Remarks {
		m.note(f.Line, name, rating.Value+" ("+remark+")")
	}
	m.otherAbilities = append(m.otherAbilities, keyset.Field{Key: name, Text: rating.Value, Line: f.Line})
	return true
}

func (m *matcher) couldBeAbility(name string) bool {
	const mostWords = 3
	_, isKey := m.find("", name)
	isKnown := isKey || m.known.Term(name).Sort != statblock.Unknown || halfWordIn(name) != ""
	isName := name != "" && len(strings.Fields(name)) <= mostWords && words.Index(notAbilities, name) < 0
	return isName && !isKnown && m.slipFor(name) == ""
}

// addOtherAbilities puts them with the file's own list. If it has none, the sheet keeps those that it does not name.
func (m *matcher) addOtherAbilities() {
	if m.otherAbilities == nil {
		return
	}
	i := m.byName[foldHeading(otherAbilitiesKey)]
	f := &m.given[i]
	if f.Empty() {
		f.Items, f.Line = m.keys[i].Parts.Get().Items, m.otherAbilities[0].Line
	}
	for _, ability := range m.otherAbilities {
		f.Items = append(f.Items, keyset.Field{Text: ability.Key + ":" + ability.Text})
	}
}

// slipFor names the trait that a name is a slip for, or another form of, as Brawling is of Brawl. It may be empty.
func (m *matcher) slipFor(name string) string {
	const shortest, longest, mostSlips = 4, 20, 2
	if len(name) < shortest || len(name) > longest {
		return ""
	}
	folded := strings.TrimSuffix(words.Fold(name), "ing")
	for i := range m.keys {
		key := &m.keys[i]
		// Few slips change the first two letters both, and this test spares a slow one.
		if !strings.ContainsAny(key.Name[:min(len(key.Name), 2)], folded[:min(len(folded), 2)]) || !isTrait(*key) {
			continue
		}
		isSlip := words.Slips(key.Name, name) <= min(mostSlips, len(name)/shortest)
		if isSlip || !strings.Contains(name, " ") && shareStem(key.Name, folded) {
			return key.Title()
		}
	}
	return ""
}

// shareStem reports whether two words start alike, and the shorter has little more than that.
func shareStem(a, b string) bool {
	const shortestStem, longestEnding = 4, 2
	shorter := min(len(a), len(b))
	stem := max(shortestStem, shorter-longestEnding)
	return shorter >= stem && a[:stem] == b[:stem]
}

// suggestKey warns of a rating whose name is a slip away from a trait's.
func (m *matcher) suggestKey(f keyset.Field) {
	if !m.isExplained || f.Text == "" || !isOnlyRating(f.Text) {
		return
	}
	if trait := m.slipFor(f.Key); trait != "" {
		m.warn(f.Line, "%s is not a trait of this game. Did you mean %s?", words.Quote(f.Key), trait)
	}
}

// loreInItem rewrites an item such as "Lore (Fae) 2", whose brackets hold the subject and no specialty.
func loreInItem(f keyset.Field) keyset.Field {
	rating, isClear := statblock.ParseRating(f.Text)
	if !words.Same(f.Key, "lore") || !isClear || len(rating.Remarks) != 1 {
		return f
	}
	if _, err := strconv.Atoi(rating.Remarks[0]); err != nil {
		f.Key, f.Text = "Lore: "+rating.Remarks[0], rating.Value
	}
	return f
}
