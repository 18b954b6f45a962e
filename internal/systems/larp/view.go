package larp

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// Facts lists the clock, the scene, and the moon if it has been set.
func (g *Game) Facts() []display.Item {
	if g.Moon == nil {
		return g.When()
	}
	return append(g.When(), display.Word("moon", g.Moon.String()))
}

// Fights describes the fights for the tracker.
func (g *Game) Fights() (fights []display.Fight) {
	initiative := func(id rules.ID) int { return g.character(id).Round.Initiative }
	for _, f := range g.Battles {
		view := f.View(f.Round, "", initiative)
		view.OnFloor = f.OnFloor
		switch {
		case f.Surprise:
			view.Phase = "surprise"
			view.Stage = fmt.Sprintf("Round %d, surprise", f.Round)
		case f.Turn > 1:
			view.Phase = "rage"
			view.Pass = f.Turn - 1
			if g.awaitsRollCall(f) {
				view.Callable = g.mayBeIn(f)
			}
			view.Stage = fmt.Sprintf("Round %d, Rage round %d", f.Round, view.Pass)
		default:
			view.Phase = "actions"
			view.Stage = fmt.Sprintf("Round %d, Normal Actions", f.Round)
		}
		fights = append(fights, view)
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	var glance display.Glance
	if c.Kind == kindGarou {
		glance.Shape = c.Form.Title().String()
		glance.ShapeKey = c.Form.String()
	}
	glance.Track = c.Damage.Track(g.boxes(c), func(n int) display.Box {
		level := g.box(c, n)
		return display.Box{Name: words.Title(level.Name), Penalty: level.Penalty}
	})
	glance.Meters = []display.Meter{{
		Key:     "physical",
		Name:    "Physical",
		Current: g.biddable(c, physical),
		Max:     c.Physical.points().Permanent + g.data.Forms[c.Form].Traits,
		Plain:   true,
	}}
	glance.AddMeter("Rage", c.Rage)
	glance.AddMeter("Gnosis", c.Gnosis)
	glance.AddMeter("Willpower", c.Willpower)
	glance.AddMeter("Armour", g.armourLevels(c))
	g.addStatuses(&glance, c)
	return glance
}

func (g *Game) addStatuses(glance *display.Glance, c *Character) {
	if c.Dead {
		glance.AddFall(display.Status{Kind: "dead", Label: "dead"})
		return
	}
	switch level := g.healthLevel(c); {
	case level.Down:
		glance.AddFall(display.Status{Kind: "down", Label: level.Name, Of: level.Name})
	case level.Penalty > 0 || level.LosesTies:
		glance.Add(display.Status{Kind: "wounds", Label: level.Name, Of: level.Name, Amount: level.Penalty})
	}
	glance.AddWhen(c.Frenzy, "frenzy", "frenzy")
	glance.AddWhen(c.Round.Surprised, "surprised", "surprised")
	glance.AddWhen(c.Round.holdsAction(), "holding", "holding an action")
	glance.AddWhen(c.HeldBy != 0, "held", "held in a grapple")
	glance.AddWhen(c.Unseen, "unseen", "unseen")
	glance.AddWhen(c.Disarmed, "disarmed", "disarmed")
	if c.Slowed > 0 {
		glance.Add(display.Status{Kind: "slowed", Label: "hamstrung", Amount: c.Slowed})
	}
	glance.AddWhen(c.InUmbra, "umbra", "in the Umbra")
	g.Referee().AddStatuses(glance, c)
}
