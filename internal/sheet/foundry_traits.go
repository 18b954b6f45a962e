package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file reads a Foundry actor's ratings and points.

// readTraits takes each value and not its total, which has the form and the armour in it.
func (a *actor) readTraits() {
	for _, attribute := range at(a.data, "attributes").Fields {
		optional := attribute.Key == "composure" || attribute.Key == "resolve"
		if !optional || at(attribute, "isvisible").Text != "false" {
			// One that has lost its value must be noted, since the sheet would have its usual rating.
			give(&a.Draft, attribute.Key, cmp.Or(at(attribute, "value").Text, "no value"))
			a.specialty(attribute.Key, attribute)
		}
	}
	for _, ability := range abilitiesIn(at(a.data, "abilities")) {
		a.ability(ability.Key, ability)
	}
}

// abilitiesIn prefers the flat ones, which replaced those in groups while both were kept.
func abilitiesIn(all keyset.Field) []keyset.Field {
	flat := slices.DeleteFunc(slices.Clone(all.Fields), func(f keyset.Field) bool { return at(f, "value").Empty() })
	anyRated := slices.ContainsFunc(flat, func(f keyset.Field) bool { return number(f, "value") > 0 })
	if !anyRated && at(all, "talent").Fields != nil {
		return slices.Concat(at(all, "talent").Fields, at(all, "skill").Fields, at(all, "knowledge").Fields)
	}
	return flat
}

// traitName respells the ids that matching alone would not find.
func traitName(id string) string { return cmp.Or(map[string]string{"craft": "crafts"}[id], id) }

// abilityName prefers the id of an ability that is an item, since its name may be in any language.
// The name is better where it only adds the spaces.
func abilityName(name string, data keyset.Field) string {
	id := at(data, "id").Text
	if id == "" || words.Same(slug(name), id) {
		return slug(name)
	}
	return id
}

func (a *actor) ability(name string, f keyset.Field) {
	value := cmp.Or(at(f, "value").Text, "0")
	dots, err := strconv.Atoi(value)
	if err != nil || dots < 0 {
		note(&a.Draft, name, value)
		return
	}
	name = traitName(name)
	a.abilities.set(name, max(dots, a.abilities.of(name))) // Foundry lists some abilities in two groups.
	a.specialty(name, f)
}

func (a *actor) specialty(trait string, f keyset.Field) {
	if specialty := at(f, "speciality").Text; specialty != "" {
		a.list("specialties", trait+":"+specialty)
	}
}

// advantageCalled finds one in any layout.
func (a *actor) advantageCalled(id string) keyset.Field {
	for _, item := range a.items {
		if at(item, "type").Text == "Advantage" && advantageID(at(item, "name").Text, dataOf(item)) == id {
			return dataOf(item)
		}
	}
	for _, found := range []keyset.Field{at(a.data, "advantages", id), at(a.data, "renown", id), at(a.data, id)} {
		if found.Fields != nil {
			return found
		}
	}
	return keyset.Field{}
}

func advantageID(name string, data keyset.Field) string {
	return words.Fold(cmp.Or(at(data, "id").Text, name))
}

// hasKey reports whether [actor.readAdvantages] takes an advantage.
func (a *actor) hasKey(id string) bool {
	isEssence := id == "essence" && a.kind == "spirit"
	return isEssence || id == "rank" || slices.Contains(pools, id) || slices.Contains(virtues, id)
}

func (a *actor) readAdvantages() {
	for _, id := range pools {
		a.pool(id, a.advantageCalled(id))
	}
	for _, id := range virtues {
		if f := a.advantageCalled(id); !f.Empty() {
			give(&a.Draft, id, pointsOf(f, "temporary")+"/"+pointsOf(f, "permanent"))
		}
	}
	give(&a.Draft, "rank", cmp.Or(at(a.advantageCalled("rank"), "permanent").Text, at(a.data, "renown", "rank").Text))
	if a.kind == "spirit" {
		a.readEssence()
	}
	// The older layout has every game's advantages, and its settings say which are in use.
	for _, f := range at(a.data, "advantages").Fields {
		if !a.hasKey(f.Key) && isSet(a.data, "settings", "has"+f.Key) {
			a.noteAdvantage(f.Key, f)
		}
	}
	if isSet(a.data, "settings", "hasvirtue") {
		for _, f := range at(a.data, "advantages", "virtues").Fields {
			a.noteAdvantage(f.Key, f)
		}
	}
}

func pointsOf(f keyset.Field, half string) string { return cmp.Or(at(f, half).Text, "0") }

func (a *actor) pool(id string, f keyset.Field) {
	rating := pointsOf(f, "permanent")
	switch {
	case f.Empty():
	case a.kind != "spirit":
		givePoints(&a.Draft, id, pointsOf(f, "temporary"), rating, id == "rage")
	case rating == "0": // No spirit can have that.
		note(&a.Draft, id, rating)
	default: // A spirit never spends these.
		give(&a.Draft, id, rating)
	}
}

// readEssence leaves a spirit whole if Foundry has no points for it, since those are often never filled in.
func (a *actor) readEssence() {
	essence := a.advantageCalled("essence")
	left, whole := number(essence, "temporary"), number(essence, "permanent")
	if left+whole == 0 {
		return
	}
	if whole == 0 {
		for _, id := range pools {
			whole += number(a.advantageCalled(id), "permanent")
		}
	}
	give(&a.Draft, "essence", fmt.Sprintf("%d/%d", left, max(left, whole)))
}

func (a *actor) noteAdvantage(id string, f keyset.Field) {
	switch permanent, temporary := number(f, "permanent"), number(f, "temporary"); {
	case temporary > 0:
		note(&a.Draft, id, fmt.Sprintf("%d, and %d temporary", permanent, temporary))
	case permanent > 0:
		note(&a.Draft, id, strconv.Itoa(permanent))
	}
}

// readExperience gives what is unspent. A purchase that is only planned costs nothing yet.
func (a *actor) readExperience() {
	unspent, hasAny := 0, false
	for _, item := range a.items {
		data := dataOf(item)
		switch sort := sortOf(data); {
		case sort == "expgained":
			unspent += number(data, "amount")
			hasAny = true
		case sort == "expspent" && (isSet(data, "isspent") || isSet(data, "spent")):
			unspent -= number(data, "amount")
			hasAny = true
		}
	}
	if hasAny {
		give(&a.Draft, "xp", strconv.Itoa(unspent))
	}
}

func (a *actor) readHealth() {
	health := at(a.data, "health")
	for _, kind := range damageKinds {
		levels := at(health, "damage", kind).Text
		switch {
		case a.kind != "spirit":
			give(&a.Draft, kind, levels)
		case levels != "0": // A spirit in the Umbra has Essence, and no wounds.
			note(&a.Draft, kind, levels)
		}
	}
	extra := 0
	for _, level := range health.Fields {
		extra += max(0, number(level, "value")-1)
	}
	give(&a.Draft, "extra-health", strconv.Itoa(extra))
	for _, condition := range at(a.data, "conditions").Fields {
		if isSet(condition) {
			note(&a.Draft, strings.TrimPrefix(condition.Key, "is"), "yes")
		}
	}
}
