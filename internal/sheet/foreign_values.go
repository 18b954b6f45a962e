package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// This file puts other programs' names and values on a draft.

// note records something that has no key, unless it is empty.
func note(d *ruleset.Draft, what, value string) {
	if value != "" {
		d.Unplaced = append(d.Unplaced, what+": "+value)
	}
}

// give adds a value from another program, unless it is empty.
func give(d *ruleset.Draft, key, text string) {
	if text != "" {
		d.Fields = append(d.Fields, keyset.Field{Key: key, Place: d.Place, Text: text, Foreign: true})
	}
}

// givePoints adds a pool of points. Unless overflow is allowed, points over the rating are cut down to it, and noted.
func givePoints(d *ruleset.Draft, key, current, permanent string, overflow bool) {
	held, _ := strconv.Atoi(current) // A value that is not a number fails later, and is noted then.
	if most, err := strconv.Atoi(permanent); err == nil && held > most && !overflow {
		note(d, "temporary "+key, current)
		current = permanent
	}
	give(d, key, current+"/"+permanent)
}

// giveList adds a list from another program. An empty one clears the sheet's.
func giveList(d *ruleset.Draft, key string, items []string) {
	field := keyset.Field{Key: key, Place: d.Place, Items: []keyset.Field{}, Foreign: true}
	for _, item := range items {
		field.Items = append(field.Items, keyset.Field{Text: item, Foreign: true})
	}
	d.Fields = append(d.Fields, field)
}

// typeableName makes another program's name one that can be typed: Jo "Claws" Smith is Jo 'Claws' Smith.
var typeableName = strings.NewReplacer(
	`"`, "'", "“", "'", "”", "'", "„", "'", "«", "'", "»", "'",
	",", "", "=", "-",
).Replace

// slug makes a weapon's or a trait's name one word: "Pistol (hvy.)" is pistol-hvy.
func slug(name string) string {
	return strings.ToLower(strings.Join(wordPattern.FindAllString(name, -1), "-"))
}

var wordPattern = regexp.MustCompile(`[\pL\pN'’]+`)

func giveUnlessZero(d *ruleset.Draft, key, number string) {
	if number != "0" {
		give(d, key, number)
	}
}
