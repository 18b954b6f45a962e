package w20

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/damage"
)

// Veil gives each character who is not known an ordinary sheet. They keep their form, their side of the
// Gauntlet and their holds, which anyone can see. One who shows no form is taken for a human.
func (g *Game) Veil(known func(rules.Character) bool, acting rules.Character) {
	human, shifter := g.ordinary(kindHuman), g.ordinary(kindGarou)
	for _, c := range g.Characters {
		if known(c) {
			continue
		}
		plain := human
		if c.Shifter() && !c.Hidden {
			plain = shifter
			plain.Form = c.Form
		}
		plain.Persona = c.Outward()
		plain.Grip = c.Grip
		plain.Realm = c.Realm
		plain.Arrives = c.Arrives
		plain.Dead = c.Dead
		if acting == rules.Character(c) {
			plain.Weapons = c.Weapons
			for _, w := range c.Arms {
				plain.Arms = append(plain.Arms, ordinaryWeapon(w.Named))
			}
		}
		*c = plain
	}
	g.variant().Veil(g, known)
}

// ordinary returns the sheet of a new character of whom only the kind is given.
func (g *Game) ordinary(kind Kind) Character {
	c := blankCharacter()
	c.Kind = kind
	g.fillIn(&c, common.Edit{})
	return c
}

func ordinaryWeapon(name datafile.Named) Weapon {
	return Weapon{Named: name, Pool: Pool{dexterity}, Damage: DamagePool{Strength: true, Dice: 1}, Type: damage.Lethal}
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
	act(c)
	if f.Go == c.ID && f.Pass == pass { // Under auto-next, the go may have moved on by itself.
		g.endGo(t, f, c)
	}
	return round
}

// StillFights reports whether c is neither down nor fleeing.
func (g *Game) StillFights(c rules.Character) bool { return g.standing(c.(*Character)) }

func (g *Game) standing(c *Character) bool { return !g.down(c) && c.Frenzy != fox }
