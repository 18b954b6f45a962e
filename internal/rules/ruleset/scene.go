package ruleset

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A SideScene is played at the same time as the main scene, which has whoever is in no other.
// Scenes keep apart what people attend to. They keep no secrets, since anyone can walk over.
type SideScene struct {
	ID    rules.ID `json:"id"`
	Title string   `json:"title"`
	// Tellers names the GM's seats that run it. Each runs one scene at a time.
	Tellers []string `json:"tellers,omitempty"`
}

// MainScene is what a line calls the main scene, whose id is 0.
const MainScene = "main"

// SideScene returns the scene of an id. The main one has no title.
func (c *Common) SideScene(id rules.ID) SideScene {
	if i := slices.IndexFunc(c.SideScenes, func(s SideScene) bool { return s.ID == id }); i >= 0 {
		return c.SideScenes[i]
	}
	return SideScene{}
}

// FindScene finds a scene by its title, or by a start that fits only one.
func (c *Common) FindScene(typed string) (SideScene, error) {
	all := append([]SideScene{{Title: MainScene}}, c.SideScenes...)
	var titles []string
	var fitting []SideScene
	for _, s := range all {
		titles = append(titles, s.Title)
		switch starts, whole := words.Begins(s.Title, words.Fold(typed)); {
		case starts && whole:
			return s, nil
		case starts:
			fitting = append(fitting, s)
		}
	}
	if len(fitting) != 1 {
		return SideScene{}, words.Unknown("scene", titles, typed)
	}
	return fitting[0], nil
}

func (s SideScene) String() string {
	if s.ID == 0 {
		return "the main scene"
	}
	return "“" + s.Title + "”"
}

// SceneRunBy returns the side scene that a GM's seat runs. It is 0 for the main one, and for a player.
func (c *Common) SceneRunBy(seat rules.Seat) rules.ID {
	for _, s := range c.SideScenes {
		if seat.GM && words.Index(s.Tellers, seat.Name) >= 0 {
			return s.ID
		}
	}
	return 0
}

// ScenesOf lists the scenes that a seat follows: the one that a GM runs, or those that a player's characters are in.
func ScenesOf(g Game, seat rules.Seat) (scenes []rules.ID) {
	if seat.GM || len(g.Shared().SideScenes) == 0 {
		return []rules.ID{g.Shared().SceneRunBy(seat)}
	}
	for _, c := range g.Cast() {
		if seat.Plays(c) && !slices.Contains(scenes, c.Who().In) {
			scenes = append(scenes, c.Who().In)
		}
	}
	if scenes == nil {
		return []rules.ID{0}
	}
	return scenes
}

// checkScenes says what is impossible about who is where, if anything.
func checkScenes(g Game) error {
	for _, c := range g.Cast() {
		if in := c.Who().In; g.Shared().SideScene(in).ID != in {
			return fmt.Errorf("%s would be in a scene that is not open", c)
		}
	}
	if len(g.Shared().SideScenes) == 0 {
		return nil
	}
	for _, fight := range g.Fights() {
		for _, id := range fight.IDs() {
			if c := g.Character(id); c.Who().In != SceneOfFight(g, fight) {
				return fmt.Errorf("%s would be in a fight in another scene", c)
			}
		}
	}
	return nil
}

// SceneOfFight returns the scene that all of a fight are in.
func SceneOfFight(g Game, fight display.Fight) rules.ID {
	if len(fight.Order) == 0 {
		return 0
	}
	return g.Character(fight.Order[0].ID).Who().In
}
