package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

func (a *actor) item(kind, name string, data keyset.Field) {
	level := cmp.Or(number(data, "level"), number(data, "value"))
	switch sort := label(at(data, "type").Text); {
	case kind == "Ability":
		a.trait(cmp.Or(at(data, "id").Text, name), data)
	case kind == "Advantage":
		a.advantage(cmp.Or(at(data, "id").Text, name), data)
	case sort == "shapeform":
		a.shape(cmp.Or(label(at(data, "label").Text), name), data)
	case sort == "gift":
		a.list("gifts", name)
	case sort == "rite":
		a.list("known-rites", name)
		if level > 1 {
			fields := []keyset.Field{{Key: "level", Text: strconv.Itoa(level)}}
			a.rites = append(a.rites, keyset.Field{Key: slug(name), Fields: fields})
		}
	case sort == "merit", sort == "flaw":
		a.list("merits", name)
		if level != 0 {
			note(&a.Draft, name, fmt.Sprintf("a %s of %d", sort, level))
		}
	case sort == "background", strings.HasSuffix(sort, "secondability"):
		give(&a.Draft, name, strconv.Itoa(level))
	case kind == "Fetish":
		a.list("fetishes", name)
	case kind == "Melee Weapon", kind == "Ranged Weapon":
		a.weapon(name, kind == "Ranged Weapon", data)
	case kind == "Armor":
		a.wear(name, data)
	case kind == "Item":
		a.list("gear", name)
	default:
		note(&a.Draft, cmp.Or(sort, kind), strings.TrimSpace(name+" "+at(data, "amount").Text))
	}
}

func (a *actor) weapon(name string, ranged bool, data keyset.Field) {
	id := slug(name)
	if slices.Contains([]string{"bite", "claw", "claws", "punch", "kick", "grapple"}, id) {
		a.natural = append(a.natural, name)
		return
	}
	for n := 2; slices.Contains(a.lists["weapons"], id); n++ {
		id = fmt.Sprint(slug(name), "-", n)
	}
	force := at(data, "damage", "bonus").Text
	if attribute := at(data, "damage", "attribute").Text; attribute != "" {
		force = fmt.Sprintf("%s%+d", attribute, number(data, "damage", "bonus"))
	}
	weapon := ruleset.Draft{}
	pool := at(data, "attack", "attribute").Text + "+" + traitName(at(data, "attack", "ability").Text)
	give(&weapon, "pool", strings.Trim(pool, "+"))
	give(&weapon, "difficulty", at(data, "difficulty").Text)
	give(&weapon, "damage", force)
	give(&weapon, "type", at(data, "damage", "type").Text)
	give(&weapon, "gun", keyset.YesOrNo(ranged))
	give(&weapon, "silver", keyset.YesOrNo(strings.Contains(id, "silver")))
	a.arms = append(a.arms, keyset.Field{Key: id, Fields: weapon.Fields})
	a.list("weapons", id)
	if number(data, "attack", "accuracy") != 0 {
		note(&a.Draft, name, "accuracy "+at(data, "attack", "accuracy").Text)
	}
}

// wear takes the rating against lethal damage, since Snarl's armour is one number.
func (a *actor) wear(name string, data keyset.Field) {
	soak := at(data, "soak")
	bashing, lethal, aggravated := number(soak, "bashing"), number(soak, "lethal"), number(soak, "aggravated")
	worn := at(data, "isequipped").Text == "true"
	remark := ""
	for _, form := range at(data, "forms").Fields {
		if form.Text == "false" {
			remark += ", not in " + strings.TrimPrefix(form.Key, "has")
		}
	}
	a.list("gear", name)
	if worn {
		a.armour += lethal
	}
	penalty := number(data, "dexpenalty")
	if !worn || remark != "" || bashing != lethal || aggravated != lethal || penalty != 0 {
		note(&a.Draft, name, fmt.Sprintf("soaks %d bashing, %d lethal and %d aggravated, with Dexterity %+d%s",
			bashing, lethal, aggravated, penalty, remark))
	}
}
