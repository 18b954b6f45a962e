package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file has what Foundry's and Grapevine's readers share: the game's words, as those programs write them.

var (
	pools       = []string{"rage", "gnosis", "willpower"}
	virtues     = []string{"glory", "honor", "wisdom"}
	damageKinds = []string{"bashing", "lethal", "aggravated"}
)

// A ratingList keeps named ratings in the order of their file.
type ratingList struct {
	names []string
	// dots is by folded name.
	dots map[string]int
}

func (list *ratingList) of(name string) int { return list.dots[words.Fold(name)] }

func (list *ratingList) set(name string, dots int) {
	if list.dots == nil {
		list.dots = map[string]int{}
	}
	if _, isListed := list.dots[words.Fold(name)]; !isListed {
		list.names = append(list.names, name)
	}
	list.dots[words.Fold(name)] = dots
}

// give adds the list as abilities. The one key takes them all, and sorts out those that the table has keys for.
func (list *ratingList) give(d *ruleset.Draft) {
	items := make([]string, len(list.names))
	for i, name := range list.names {
		items[i] = fmt.Sprint(name, ":", list.of(name))
	}
	giveList(d, "other-abilities", items)
}

// clashingBackgrounds are backgrounds of other games whose names are keys that mean something else.
var clashingBackgrounds = []string{"rank", "armour", "essence", "pack", "tribe", "power", "glory", "honor", "wisdom"}

func giveBackground(d *ruleset.Draft, name string, dots int) {
	if words.Index(clashingBackgrounds, name) >= 0 {
		note(d, name+" background", strconv.Itoa(dots))
		return
	}
	give(d, name, strconv.Itoa(dots))
}

// Each people of the Fera has words of its own for the breeds and the forms. Every table knows the Garou's.
var (
	animals = strings.Fields("feline corvid rodens latrani squamus suchid hyaenid vasuki bos scrofa")

	feraBreeds = map[string][]string{
		"homid": {"kojin", "balaram"},
		"metis": {"shinju", "ahi"},
		"lupus": append(strings.Fields("ursine arachnid roko"), animals...),
	}
	feraForms = map[string][]string{
		"homid":  {"hitogata", "balaram"},
		"glabro": strings.Fields("sokto arthren anthros glabrus tsitsu sambuhenge silkaram"),
		"crinos": strings.Fields("archid manabozho koto gladius lilian azhidahaka"),
		"hispo":  strings.Fields("chatro bjornen crocas chasmus sendeh juko pithus kalidahaka"),
		"lupus":  append(strings.Fields("ursus kyubi crawlerling"), animals...),
	}
)

func garouBreed(breed string) string { return garouWord(feraBreeds, breed) }
func garouForm(form string) string   { return garouWord(feraForms, form) }

// garouWord leaves a word that it does not know as it is.
func garouWord(equivalents map[string][]string, word string) string {
	for garou, others := range equivalents {
		if words.Index(others, word) >= 0 {
			return garou
		}
	}
	return word
}

// giftHeadings are what Gifts are filed under: breeds, auspices, tribes and peoples.
var giftHeadings = strings.Fields(`gift general homid metis lupus ragabash theurge philodox galliard ahroun
	black-furies bone-gnawers children-of-gaia fianna get-of-fenris glass-walkers red-talons shadow-lords
	silent-striders silver-fangs stargazers uktena wendigo black-spiral-dancers kinfolk
	ajaba ananasi bastet corax gurahl kitsune mokole nagah nuwisha ratkin rokea`)

// giftName leaves out the headings before a Gift's name. After the name, a colon starts a detail, and is kept.
func giftName(entry string) string {
	heading, rest, hasColon := strings.Cut(entry, ":")
	for hasColon && words.IndexName(giftHeadings, strings.TrimSpace(heading)) >= 0 {
		entry = cmp.Or(strings.TrimSpace(rest), entry)
		heading, rest, hasColon = strings.Cut(rest, ":")
	}
	return entry
}
