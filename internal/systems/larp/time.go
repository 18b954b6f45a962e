package larp

import (
	"snarl.example/snarl/internal/rules"
)

// roundLength is what a round counts for when the clock moves. A fight does not move it.
const roundLength = 5 * rules.Second

// Pass lets time go by, in rounds, for those in no fight.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	// Rounds are counted off the clock, so that several short waits come to the same as one long one.
	now := rules.Span(g.Clock)
	rounds := int(now/roundLength - (now-span)/roundLength)
	if rounds == 0 {
		return
	}
	for _, c := range g.Characters {
		if c.Round.LeftFight != 0 {
			c.Round = Round{} // For them, the round that they left is now over.
		}
		mayChange := c.Damage.Total() > 0 || len(c.Effects) > 0
		if mayChange && g.fightOf(c) == nil {
			g.regenerate(t, c, rounds)
			g.wearOff(t, c, rounds, rounds)
		}
	}
}

// NewScene ends every effect.
func (g *Game) NewScene(t *rules.Table) {
	for _, c := range g.Characters {
		for _, e := range c.Effects {
			t.Whisper(c, ruleRound, "%s's %s wears off.", c, e.Power)
		}
		c.Effects = nil
	}
}

type refreshArgs struct {
	Who []*Character `arg:"[NAME...]" label:"Characters" help:"Everyone, if nobody is named."`
}

func (g *Game) refresh(t *rules.Table, a *refreshArgs) {
	who := a.Who
	if len(who) == 0 {
		who = g.Characters
	}
	for _, c := range who {
		t.Require(g.fightOf(c) == nil, ruleChallenge, "%s is in a fight, and traits come back between game nights", c)
		c.refresh()
		t.Whisper(c, ruleChallenge, "%s has all their traits and ability levels back.", c)
	}
}

func (c *Character) refresh() {
	for in := physical; in <= mental; in++ {
		traits := c.traits(in)
		replaceList(traits, traits.withCurrent(traits.points().Permanent))
	}
	for ability, levels := range c.Abilities {
		c.setAbility(ability, rules.Full(levels.Permanent))
	}
	c.FormLost = 0
	c.Slowed = 0
}
