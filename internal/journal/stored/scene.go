package stored

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// Scenes lists where an action takes place: wherever those whom it names are, or else where its owner is.
func (a *Action) Scenes(g ruleset.Game) (scenes []rules.ID) {
	for _, id := range a.Names {
		if c := g.Character(id); c != nil {
			scenes = append(scenes, c.Who().In)
		}
	}
	switch {
	case scenes != nil:
		slices.Sort(scenes)
		return slices.Compact(scenes)
	case a.Owner.GM:
		return []rules.ID{g.Shared().SideScene(a.Scene).ID}
	}
	return ruleset.ScenesOf(g, a.Owner)
}

// Concerns reports whether a waiting action is a seat's own, or is in a scene that the seat follows.
func (s State) Concerns(seat rules.Seat, a *Action) bool {
	if len(s.Game.Shared().SideScenes) == 0 || seat.Is(a.Owner) || seat == (rules.Seat{}) {
		return true
	}
	followed := ruleset.ScenesOf(s.Game, seat)
	return slices.ContainsFunc(a.Scenes(s.Game), func(id rules.ID) bool { return slices.Contains(followed, id) })
}

// Cancellable lists the waiting actions that involve a character or, if the id is 0, that concern the seat.
func (s State) Cancellable(seat rules.Seat, id rules.ID) (waiting []*Action) {
	for _, open := range s.Open {
		if id == 0 && s.Concerns(seat, open) || slices.Contains(open.Involved(), id) {
			waiting = append(waiting, open)
		}
	}
	return waiting
}

// IsPutTo reports whether a seat is shown a question to answer. A GM may answer any, but is shown only those of
// the scene that they run.
func (s State) IsPutTo(seat rules.Seat, q Waiting) bool {
	return s.mayAnswer(seat, q.Question) && (!seat.GM || s.Concerns(seat, q.Action))
}
