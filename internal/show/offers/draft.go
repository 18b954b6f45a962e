package offers

import (
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
)

// openDraft makes an offer's keys the steps of a builder. They hold what the draft would after the command.
func (m *Menu) openDraft(f form, offer *Offer) {
	if !f.takesKeysOf(lexicon.Draft) {
		return
	}
	player := m.Seat.Name
	at := f.placeOf("player")
	if m.Seat.GM && f.given[at] != nil {
		player = f.given[at][0]
	}
	draft := m.Game.Shared().DraftOf(player)
	m.tableBench.Inspect(f.line(), func(g ruleset.Game) { draft = g.Shared().DraftOf(player) })

	sketch := ruleset.SketchOf(m.Game, draft.Settings)
	var fields []Param
	for _, key := range sketch.Keys {
		if sketch.Layout.Caption(key.Name).Key != "" {
			field := describeKey(key)
			field.Value = currentValue(key, field)
			fields = append(fields, field)
		}
	}
	offer.keys().Fields = laidOut(fields, sketch.Layout)
	offer.Review = &sketch.Review
}
