package kaiju

import (
	"encoding/json"
	"strconv"

	"snarl.example/snarl/internal/rules/ruleset"
)

// This file must not change once it is released, so it spells out every name that it reads and writes.

var upgrades = []ruleset.Upgrade{{
	Number: 1,
	Note:   "Lasting effects in the Kaiju game are now kept as conditions and powers. None has changed.",
	State:  upgradeEffects,
}}

type object = map[string]any

func objectsIn(parent object, key string) (objects []object) {
	list, _ := parent[key].([]any)
	for _, each := range list {
		objects = append(objects, each.(object))
	}
	return objects
}

// upgradeEffects rewrites the effects on each sheet, and those that a fight keeps for one who has left it.
func upgradeEffects(state object) error {
	game := state["game"].(object)
	bearers := objectsIn(game, "characters")
	for _, fight := range objectsIn(game, "fights") {
		bearers = append(bearers, objectsIn(fight, "leavers")...)
	}
	for _, bearer := range bearers {
		var upgraded []any
		for _, old := range objectsIn(bearer, "effects") {
			upgraded = addUpgraded(upgraded, old)
		}
		if upgraded != nil {
			bearer["effects"] = upgraded
		}
	}
	return nil
}

// formerSources maps the source of an effect that the rules gave to its condition.
var formerSources = map[string]string{
	"crash": "crashed", "knocked out": "groggy", "called shot": "impaired",
	"drained": "drained", "distracted": "distracted", "confounded": "confounded", "injured": "injured",
}

// addUpgraded adds an old effect to a new list. Injuries become one condition, and so do called effects.
func addUpgraded(list []any, old object) []any {
	e := upgradedEffect(old)
	for _, each := range list {
		earlier := each.(object)
		switch {
		case earlier["power"] != e["power"] || earlier["fight"] == nil || e["fight"] == nil:
		case e["power"] == "impaired":
			earlier["modifiers"] = append(earlier["modifiers"].([]any), e["modifiers"].([]any)...)
			return list
		default:
			putNumber(earlier, "successes", numberIn(earlier, "successes")+numberIn(e, "successes"))
			return list
		}
	}
	return append(list, e)
}

func upgradedEffect(old object) object {
	source, modifier := old["source"].(string), numberIn(old, "modifier")
	e := object{}
	putNumber(e, "until", numberIn(old, "until"))
	putNumber(e, "rounds", numberIn(old, "rounds"))
	if len(e) == 0 {
		e["fight"] = true
	}
	condition := formerSources[source]
	switch {
	case condition == "" || modifier > 0:
		e["power"] = source
		e["modifiers"] = []any{object{"on": "", "of": "bonus", "amount": old["modifier"]}}
		// Its user was not recorded. An id that nobody has keeps the bearer from stopping it as their own.
		putNumber(e, "by", -1)
		return e
	case condition == "impaired":
		e["modifiers"] = []any{object{"on": old["trait"], "of": "rating", "amount": old["modifier"]}}
	default:
		putNumber(e, "successes", -modifier)
		putNumber(e, "toward", numberIn(old, "except"))
	}
	e["power"], e["condition"] = condition, true
	return e
}

// numberIn gives 0 for a number that was left out.
func numberIn(from object, key string) int64 {
	number, _ := from[key].(json.Number)
	n, _ := number.Int64()
	return n
}

// putNumber leaves out a 0, as the game does.
func putNumber(into object, key string, n int64) {
	if n != 0 {
		into[key] = json.Number(strconv.FormatInt(n, 10))
	}
}
