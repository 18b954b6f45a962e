package discord

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// scene says which side scene something is in. The main scene has no title, and is not named.
func (p *page) scene(title string) {
	if title != "" {
		p.add(small, plain("In “"+title+"”"))
	}
}

// others lists those who are in none of the view's fights, scene by scene if there are several.
func (p *page) others(view *seen.View) {
	if len(view.Scenes) == 0 {
		if len(view.Fights) > 0 && len(view.Others) > 0 {
			p.add(bold("Not fighting"))
		}
		p.glances(view.Others)
		return
	}
	for _, scene := range view.Scenes {
		heading := []span{bold(cmp.Or(scene.Title, "The main scene"))}
		if len(scene.Tellers) > 0 {
			heading = append(heading, plain(" · run by "+words.And(scene.Tellers)))
		}
		if scene.Followed {
			heading = append(heading, plain(" · you are here"))
		}
		p.add(heading...)
		isElsewhere := func(g display.Glance) bool { return g.Scene != scene.Title }
		p.glances(slices.DeleteFunc(slices.Clone(view.Others), isElsewhere))
	}
}

func (p *page) glances(glances []display.Glance) {
	for _, glance := range glances {
		p.add(glanceOf(glance)...)
	}
}

// rollCall tells a GM who could be in for a Rage round. No other seat's fight has the list.
func (p *page) rollCall(fight seen.Fight) {
	var names []string
	for _, fighter := range fight.Order {
		if slices.Contains(fight.Callable, fighter.Code) {
			names = append(names, fighter.Name)
		}
	}
	if len(names) > 0 {
		const advice = "Name those who take a Rage action with /snarl rage-round."
		p.add(small, plain(words.And(names)+" could be in this Rage round. "+advice))
	}
}
