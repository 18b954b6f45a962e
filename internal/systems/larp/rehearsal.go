package larp

import (
	"snarl.example/snarl/internal/rules"
)

// Veil makes ordinary each character who is not known. They keep only what anyone can see: their form,
// their side of the Gauntlet, who holds them, and whether they are dead or surprised.
func (g *Game) Veil(known func(rules.Character) bool, acting rules.Character) {
	blank := g.Blank().(*Character)
	for _, c := range g.Characters {
		if known(c) {
			continue
		}
		plain := *blank
		plain.Persona = c.Outward()
		plain.Kind = kindHuman
		plain.Grip = c.Grip
		plain.InUmbra = c.InUmbra
		plain.Dead = c.Dead
		plain.Round.Surprised = c.Round.Surprised
		if c.Kind == kindGarou && !c.Hidden {
			plain.Kind = kindGarou
			plain.Form = c.Form
		}
		if acting == rules.Character(c) {
			plain.Weapons = c.Weapons
			plain.Disarmed = c.Disarmed
		}
		*c = plain
	}
}

// Rematch does nothing, since initiative is not left to chance.
func (*Game) Rematch(*rules.Table, int) {}

// Play plays the next go of a fight, and returns the round that it was in.
func (g *Game) Play(t *rules.Table, fight int, act func(rules.Character)) (round int) {
	f := g.Battles[fight]
	round = f.Round
	if f.Go == 0 {
		g.passOn(t, f)
		return round
	}
	for _, id := range f.Order[1:] {
		if f.Turn == 1 && f.Go == f.Order[0] { // Rage can be spent before anyone strikes.
			act(g.character(id))
		}
	}
	c := g.character(f.Go)
	act(c)
	g.endGo(t, f, c)
	return round
}

// StillFights reports whether c is up.
func (g *Game) StillFights(c rules.Character) bool { return !g.isDown(c.(*Character)) }
