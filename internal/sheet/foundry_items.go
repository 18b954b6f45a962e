package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// sortOf narrows an item's type: a Power may be a gift or a rite.
func sortOf(data keyset.Field) string { return label(at(data, "type").Text) }

func levelOf(data keyset.Field) int { return cmp.Or(number(data, "level"), number(data, "value")) }

// scarName matches the start of a battle scar's name. Foundry has no type of item for them.
var scarName = regexp.MustCompile(`(?i)^(battle ?)?scars?\s*[:–-]\s*`)

func (a *actor) item(kind, name string, data keyset.Field) {
	level := levelOf(data)
	switch sort := sortOf(data); {
	case kind == "Ability":
		a.ability(abilityName(name, data), data)
	case strings.HasSuffix(sort, "secondability"):
		a.secondaryAbility(slug(name), data)
	case kind == "Advantage":
		if id := advantageID(name, data); !a.hasKey(id) {
			a.noteAdvantage(id, data)
		}
	case sort == "expgained", sort == "expspent": // These are added up apart.
	case sort == "shapeform":
		a.shape(cmp.Or(label(at(data, "label").Text), name), data)
	case kind == "Bonus" && a.isShifter() && words.Index(garouForms, at(data, "parentid").Text) >= 0:
		a.givenByRules.add("form bonus", name)
	case kind == "Bonus":
		note(&a.Draft, "bonus", name)
	case scarName.MatchString(name):
		a.list("scars", scarName.ReplaceAllString(name, ""))
	case sort == "merit", sort == "flaw":
		a.priced(sort, name, level)
	case sort == "background":
		giveBackground(&a.Draft, name, level)
	case kind == "Power", kind == "Fetish":
		a.power(cmp.Or(sort, strings.ToLower(kind)), name, data)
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

var garouForms = []string{"homid", "glabro", "crinos", "hispo", "lupus"}

// secondaryAbility reads one of the older layout, some versions of which kept its dots as a level.
func (a *actor) secondaryAbility(name string, data keyset.Field) {
	a.abilities.set(name, max(0, secondaryDots(data), a.abilities.of(name)))
	a.specialty(name, data)
}

func secondaryDots(data keyset.Field) int {
	return cmp.Or(number(data, "value"), number(data, "level"))
}

// priced lists a merit or a flaw. Its points follow a colon, unless a choice does already.
func (a *actor) priced(sort, name string, points int) {
	points = max(points, -points)
	switch {
	case points == 0:
	case strings.Contains(name, ":"):
		note(&a.Draft, name, fmt.Sprintf("a %s of %d", sort, points))
	default:
		name += ":" + strconv.Itoa(points)
	}
	a.list(sort+"s", name)
}

func (a *actor) power(sort, name string, data keyset.Field) {
	switch sort {
	case "gift":
		a.list("gifts", giftName(name))
	case "rite":
		a.list("known-rites", name)
		if level := levelOf(data); level > 1 {
			fields := []keyset.Field{{Key: "level", Text: strconv.Itoa(level)}}
			a.rites = append(a.rites, keyset.Field{Key: slug(name), Fields: fields})
		}
	case "charm":
		a.list("charms", name)
	case "fetish":
		a.list("fetishes", name)
	case "talen": // Each is used up, so two of one name are two.
		a.lists["talens"] = append(a.lists["talens"], name)
	default:
		if dots := number(data, "value"); dots > 0 && !strings.Contains(name, ":") {
			name += ":" + strconv.Itoa(dots)
		}
		a.list("powers", name)
	}
}
