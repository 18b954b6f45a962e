package larp

import (
	"snarl.example/snarl/internal/rules"
)

// Veil leaves others their form, their side of the Gauntlet, their holds, and whether they were surprised.
func (g *Game) Veil(known func(rules.Character) bool, acting rules.Character) {
	for _, c := range g.Characters {
		if known(c) {
			continue
		}
		plain := g.Blank().(*Character)
		plain.Persona, plain.Kind, plain.Grip, plain.InUmbra, plain.Dead = c.Outward(), kindHuman, c.Grip, c.InUmbra, c.Dead
		if plain.Round.Surprised = c.Round.Surprised; c.Kind == kindGarou && !c.Hidden {
			plain.Kind, plain.Form = kindGarou, c.Form
		}
		if acting == rules.Character(c) {
			plain.Weapons, plain.Disarmed = c.Weapons, c.Disarmed
		}
		*c = *plain
	}
}

// Rematch does nothing, since initiative is not left to chance.
func (*Game) Rematch(*rules.Table, int) {}

// Play takes a fight one go on.
func (g *Game) Play(t *rules.Table, fight int, act func(rules.Character)) (round int) {
	f := g.Battles[fight]
	if round = f.Round; f.Go == 0 {
		g.passOn(t, f)
		return round
	}
	for _, id := range f.Order[1:] {
		if f.Turn == 1 && f.Go == f.Order[0] { // Rage can be spent before anyone strikes
			act(g.character(id))
		}
	}
	c := g.character(f.Go)
	act(c)
	g.endGo(t, f, c)
	return round
}

// Standing reports whether c is up.
func (g *Game) Standing(c rules.Character) bool { return !g.down(c.(*Character)) }
