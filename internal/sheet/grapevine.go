package sheet

import (
	"cmp"
	"errors"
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
	cards := itemCards(root)
	var others tally
	for _, element := range root.Items {
		name := at(element, "name").Text
		switch kind, isCharacter := grapevineKinds[strings.ToLower(element.Key)]; {
		case isCharacter:
			file.Drafts = append(file.Drafts, readGrapevineCharacter(element, kind, cards))
		case name != "":
			others.add(element.Key, name)
		}
	}
	file.Skipped = others.summary(", since only characters are read")
	return file, nil
}

// itemCards gives the type of each item that the file describes, such as fetish, by its folded name.
func itemCards(root keyset.Field) map[string]string {
	cards := map[string]string{}
	for _, element := range root.Items {
		if words.Same(element.Key, "item") {
			cards[words.Fold(at(element, "name").Text)] = words.Fold(at(element, "type").Text)
		}
	}
	return cards
}

// grapevineKnown lists the attributes that need no note: those that are read by name, and Grapevine's bookkeeping.
var grapevineKnown = []string{
	"name", "player", "breed", "rank", "rage", "temprage", "gnosis", "tempgnosis", "willpower", "tempwillpower",
	"id", "status", "startdate", "lastmodified", "physicalmax", "socialmax", "mentalmax",
	"auspice", "tribe", "pack", "glory", "tempglory", "honor", "temphonor", "wisdom", "tempwisdom",
}

// isKinfolk reports whether a mortal is called so. Grapevine has no sort of character for them.
func isKinfolk(element keyset.Field) bool {
	callsKinfolk := func(key string) bool { return strings.Contains(words.Fold(at(element, key).Text), "kinfolk") }
	canBe := words.Index([]string{"mortal", "various"}, element.Key) >= 0
	return canBe && slices.ContainsFunc([]string{"association", "title", "class", "subclass"}, callsKinfolk)
}

func readGrapevineCharacter(element keyset.Field, kind string, cards map[string]string) ruleset.Draft {
	d := &ruleset.Draft{Name: typeableName(at(element, "name").Text), Place: element.Place, Line: element.Line}
	if d.Name == "" {
		d.Problem = errors.New("a character has no name")
	}
	if isKinfolk(element) {
		kind = "kinfolk"
	}
	give(d, "kind", kind)
	if !words.Same(element.Key, "werewolf") {
		note(d, "creature", element.Key)
	}
	breed := at(element, "breed").Text
	give(d, "breed", garouBreed(breed))
	if garouBreed(breed) != breed {
		note(d, "breed", breed)
	}
	switch status := at(element, "status").Text; words.Fold(status) {
	case "active":
	case "dead":
		give(d, "dead", "yes")
	default:
		note(d, "status", status)
	}
	for _, key := range []string{"auspice", "tribe", "rank"} {
		give(d, key, at(element, key).Text)
	}
	give(d, "pack", typeableName(at(element, "pack").Text))
	for _, virtue := range virtues {
		give(d, virtue, renownOf(element, virtue))
	}
	give(d, "player", typeableName(at(element, "player").Text))
	for _, temper := range pools {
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
			negatives = append(negatives, readTraitList(d, child, cards)...)
		case "notes":
			give(d, "notes", child.Text)
		case "experience":
			give(d, "xp", withoutZeroDecimals(at(child, "unspent").Text))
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
