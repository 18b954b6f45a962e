package kaiju

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

// What odds and simulations count, besides the events of every system.
var (
	doesWell  = &rules.Event{Key: "special", Text: "does specially or better", Weight: 1}
	doesBest  = &rules.Event{Key: "exceptional", Text: "does exceptionally", Weight: 2}
	isWounded = &rules.Event{
		Key: "damage", Text: "is wounded", Unit: "points", Weight: rules.IsHurt.Weight, Headline: rules.HeadlineHarm,
	}
	isFloored = &rules.Event{
		Key: "knock-down", Text: "is knocked down", Weight: rules.Frenzies.Weight, Headline: rules.HeadlineSideEffect,
	}
	erupts    = &rules.Event{Key: "eruption", Text: "erupts", Weight: 3, Headline: rules.HeadlineAim}
	steers    = &rules.Event{Key: "steering", Text: "steers", Weight: 4, Headline: rules.HeadlineAim}
	comesDown = &rules.Event{Key: "come-down", Text: "comes down", Weight: 4, Headline: rules.HeadlineAim}
	crashes   = &rules.Event{Key: "crash", Text: "crashes", Weight: 5, Headline: rules.HeadlineSideEffect}
	rampages  = &rules.Event{
		Key: "rampage", Text: "rampages", Weight: rules.Frenzies.Weight, Frenzy: true, Headline: rules.HeadlineFrenzy,
	}
	gainsPrimal = &rules.Event{Key: "primal", Text: "gains Primal", Unit: "points", Weight: 2}
)

// Rematch rolls the first round's initiative again, if nobody has acted.
func (g *Game) Rematch(t *rules.Table, fight int) {
	g.scratch.rehearse(g.LastID)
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
	g.playGo(t, f, g.character(f.Go), act)
	return round
}

// PlayGo plays c's go.
func (g *Game) PlayGo(t *rules.Table, who rules.Character, act func(rules.Character)) {
	c := who.(*Character)
	f := g.fightOf(c)
	turnorder.RequireOwnGo(t, g.Characters, &f.Lineup, c)
	g.requireFoeAmongPrey(t, c)
	if !t.Stopped() {
		g.playGo(t, f, c, act)
		g.crashAllDry(t)
	}
}

func (g *Game) playGo(t *rules.Table, f *Fight, c *Character, act func(rules.Character)) {
	for {
		before := c.Battle.Round
		act(c)
		g.crashAllDry(t)
		if c.Battle.Round == before || !g.hasActionLeft(t, c) { // Powers can give more than one action.
			break
		}
	}
	g.endGo(t, f, c)
}

// StillFights reports whether c is conscious.
func (*Game) StillFights(c rules.Character) bool { return !c.(*Character).isDown() }
