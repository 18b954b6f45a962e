package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// This file is where the rules ask what powers and conditions have to say.

// A setting is what one side of a check, or a moment, is about as far as powers care.
type setting struct {
	use   use
	trait Trait
	// other is the other party, if there is one.
	other *Character
	arms
	// half is set for stun and for wound.
	half damageRoll
	// isAction is set for a check that wounds and other penalties to all actions count against.
	isAction bool
}

// arms describe a blow, or a power's damage.
type arms struct {
	weapon *weapon
	// source is a circumstance, such as fire.
	source                                                   string
	isBlow, isRanged, isUnarmed, isTorn, isCalled, isRiposte bool
}

func (g *Game) occasion(c *Character, s *setting) (o effects.Occasion) {
	o.Who = c
	if s.other != c {
		o.Other = effects.Party(s.other)
	}
	o.Tag(string(s.use))
	o.TagIf(s.isAction, tagAll)
	o.Tag(string(s.trait))
	if row := datafile.Get(g.data.Specializations, string(s.trait)); row != nil {
		o.Tag(string(row.Trait))
	}
	o.Tag(string(s.half))
	o.Tag(s.source)
	if s.weapon != nil {
		o.Tag(s.weapon.Name)
	}
	o.TagIf(s.isBlow, tagBlow)
	o.TagIf(s.isBlow && !s.isRanged, tagMelee)
	o.TagIf(s.isRanged, tagRanged)
	o.TagIf(s.isUnarmed, string(unarmed))
	o.TagIf(s.isTorn, tagTorn)
	o.TagIf(s.isCalled, tagCalled)
	o.TagIf(s.isRiposte, tagRiposte)
	return o
}

// mayHaveRule reports whether c may have a rule for anything in a mask. Most have none, and this is much quicker
// than describing an occasion.
func (g *Game) mayHaveRule(c *Character, mask effects.Mask) bool {
	return c != nil && len(c.Effects)+len(c.Powers) > 0 && !g.scratch.Lacks(c.ID, &c.Bearer, mask)
}

// adjust applies the standing rules for a quantity of c's side of a check.
func (g *Game) adjust(t *rules.Table, c *Character, s *setting, q *effects.Quantity, sum *rules.Sum) {
	if g.mayHaveRule(c, q.Mask) || g.mayHaveRule(s.other, q.Mask) {
		o := g.occasion(c, s)
		g.Referee().Adjust(t, &o, q, sum)
	}
}

func (g *Game) adjustRating(t *rules.Table, c *Character, trait Trait, rating *rules.Sum) {
	if g.mayHaveRule(c, qRating.Mask) {
		o := effects.Occasion{Who: c}
		o.Tag(string(trait))
		g.Referee().Adjust(t, &o, qRating, rating)
	}
}

// ofSheet gives a quantity that belongs to no check, and names a power that changed it. It is never less than 0.
func (g *Game) ofSheet(t *rules.Table, c *Character, q *effects.Quantity, usual int) (value int, by string) {
	if !g.mayHaveRule(c, q.Mask) {
		return usual, ""
	}
	value, by = g.Referee().Value(t, &effects.Occasion{Who: c}, q, usual)
	return max(0, value), by
}

// raiseMoment fires c's triggers for a moment.
// It returns the amount as they leave it, and whether they ask for a reroll.
func (g *Game) raiseMoment(t *rules.Table, m *effects.Moment, c *Character, s *setting, amount int) (int, bool) {
	if !g.mayHaveRule(c, m.Mask) || !c.inPlay() {
		return amount, false
	}
	o := g.occasion(c, s)
	o.Amount = amount
	g.Referee().Raise(t, m, &o)
	return o.Amount, o.Reroll
}

// raiseOfBlow fires the triggers of one party to a blow, and returns the amount as they leave it.
func (g *Game) raiseOfBlow(t *rules.Table, m *effects.Moment, c *Character, b *blow, amount int) int {
	if !g.mayHaveRule(c, m.Mask) {
		return amount
	}
	s := setting{other: b.attacker, arms: b.arms()}
	if c == b.attacker {
		s.other = b.target
	}
	amount, _ = g.raiseMoment(t, m, c, &s, amount)
	return amount
}

// forbiddenBy names what keeps c from an action, or gives "".
func (g *Game) forbiddenBy(c, other *Character, action string) string {
	if !g.mayHaveRule(c, effects.Forbids.Mask) {
		return ""
	}
	return g.Referee().Forbidden(c, effects.Party(other), action)
}

// requireAllowed refuses an action that a power or a condition forbids.
func (g *Game) requireAllowed(t *rules.Table, c, other *Character, action string) {
	if by := g.forbiddenBy(c, other, action); by != "" {
		g.Referee().RefuseAction(t, c, action, by)
	}
}

// grantedWeapons lists the weapons that powers and conditions give c. They cannot be knocked away or taken.
func (g *Game) grantedWeapons(c *Character) (weapons []*weapon) {
	if !g.mayHaveRule(c, effects.Grants.Mask) {
		return nil
	}
	var room [4]string
	for _, name := range g.Referee().AppendGranted(room[:0], c) {
		if w := datafile.Get(g.data.Weapons, name); w != nil && !slices.Contains(weapons, w) {
			weapons = g.scratch.weapons.Append(weapons, w)
		}
	}
	return weapons
}

func (g *Game) wearOff(t *rules.Table, c *Character, gone effects.Elapsed) {
	if len(c.Effects)+len(c.Uses) > 0 {
		g.Referee().WearOff(t, c, gone)
	}
}
