package sheet

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file reads a Foundry actor's lines of text.

var htmlTags = regexp.MustCompile(`<[^>]*>`)

func prose(f keyset.Field) string {
	return strings.Join(strings.Fields(clean(html.UnescapeString(htmlTags.ReplaceAllString(f.Text, " ")))), " ")
}

// storyKeys are the lines of text that either layout has, and that no key of Snarl's holds.
var storyKeys = []string{"nature", "demeanor", "concept", "derangement", "appearance", "background", "roleplaytip"}

// handledKeys lists the older layout's lines of text that are read by name, or are Foundry's bookkeeping.
var handledKeys = slices.Concat(storyKeys, []string{
	"name", "player", "notes", "gear", "worldanvil",
	"breed", "auspice", "tribe", "packname", "packtotem", "changingbreed",
})

func (a *actor) readStory() {
	bio := at(a.data, "bio")
	text := func(key string) string { return cmp.Or(prose(at(bio, key)), prose(at(a.data, key))) }
	give(&a.Draft, "player", typeableName(text("player")))
	give(&a.Draft, "notes", text("notes"))
	for _, key := range storyKeys {
		note(&a.Draft, key, label(text(key)))
	}
	note(&a.Draft, "gear", cmp.Or(prose(at(a.data, "gear")), prose(at(a.data, "gear", "notes"))))
	for _, field := range at(bio, "splatfields").Fields {
		if words.Index(natureFields, field.Key) < 0 {
			note(&a.Draft, field.Key, label(prose(at(field, "value"))))
		}
	}
	for _, field := range a.data.Fields {
		isSwitch := field.Text == "true" || field.Text == "false"
		if !isSwitch && words.Index(handledKeys, field.Key) < 0 {
			note(&a.Draft, field.Key, label(cmp.Or(prose(at(a.data, "custom", field.Key)), prose(field))))
		}
	}
}
