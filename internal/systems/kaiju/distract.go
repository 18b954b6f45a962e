package kaiju

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

type distractArgs struct {
	Who    *Character `arg:"NAME" help:"Who distracts."`
	Target *Character `arg:"TARGET" help:"Whom."`
	Attack bool       `flag:"attack" label:"By a harmless attack" help:"By a harmless attack, and not by ROG."`
}

func (g *Game) distract(t *rules.Table, a *distractArgs) {
	c, target := a.Who, a.Target
	g.requireTarget(t, c, target)
	g.takeAction(t, c)
	if a.Attack {
		g.requireAllowed(t, c, target, toAttack)
		g.deliver(t, &blow{attacker: c, target: target, skill: unarmed, harmless: true}, onFoot)
		return
	}
	k := g.versus(t, forDistracting, c, rog, target, awa, "distracting", ruleDistract)
	result := g.roll(t, &k)
	g.drawAttention(t, c, target, result)
}

// drawAttention gives a try at distracting its effect.
func (g *Game) drawAttention(t *rules.Table, c, target *Character, by grade) {
	if by <= 0 {
		t.Tell(ruleDistract, "%s pays %s no mind.", target, c)
		return
	}
	t.Tell(ruleDistract, "%s has %s's attention.", c, target)
	e := penaltyOf(distracted, int(by), effects.End{Rounds: 2})
	e.Toward = c.ID
	g.afflict(t, target, e, ruleDistract)
}
