package sheet

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file works out what sort of creature a Foundry actor is.

// foundryKinds gives the kind for an older actor's type, or a newer one's splat. Any other is "other".
var foundryKinds = map[string]string{
	"werewolf": "garou", "changingbreed": "fera", "mortal": "human", "spirit": "spirit",
}

// natureFields are the splat's fields that [actor.readNature] reads.
var natureFields = []string{"breed", "auspice", "tribe", "pack", "totem", "changingbreed"}

func (a *actor) readNature(documentType string) {
	splat := documentType
	if documentType == "PC" {
		splat = at(a.data, "settings", "splat").Text
	}
	variant := label(at(a.data, "settings", "variant").Text)
	if words.Same(variant, "general") {
		variant = ""
	}
	a.kind = a.kindOf(words.Fold(splat), words.Fold(variant))
	give(&a.Draft, "kind", a.kind)
	switch a.kind {
	case "fera":
		give(&a.Draft, "fera", cmp.Or(a.fact("changingbreed", "changingbreed"), variant))
	case "other":
		note(&a.Draft, "type", cmp.Or(splat, documentType))
		note(&a.Draft, "variant", variant)
		a.readSoaks()
	case "garou", "human":
		note(&a.Draft, "variant", variant)
	}
	if a.isShifter() {
		give(&a.Draft, "breed", garouBreed(a.fact("breed", "breed")))
	} else {
		note(&a.Draft, "breed", a.fact("breed", "breed"))
	}
	give(&a.Draft, "auspice", a.fact("auspice", "auspice"))
	give(&a.Draft, "tribe", a.fact("tribe", "tribe"))
	give(&a.Draft, "pack", a.fact("pack", "packname"))
	note(&a.Draft, "pack totem", a.fact("totem", "packtotem"))
	for _, shape := range at(a.data, "shapes").Fields {
		a.shape(shape.Key, shape)
	}
}

func (a *actor) kindOf(splat, variant string) string {
	isForm := func(item keyset.Field) bool { return sortOf(dataOf(item)) == "shapeform" }
	switch {
	case variant == "kinfolk", variant == "spirit":
		return variant
	case splat == "" && slices.ContainsFunc(a.items, isForm): // With no splat, only its forms can tell.
		return "garou"
	}
	return cmp.Or(foundryKinds[splat], "other")
}

func (a *actor) isShifter() bool { return a.kind == "garou" || a.kind == "fera" }

// fact reads a line of the sheet's head, given its names in the two layouts.
func (a *actor) fact(newer, older string) string {
	inOlderLayout := cmp.Or(at(a.data, "custom", older).Text, at(a.data, older).Text)
	return label(cmp.Or(at(a.data, "bio", "splatfields", newer, "value").Text, inOlderLayout))
}

// readSoaks is for a creature that Snarl has no rules for, and so cannot know what it soaks.
func (a *actor) readSoaks() {
	var soaks []string
	for _, kind := range damageKinds {
		if isSet(a.data, "settings", "soak", kind, "isrollable") {
			soaks = append(soaks, kind)
		}
	}
	give(&a.Draft, "soaks", strings.Join(soaks, ","))
}

func (a *actor) shape(name string, f keyset.Field) {
	switch {
	case !isSet(f, "isactive") && !isSet(f, "active"):
	case a.isShifter():
		give(&a.Draft, "form", garouForm(name))
	case !words.Same(name, "homid"):
		note(&a.Draft, "form", name)
	}
}
