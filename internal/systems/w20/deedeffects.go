package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
)

// This file carries out the deeds that deeds.go lists.

func (g *Game) damageByPower(t *rules.Table, c, by *Character, a *effects.Act) {
	h := harm{setting: setting{other: by, kind: damage.Lethal}, soak: true}
	levels, isDice := a.Amount, false
	for _, word := range a.With {
		switch kind := slices.Index(damage.Bashing.Choices(), word); {
		case kind >= 0:
			h.kind = damage.Type(kind)
		case word == asDice:
			isDice = true
		case word == unsoakable:
			h.soak = false
		case word == tagSilver:
			h.silver = true
		default:
			h.about = word
		}
	}
	if isDice && levels > 0 {
		k := Check{setting: setting{use: forDamage}}
		k.Roll = rules.Roll{Who: by, Purpose: damagePurposes[h.kind], Rule: rulePower, Pool: t.Sum()}
		k.Against = g.ownDifficulty(t, g.data.Difficulties.Damage)
		k.Pool.Add(a.Source, min(levels, mostDice))
		levels = g.Roll(t, &k).Value
	}
	h.levels = damage.Of(h.kind, levels)
	if t.Worded && levels > 0 {
		t.Tell(rulePower, "%s is dealt %s by %s.", c, h.levels, a.Source)
	}
	g.suffer(t, c, &h)
}

// mostDice bounds a pool that a power has worked out.
const mostDice = 100

func (g *Game) healByPower(t *rules.Table, c *Character, a *effects.Act) {
	if c.isBodiless() {
		g.regainEssence(t, c, a.Amount)
		return
	}
	var room [len(damage.WorstFirst)]damage.Type
	types := damage.AppendNamed(room[:0], a.With)
	healed := c.Heal(a.Amount, types...)
	t.Count(c, isHealed, healed.Total())
	if t.Worded && healed.Total() > 0 {
		t.Tell(rulePower, "By %s, %s heals %s.", a.Source, c, healed)
	}
	g.endLapsedEffects(t, c)
}

func (g *Game) give(t *rules.Table, c *Character, trait Trait, n int, source string) {
	if trait == essencePool {
		g.regainEssence(t, c, n)
		return
	}
	points := c.points(trait)
	most := points.Permanent
	if trait == rage {
		most = maxRating
	}
	if trait != rage || t.Allows(func() { g.requireCanGainRage(t, c, rulePower) }) {
		g.changePoints(t, c, trait, max(0, min(n, most-points.Current)), source)
	}
}

func (g *Game) drain(t *rules.Table, c *Character, trait Trait, n int, source string) {
	switch {
	case trait != essencePool:
		g.changePoints(t, c, trait, -n, source)
	case c.isSpirit() && !c.slumbers():
		g.woundEssence(t, c, n)
	}
}

func (g *Game) changePoints(t *rules.Table, c *Character, trait Trait, by int, source string) {
	if c.isSpirit() {
		return // Its Rage, Gnosis and Willpower are only ratings.
	}
	points := c.points(trait)
	by = max(by, -points.Current)
	points.Current += by
	switch {
	case !t.Worded:
	case by > 0:
		t.Whisper(c, rulePower, "%s gains %d %s by %s, making %d.", c, by, trait.title(), source, points.Current)
	case by < 0:
		t.Whisper(c, rulePower, "%s loses %d %s to %s, leaving %d.", c, -by, trait.title(), source, points.Current)
	}
	g.updateLostWolf(t, c)
}

func (g *Game) setRating(t *rules.Table, c *Character, trait Trait, rating int, source string) {
	rating = min(rating, maxRating)
	*c.points(trait) = rules.Full(rating)
	if t.Worded {
		t.Whisper(c, rulePower, "By %s, %s has %s %d.", source, c, trait.title(), rating)
	}
	g.updateLostWolf(t, c)
}

func (g *Game) addInitiative(t *rules.Table, c *Character, n int, source string) {
	f := g.fightOf(c)
	if f == nil || !c.Turn.Rolled || n == 0 {
		return
	}
	c.Turn.Initiative += n
	c.Turn.Rating += n
	g.sortOrder(f)
	if t.Worded {
		t.Tell(rulePower, "By %s, %s's initiative is %d.", source, c, c.Turn.Initiative)
	}
}

func (g *Game) giveActions(t *rules.Table, c *Character, n int) {
	n = min(n, maxRating-c.Turn.Free)
	if n <= 0 || g.fightOf(c) == nil {
		return
	}
	c.Turn.Extra += n
	c.Turn.Free += n
	if t.Worded {
		t.Tell(rulePower, "%s has %s this turn.", c, extraActions(c.Turn.Extra-c.Turn.ExtraUsed))
	}
}

func (g *Game) strikeByPower(t *rules.Table, c, target *Character, weaponName string) {
	weapon := g.weapon(c, weaponName)
	if weapon == nil {
		weapon = g.weapon(c, g.usualWeapon(c))
	}
	b := g.blowOf(c, target, weapon)
	if g.canStrike(t, &b) {
		g.swing(t, &b, 0, Effort{})
	}
}

func (g *Game) frenzyByPower(t *rules.Table, c *Character, frenzy Frenzy) {
	switch {
	case frenzy == c.Frenzy || g.isDown(c):
	case frenzy == calm:
		c.Frenzy = calm
		t.Tell(rulePower, "%s comes out of the frenzy.", c)
	case g.forbiddenBy(c, nil, toFrenzy) != "" || c.isSpirit():
	case c.Frenzy == thrall:
		t.Tell(rulePower, "%s is in frenzy already.", c)
	case frenzy == thrall:
		t.Tell(rulePower, "%s is in the Thrall of the Wyrm.", c)
		g.frenzy(t, c, thrall, warForm(c))
	case frenzy == fox && g.natureOf(c).NeverFox:
		g.frenzyByPower(t, c, berserk)
	case frenzy == fox:
		g.flee(t, c, rulePower)
	default:
		t.Tell(rulePower, "%s goes into a frenzy.", c)
		g.frenzy(t, c, frenzy, warForm(c))
	}
}

func (g *Game) stunByPower(t *rules.Table, c *Character) {
	if g.fightOf(c) != nil && !c.Turn.StunnedNext && !c.isSpirit() {
		c.Turn.StunnedNext = true
		t.Mark(c, rules.IsStunned)
		t.Tell(rulePower, "%s is stunned for the next turn.", c)
	}
}

func (g *Game) holdByPower(t *rules.Table, holder, c *Character) {
	if c != holder && c.HeldBy == 0 && c.Realm == holder.Realm && g.canFightOn(holder) {
		c.HeldBy = holder.ID
		t.Tell(rulePower, "%s holds %s fast.", holder, c)
	}
}

func (g *Game) freeByPower(t *rules.Table, c *Character) {
	if c.HeldBy != 0 {
		c.HeldBy = 0
		t.Tell(rulePower, "%s slips free.", c)
		g.endLapsedEffects(t, c)
	}
}

// mendScar takes back the latest scar, and the Glory that it gave.
func (g *Game) mendScar(t *rules.Table, c *Character) {
	if !g.hasFreshScar(c) {
		return
	}
	last := len(c.Scars) - 1
	if scar := datafile.Get(g.data.Scars, c.Scars[last]); scar != nil {
		ruleset.Post(t, g, c, "a battle scar healed", func() { chronicle.AddUpTo(&c.Glory, -scar.Glory) })
	}
	t.Tell(rulePower, "%s's new battle scar closes without a trace.", c)
	c.Scars, c.ScarredIn = slices.Clip(c.Scars[:last]), 0
}
