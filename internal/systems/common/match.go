package common

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// headings gives the keys that people's own words for a column may mean.
var headings = map[string][]string{
	"playername": {"player"}, "playedby": {"player"}, "note": {"notes"}, "comments": {"notes"}, "exp": {"xp"},
	"will": {"willpower", "wil"}, "willpower": {"wil"}, "wp": {"wil"}, "gn": {"gnosis"}, "packname": {"pack"},
	"flaws": {"merits"}, "merits&flaws": {"merits"}, "merits/flaws": {"merits"}, "meritsandflaws": {"merits"},
	"specialities": {"specialties"}, "equipment": {"gear"}, "battlescars": {"scars"}, "subt": {"subterfuge"}, "intim": {"intimidation"},
	"phys": {"physical"}, "soc": {"social"}, "ment": {"mental"}, "negativetraits": {"negatives"},
	"physicaltraits": {"physical"}, "socialtraits": {"social"}, "mentaltraits": {"mental"},
	"strength": {"str"}, "prowess": {"pro"}, "athletics": {"ath"}, "awareness": {"awa"}, "roguery": {"rog"},
}

// A matcher finds the key that each field of a file is for.
type matcher struct {
	keys rules.Keys
	// given has a field for each key, and byName finds a key by its folded name.
	given    []rules.Field
	byName   map[string]int
	unplaced []string
}

func newMatcher(keys rules.Keys) *matcher {
	m := &matcher{keys: keys, given: make([]rules.Field, len(keys)), byName: map[string]int{}}
	for i, key := range keys {
		m.byName[words.Fold(key.Name)] = i
	}
	return m
}

func (m *matcher) find(prefix string, f rules.Field) (int, bool) {
	typed := words.Fold(strings.TrimRight(f.Key, ".: "))
	if typed == "rites" && strings.Trim(f.Flat(), "0123456789") != "" {
		typed = "knownrites" // and not the background
	}
	for _, name := range slices.Concat([]string{typed, words.Respell(typed)}, headings[typed], []string{typed + "s", strings.TrimSuffix(typed, "s")}) {
		if i, ok := m.byName[prefix+name]; ok {
			return i, true
		}
	}
	return 0, false
}

// match takes a mapping that is no key for a heading, such as attributes, or for the start of a name, such as kaiju.
func (m *matcher) match(fields []rules.Field, prefix string) error {
	for _, f := range fields {
		var err error
		switch i, found := m.find(prefix, f); {
		case f.Empty():
		case found:
			err = m.give(i, f)
		case f.Fields != nil:
			err = m.match(f.Fields, m.prefixOf(f.Key, prefix))
		case ratings(f) != nil:
			err = m.match(ratings(f), prefix)
		case !f.Foreign || f.Text != "0":
			m.unplaced = append(m.unplaced, prefix+f.Key+": "+f.Flat())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *matcher) prefixOf(heading, otherwise string) string {
	if prefix := words.Fold(heading) + "."; slices.ContainsFunc(m.keys, func(k rules.Key) bool { return strings.HasPrefix(k.Name, prefix) }) {
		return prefix
	}
	return otherwise
}

func (m *matcher) give(i int, f rules.Field) error {
	switch old := &m.given[i]; {
	case old.Empty(), old.Foreign && old.Text == "0":
		*old = f
	case f.Foreign && f.Text == "0": // Foundry lists some abilities in two groups
	case m.keys[i].Parts != nil: // merits and flaws, say
		old.Text, old.Items, old.Fields = old.Text+","+f.Text, slices.Concat(old.Items, f.Items), slices.Concat(old.Fields, f.Fields)
	case f.Foreign:
		m.unplaced = append(m.unplaced, f.Key+": "+f.Flat())
	default:
		return fmt.Errorf("%s: %s and %s (%s) both mean %s; keep one", f.Place, words.Quote(f.Key), words.Quote(old.Key), old.Place, m.keys[i].Name)
	}
	return nil
}

var (
	ratingLists = []string{"attributes", "traits", "abilities", "talents", "skills", "knowledges", "backgrounds"}
	rating      = regexp.MustCompile(`^(\pL.*?)(?:\s*[:×=]\s*|\s+[xX]?\s*)(\d+)$`)
)

// ratings reads a cell such as "Brawl 3, Melee x2, Dodge".
func ratings(f rules.Field) (fields []rules.Field) {
	if words.Index(ratingLists, f.Key) < 0 {
		return nil
	}
	for _, item := range words.Split(strings.ReplaceAll(f.Flat(), ";", ",")) {
		field := rules.Field{Key: item, Place: f.Place, Text: "1"}
		if parts := rating.FindStringSubmatch(item); parts != nil {
			field.Key, field.Text = parts[1], parts[2]
		}
		fields = append(fields, field)
	}
	return fields
}
