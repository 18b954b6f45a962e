package stored

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// RequireFree refuses a command for a character who is in one of the waiting actions, and says who is waited for.
func (s State) RequireFree(t *rules.Table, c rules.Character) {
	for _, a := range s.Open {
		if !slices.Contains(a.Busy, rules.IDOf(c)) {
			continue
		}
		switch names := s.waitedFor(a, t.Author); {
		case slices.Contains(names, c.Who().Name):
			t.Require(false, rules.RuleBusy, "%s has a question to answer first", c)
		case len(names) > 1:
			t.Require(false, rules.RuleBusy, "%s must wait until %s have answered", c, words.And(names))
		default:
			t.Require(false, rules.RuleBusy, "%s must wait until %s has answered a question", c, words.And(names))
		}
	}
}

// waitedFor names those whom an action waits for, as far as a seat may know them. The rest are called "the GM".
func (s State) waitedFor(a *Action, seat rules.Seat) (names []string) {
	for _, q := range a.Waiting {
		asked := s.Game.Character(q.Who)
		if !s.mayAnswer(seat, q) && !a.ShowsAsked(seat, asked) {
			asked = nil
		}
		if name := rules.NameFor(seat, asked); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// ShowsAsked reports whether a seat that only waits may know that the action asks c, who is nil for the GM.
func (a *Action) ShowsAsked(seat rules.Seat, c rules.Character) bool {
	return c != nil && seat.Sees(c) && len(c.Who().Players) > 0 && (seat.Is(a.Owner) || !a.Secret)
}
