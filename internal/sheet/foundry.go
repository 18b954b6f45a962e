package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"regexp"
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
	for _, document := range documents {
		if err := checkActor(document); err != nil {
			return file, err
		}
		a := readActor(document)
		file.Drafts = append(file.Drafts, a.Draft)
		if a.natural != nil {
			weapons := fmt.Sprintf("%s's %s", a.Name, words.And(a.natural))
			file.Skipped = append(file.Skipped, weapons+", since the rules give natural weapons by form")
		}
	}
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
	case items == nil && !hasStrength:
		return fmt.Errorf("%s is a Foundry item of the type %s, and no character; %s", name, words.Quote(kind), how)
	case !hasStrength:
		return fmt.Errorf("%s has no Strength, so it is no actor of World of Darkness 20th", name)
	case kind == "PC" && len(items) == 0:
		return fmt.Errorf("%s is a blank Foundry character, with no abilities, Rage or forms yet; "+
			"in Foundry, give it the Werewolf splat, fill it in, and export it again", name)
	}
	return nil
}

// An actor gathers a draft from either layout: the older keeps in its data what the newer keeps as items.
type actor struct {
	ruleset.Draft
	lists       map[string][]string
	arms, rites []keyset.Field
	natural     []string
	armour      int
	shifter     bool
}

var actorLists = []string{"specialties", "gifts", "known-rites", "fetishes", "merits", "weapons", "gear"}

func readActor(document keyset.Field) *actor {
	data := dataOf(document)
	a := &actor{
		Draft: ruleset.Draft{Name: nameable(at(document, "name").Text), Place: document.Place},
		lists: map[string][]string{},
	}
	for _, attribute := range at(data, "attributes").Fields {
		optional := attribute.Key == "composure" || attribute.Key == "resolve"
		if !optional || at(attribute, "isvisible").Text != "false" {
			a.trait(attribute.Key, attribute)
		}
	}
	a.abilities(at(data, "abilities"))
	for _, id := range []string{"rage", "gnosis", "willpower"} {
		if pool := at(data, "advantages", id); !pool.Empty() {
			a.advantage(id, pool)
		} else {
			a.advantage(id, at(data, id))
		}
	}
	for _, id := range []string{"glory", "honor", "wisdom"} {
		a.advantage(id, at(data, "renown", id))
	}
	give(&a.Draft, "rank", at(data, "renown", "rank").Text)
	for _, shape := range at(data, "shapes").Fields {
		a.shape(shape.Key, shape)
	}
	a.story(data)
	a.health(data)
	// The first weapon is the one that an attack uses if it names none.
	items := slices.Clone(at(document, "items").Items)
	slices.SortStableFunc(items, func(x, y keyset.Field) int { return itemOrder(x) - itemOrder(y) })
	for _, item := range items {
		a.item(at(item, "type").Text, at(item, "name").Text, dataOf(item))
	}

	switch kind := at(document, "type").Text; {
	case kind == "Changing Breed":
		give(&a.Draft, "kind", "fera")
	case kind == "Werewolf", kind == "PC" && a.shifter:
		give(&a.Draft, "kind", "garou")
	case kind == "Mortal":
		give(&a.Draft, "kind", "human")
	default:
		give(&a.Draft, "kind", "other")
		note(&a.Draft, "type", kind)
	}
	a.Fields = append(a.Fields,
		keyset.Field{Key: "arms", Fields: a.arms, Foreign: true},
		keyset.Field{Key: "rite-levels", Fields: a.rites, Foreign: true})
	give(&a.Draft, "armour", strconv.Itoa(a.armour))
	for _, key := range actorLists {
		giveList(&a.Draft, key, a.lists[key])
	}
	return a
}

// itemOrder sorts what is equipped first, and natural weapons last.
func itemOrder(item keyset.Field) int {
	data := dataOf(item)
	return strings.Count(at(data, "isnatural").Text, "true") - strings.Count(at(data, "isequipped").Text, "true")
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

// traitName respells the ids that matching alone would not find in a weapon's pool.
func traitName(id string) string { return cmp.Or(map[string]string{"craft": "crafts"}[id], id) }

// trait takes the value and not the total, which has the form and the armour in it.
func (a *actor) trait(id string, f keyset.Field) {
	give(&a.Draft, traitName(id), at(f, "value").Text)
	if specialty := at(f, "speciality").Text; specialty != "" {
		a.list("specialties", traitName(id)+":"+specialty)
	}
}

// abilities prefers the flat ones, which replaced those in groups while both were kept.
func (a *actor) abilities(all keyset.Field) {
	flat := slices.DeleteFunc(slices.Clone(all.Fields), func(f keyset.Field) bool { return at(f, "value").Empty() })
	anyRated := slices.ContainsFunc(flat, func(f keyset.Field) bool { return number(f, "value") > 0 })
	if !anyRated && at(all, "talent").Fields != nil {
		flat = slices.Concat(at(all, "talent").Fields, at(all, "skill").Fields, at(all, "knowledge").Fields)
	}
	for _, ability := range flat {
		a.trait(ability.Key, ability)
	}
}

func (a *actor) advantage(id string, f keyset.Field) {
	permanent, temporary := number(f, "permanent"), number(f, "temporary")
	switch {
	case f.Empty():
	case id == "rage" || id == "gnosis" || id == "willpower":
		current, rating := cmp.Or(at(f, "temporary").Text, "0"), cmp.Or(at(f, "permanent").Text, "0")
		givePoints(&a.Draft, id, current, rating, id == "rage")
	case id == "rank":
		give(&a.Draft, id, strconv.Itoa(permanent))
	case id == "glory" || id == "honor" || id == "wisdom":
		give(&a.Draft, id, fmt.Sprintf("%d/%d", temporary, permanent))
	case permanent+temporary > 0:
		note(&a.Draft, id, fmt.Sprintf("%d, and %d temporary", permanent, temporary))
	}
}

func (a *actor) shape(name string, f keyset.Field) {
	a.shifter = true
	if cmp.Or(at(f, "isactive").Text, at(f, "active").Text) == "true" {
		give(&a.Draft, "form", name)
	}
}

// label turns wod.bio.auspicename.ahroun into ahroun.
func label(text string) string {
	if strings.HasPrefix(text, "wod.") {
		return text[strings.LastIndex(text, ".")+1:]
	}
	return text
}

var tags = regexp.MustCompile(`<[^>]*>`)

func prose(f keyset.Field) string {
	return strings.Join(strings.Fields(clean(html.UnescapeString(tags.ReplaceAllString(f.Text, " ")))), " ")
}

func (a *actor) story(data keyset.Field) {
	bio := at(data, "bio")
	fact := func(newer, older string) string {
		inOlderLayout := cmp.Or(at(data, "custom", older).Text, at(data, older).Text)
		return label(cmp.Or(at(bio, "splatfields", newer, "value").Text, inOlderLayout))
	}
	for _, key := range []string{"breed", "auspice", "tribe"} {
		give(&a.Draft, key, fact(key, key))
	}
	give(&a.Draft, "pack", fact("pack", "packname"))
	note(&a.Draft, "pack totem", fact("totem", "packtotem"))
	note(&a.Draft, "changing breed", fact("changingbreed", "changingbreed"))
	give(&a.Draft, "notes", cmp.Or(prose(at(bio, "notes")), prose(at(data, "notes"))))
	for _, key := range []string{
		"nature", "demeanor", "concept", "derangement", "appearance", "background", "roleplaytip",
	} {
		note(&a.Draft, key, label(cmp.Or(prose(at(bio, key)), prose(at(data, key)))))
	}
	note(&a.Draft, "gear", cmp.Or(prose(at(data, "gear")), prose(at(data, "gear", "notes"))))
}

func (a *actor) health(data keyset.Field) {
	for _, kind := range []string{"bashing", "lethal", "aggravated"} {
		give(&a.Draft, kind, at(data, "health", "damage", kind).Text)
	}
	extra := 0
	for _, level := range at(data, "health").Fields {
		extra += max(0, number(level, "value")-1)
	}
	give(&a.Draft, "extra-health", strconv.Itoa(extra))
	for _, condition := range at(data, "conditions").Fields {
		if condition.Text == "true" {
			note(&a.Draft, strings.TrimPrefix(condition.Key, "is"), "yes")
		}
	}
}
