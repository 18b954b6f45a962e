package kaiju

import (
	"snarl.example/snarl/internal/rules"
)

// What odds and simulations count, besides the events of every system.
var (
	doesWell    = &rules.Event{Key: "special", Text: "does specially or better", Weight: 1}
	doesBest    = &rules.Event{Key: "exceptional", Text: "does exceptionally", Weight: 2}
	isWounded   = &rules.Event{Key: "damage", Text: "is wounded", Unit: "points", Weight: rules.IsHurt.Weight}
	isFloored   = &rules.Event{Key: "knock-down", Text: "is knocked down", Weight: rules.Frenzies.Weight}
	erupts      = &rules.Event{Key: "eruption", Text: "erupts", Weight: 3}
	steers      = &rules.Event{Key: "steering", Text: "steers", Weight: 4}
	comesDown   = &rules.Event{Key: "come-down", Text: "comes down", Weight: 4}
	crashes     = &rules.Event{Key: "crash", Text: "crashes", Weight: 5}
	rampages    = &rules.Event{Key: "rampage", Text: "rampages", Weight: rules.Frenzies.Weight, Frenzy: true}
	gainsPrimal = &rules.Event{Key: "primal", Text: "gains Primal", Unit: "points", Weight: 2}
)

// Veil leaves others only their state and their holds. One who has erupted is given as much Primal as an
// ordinary rating. No attack names its weapon, so not even the one who is acting keeps any.
func (g *Game) Veil(known func(rules.Character) bool, _ rules.Character) {
	for _, f := range g.Battles {
		f.Leavers = without(f.Leavers, func(l Leaver) bool { return !known(g.character(l.Character)) })
	}
	for _, c := range g.Characters {
		if known(c) {
			continue
		}
		plain := Character{Persona: c.Outward(), CelestialCap: usualCelestialCap}
		plain.Grip = c.Grip
		if !c.Hidden {
			plain.State = c.State
		}
		if plain.inForm() {
			plain.Primal = usualRating
		}
		*c = plain
	}
}

// Rematch rolls the first round's initiative again, if nobody has acted.
func (g *Game) Rematch(t *rules.Table, fight int) {
	if f := g.Battles[fight]; f.Round == 1 && !f.Begun {
		for _, id := range f.Members {
			if c := g.character(id); !c.Battle.Round.Gone {
				g.rollInitiative(t, c)
			}
		}
		g.sortOrder(f)
		g.giveGo(t, f)
	}
}

// Play takes a fight one go on.
func (g *Game) Play(t *rules.Table, fight int, act func(rules.Character)) (round int) {
	f := g.Battles[fight]
	round = f.Round
	if f.Go == 0 {
		g.passOn(t, f)
		return round
	}
	c := g.character(f.Go)
	act(c)
	g.crashAllDry(t)
	g.endGo(t, f, c)
	return round
}

// StillFights reports whether c is conscious.
func (*Game) StillFights(c rules.Character) bool { return !c.(*Character).down() }
