package apitest

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
)

// Apply returns what a view becomes by a change. Like any client, it goes only by what their JSON holds.
func Apply(view seen.View, change seen.Change) seen.View {
	glances := map[string]display.Glance{}
	var others []string
	for _, glance := range view.Others {
		glances[glance.Code] = glance
		others = append(others, glance.Code)
	}
	var lineups []seen.Lineup
	for _, fight := range view.Fights {
		lineups = append(lineups, fight.Lineup())
		for _, fighter := range fight.Order {
			glances[fighter.Code] = fighter.Glance
		}
	}
	for _, glance := range change.Characters {
		glances[glance.Code] = glance
	}

	view.Name = cmp.Or(change.Name, view.Name)
	view.Facts = latest(view.Facts, change.Facts)
	view.Plays = latest(view.Plays, change.Plays)
	view.Pending = latest(view.Pending, change.Pending)
	view.Requests = latest(view.Requests, change.Requests)
	view.Scenes = latest(view.Scenes, change.Scenes)
	view.Others = nil
	for _, id := range latest(others, change.Others) {
		view.Others = append(view.Others, glances[id])
	}
	view.Fights = nil
	for _, lineup := range latest(lineups, change.Fights) {
		fight := seen.Fight{Stage: lineup.Stage, Progress: lineup.Progress}
		for _, place := range lineup.Order {
			fighter := seen.Fighter{Glance: glances[place.ID], Initiative: place.Initiative, Go: place.Go}
			fight.Order = append(fight.Order, fighter)
		}
		view.Fights = append(view.Fights, fight)
	}
	return view
}

func latest[T any](old []T, changed *[]T) []T {
	if changed == nil {
		return old
	}
	return slices.Clone(*changed)
}
