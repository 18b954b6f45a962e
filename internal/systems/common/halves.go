package common

import (
	"cmp"
	"regexp"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
)

// Some keys, such as those of Renown, hold temporary and permanent points. A file may give each under its own heading.

// halves are the two numbers of such a key, each empty if the file does not give it.
type halves struct{ temporary, permanent keyset.Field }

var (
	halfWord    = regexp.MustCompile(`(?i)perm(anent)?|temp(orary)?`)
	wholeNumber = regexp.MustCompile(`^\d+$`)
)

// takeHalf takes a field such as "Permanent Glory" or "Glory (temp)", and reports whether it was one.
func (m *matcher) takeHalf(prefix string, f keyset.Field) bool {
	word := halfWord.FindString(f.Key)
	if word == "" || !wholeNumber.MatchString(f.Text) {
		return false
	}
	name := strings.Trim(strings.Replace(f.Key, word, "", 1), " ()[].,:-_")
	i, found := m.find(prefix, keyset.Field{Key: name})
	if !found || !m.keys[i].CountsUp {
		return false
	}
	half := &m.halves[i].temporary
	if strings.EqualFold(word[:1], "p") {
		half = &m.halves[i].permanent
	}
	if !half.Empty() {
		return false
	}
	*half = f
	return true
}

// joinHalves makes one field of each key's halves. A plain "Glory" beside one half is the other,
// and a half that the file leaves out stays as it is on the sheet.
func (m *matcher) joinHalves() {
	for i, h := range m.halves {
		if h.temporary.Empty() && h.permanent.Empty() {
			continue
		}
		plain := m.given[i]
		hasBoth := !h.temporary.Empty() && !h.permanent.Empty()
		if !plain.Empty() && (hasBoth || !wholeNumber.MatchString(plain.Text)) {
			m.unplaced = append(m.unplaced, plain.Key+": "+plain.Flat())
			plain = keyset.Field{}
		}
		oldTemporary, oldPermanent, _ := strings.Cut(m.keys[i].Get(), "/")
		temporary := cmp.Or(h.temporary.Text, plain.Text, oldTemporary)
		permanent := cmp.Or(h.permanent.Text, plain.Text, oldPermanent, "0")
		place := cmp.Or(h.permanent.Place, h.temporary.Place)
		m.given[i] = keyset.Field{Key: m.keys[i].Name, Place: place, Text: temporary + "/" + permanent}
	}
}
