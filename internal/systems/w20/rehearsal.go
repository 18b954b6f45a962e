package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

// settled is what no fight can change about a sheet. Rules ask it at every step, so a simulation looks it up once.
type settled struct {
	nature        *nature
	listsNoPowers bool
}

// Rematch rolls the first turn's initiative again, if its actions have not begun.
func (g *Game) Rematch(t *rules.Table, fight int) {
	g.scratch.rehearse(g.LastID)
	for _, c := range g.Characters {
		c.settled = settled{nature: g.natureOf(c), listsNoPowers: !g.listsPowers(c)}
	}
	if f := g.Battles[fight]; f.Turn == 1 && f.isDeclaring() {
		for _, id := range f.Members {
			if c := g.character(id); c.Turn.Rolled {
				g.rollInitiative(t, c)
			}
		}
		g.sortOrder(f)
	}
}

// Play takes a fight through its declarations, or one go.
func (g *Game) Play(t *rules.Table, fight int, act func(rules.Character)) (round int) {
	f := g.Battles[fight]
	round = f.Turn
	if f.isDeclaring() {
		for _, id := range f.Order {
			act(g.character(id))
		}
		g.passOn(t, f)
		return round
	}
	g.playGo(t, f, g.character(f.Go), act)
	return round
}

// PlayGo makes c's declarations, which it leaves open, or else plays c's go.
func (g *Game) PlayGo(t *rules.Table, who rules.Character, act func(rules.Character)) {
	c := who.(*Character)
	f := g.fightOf(c)
	switch {
	case c.Dead:
		t.Refuse(ruleHealth, "%s is dead", c)
	case f.isDeclaring():
		act(c)
	default:
		turnorder.RequireOwnGo(t, g.Characters, &f.Lineup, c)
		if !t.Stopped() {
			g.playGo(t, f, c, act)
		}
	}
}

func (g *Game) playGo(t *rules.Table, f *Fight, c *Character, act func(rules.Character)) {
	pass := f.Pass
	act(c)
	if f.Go == c.ID && f.Pass == pass { // Under auto-next, the go may have moved on by itself.
		g.endGo(t, f, c)
	}
}

// StillFights reports whether c is neither down nor fleeing.
func (g *Game) StillFights(who rules.Character) bool {
	c := who.(*Character)
	return g.canFightOn(c) && !g.isGone(c)
}

func (g *Game) canFightOn(c *Character) bool { return !g.isDown(c) && c.Frenzy != fox }
