package offers

import (
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
)

// takesKeysOf reports whether the form's verb takes the keys of a vocabulary.
func (f form) takesKeysOf(vocabulary string) bool {
	return slices.ContainsFunc(f.verb.Params, func(p grammar.Param) bool {
		return p.Kind == grammar.Pairs && p.Vocabulary == vocabulary
	})
}

// openDraft makes an offer's keys the steps of a builder. They hold what the draft would after the command.
func (m *Menu) openDraft(f form, offer *Offer) {
	if !f.takesKeysOf(lexicon.Draft) {
		return
	}
	player := m.Seat.Name
	at := slices.IndexFunc(f.verb.Params, func(p grammar.Param) bool { return p.Key == "player" })
	if m.Seat.GM && f.given[at] != nil {
		player = f.given[at][0]
	}
	draft := m.Game.Shared().DraftOf(player)
	m.benches[""].Inspect(f.line(), func(g ruleset.Game) { draft = g.Shared().DraftOf(player) })

	sketch := ruleset.SketchOf(m.Game, draft.Settings)
	var fields []Param
	for _, key := range sketch.Keys {
		if sketch.Layout.Caption(key.Name).Key != "" {
			field := describeKey(key)
			field.Value = held(key, field)
			fields = append(fields, field)
		}
	}
	offer.Params[len(offer.Params)-1].Fields = laidOut(fields, sketch.Layout)
	offer.Review = &sketch.Review
}
