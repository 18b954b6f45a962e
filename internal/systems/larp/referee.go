package larp

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// This file is where the rules ask what powers and conditions have to say.

func (c *Character) hasPowers() bool {
	return len(c.Effects)+len(c.Gifts)+len(c.Fetishes)+len(c.Talens) > 0
}

// mayHaveRule reports whether c may have a rule for anything in a mask. Most have none, and this is much quicker
// than describing an occasion.
func (g *Game) mayHaveRule(c *Character, mask effects.Mask) bool {
	return c != nil && c.hasPowers() && !g.scratch.Lacks(c.ID, &c.Bearer, mask)
}

// occasion describes a challenge as one side sees it. Only that side's own weapon is tagged.
func (ch *challenge) occasion(s *side) (o effects.Occasion) {
	o.Who, o.Other = s.who, effects.Party(ch.other(s).who)
	o.Tag(ch.categoryOf(s).word())
	if s == &ch.attacker {
		o.Tag(tagChallenger)
		o.TagIf(ch.defender.who == nil, tagStatic)
	} else {
		o.Tag(tagDefender)
		o.TagIf(ch.blow != nil, tagDefence)
	}
	o.Tag(ch.manner)
	o.Tag(ch.resistance)
	o.Tag(ch.about)
	o.Tag(s.abilityTag())
	switch {
	case s == &ch.attacker && ch.blow != nil:
		o.Tag(tagAttack)
		h := ch.blow.harm(ch.blow.levels)
		h.addTags(&o)
	case s.weapon != nil:
		h := harm{weapon: s.weapon, silver: s.weapon.Silver}
		h.levels, _ = s.weapon.damageIn(s.who.Form)
		h.addTags(&o)
	}
	return o
}

func (g *Game) eitherMayHaveRule(ch *challenge, q *effects.Quantity) bool {
	return g.mayHaveRule(ch.attacker.who, q.Mask) || g.mayHaveRule(ch.defender.who, q.Mask)
}

// adjustSide applies the standing rules for a quantity of one side of a challenge.
func (g *Game) adjustSide(t *rules.Table, ch *challenge, s *side, q *effects.Quantity, sum *rules.Sum) {
	if g.eitherMayHaveRule(ch, q) {
		o := ch.occasion(s)
		g.Referee().Adjust(t, &o, q, sum)
	}
}

// sideValue gives a quantity of one side of a challenge, and names a power that changed it.
func (g *Game) sideValue(t *rules.Table, ch *challenge, s *side, q *effects.Quantity, usual int) (int, string) {
	if s.who == nil || !g.eitherMayHaveRule(ch, q) {
		return usual, ""
	}
	o := ch.occasion(s)
	return g.Referee().Value(t, &o, q, usual)
}

// raiseForSide fires one side's triggers for a moment of a challenge.
func (g *Game) raiseForSide(t *rules.Table, m *effects.Moment, ch *challenge, s *side) {
	if g.mayHaveRule(s.who, m.Mask) && !s.who.Dead {
		o := ch.occasion(s)
		g.Referee().Raise(t, m, &o)
	}
}

// raiseMoment fires c's triggers for a moment that has no other party. The tag may be empty.
func (g *Game) raiseMoment(t *rules.Table, m *effects.Moment, c *Character, tag string, amount int) {
	if g.mayHaveRule(c, m.Mask) && !c.Dead {
		o := effects.Occasion{Who: c, Amount: amount}
		o.Tag(tag)
		g.Referee().Raise(t, m, &o)
	}
}

// mostOfSheet bounds a number that powers have worked out.
const mostOfSheet = 1000

// ofSheet gives a quantity that belongs to no challenge, and names a power that changed it. It is never less than 0.
func (g *Game) ofSheet(c *Character, q *effects.Quantity, usual int) (value int, by string) {
	if !g.mayHaveRule(c, q.Mask) {
		return usual, ""
	}
	value, by = g.Referee().Value(nil, &effects.Occasion{Who: c}, q, usual)
	return max(0, min(value, mostOfSheet)), by
}

// sharesOf lists what each of c's powers gives of a quantity, on no occasion in particular.
func (g *Game) sharesOf(c *Character, q *effects.Quantity) []effects.Share {
	if !g.mayHaveRule(c, q.Mask) {
		return nil
	}
	return g.Referee().AppendShares(nil, nil, &effects.Occasion{Who: c}, q)
}

// forbiddenBy names what keeps c from an action, or gives "". The other party may be nil.
func (g *Game) forbiddenBy(c, other *Character, action string) string {
	if !g.mayHaveRule(c, effects.Forbids.Mask) {
		return ""
	}
	return g.Referee().Forbidden(c, effects.Party(other), action)
}

// requireAllowed refuses an action that a power or a condition forbids.
func (g *Game) requireAllowed(t *rules.Table, c, other *Character, action string) {
	if c.hasPowers() { // The rest is a function of its own, so that this one is short enough to be inlined.
		g.requireNotForbidden(t, c, other, action)
	}
}

func (g *Game) requireNotForbidden(t *rules.Table, c, other *Character, action string) {
	if by := g.forbiddenBy(c, other, action); by != "" {
		g.Referee().RefuseAction(t, c, action, by)
	}
}

func (g *Game) isGranted(c *Character, w *weapon) bool {
	return g.mayHaveRule(c, effects.Grants.Mask) && g.Referee().IsGranted(c, w.Name)
}

// circumstance spells one as the data does. It stops the table at a word that is none.
func (g *Game) circumstance(t *rules.Table, typed string) string {
	if typed == "" {
		return ""
	}
	row, err := datafile.Find("circumstance", g.data.Circumstances, typed)
	if err != nil {
		t.Stop(err)
		return ""
	}
	return row.Name
}

type conditionArgs struct {
	effects.ConditionArgs
	Traits int `key:"traits" range:"-20..20" help:"Traits that it adds on ties, or takes away."`
}

func (g *Game) condition(t *rules.Table, a *conditionArgs) {
	g.Referee().Impose(t, &a.ConditionArgs, effects.Bonus{Of: qTraits.Name, Amount: a.Traits})
}
