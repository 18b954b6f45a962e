package play

import (
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// whereOf works out who is at hand for an action, as the table was before it and as it is after.
// So one who changes scene is seen to go and to come.
func whereOf(a *stored.Action, before, after ruleset.Game) *journal.Where {
	if len(before.Shared().SideScenes)+len(after.Shared().SideScenes) == 0 {
		return nil
	}
	scenes := slices.Concat(a.Scenes(before), a.Scenes(after))
	if from, to := before.Shared().SceneRunBy(a.Owner), after.Shared().SceneRunBy(a.Owner); from != to {
		scenes = append(scenes, from, to)
	}
	slices.Sort(scenes)
	scenes = slices.Compact(scenes)

	var present, elsewhere []string
	for _, g := range []ruleset.Game{before, after} {
		eachSeat(g, func(name string, in rules.ID) {
			list := &elsewhere
			if slices.Contains(scenes, in) {
				list = &present
			}
			if !slices.Contains(*list, name) {
				*list = append(*list, name)
			}
		})
	}
	if scenes[0] == 0 {
		cameOrWent := func(name string) bool {
			return words.Index(present, name) >= 0 || words.Same(name, a.Owner.Name)
		}
		return &journal.Where{Main: true, Except: slices.DeleteFunc(elsewhere, cameOrWent)}
	}
	where := &journal.Where{Only: present}
	if len(scenes) == 1 {
		where.Scene = after.Shared().SideScene(scenes[0]).Title
	}
	return where
}

// eachSeat visits each player with the scene of each of their characters, and each storyteller of a side scene.
func eachSeat(g ruleset.Game, visit func(name string, in rules.ID)) {
	for _, c := range g.Cast() {
		for _, name := range c.Who().Players {
			visit(name, c.Who().In)
		}
	}
	for _, scene := range g.Shared().SideScenes {
		for _, name := range scene.Tellers {
			visit(name, scene.ID)
		}
	}
}

// ownQuestions leaves out those that wait in another storyteller's scene.
func (t *turn) ownQuestions(list []stored.Waiting) []stored.Waiting {
	return keepOnly(list, func(q stored.Waiting) bool { return t.IsPutTo(t.Seat, q) })
}
