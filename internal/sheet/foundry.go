package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

func isFoundry(root keyset.Field) bool {
	return at(root, "type").Text != "" && dataOf(root).Fields != nil || at(root, "Actor", "types").Items != nil
}

// dataOf finds a document's own data, which Foundry 9 kept under another name.
func dataOf(document keyset.Field) keyset.Field {
	if data := at(document, "system"); data.Fields != nil {
		return data
	}
	return at(document, "data")
}

func readFoundry(documents []keyset.Field) (File, error) {
	file := File{Format: "a Foundry actor", System: "w20"}
	var givenByRules tally
	for _, document := range documents {
		err := checkActor(document)
		switch {
		case err != nil && len(documents) == 1:
			return file, err
		case err != nil:
			file.Drafts = append(file.Drafts, ruleset.Draft{Place: document.Place, Line: document.Line, Problem: err})
		default:
			file.Drafts = append(file.Drafts, readActor(document, &givenByRules))
		}
	}
	file.Skipped = givenByRules.summary(", since the rules give those already")
	return file, nil
}

// checkActor says why a Foundry document is not a character that Snarl can read, if it is not.
func checkActor(document keyset.Field) error {
	const how = "in Foundry, right-click the character under Actors, and choose Export Data"
	name := words.Quote(at(document, "name").Text)
	kind := at(document, "type").Text
	system := cmp.Or(at(document, "_stats", "systemId").Text, "worldofdarkness")
	items := at(document, "items").Items
	hasStrength := !at(dataOf(document), "attributes", "strength").Empty()
	switch {
	case at(document, "Actor").Fields != nil:
		return errors.New("this is the template of a Foundry system, and holds no character; " + how)
	case system != "worldofdarkness":
		return fmt.Errorf("%s is for Foundry's %s system, and Snarl reads only World of Darkness 20th",
			name, words.Quote(system))
	case at(document, "name").Text == "":
		return errors.New("the Foundry actor has no name")
	case kind == "Spirit": // These were once a type of their own, with no attributes.
	case items == nil && !hasStrength:
		return fmt.Errorf("%s is a Foundry item of the type %s, not a character; %s", name, words.Quote(kind), how)
	case !hasStrength:
		return fmt.Errorf("%s has no Strength, so it is not an actor of World of Darkness 20th", name)
	case kind == "PC" && len(items) == 0:
		return fmt.Errorf("%s is a blank Foundry character, with no abilities, Rage or forms yet; "+
			"in Foundry, give it the Werewolf splat, fill it in, and export it again", name)
	}
	return nil
}

// An actor gathers a draft from either layout: the older keeps in its data what the newer keeps as items.
type actor struct {
	ruleset.Draft
	// kind is Snarl's word for what it is.
	kind string
	data keyset.Field
	// items are in the order in which the sheet should list them.
	items []keyset.Field

	lists       map[string][]string
	abilities   ratingList
	arms, rites []keyset.Field
	// givenByRules counts what is left out because Snarl's rules give it.
	givenByRules *tally
}

// actorLists are emptied on the sheet if the actor has nothing for them. Any other list is left as it is.
var actorLists = []string{"specialties", "gifts", "known-rites", "fetishes", "merits", "flaws", "weapons", "gear"}

func readActor(document keyset.Field, givenByRules *tally) ruleset.Draft {
	a := &actor{
		Draft: ruleset.Draft{
			Name: typeableName(at(document, "name").Text), Place: document.Place, Line: document.Line,
		},
		data: dataOf(document), items: slices.Clone(at(document, "items").Items),
		lists: map[string][]string{}, givenByRules: givenByRules,
	}
	// The first weapon is the one that an attack uses if it names none.
	slices.SortStableFunc(a.items, func(x, y keyset.Field) int { return itemOrder(x) - itemOrder(y) })

	a.readNature(at(document, "type").Text)
	a.readTraits()
	a.readAdvantages()
	a.readStory()
	a.readHealth()
	for _, item := range a.items {
		a.item(at(item, "type").Text, at(item, "name").Text, dataOf(item))
	}
	a.readExperience()
	a.giveGathered()
	return a.Draft
}

// giveGathered adds the lists that the items have filled.
func (a *actor) giveGathered() {
	a.abilities.give(&a.Draft)
	a.Fields = append(a.Fields,
		keyset.Field{Key: "arms", Fields: a.arms, Foreign: true},
		keyset.Field{Key: "rite-levels", Fields: a.rites, Foreign: true})
	give(&a.Draft, "armour", "0") // The pieces that are worn add to this.
	for _, key := range actorLists {
		giveList(&a.Draft, key, a.lists[key])
	}
	for _, key := range slices.Sorted(maps.Keys(a.lists)) {
		if !slices.Contains(actorLists, key) {
			giveList(&a.Draft, key, a.lists[key])
		}
	}
}

// itemOrder sorts what is equipped first, and natural weapons last.
func itemOrder(item keyset.Field) int {
	order := 0
	if isSet(dataOf(item), "isnatural") {
		order++
	}
	if isSet(dataOf(item), "isequipped") {
		order--
	}
	return order
}

func (a *actor) list(key, item string) {
	if !slices.Contains(a.lists[key], item) {
		a.lists[key] = append(a.lists[key], item)
	}
}

func number(f keyset.Field, path ...string) int {
	n, _ := strconv.Atoi(at(f, path...).Text) // A blank value counts as 0.
	return n
}

func isSet(f keyset.Field, path ...string) bool { return at(f, path...).Text == "true" }

// label turns wod.bio.auspicename.ahroun into ahroun.
func label(text string) string {
	if strings.HasPrefix(text, "wod.") {
		return text[strings.LastIndex(text, ".")+1:]
	}
	return text
}
