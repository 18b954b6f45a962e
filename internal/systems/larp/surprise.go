package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// sidesWithAmbush reports whether c is the ally of one who is springing a fight's ambush.
func (g *Game) sidesWithAmbush(f *Fight, c *Character) bool {
	for other := range g.inRound(f) {
		if !other.Round.Surprised && turnorder.Allies(c, other) {
			return true
		}
	}
	return false
}

// requireAlert refuses one who can do nothing of their own accord, being down, surprised or helpless.
func (g *Game) requireAlert(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	t.Require(!c.Round.Surprised, ruleSurprise, "%s is surprised, and can only soak this round", c)
	g.requireAllowed(t, c, nil, toAct)
}

// requireNoSurpriseRound refuses to let c spend Rage in a surprise round.
func (g *Game) requireNoSurpriseRound(t *rules.Table, c *Character) {
	f := g.roundOf(c)
	t.Require(f == nil || !f.Surprise, ruleSurprise, "nobody spends Rage in a surprise round")
}

// hasSurprise reports whether a challenge comes from an ambush or from hiding, and names a power that has a say.
func (g *Game) hasSurprise(t *rules.Table, ch *challenge) (has bool, by string) {
	c := ch.attacker.who
	if ch.target.Round.Surprised && !c.Round.Surprised {
		return true, ""
	}
	isHiding := c.Unseen || c.Hidden || ch.blow != nil && ch.blow.fromHiding
	unseen, by := g.sideValue(t, ch, &ch.attacker, qUnseen, effects.OneIf(isHiding))
	return unseen != 0, by
}

func (g *Game) surpriseRule(c *Character) *rules.Rule {
	if f := g.fightOf(c); f != nil && f.Surprise {
		return ruleSurprise
	}
	return ruleHidden
}
