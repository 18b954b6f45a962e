package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// grapevineKinds gives the kind of each sort of character. Those with no forms of their own here are "other".
var grapevineKinds = map[string]string{
	"werewolf": "garou", "fera": "garou", "bete": "garou", "mortal": "human", "hunter": "human",
	"vampire": "other", "mage": "other", "changeling": "other", "wraith": "other",
	"mummy": "other", "kueijin": "other", "demon": "other", "various": "other",
}

func readGrapevine(text string) (File, error) {
	file := File{Format: "a Grapevine file", System: "larp"}
	root, err := parseXML(text)
	if err != nil {
		return file, err
	}
	if !words.Same(root.Key, "grapevine") {
		return file, fmt.Errorf(
			"this is XML or HTML that starts with <%s>, and the only XML that Snarl reads is Grapevine's", root.Key)
	}
	for _, element := range root.Items {
		name := at(element, "name").Text
		switch kind, isCharacter := grapevineKinds[strings.ToLower(element.Key)]; {
		case isCharacter && name == "":
			return file, fmt.Errorf("%s: a character has no name", element.Place)
		case isCharacter:
			file.Drafts = append(file.Drafts, readGrapevineCharacter(element, kind))
		case name != "":
			skipped := fmt.Sprintf("%s: the %s %s", element.Place, element.Key, words.Quote(name))
			file.Skipped = append(file.Skipped, skipped)
		}
	}
	return file, nil
}

// grapevineKnown lists the attributes that need no note: those that are read by name, and Grapevine's bookkeeping.
var grapevineKnown = []string{
	"name", "player", "breed", "rank", "rage", "temprage", "gnosis", "tempgnosis", "willpower", "tempwillpower",
	"id", "startdate", "lastmodified", "physicalmax", "socialmax", "mentalmax",
	"auspice", "tribe", "pack", "glory", "tempglory", "honor", "temphonor", "wisdom", "tempwisdom",
}

// isKinfolk reports whether a mortal is called so. Grapevine has no sort of character for them.
func isKinfolk(element keyset.Field) bool {
	callsKinfolk := func(key string) bool { return strings.Contains(words.Fold(at(element, key).Text), "kinfolk") }
	canBe := words.Index([]string{"mortal", "various"}, element.Key) >= 0
	return canBe && slices.ContainsFunc([]string{"association", "title", "class", "subclass"}, callsKinfolk)
}

func readGrapevineCharacter(element keyset.Field, kind string) ruleset.Draft {
	d := &ruleset.Draft{Name: nameable(at(element, "name").Text), Place: element.Place}
	if isKinfolk(element) {
		kind = "kinfolk"
	}
	give(d, "kind", kind)
	if !words.Same(element.Key, "werewolf") {
		note(d, "creature", element.Key)
	}
	for _, key := range []string{"breed", "auspice", "tribe", "rank"} {
		give(d, key, at(element, key).Text)
	}
	give(d, "pack", nameable(at(element, "pack").Text))
	for _, virtue := range []string{"glory", "honor", "wisdom"} {
		give(d, virtue, renownOf(element, virtue))
	}
	give(d, "player", nameable(at(element, "player").Text))
	for _, temper := range []string{"rage", "gnosis", "willpower"} {
		if permanent := at(element, temper).Text; permanent != "" {
			givePoints(d, temper, cmp.Or(at(element, "temp"+temper).Text, permanent), permanent, false)
		}
	}
	for _, attribute := range element.Fields {
		if words.Index(grapevineKnown, attribute.Key) < 0 {
			note(d, attribute.Key, attribute.Text)
		}
	}
	var negatives []string
	for _, child := range element.Items {
		switch strings.ToLower(child.Key) {
		case "traitlist":
			negatives = append(negatives, readTraitList(d, child)...)
		case "notes":
			give(d, "notes", child.Text)
		case "experience":
			give(d, "xp", whole(at(child, "unspent").Text))
			if earned := at(child, "earned").Text; earned != at(child, "unspent").Text {
				note(d, "experience earned", earned)
			}
		default:
			note(d, child.Key, cmp.Or(child.Text, keyset.Field{Fields: child.Fields}.Flat()))
		}
	}
	giveList(d, "negatives", negatives)
	return *d
}

// renownOf writes a virtue as temporary/permanent. It is empty if the character has no such thing.
func renownOf(element keyset.Field, virtue string) string {
	permanent, temporary := at(element, virtue).Text, at(element, "temp"+virtue).Text
	if temporary == "" { // Old files write 3.4 for 3 permanent points and 4 temporary.
		permanent, temporary, _ = strings.Cut(permanent, ".")
	}
	// Each permanent point is also an adjective in a list, and some storytellers keep only the list.
	adjectives := 0
	for _, list := range element.Items {
		if words.Same(at(list, "name").Text, virtue) {
			for _, trait := range traitsOf(list) {
				adjectives += trait.count()
			}
		}
	}
	if adjectives > 0 && cmp.Or(permanent, "0") == "0" {
		permanent = strconv.Itoa(adjectives)
	}
	if permanent+temporary == "" {
		return ""
	}
	return cmp.Or(temporary, "0") + "/" + cmp.Or(permanent, "0")
}

// A grapevineTrait is one line of a list. Its value is how many, in a list of ratings, and else a cost.
type grapevineTrait struct{ name, value, note string }

// count returns the value as a number. Any other value counts as 1, which is Grapevine's default.
func (t grapevineTrait) count() int {
	if n, err := strconv.Atoi(t.value); err == nil {
		return max(n, 0)
	}
	return 1
}

func (t grapevineTrait) String() string {
	text := t.name
	if t.value != "1" {
		text += " " + t.value
	}
	return strings.TrimSuffix(text+" ("+t.note+")", " ()")
}

// bareName leaves out the heading that the trait has in Grapevine's menus, such as "Homid:".
func (t grapevineTrait) bareName() string {
	return strings.TrimSpace(t.name[strings.LastIndex(t.name, ":")+1:])
}

// priced writes a merit or a flaw with its points, unless they are a range.
func (t grapevineTrait) priced() string {
	name := strings.ReplaceAll(nameable(t.name), ":", " -")
	_, err := strconv.Atoi(t.value)
	if err != nil {
		return name
	}
	return name + ":" + strings.TrimPrefix(t.value, "-")
}

func traitsOf(list keyset.Field) (traits []grapevineTrait) {
	for _, item := range list.Items {
		trait := grapevineTrait{at(item, "name").Text, cmp.Or(at(item, "val").Text, "1"), at(item, "note").Text}
		if divider := trait.value == "0" && strings.ContainsAny(trait.name, "—–"); trait.name != "" && !divider {
			traits = append(traits, trait)
		}
	}
	return traits
}

// readTraitList returns the negative traits, which come in three lists and go in one.
func readTraitList(d *ruleset.Draft, list keyset.Field) (negatives []string) {
	title := at(list, "name").Text
	traits := traitsOf(list)
	each := func(write func(grapevineTrait) string) (items []string) {
		for _, trait := range traits {
			items = append(items, write(trait))
		}
		return items
	}
	var remarks []string
	for _, trait := range traits {
		if _, err := strconv.Atoi(trait.value); err != nil || trait.note != "" {
			remarks = append(remarks, trait.String())
		}
	}
	switch folded := words.Fold(title); {
	case slices.Contains([]string{"physical", "social", "mental"}, folded):
		traits = slices.DeleteFunc(traits, func(t grapevineTrait) bool { return t.count() == 0 })
		counted := each(func(t grapevineTrait) string { return fmt.Sprint(slug(t.name), ":", t.count()) })
		give(d, folded, cmp.Or(strings.Join(counted, ","), "0"))
	case strings.HasPrefix(folded, "negative"):
		for _, trait := range traits {
			negatives = append(negatives, slices.Repeat([]string{slug(trait.name)}, min(trait.count(), 10))...)
		}
	case folded == "abilities", folded == "backgrounds":
		readRatings(d, traits)
	case folded == "merits", folded == "flaws":
		giveList(d, folded, each(grapevineTrait.priced))
	case folded == "rites":
		giveList(d, "known-rites", each(grapevineTrait.bareName))
	case folded == "features":
		remarks = readFeatures(d, traits)
	case folded == "equipment":
		remarks = nil
		giveList(d, "gear", each(grapevineTrait.String))
	case folded == "gifts":
		giveList(d, "gifts", each(grapevineTrait.bareName))
	default:
		remarks = each(grapevineTrait.String)
	}
	note(d, title, strings.Join(remarks, ", "))
	return negatives
}

// readFeatures takes the battle scars, and returns the rest.
func readFeatures(d *ruleset.Draft, traits []grapevineTrait) (others []string) {
	var scars []string
	for _, trait := range traits {
		isScar := strings.HasPrefix(trait.name, "Scar:")
		if isScar {
			scars = append(scars, trait.bareName())
		}
		if !isScar || trait.note != "" {
			others = append(others, trait.String())
		}
	}
	if scars != nil {
		giveList(d, "scars", scars)
	}
	return others
}

// readRatings adds up those of one name, since each specialty or ally may be a line of its own.
func readRatings(d *ruleset.Draft, traits []grapevineTrait) {
	var names []string
	levels := map[string]int{}
	for _, trait := range traits {
		if _, listed := levels[trait.name]; !listed {
			names = append(names, trait.name)
		}
		levels[trait.name] += trait.count()
	}
	for _, name := range names {
		give(d, name, strconv.Itoa(levels[name]))
	}
}
