package kaiju

import "snarl.example/snarl/internal/rules"

func (g *Game) wake(t *rules.Table, a *whoArgs) {
	c := a.Who
	if c.State != out {
		t.Refuse(ruleKnockedOut, "%s is not knocked out", c)
		return
	}
	t.Require(g.fightOf(c) == nil, ruleKnockedOut, "%s is out until the fight ends", c)
	g.dismissFallenKaiju(t, c)
	c.State = human
	c.Stun = unstunned
	c.OutAsHuman = false
	t.Tell(ruleKnockedOut, "%s wakes.", c)
	if !c.Groggy {
		return
	}
	c.Groggy = false
	lasts := 2 * rules.Hour
	if c.has(noLandingGears) {
		lasts = rules.Day
	}
	g.afflict(t, c, penaltyOf(groggy, 1, g.endAfter(lasts)), ruleKnockedOut)
}

// dismissFallenKaiju ends the eruption, or the walk, of a Kaiju that lies knocked out.
func (g *Game) dismissFallenKaiju(t *rules.Table, c *Character) {
	if !c.Eruption.Fallen {
		return
	}
	if c.Manifests != permanent {
		t.Tell(ruleKnockedOut, "The Kaiju goes, and leaves %s senseless.", c)
	}
	if c.Groggy {
		g.endEruption(t, c)
	} else {
		g.leaveForm(t, c)
	}
}

func (g *Game) banish(t *rules.Table, a *whoArgs) {
	c := a.Who
	otherworldly := c.Archetype == elderGod || c.has(aetherial) || c.Manifests == possession
	t.Require(c.Kind == kindKaiju && otherworldly, ruleBanish,
		"only an Elder God, an Aetherial Kaiju or one that possesses can be banished")
	if !c.inPlay() {
		t.Refuse(ruleBanish, "%s is %s already", c, c.State)
	}
	erupting := c.erupted() || c.Groggy && c.Eruption.Fallen
	c.State = banished
	c.clearStunAndEruption()
	c.Battle.Holding = false
	t.Tell(ruleBanish, "%s is banished to the Deep Water.", c)
	if erupting {
		g.endEruption(t, c)
	} else {
		g.leaveForm(t, c)
	}
	g.breakHolds(t, c)
}

func (g *Game) recall(t *rules.Table, a *whoArgs) {
	if a.Who.State != banished {
		t.Refuse(ruleBanish, "%s is not banished", a.Who)
	}
	a.Who.State = human
	t.Tell(ruleBanish, "%s comes back to the world.", a.Who)
}
