package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

// This file has the healing that takes hours and days.

// healingTimes are how long one health level takes to heal naturally.
type healingTimes struct {
	Bashing rules.Span `data:"bashing" help:"How long it takes to heal, if it is bashing."`
	Other   rules.Span `data:"other" help:"How long it takes, if it is lethal or aggravated."`
}

// healByTime heals a shifter's aggravated levels by the day, and anyone's wounds that nothing faster heals.
func (g *Game) healByTime(t *rules.Table, c *Character, span rules.Span) {
	if c.Dead || c.isSpirit() || c.Damage.Total() == 0 {
		c.Mending = 0
		return
	}
	g.remindOfWorsening(t, c, span)
	c.Mending = g.mendingOf(c)
	var regenerated, mended damage.Levels
	// An aggravated level that heals changes how long the others take, so the span is played up to each.
	for c.Shifter() && c.Damage.Aggravated > 0 && span > 0 {
		part := min(span, rules.Day-c.Rested)
		span -= part
		g.healNaturally(c, part, &mended)
		c.Rested = (c.Rested + part) % rules.Day
		if c.Rested == 0 {
			regenerated.Aggravated += c.Heal(1, damage.Aggravated).Total()
		}
	}
	g.healNaturally(c, span, &mended)
	if regenerated.Total() > 0 {
		t.Tell(ruleRegeneration, "%s regenerates %s.", c, regenerated)
	}
	if mended.Total() > 0 {
		t.Tell(ruleHealing, "%s heals %s with time.", c, mended)
	}
}

// mendingOf is the rest that counts toward c's next level. Rest that would already have healed it was toward
// a slower level, which a power or an edit has since replaced.
func (g *Game) mendingOf(c *Character) rules.Span {
	if _, takes, _ := g.nextToHeal(c); c.Mending >= takes {
		return 0
	}
	return c.Mending
}

// healNaturally heals one level at a time, and adds them to what has healed.
func (g *Game) healNaturally(c *Character, span rules.Span, healed *damage.Levels) {
	c.Mending += span
	for {
		kind, takes, heals := g.nextToHeal(c)
		if !heals {
			c.Mending = 0
			return
		}
		if c.Mending < takes {
			return
		}
		c.Mending -= takes
		*healed.At(kind) += c.Heal(1, kind).Total()
	}
}

// nextToHeal finds the worst level that heals naturally. The lightest type of damage is in the worst boxes.
func (g *Game) nextToHeal(c *Character) (kind damage.Type, takes rules.Span, heals bool) {
	if c.Dead || c.isSpirit() || c.isSupernatural() || c.Damage.Total() == 0 {
		return kind, 0, false
	}
	level := g.box(c, c.Damage.Total())
	switch {
	case c.Damage.Bashing > 0:
		return damage.Bashing, level.Bashing, true
	case c.Damage.Lethal > 0 && c.Shifter() && g.isDown(c):
		return damage.Lethal, g.data.Recovery.Critical, true
	case c.Damage.Lethal > 0:
		return damage.Lethal, level.Other, true
	}
	return damage.Aggravated, level.Other, !c.Shifter()
}

func (g *Game) remindOfWorsening(t *rules.Table, c *Character, span rules.Span) {
	grave := c.Damage.Lethal + c.Damage.Aggravated
	passesADay := span >= rules.Day || g.Clock.Day() != g.Clock.Add(-span).Day()
	if c.isHuman() && c.Damage.Lethal > 0 && g.box(c, grave).Worsens && passesADay {
		t.Advise(ruleHealing,
			"Unless %s's wounds are treated, they worsen by a level a day. Snarl takes them as treated.", c)
	}
}
