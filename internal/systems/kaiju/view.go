package kaiju

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
)

// Facts lists the clock and the scene.
func (g *Game) Facts() []display.Item { return g.When() }

// Fights describes the fights for the tracker.
func (g *Game) Fights() (fights []display.Fight) {
	initiative := func(id rules.ID) int { return g.character(id).Battle.Round.Initiative }
	for _, f := range g.Battles {
		stage := strings.Join(append([]string{fmt.Sprint("Round ", f.Round)}, f.Ground...), " · ")
		view := f.View(f.Round, stage, initiative)
		view.Ground = f.Ground
		// Until someone acts, anyone can still declare that they defend or guard.
		view.Phase = "declarations"
		if f.Begun {
			view.Phase = "actions"
		}
		view.AllDeclare = !f.Begun && view.Go == 0
		fights = append(fights, view)
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	glance := display.Glance{
		Shape:    c.State.String(),
		ShapeKey: c.State.String(),
		Down:     c.isDown(),
		Meters: []display.Meter{
			{Key: "primal", Name: "Primal", Current: c.Primal, Plain: true},
			{Key: "celestial", Name: "Celestial", Current: c.Celestial, Plain: true},
		},
	}
	if c.State == human && (c.monstrous() || c.Kind == kindCelestial) {
		glance.Shape = "calm"
	}
	if c.onItsWay() {
		glance.Shape = "summoned"
	}
	glance.AddMeter("Hara", c.Hara)
	addConditions(&glance, c)
	g.addEffects(&glance, c)
	// The shape already says these, so they are not among the conditions as well.
	if status, has := stateStatuses[c.State]; has && !c.onItsWay() {
		glance.Statuses = append(glance.Statuses, status)
	}
	return glance
}

var stateStatuses = map[State]display.Status{
	rampaging: {Kind: "frenzy", Label: "rampaging", Of: "rampage"},
	out:       {Kind: "down", Label: "knocked out", InSight: true},
	dead:      {Kind: "dead", Label: "dead", InSight: true},
	banished:  {Kind: "banished", Label: "banished", InSight: true},
}

func addConditions(glance *display.Glance, c *Character) {
	if points := c.woundPoints(); points > 0 {
		glance.Add(display.Status{Kind: "wounds", Label: woundCount(points).String(), Amount: points})
	}
	battle := &c.Battle
	glance.AddWhen(c.Stun == dazed, "stunned", "stunned")
	glance.AddWhen(c.Stun == knockedDown, "knocked-down", "knocked down")
	glance.AddWhen(c.Eruption.Coming, "erupting", "about to erupt")
	glance.AddWhen(c.onItsWay(), "erupting", "on its way")
	glance.AddWhen(c.HeldBy != 0, "held", "held")
	glance.AddWhen(battle.Stuck > 0, "stuck", "stuck")
	glance.AddWhen(battle.Holding, "holding", "holding an action")
	glance.AddWhen(battle.Round.Defending, "defending", "defending")
	glance.AddWhen(battle.Round.Guards != Ward{}, "guarding", "guarding")
	glance.AddWhen(battle.Disarmed, "disarmed", "disarmed")
	glance.AddWhen(battle.Absorbs, "braced", "braced")
	if bonus := battle.Improvised; bonus > 0 {
		glance.Add(display.Status{Kind: "armed", Label: fmt.Sprintf("torn-up weapon %+d", bonus), Amount: bonus})
	}
}

func (g *Game) addEffects(glance *display.Glance, c *Character) {
	figures, rest := g.splitEffects(c)
	for _, f := range figures {
		label := fmt.Sprintf("%s %+d", f.name, f.amount)
		glance.Add(display.Status{Kind: "effect", Label: label, Of: f.name, Amount: f.amount})
	}
	g.Referee().AddStatuses(glance, rest)
}
