package common

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/statblock"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file rewrites values as people type them, such as "4 (axes)" or "(1) Ember Step", as the keys take them.
// A value that is not clear is left as it is, for its key to refuse.

// respell rewrites every value that was typed as one text.
func (m *matcher) respell() {
	for i, key := range m.keys {
		f := &m.given[i]
		switch {
		case f.Text == "":
		case key.Amounts != nil && key.Parts == nil:
			m.respellAdjectives(key, f)
		case isRating(key):
			m.respellRating(key, f)
		case key.Name == specialtiesKey:
			m.respellSpecialties(f)
		case isList(key) && slices.Contains(namedLists, key.Name):
			m.respellNames(key, f)
		case key.Name == "fera": // A people that the table lacks is noted as it was written.
		case key.Input() == syntax.Choice && !key.Many, m.isStatBlock && key.Name == "tribe":
			m.respellChoice(key, f)
		}
	}
	m.addSpecialties()
	m.addOtherAbilities()
}

const specialtiesKey = "specialties"

func (m *matcher) respellRating(key keyset.Key, f *keyset.Field) {
	rating, isClear := statblock.ParseRating(f.Text)
	if !isClear {
		// The key would take "+2" or "000" as a number, and in a stat block they are something else.
		_, err := strconv.Atoi(f.Text)
		mayHaveSign := key.IsBonus || strings.HasPrefix(f.Text, "-")
		if err == nil && m.isStatBlock && isTrait(key) && !mayHaveSign {
			f.Text, f.Advice = "?", words.Quote(f.Text)+" is not a plain number; write the rating itself"
		}
		return
	}
	if isField(key, *f, rating) {
		rating.Remarks, rating.Words = append(rating.Remarks, rating.Words), ""
	}
	remarks := slices.Clone(rating.Remarks)
	if rating.Words != "" && words.Index(key.Levels, rating.Words) < 0 {
		return
	}
	// A rank may be given by its name, its number or both.
	for _, name := range append([]string{rating.Words}, rating.Remarks...) {
		level := words.Index(key.Levels, name)
		if level < 0 {
			continue
		}
		if rating.Value != "" && rating.Value != strconv.Itoa(level) {
			f.Advice = fmt.Sprintf("%s is %s %d, and not %s; keep one", name, key.Name, level, rating.Value)
			return
		}
		rating.Value = strconv.Itoa(level)
		remarks = slices.DeleteFunc(remarks, func(remark string) bool { return remark == name })
	}
	if rating.Value == "" {
		return
	}
	f.Text = rating.Value
	m.noteRemarks(key, *f, remarks)
	m.explainRating(key, f)
}

// abilitiesWithFields are the abilities that are written with their field first, as in "Science: Biology 3".
var abilitiesWithFields = []string{"academics", "crafts", "expression", "performance", "science"}

func isField(key keyset.Key, f keyset.Field, rating statblock.WrittenRating) bool {
	startsWithName := rating.Words != "" && strings.HasPrefix(f.Text, words.Capital(rating.Words))
	return startsWithName && rating.Value != "" && slices.Contains(abilitiesWithFields, key.Name)
}

var specialtyWord = regexp.MustCompile(`(?i)^spec(iali?t(y|ies))?\b[.:]? *`)

// noteRemarks takes what was in brackets beside a rating. Words beside an attribute or an ability are a specialty.
func (m *matcher) noteRemarks(key keyset.Key, f keyset.Field, remarks []string) {
	takesSpecialty := m.has(specialtiesKey) && key.Group != "" && key.Group != backgroundsGroup
	for _, remark := range remarks {
		if takesSpecialty && !hasDigit(remark) {
			m.specialties = append(m.specialties, key.Name+":"+specialtyWord.ReplaceAllString(remark, ""))
		} else {
			m.note(f.Line, key.Title(), f.Text+" ("+remark+")")
		}
	}
}

// explainRating says how a stat block's number was taken, where people use it in two ways.
func (m *matcher) explainRating(key keyset.Key, f *keyset.Field) {
	first, second, isPair := strings.Cut(f.Text, "/")
	left, _ := strconv.Atoi(first) // The value is a number, or two.
	rating, _ := strconv.Atoi(second)
	isPool := isPair && isCore(key) && key.Input() == syntax.Numbers
	switch {
	case !m.isExplained:
	case f.IsAssumed && !m.known.countsTraits():
		m.warn(f.Line, "%s has no number, so it is read as %s.", key.Title(), f.Text)
	case key.CountsUp && isPair && first != second:
		m.warn(f.Line, "%s %s is read as %s temporary and %s permanent.", key.Title(), f.Text, first, second)
	case key.CountsUp && !isPair && first != "0" && m.halves[m.byName[key.Name]].isEmpty():
		m.warn(f.Line, "%s %s is read as temporary. For permanent Renown, put “Renown:” before it.",
			key.Title(), f.Text)
	case isPool && left != rating:
		if left > rating {
			f.Advice = fmt.Sprintf("%s would be %d left of a rating of %d; write what is left first",
				f.Text, left, rating)
		}
		m.warn(f.Line, "%s %s is read as a rating of %s, with %s left to spend.", key.Title(), f.Text, second, first)
	}
}

// respellChoice takes "Ahroun (Full Moon)" as Ahroun, and "Bone Gnawer" as the Bone Gnawers.
func (m *matcher) respellChoice(key keyset.Key, f *keyset.Field) {
	choice, _, hasRemark := strings.Cut(f.Text, "(")
	if choice == "" {
		return
	}
	if hasRemark {
		m.note(f.Line, key.Title(), f.Text)
	}
	f.Text = m.known.spell(strings.TrimSpace(choice))
}

// namedLists hold powers and the like, whose names are followed by levels, points or notes. In pointedLists the sheet
// keeps points or a choice after a colon.
var (
	pointedLists = []string{"merits", "flaws", "powers", "vulnerabilities"}
	namedLists   = append([]string{
		"gifts", "known-rites", "charms", "fetishes", "talens", "manoeuvres", "negatives",
	}, pointedLists...)
)

// ownSpelling matches an item as Snarl writes it, such as "acute-sense:hearing", which needs no reading.
var ownSpelling = regexp.MustCompile(`^[^():]+:[^ (][^(]*$`)

// longestChoice is the most words in the choice that goes with a merit, and mostAlike bounds "Bane Arrow x3".
const longestChoice, mostAlike = 3, 20

func (m *matcher) respellNames(key keyset.Key, f *keyset.Field) {
	items := []keyset.Field{}
	for _, written := range statblock.Split(f.Text) {
		if ownSpelling.MatchString(written) && !m.isStatBlock {
			items = append(items, keyset.Field{Text: written})
			continue
		}
		for _, item := range statblock.ParseList(written, m.known) {
			entry := keyset.Field{Text: m.entryOf(key, *f, item)}
			items = append(items, slices.Repeat([]keyset.Field{entry}, min(max(item.Count, 1), mostAlike))...)
		}
	}
	f.Text, f.Items = "", append(items, f.Items...)
}

// entryOf writes an item as a sheet's list has it, and notes what that has no room for.
func (m *matcher) entryOf(key keyset.Key, f keyset.Field, item statblock.Item) string {
	entry, remarks := item.Name, item.Remarks
	isPointed := slices.Contains(pointedLists, key.Name)
	hasChoice := len(remarks) == 1 && len(strings.Fields(remarks[0])) <= longestChoice
	switch {
	case isPointed && hasChoice:
		entry, remarks = entry+":"+remarks[0], nil
		if item.Number > 0 {
			remarks = []string{words.Count(item.Number, "point", "points")}
		}
	case isPointed && item.Number > 0:
		entry += ":" + strconv.Itoa(item.Number)
	}
	if item.Count > mostAlike {
		remarks = append(remarks, strconv.Itoa(item.Count)+" in all")
	}
	if len(remarks) > 0 {
		m.note(f.Line, item.Name, strings.Join(remarks, ", "))
	}
	return entry
}

// respellSpecialties takes "Melee (Axes)" and "Melee: Axes" as melee:Axes.
func (m *matcher) respellSpecialties(f *keyset.Field) {
	items := []keyset.Field{}
	for _, written := range statblock.Split(f.Text) {
		entries := []string{written}
		for _, item := range statblock.ParseList(written, m.known) {
			i, isTrait := m.find("", item.Name)
			if isTrait && item.Remarks != nil && !ownSpelling.MatchString(written) {
				entries = nil
				for _, remark := range item.Remarks {
					entries = append(entries, m.keys[i].Name+":"+remark)
				}
			}
		}
		for _, entry := range entries {
			items = append(items, keyset.Field{Text: entry})
		}
	}
	f.Text, f.Items = "", append(items, f.Items...)
}

// addSpecialties lists those that stood beside ratings. The sheet keeps its specialties in other traits,
// unless the file has a list of its own.
func (m *matcher) addSpecialties() {
	if m.specialties == nil {
		return
	}
	i := m.byName[specialtiesKey]
	f := &m.given[i]
	if f.Empty() {
		f.Items = slices.DeleteFunc(m.keys[i].Parts.Get().Items, func(old keyset.Field) bool {
			trait, _, _ := strings.Cut(old.Text, ":")
			return slices.ContainsFunc(m.specialties, func(s string) bool { return strings.HasPrefix(s, trait+":") })
		})
	}
	for _, specialty := range m.specialties {
		if !slices.ContainsFunc(f.Items, func(item keyset.Field) bool { return words.Same(item.Text, specialty) }) {
			f.Items = append(f.Items, keyset.Field{Text: specialty})
		}
	}
}

// totalFirst matches adjectives after their total: "(7): Brawny x2, ...", "7 - Brawny x2, ..." or "7 (Brawny x2, ...)".
var totalFirst = regexp.MustCompile(`(?i)^(?:[(\[](\d+)(?: traits)?[)\]][-–:, ]*(.*)` +
	`|(\d+)(?: traits)? ?(?:[-–:][, ]*(\pL.*)|\((.*)\)))$`)

func (m *matcher) respellAdjectives(key keyset.Key, f *keyset.Field) {
	list, stated := f.Text, ""
	if parts := totalFirst.FindStringSubmatch(list); parts != nil {
		stated, list = cmp.Or(parts[1], parts[3]), cmp.Or(parts[2], parts[4], parts[5], parts[1])
	}
	var adjectives []string
	total := 0
	for _, written := range statblock.Split(list) {
		name, text := statblock.CutRating(written)
		rating, isClear := statblock.ParseRating(cmp.Or(text, "1"))
		if isClear && rating.Words == "" && rating.Remarks == nil {
			written = strings.TrimPrefix(name+":"+rating.Value, ":")
		}
		count, _ := strconv.Atoi(rating.Value) // What is no number is refused by the key.
		total += count
		adjectives = append(adjectives, written)
	}
	if stated != "" && stated != strconv.Itoa(total) {
		m.warn(f.Line, "%s is said to be %s, and its traits come to %d.", key.Title(), stated, total)
	}
	f.Text = cmp.Or(strings.Join(adjectives, ","), f.Text)
}
