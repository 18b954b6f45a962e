package seen

import (
	"cmp"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// This file narrows what a seat is shown to the scenes that it follows.

// A Scene is one of several that are open. Its JSON names are a promise.
type Scene struct {
	// Key is the value that enter, run-scene and close-scene take for it.
	Key string `json:"key"`
	// Title is what the glances of those in it have as their scene. It is empty for the main one.
	Title   string   `json:"title,omitempty"`
	Tellers []string `json:"tellers,omitempty"`
	// Followed is set for the one that a GM runs, and for each that a player has a character in.
	Followed bool `json:"followed,omitempty"`
}

// Scenes lists the open scenes, the main one first. It is empty while there is only that one.
func (f Filter) Scenes() (list []Scene) {
	side := f.Game.Shared().SideScenes
	if len(side) == 0 {
		return nil
	}
	for _, s := range append([]ruleset.SideScene{{}}, side...) {
		key := cmp.Or(s.Title, ruleset.MainScene)
		list = append(list, Scene{Key: key, Title: s.Title, Tellers: s.Tellers, Followed: f.follows(s.ID)})
	}
	return list
}

// InAllScenes returns a filter that shows a GM the log of every scene. For a player it changes nothing.
func (f Filter) InAllScenes() Filter {
	f.inAllScenes = f.Seat.GM
	return f
}

func (f Filter) follows(scene rules.ID) bool {
	if len(f.Game.Shared().SideScenes) == 0 || f.Seat == (rules.Seat{}) {
		return true
	}
	scenes, known := f.followed.Load(f.Seat)
	if !known {
		scenes, _ = f.followed.LoadOrStore(f.Seat, ruleset.ScenesOf(f.Game, f.Seat))
	}
	return slices.Contains(scenes.([]rules.ID), scene)
}

// shows reports whether c is in the seat's view. A GM's has the people of every scene, to move them and award them.
func (f Filter) shows(c rules.Character) bool {
	return f.Seat.Sees(c) && (f.Seat.GM || f.follows(c.Who().In))
}

// ownFights lists those in the scenes that the seat follows.
func (f Filter) ownFights() []display.Fight {
	if len(f.Game.Shared().SideScenes) == 0 {
		return f.Fights()
	}
	isElsewhere := func(fight display.Fight) bool { return !f.follows(ruleset.SceneOfFight(f.Game, fight)) }
	return slices.DeleteFunc(slices.Clone(f.Fights()), isElsewhere)
}

// ownFacts leaves out the scene's number for a seat that is away from the main scene, since only that one has it.
func (f Filter) ownFacts() []display.Item {
	if f.follows(0) {
		return f.facts()
	}
	return slices.DeleteFunc(slices.Clone(f.facts()), func(fact display.Item) bool { return fact.Key == "scene" })
}

// wasAt reports whether the seat was at hand for an entry.
func (f Filter) wasAt(e *journal.Entry) bool {
	return f.inAllScenes || e.Where.Includes(f.Seat) || f.Seat.Is(e.Author) || f.Seat.Is(e.Owner)
}

// notesOf shows the seat what it may read of an entry. From another scene, a player gets only what is meant for them.
func (f Filter) notesOf(e *journal.Entry) []Note {
	switch {
	case f.wasAt(e):
		return f.Notes(e.Notes)
	case f.Seat.GM:
		return nil
	}
	notes := slices.Clone(e.Notes)
	for i := range notes {
		notes[i].For.Everyone, notes[i].GistFor.Everyone = false, false
	}
	return f.Notes(notes)
}

// scenesDiffer reports whether a scene has opened or closed since an earlier moment, or a seat may follow another.
func (m *Moment) scenesDiffer(before *Moment, touched ruleset.Part) bool {
	scenes, earlier := m.Game.Shared().SideScenes, before.Game.Shared().SideScenes
	if len(scenes)+len(earlier) == 0 {
		return false
	}
	return !reflect.DeepEqual(scenes, earlier) || slices.ContainsFunc(touched.IDs, func(id rules.ID) bool {
		return !reflect.DeepEqual(placeOf(m.Game.Character(id)), placeOf(before.Game.Character(id)))
	})
}

// placeOf keeps only a character's scene and players. It is empty for one who has none, or who is nil.
func placeOf(c rules.Character) rules.Persona {
	if c == nil || len(c.Who().Players) == 0 {
		return rules.Persona{}
	}
	return rules.Persona{In: c.Who().In, Players: c.Who().Players}
}
