package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

// isDelaying reports whether an action that was put off can be taken now, whoever's go it is.
func (t *Turn) isDelaying() bool { return t.Delayed && t.hasNormalAction() }

func (g *Game) delay(t *rules.Table, a *whoArgs) {
	c := a.Who
	f := g.fightOf(c)
	if f == nil {
		t.Refuse(ruleDelay, "%s is in no fight, so there is no turn to wait in", c)
		return
	}
	g.RequireCanAct(t, c)
	g.closeDeclarations(t, f)
	turnorder.RequireOwnGo(t, g.Characters, &f.Lineup, c)
	switch {
	case !c.Turn.hasNormalAction():
		t.Refuse(ruleDelay, "%s has taken this turn's action, so there is none to hold", c)
	case c.Turn.Delayed:
		t.Refuse(ruleDelay, "%s is holding an action already, and loses it when the turn ends", c)
	}
	if t.Stopped() {
		return
	}
	c.Turn.Delayed = true
	t.Tell(ruleDelay, "%s holds their action, and can take it at any later point of this turn.", c)
	g.endGo(t, f, c)
}

// recallDelayed gives the last go of a turn to one who still holds an action. It reports whether there was anyone.
func (g *Game) recallDelayed(t *rules.Table, f *Fight) bool {
	for _, id := range f.Order {
		c := g.character(id)
		if c.Turn.isDelaying() && !c.Turn.Recalled && g.takesPart(c) {
			c.Turn.Recalled = true
			c.Turn.Goes = 0
			f.Go = id
			t.Tell(ruleDelay, "The turn is about to end. It is %s's last chance to take the action they held.", c)
			return true
		}
	}
	return false
}
