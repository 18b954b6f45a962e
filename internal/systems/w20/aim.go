package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An Aim is the turns that have been spent aiming at one target. Any other action loses it.
type Aim struct {
	At    rules.ID `json:"at"`
	Turns int      `json:"turns"`
}

const firearms Trait = "firearms"

type aimArgs struct {
	Who    *Character `arg:"NAME" help:"Who aims."`
	Target *Character `arg:"TARGET" unread:"yes" help:"At whom."`
}

func (g *Game) aim(t *rules.Table, a *aimArgs) {
	c, turns := a.Who, 1
	if c.Aim.At == a.Target.ID {
		turns += c.Aim.Turns
	}
	canShoot := func(name string) bool {
		w := g.weapon(c, name)
		return w.isRanged() && g.wields(c, w)
	}
	t.Require(slices.ContainsFunc(g.arsenal(c), canShoot), ruleAim, "%s has nothing to shoot with", c)
	t.Require(c.Dots.Of(firearms) > 0, ruleAim, "aiming takes a dot of Firearms, and %s has none", c)
	t.Require(c.Frenzy == calm, ruleFrenzy, "%s cannot aim in frenzy", c)
	t.Require(!c.Turn.Aimed, ruleAim, "%s has aimed in this turn already", c)
	t.Require(turns <= g.Rating(c, perception), ruleAim, "%s has aimed for as long as their Perception allows", c)
	g.requireCanTarget(t, c, a.Target)
	g.takeAction(t, c, Pool{})
	c.Aim = Aim{At: a.Target.ID, Turns: turns}
	c.Turn.Aimed = g.fightOf(c) != nil
	if c.Hidden {
		t.Whisper(c, ruleAim, "%s aims at %s.", c, a.Target)
	} else {
		t.Tell(ruleAim, "%s aims at %s.", c, a.Target)
	}
	g.afterAction(t, c)
}

// aimDice is what aiming adds to a blow. Only a single shot gains by it.
func (g *Game) aimDice(b *blow) int {
	aim := b.attacker.Aim
	switch {
	case aim.At != b.target.ID || !b.weapon.isRanged() || b.fire != nil || b.reloads:
		return 0
	case b.weapon.Scope:
		return aim.Turns + g.data.Fighting.Scope
	}
	return aim.Turns
}
