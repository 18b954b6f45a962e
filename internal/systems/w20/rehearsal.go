package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/damage"
)

// Veil leaves others their form, their side of the Gauntlet and their holds. One who shows no form is taken for a human.
func (g *Game) Veil(known func(rules.Character) bool, acting rules.Character) {
	for _, c := range g.Characters {
		if known(c) {
			continue
		}
		plain := g.Blank().(*Character)
		plain.Persona, plain.Kind, plain.Grip, plain.Realm, plain.Dead = c.Outward(), kindHuman, c.Grip, c.Realm, c.Dead
		if c.Shifter() && !c.Hidden {
			plain.Kind = kindGarou
		}
		if g.fillIn(plain, common.Edit{}); plain.Shifter() {
			plain.Form = c.Form
		}
		if acting == rules.Character(c) {
			plain.Weapons, plain.Arms = c.Weapons, slices.Clone(c.Arms)
			for i, w := range c.Arms {
				plain.Arms[i] = Weapon{Named: w.Named, Pool: Pool{dexterity}, Damage: Force{Strength: true, Dice: 1}, Type: damage.Lethal}
			}
		}
		*c = *plain
	}
	g.variant().Veil(g, known)
}

// Rematch rolls the first turn's initiative again, if its actions have not begun.
func (g *Game) Rematch(t *rules.Table, fight int) {
	if f := g.Battles[fight]; f.Turn == 1 && f.declaring() {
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
	round, pass := f.Turn, f.Pass
	if f.declaring() {
		for _, id := range f.Order {
			act(g.character(id))
		}
		g.passOn(t, f)
		return round
	}
	c := g.character(f.Go)
	if act(c); f.Go == c.ID && f.Pass == pass { // under auto-next, it has moved on by itself
		g.endGo(t, f, c)
	}
	return round
}

// Standing reports whether c is neither down nor fleeing.
func (g *Game) Standing(c rules.Character) bool { return g.standing(c.(*Character)) }

func (g *Game) standing(c *Character) bool { return !g.down(c) && c.Frenzy != fox }
