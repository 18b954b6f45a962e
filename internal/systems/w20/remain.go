package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

var askRemain = &rules.Prompt{
	Key: "remain-active", Rule: ruleRemainActive, Choices: rules.YesNo, Unanswered: rules.Yes,
	Help: "Whether to roll Rage to stay alive.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "Roll Rage", Help: "Each success heals a level. It risks frenzy and a scar."},
		{Word: "no", Label: "Die", Help: "Makes no roll. The character is dead."},
	},
}

func (g *Game) requireCanRemainActive(t *rules.Table, c *Character) {
	requireHasRage(t, c, ruleRemainActive)
	t.Require(c.RemainedIn != g.Scene, ruleRemainActive, "%s has already tried to remain active in this scene", c)
}

// faceDeath follows damage past the end of the track.
func (g *Game) faceDeath(t *rules.Table, c *Character) {
	if c.isSpirit() {
		g.dissolve(t, c)
		return
	}
	rule := ruleHealth
	if c.hasRage() {
		rule = ruleRemainActive
		q := t.Question(askRemain, c, "%s is dying. Roll Rage to remain active?", c)
		q.OfferIf("yes", func() { g.requireCanRemainActive(t, c) })
		q.Offer("no")
		answer := askRemain.Choices[q.Ask()]
		if answer == "yes" {
			up := g.rollToRemainActive(t, c)
			if up {
				return
			}
		}
	}
	c.Dead = true
	t.Mark(c, rules.Dies)
	t.Tell(rule, "%s dies.", c)
}

func (g *Game) remainActiveCommand(t *rules.Table, a *whoArgs) {
	c := a.Who
	if !g.isDown(c) {
		t.Refuse(ruleRemainActive, "%s is still up, and does not need to remain active", c)
		return
	}
	t.Require(!c.Dead, ruleRemainActive, "%s is dead", c)
	g.requireCanRemainActive(t, c)
	up := g.rollToRemainActive(t, c)
	if !up {
		t.Tell(ruleRemainActive, "%s stays down.", c)
	}
}

// rollToRemainActive reports whether c is up again.
func (g *Game) rollToRemainActive(t *rules.Table, c *Character) bool {
	c.RemainedIn = g.Scene
	k := g.check(t, c, Pool{rage}, forAnything, g.difficulty(t, g.data.Difficulties.RemainActive))
	k.Purpose, k.Rule = "remaining active", ruleRemainActive
	if k.Pool.Total < 1 {
		return false
	}
	successes := g.Roll(t, &k).Value
	if successes == 0 {
		return false
	}
	c.Dead = false
	g.regainForm(t, c)
	healed := c.Heal(successes, damage.WorstFirst[:]...)
	if t.Worded {
		t.Tell(ruleRemainActive, "Rage heals %s, and %s stays up.", healed, c)
	}
	g.frenzyIfEnraged(t, c, successes)
	if t.Allows(func() { g.requireCanBeScarred(t, c) }) {
		g.askForScar(t, c)
	}
	return true
}

// regainForm takes back the change of form that c's fall made. That is no shift, so a variant is not told of one.
func (g *Game) regainForm(t *rules.Table, c *Character) {
	form := c.Fell.From
	if c.Fell.Scene == g.Scene && t.Allows(func() { g.requireCanShift(t, c, form) }) {
		c.Form = form
		t.Tell(ruleRemainActive, "%s takes %s form.", c, g.formOf(c, form))
	}
}
