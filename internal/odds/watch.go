package odds

import (
	"reflect"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A changeWatch tells whether any character of a game differs from what they were before.
type changeWatch struct {
	game, before ruleset.Game
	// few watches only some of the characters, so its cost does not grow with the cast. Count is how many.
	few   *changeWatch
	count int
}

func (w *changeWatch) hasChanged() bool {
	differs := func(id rules.ID) bool { return !reflect.DeepEqual(w.game.Character(id), w.before.Character(id)) }
	return slices.ContainsFunc(w.game.Touched(w.before).IDs, differs)
}

// hasChangedAmong looks only at some characters. From call to call their list may only grow.
func (w *changeWatch) hasChangedAmong(ids []rules.ID) bool {
	if w.few == nil || w.count != len(ids) {
		part := ruleset.Part{}.With(ids...)
		w.few = &changeWatch{game: w.game.Excerpt(part), before: w.before.Excerpt(part)}
		w.count = len(ids)
	}
	return w.few.hasChanged()
}
