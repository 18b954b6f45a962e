package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/damage"
)

// turnLength is what a turn counts for when the clock moves. A fight does not move it.
const turnLength = 3 * rules.Second

// turnsIn counts the turns that ended in the span that the clock has just moved.
func (g *Game) turnsIn(span rules.Span) int { return common.Ticks(g.Clock, span, turnLength) }

func (c *Character) regenerates() bool {
	return !c.Dead && c.isSupernatural() && c.Damage.Bashing+c.Damage.Lethal > 0
}

// regenerate is the roll at the end of a fight's turn.
func (g *Game) regenerate(t *rules.Table, c *Character) {
	replaced := g.variant().Regenerate(t, g, c, 1)
	if replaced || !c.regenerates() {
		return
	}
	needsRoll, by := g.holds(t, c, &setting{use: forHealing}, qNeedsRoll, true)
	if !needsRoll {
		g.RegenerateSurely(t, c, by)
		return
	}
	k := g.check(t, c, Pool{stamina}, forHealing, g.difficulty(t, g.data.Difficulties.Regeneration))
	k.Purpose, k.Rule = "regeneration", ruleRegeneration
	if k.Pool.Total < 1 {
		return
	}
	if c.RealDice {
		// Those who wait for the dice are told why.
		t.Tell(ruleRegeneration, "%s rolls to regenerate.", c)
	}
	outcome := g.Roll(t, &k)
	if outcome.Value > 0 {
		g.mend(t, c, 1, damage.Bashing, damage.Lethal)
	}
}

// RegenerateSurely is a turn's regeneration in a fight, for one whom a power spares the roll.
func (g *Game) RegenerateSurely(t *rules.Table, c *Character, by string) {
	if !c.regenerates() {
		return
	}
	if t.Worded {
		t.Whisper(c, rulePower, "By %s, %s needs no roll to regenerate.", by, c)
	}
	g.mend(t, c, 1, damage.Bashing, damage.Lethal)
}

// rest heals one who spends a span outside any fight.
func (g *Game) rest(t *rules.Table, c *Character, span rules.Span) {
	turns := g.turnsIn(span)
	replaced := g.variant().Regenerate(t, g, c, turns)
	if !replaced && c.regenerates() {
		g.mend(t, c, turns, damage.Bashing, damage.Lethal)
	}
	if c.isSpirit() {
		g.restSpirit(t, c, span)
	}
	g.healByTime(t, c, span)
}

func (g *Game) mend(t *rules.Table, c *Character, n int, order ...damage.Type) {
	healed := c.Heal(n, order...)
	if t.Worded && healed.Total() > 0 {
		t.Tell(ruleRegeneration, "%s regenerates %s.", c, healed)
	}
}
