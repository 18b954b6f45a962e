package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/grip"
)

var askGrapple = &rules.Prompt{Key: "grapple", Rule: ruleAttack, Choices: []string{"damage", "hold"},
	Help: "Whether a grapple that lands crushes or holds."}

func (g *Game) takesHold(t *rules.Table, b *blow) bool {
	if t.Choose(askGrapple, b.attacker, "%s has %s. Do damage, or hold on?", b.attacker, b.target) == 0 {
		return false
	}
	b.target.HeldBy = b.attacker.ID
	t.Tell(ruleAttack, "%s holds %s fast.", b.attacker, b.target)
	return true
}

var escapePool = Pool{strength, brawl}

type escapeArgs struct {
	Who *Character `arg:"NAME" help:"Who is held."`
	Effort
}

func (g *Game) escape(t *rules.Table, a *escapeArgs) {
	c, holder, traits := a.Who, g.character(a.Who.HeldBy), escapePool
	if holder == nil {
		t.Refuse(ruleAttack, "nobody holds %s", c)
		return
	}
	share := g.takeAction(t, c, traits)
	k := g.check(t, c, traits, forAnything, g.difficulty(t, 0))
	k.Purpose, k.Rule, k.Effort = "escaping", ruleResisted, a.Effort
	k.share(t, share)
	if g.resist(t, c, g.Roll(t, &k).Value, holder, traits) > 0 {
		c.HeldBy = 0
		t.Tell(ruleAttack, "%s breaks free.", c)
	} else {
		t.Tell(ruleAttack, "%s is still held.", c)
	}
	g.afterAction(t, c)
}

func (g *Game) release(t *rules.Table, a *one) { grip.Release(t, ruleAttack, g.Characters, a.Who) }

func (g *Game) letGo(t *rules.Table, c *Character) { grip.Break(t, ruleAttack, g.Characters, c) }
