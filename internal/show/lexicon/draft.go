package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// sketch works out the seat's own draft, which may be empty.
func (l Lexicon) sketch() ruleset.Sketch {
	return ruleset.SketchOf(l.Game, l.Game.Shared().DraftOf(l.Seat.Name).Settings)
}

// namesInRequests lists the short ways to name the seat's requests, which need no quotation marks.
func (l Lexicon) namesInRequests() (names []string) {
	for _, r := range ruleset.RequestsOf(l.Game, l.Seat) {
		names = append(names, cmp.Or(r.Name(l.Game), r.Player))
	}
	return names
}

// suggestedWords lists what the builder offers for a key, such as the Gifts on a draft's own lists.
func suggestedWords(key keyset.Key, caption keyset.Caption) []string {
	switch {
	case caption.Meanings != nil:
		return display.Words(caption.Meanings)
	case key.Meanings != nil:
		return display.Words(key.Meanings)
	}
	return key.Choices
}

// DraftGuide lists the keys of the seat's draft in the builder's steps, for one who types them.
func (l Lexicon) DraftGuide() (steps []display.Group) {
	sketch := l.sketch()
	for _, section := range sketch.Layout {
		i := slices.IndexFunc(steps, func(step display.Group) bool { return step.Title == section.Page })
		if i < 0 {
			i = len(steps)
			steps = append(steps, display.Group{Title: section.Page})
		}
		steps[i].Items = append(steps[i].Items, sectionGuide(section, sketch.Keys)...)
	}
	return steps
}

// sectionGuide gives a section's ratings one row between them, and each other key its own.
func sectionGuide(section keyset.Section, keys keyset.Keys) (rows []display.Item) {
	var ratings []string
	for _, caption := range section.Captions {
		key, err := keys.Find("key", caption.Key)
		switch {
		case err != nil:
		case key.Input() == syntax.Number:
			ratings = append(ratings, key.Name)
		default:
			rows = append(rows, display.Item{Name: key.Name + "=", Value: explainDraftKey(key, caption)})
		}
	}
	if ratings == nil {
		return rows
	}
	row := display.Item{Name: cmp.Or(section.Heading, "Ratings"), Value: strings.Join(ratings, ", ")}
	return slices.Insert(rows, 0, row)
}

// mostSuggested keeps the guide short enough to read. Completion has the rest.
const mostSuggested = 16

func explainDraftKey(key keyset.Key, caption keyset.Caption) string {
	help := cmp.Or(key.Help, caption.Help)
	var suggested []string
	for _, word := range suggestedWords(key, caption) {
		suggested = append(suggested, syntax.Typed(word))
	}
	if len(suggested) > mostSuggested {
		suggested = append(suggested[:mostSuggested], "…")
	}
	if suggested == nil {
		return help
	}
	return strings.TrimSpace(help + " (" + strings.Join(suggested, ", ") + ")")
}
