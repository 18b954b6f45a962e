package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
)

// A harm is damage on its way, with all that powers may want to know of it.
type harm struct {
	// by is nil for the GM's hurt, and weapon is nil unless the damage comes of a blow.
	by, to *Character
	weapon *weapon
	levels damage.Levels
	// about is a circumstance.
	about               string
	silver, far, called bool
	subdues             bool
}

// harm describes a blow that does so much damage.
func (b *blow) harm(levels damage.Levels) harm {
	return harm{
		by: b.attacker, to: b.target, weapon: b.weapon, levels: levels, about: b.about,
		silver: b.silver > 0, far: b.far, called: b.called != nil, subdues: b.called != nil && b.called.Subdues,
	}
}

func (h *harm) addTags(o *effects.Occasion) {
	o.TagIf(h.levels.Total() > 0, h.levels.Worst().String())
	o.TagIf(h.silver, tagSilver)
	o.Tag(h.about)
	if w := h.weapon; w != nil {
		o.Tag(tagBlow)
		o.Tag(w.Name)
		o.TagIf(w.Gun, tagGun)
		o.TagIf(h.far, tagFar)
		o.TagIf(h.called, tagCalled)
	}
}

// occasion describes a harm for the one who deals it or the one who takes it.
func (h *harm) occasion(c *Character) (o effects.Occasion) {
	o.Who, o.Other, o.Amount = c, effects.Party(h.by), h.levels.Total()
	if c != h.to {
		o.Other = h.to
	}
	h.addTags(&o)
	if h.weapon != nil {
		// A modifier on a weapon's attack, or on its ability, is on its damage too.
		o.TagIf(c != h.to, tagAttack)
		o.Tag(string(h.weapon.Ability))
	}
	return o
}

func (g *Game) eitherPartyMayHaveRule(h *harm, q *effects.Quantity) bool {
	return g.mayHaveRule(h.by, q.Mask) || g.mayHaveRule(h.to, q.Mask)
}

// harmValue gives a quantity of a harm for one of its parties, and names a power that changed it.
func (g *Game) harmValue(t *rules.Table, h *harm, c *Character, q *effects.Quantity, usual int) (int, string) {
	if !g.eitherPartyMayHaveRule(h, q) {
		return usual, ""
	}
	o := h.occasion(c)
	return g.Referee().Value(t, &o, q, usual)
}

// adjustLevels applies the standing rules for a harm's levels, and shows their working to the party that they are for.
func (g *Game) adjustLevels(t *rules.Table, h *harm, c *Character, q *effects.Quantity) {
	if h.levels.Total() == 0 || !g.eitherPartyMayHaveRule(h, q) {
		return
	}
	o := h.occasion(c)
	sum := t.Sum()
	sum.Add("", h.levels.Total())
	g.Referee().Adjust(t, &o, q, &sum)
	sum.Clamp(0, allLevels)
	h.resize(sum.Total)
	if len(sum.Terms) > 1 {
		t.Whisper(c, rulePower, "The damage to %s comes to %d: the usual %d%s.",
			h.to, sum.Total, sum.Terms[0].Value, changesText(sum))
	}
}

// resize adds levels of the worst type, or takes away the least lethal, to make a total.
func (h *harm) resize(total int) {
	if more := total - h.levels.Total(); more > 0 {
		worsen(&h.levels, more)
	} else {
		h.levels.Take(-more, damage.LeastFirst[:]...)
	}
}

// worsen adds n levels of the worst type that the damage already has.
func worsen(levels *damage.Levels, n int) {
	if levels.Total() > 0 {
		*levels.At(levels.Worst()) += n
	}
}

// raiseForHarm fires one party's triggers for a moment of a harm. They may change its levels.
func (g *Game) raiseForHarm(t *rules.Table, m *effects.Moment, h *harm, c *Character) {
	if g.mayHaveRule(c, m.Mask) && !c.Dead {
		o := h.occasion(c)
		g.Referee().Raise(t, m, &o)
		h.resize(o.Amount)
	}
}

// harmOfBlow returns the harm of a blow, as the powers of both sides leave it. They may also make the blow silver.
func (g *Game) harmOfBlow(t *rules.Table, b *blow) harm {
	c := b.attacker
	if b.isHarmless() {
		return b.harm(damage.Levels{})
	}
	h := b.harm(b.levels)
	if kind, by := g.harmValue(t, &h, c, qType, -1); by != "" {
		h.levels = damage.Of(damage.Type(kind), h.levels.Total())
		t.Whisper(c, rulePower, "The damage is %s, because of %s.", damage.Type(kind), by)
	}
	if isSilver, by := g.harmValue(t, &h, c, qSilver, effects.OneIf(h.silver)); by != "" {
		h.silver = isSilver != 0
		b.silver = isSilver * allLevels
		if h.silver {
			t.Whisper(c, rulePower, "The blow counts as silver, because of %s.", by)
		} else {
			t.Whisper(c, rulePower, "The blow does not count as silver, because of %s.", by)
		}
	}
	g.adjustLevels(t, &h, c, qDamage)
	return h
}

// suffer takes damage past the powers of its victim, and marks what is left.
func (g *Game) suffer(t *rules.Table, h *harm) {
	c := h.to
	g.adjustLevels(t, h, c, qDamageTaken)
	if h.levels.Total() > 0 {
		g.raiseForHarm(t, onBeforeDamage, h, c)
	}
	if c.Dead {
		return // A trigger has got there first.
	}
	tookAll := g.loseArmour(t, h)
	if tookAll {
		return
	}
	g.loseSpareLevels(t, h)
	wasUp := !g.isDown(c)
	h.levels = g.wound(t, c, h.levels, h.subdues)
	if h.levels.Total() == 0 {
		return
	}
	hasFallen := wasUp && g.isDown(c)
	g.raiseForHarm(t, onDamaged, h, c)
	if h.by != c {
		g.raiseForHarm(t, onDamages, h, h.by)
	}
	if hasFallen {
		g.raiseMoment(t, onFalls, c, "", 0)
	}
}

// loseSpareLevels puts the worst of a harm on the levels that are lost first.
func (g *Game) loseSpareLevels(t *rules.Table, h *harm) {
	c := h.to
	if !g.mayHaveRule(c, qSpareLevels.Mask) {
		return
	}
	r, o := g.Referee(), h.occasion(c)
	var room [4]effects.Share
	for _, share := range r.AppendShares(room[:0], t, &o, qSpareLevels) {
		taken := r.UseUp(c, share, h.levels.Total())
		lost := h.levels.Take(taken, damage.WorstFirst[:]...)
		if taken > 0 && t.Worded {
			t.Whisper(c, rulePower, "%s's %s takes %s, and has %s left.",
				c, g.data.catalogue.Title(share.Name), lost, rules.Levels(c.Left(share)))
		}
	}
}

// spareLevels counts those that c has left against any damage.
func (g *Game) spareLevels(c *Character) (left int) {
	for _, share := range g.sharesOf(c, qSpareLevels) {
		left += c.Left(share)
	}
	return left
}
