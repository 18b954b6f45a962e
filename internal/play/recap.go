package play

import (
	"iter"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A stretch is how much of the log a recap covers.
type stretch uint8

const (
	ofSession stretch = iota
	ofScene
)

var stretches = words.NewEnum[stretch]("recap", "session", "scene")

func (s *stretch) UnmarshalText(text []byte) error { return stretches.Parse(s, text) }
func (stretch) Choices() []string                  { return stretches.Names() }

// beginsAt reports whether a highlight is the first of a new stretch.
func (s stretch) beginsAt(h rules.Highlight) bool {
	return s == ofScene && h.Kind == rules.SceneBegan || s == ofSession && h.Kind == rules.SessionEnded
}

type recapArgs struct {
	Of   stretch `arg:"[OF]" label:"Of a" help:"What to sum up. A session, if not given."`
	Back *int    `key:"back" label:"How many back" range:"0..999" help:"0 is the present one, and 1 the one before. If not given, the latest in which anything happened."`
}

func (t *turn) recap(a *recapArgs) error {
	back := 0
	for part, err := range t.stretchesOfLog(a.Of) {
		if err != nil {
			return err
		}
		groups := seen.Recap(part)
		if a.Back == nil && groups != nil || a.Back != nil && *a.Back == back {
			t.result.Lists = groups
			t.result.Earlier = len(part) > 0 && a.Of.beginsAt(part[0])
			break
		}
		back++
	}
	switch {
	case t.result.Lists == nil:
		t.say(rules.RuleRecap, "There is nothing to recap.")
	case a.Of == ofSession:
		t.say(rules.RuleRecap, "This is session %d.", t.Game.Shared().Session()-back)
	}
	return nil
}

// stretchesOfLog gives the highlights of each session or scene, the latest first, as the seat may read them.
func (t *turn) stretchesOfLog(of stretch) iter.Seq2[[]rules.Highlight, error] {
	return func(yield func([]rules.Highlight, error) bool) {
		var part []rules.Highlight
		endPart := func() bool {
			slices.Reverse(part)
			goOn := yield(part, nil)
			part = nil
			return goOn
		}
		for h, err := range t.standingHighlights(of) {
			if err != nil {
				yield(nil, err)
				return
			}
			part = append(part, h)
			if !of.beginsAt(h) {
				continue
			}
			if goOn := endPart(); !goOn {
				return
			}
		}
		endPart()
	}
}

// standingHighlights reads the log backward, and leaves out the actions that have been undone.
// A storyteller's session has every scene in it.
func (t *turn) standingHighlights(of stretch) iter.Seq2[rules.Highlight, error] {
	highlightsOf := t.Highlights
	if of == ofSession {
		highlightsOf = t.InAllScenes().Highlights
	}
	return func(yield func(rules.Highlight, error) bool) {
		stands := map[int64]bool{}
		for e, err := range t.table.log.Backward(t.ctx, t.Head) {
			if err != nil {
				yield(rules.Highlight{}, err)
				return
			}
			for _, action := range e.Actions() {
				// An action's latest entry is met first, and that decides whether the action stands.
				if _, isSettled := stands[action]; !isSettled {
					stands[action] = e.Stands()
				}
			}
			if !stands[e.Action] {
				continue
			}
			for _, h := range slices.Backward(highlightsOf(&e)) {
				if goOn := yield(h, nil); !goOn {
					return
				}
			}
		}
	}
}
