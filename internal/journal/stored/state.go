// Package stored holds all that the journal keeps of a table: its game, and the actions that wait.
// The JSON names are the file format.
package stored

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A State is a table between two entries. Once the journal has adopted one it never changes,
// so any number of readers can use it without a lock.
type State struct {
	// Version is the number of the last upgrade that the state has had.
	Version int          `json:"version,omitempty"`
	Game    ruleset.Game `json:"game"`
	// Open holds the actions that wait for an answer, oldest first.
	Open []*Action `json:"open,omitempty"`
}

// New returns the state of a new table, which needs none of the upgrades that there are.
func New(system *ruleset.System) State {
	return State{Version: LatestVersion(system), Game: system.New()}
}

// LatestVersion is the version of the states that this Snarl writes.
func LatestVersion(system *ruleset.System) int {
	latest := 0
	for _, upgrade := range system.Upgrades {
		latest = max(latest, upgrade.Number)
	}
	return latest
}

// Action finds a waiting action, or returns nil.
func (s State) Action(id int64) *Action {
	for _, a := range s.Open {
		if a.ID == id {
			return a
		}
	}
	return nil
}

// Without returns the state without a waiting action.
func (s State) Without(id int64) State {
	s.Open = slices.DeleteFunc(slices.Clone(s.Open), func(a *Action) bool { return a.ID == id })
	return s
}

// With returns the state with a waiting action, in place of what it was before.
func (s State) With(a *Action) State {
	s = s.Without(a.ID)
	s.Open = append(s.Open, a)
	slices.SortFunc(s.Open, func(x, y *Action) int { return cmp.Compare(x.ID, y.ID) })
	return s
}

// CheckOpen makes sure that no waiting action has lost a character.
func (s State) CheckOpen() error {
	for _, a := range s.Open {
		for _, id := range a.Involved() {
			if s.Game.Character(id) == nil {
				return rules.RuleBusy.Refusal(
					"%s still waits for an answer and needs that character; answer or cancel it first",
					words.Wording{Typed: words.Quote(a.Shown), Plain: "an action"})
			}
		}
	}
	return nil
}

// A Waiting question is one of an action's.
type Waiting struct {
	Question
	Action *Action
}

// Questions lists the waiting questions that a seat may answer, oldest first.
func (s State) Questions(seat rules.Seat) []Waiting {
	var list []Waiting
	for _, a := range s.Open {
		for _, q := range a.Waiting {
			if s.mayAnswer(seat, q) {
				list = append(list, Waiting{q, a})
			}
		}
	}
	return list
}

// mayAnswer reports whether a question is a seat's to answer.
func (s State) mayAnswer(seat rules.Seat, q Question) bool {
	return seat.GM || !q.ForGM && seat.Plays(s.Game.Character(q.Who))
}
