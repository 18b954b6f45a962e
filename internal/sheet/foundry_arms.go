package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// This file reads a Foundry actor's weapons and armour.

// naturalWeapons gives Snarl's names for them, which powers such as Razor Claws go by.
var naturalWeapons = map[string]string{
	"bite": "bite", "claw": "claw", "claws": "claw", "punch": "punch", "kick": "kick", "grapple": "grapple",
}

// silverName matches the weapons that are silver, which Foundry does not record.
var silverName = regexp.MustCompile(`(?i)silver|klaive`)

// hasByRule reports whether the rules give the actor a natural weapon, so that it needs none of its own.
func (a *actor) hasByRule(weapon string) bool {
	switch weapon {
	case "bite", "claw":
		return a.isShifter()
	case "punch", "kick":
		return a.kind != "other" && a.kind != "spirit"
	}
	return weapon == "grapple"
}

func (a *actor) weapon(name string, ranged bool, data keyset.Field) {
	natural := naturalWeapons[slug(name)]
	if a.hasByRule(natural) {
		a.givenByRules.add("natural weapon", name)
		return
	}
	force := at(data, "damage", "bonus").Text
	if attribute := at(data, "damage", "attribute").Text; attribute != "" {
		force = strings.Replace(attribute+"+"+strings.TrimPrefix(cmp.Or(force, "0"), "+"), "+-", "-", 1)
	}
	weapon := &ruleset.Draft{}
	give(weapon, "pool", strings.Trim(at(data, "attack", "attribute").Text+"+"+a.abilityOf(at(data, "attack")), "+"))
	give(weapon, "damage", force)
	give(weapon, "type", at(data, "damage", "type").Text)
	give(weapon, "gun", keyset.YesOrNo(ranged))
	give(weapon, "silver", keyset.YesOrNo(silverName.MatchString(name)))
	give(weapon, "bodily", keyset.YesOrNo(natural != "" || isSet(data, "isnatural")))
	give(weapon, "automatic", keyset.YesOrNo(isSet(data, "mode", "hasburst") || isSet(data, "mode", "hasfullauto")))
	giveUnlessZero(weapon, "difficulty", at(data, "difficulty").Text)
	giveUnlessZero(weapon, "yards", at(data, "range").Text)
	giveUnlessZero(weapon, "rate", at(data, "rate").Text)
	giveUnlessZero(weapon, "clip", at(data, "clip", "max").Text)

	id := a.unusedName(cmp.Or(natural, weaponName(name)))
	a.arms = append(a.arms, keyset.Field{Key: id, Fields: weapon.Fields})
	a.list("weapons", id)
	if number(data, "attack", "accuracy") != 0 {
		note(&a.Draft, name, "accuracy "+at(data, "attack", "accuracy").Text)
	}
}

// abilityOf names the ability that an attack rolls. One of the actor's own that has no dots is left out.
func (a *actor) abilityOf(attack keyset.Field) string {
	ability := at(attack, "ability").Text
	id := ability
	if ability == "custom" {
		id = at(attack, "secondaryabilityid").Text
	}
	i := slices.IndexFunc(a.items, func(item keyset.Field) bool { return id != "" && at(item, "_id").Text == id })
	switch {
	case i >= 0 && secondaryDots(dataOf(a.items[i])) > 0:
		return abilityName(at(a.items[i], "name").Text, dataOf(a.items[i]))
	case i >= 0:
		return ""
	case ability == "custom":
		note(&a.Draft, "weapons", "one names an ability that is not on the sheet, and rolls without it")
		return ""
	}
	return traitName(ability)
}

// weaponName makes a name that starts with a letter: "9mm Pistol" is pistol-9mm.
func weaponName(name string) string {
	parts := strings.Split(slug(name), "-")
	first := slices.IndexFunc(parts, func(part string) bool { return strings.IndexFunc(part, unicode.IsLetter) == 0 })
	if first < 0 {
		return strings.TrimSuffix("weapon-"+slug(name), "-")
	}
	return strings.Join(slices.Concat(parts[first:], parts[:first]), "-")
}

// unusedName numbers a second weapon of one name.
func (a *actor) unusedName(name string) string {
	id := name
	for n := 2; slices.Contains(a.lists["weapons"], id); n++ {
		id = fmt.Sprint(name, "-", n)
	}
	return id
}

// wear takes the rating against lethal damage, since Snarl's armour is one number.
func (a *actor) wear(name string, data keyset.Field) {
	soak := at(data, "soak")
	bashing, lethal, aggravated := number(soak, "bashing"), number(soak, "lethal"), number(soak, "aggravated")
	worn := isSet(data, "isequipped")
	remark := ""
	for _, form := range at(data, "forms").Fields {
		if form.Text == "false" && a.isShifter() {
			remark += ", not in " + strings.TrimPrefix(form.Key, "has")
		}
	}
	a.list("gear", name)
	pieces := a.lists["armour-pieces"]
	if worn {
		pieces = append(pieces, fmt.Sprint(slug(name), ":", lethal))
	}
	a.lists["armour-pieces"] = pieces // Even an empty list is given, to take off what is no longer worn.
	penalty := number(data, "dexpenalty")
	if !worn || remark != "" || bashing != lethal || aggravated != lethal || penalty != 0 {
		note(&a.Draft, name, fmt.Sprintf("soaks %d bashing, %d lethal and %d aggravated, with Dexterity %+d%s",
			bashing, lethal, aggravated, penalty, remark))
	}
}
