package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
)

const prone = "prone"

var isKnockedDown = &rules.Event{Key: "knockdown", Text: "is knocked down", Weight: 3}

// markKnockdown tells odds of a fall that a manoeuvre has caused.
func markKnockdown(t *rules.Table, c *Character, wasProne bool) {
	if !wasProne && c.Has(prone) {
		t.Mark(c, isKnockedDown)
	}
}

var risingPool = Pool{dexterity, "athletics"}

// standingUp is the word for it in a split action.
var standingUp = display.Meaning{
	Word: "stand", Label: "Stand up", Group: "Defences", Help: "Rolls Dexterity + Athletics to get up.",
}

func (g *Game) stand(t *rules.Table, a *whoArgs) {
	if !a.Who.Has(prone) {
		t.Refuse(ruleKnockdown, "%s has not been knocked down", a.Who)
		return
	}
	g.Referee().Stop(t, a.Who, prone)
	g.endLapsedEffects(t, a.Who)
	g.afterAction(t, a.Who)
}

// Strive spends the action that ends an effect. Only standing up can fail.
func (h *host) Strive(t *rules.Table, who effects.Character, name string) bool {
	g, c := (*Game)(h), who.(*Character)
	if name != prone {
		h.TakeAction(t, c)
		return true
	}
	g.requireCanRise(t, c)
	share := g.useAction(t, c, risingPool)
	t.Tell(ruleKnockdown, "%s starts to get up.", c)
	rises := share == 0 || g.riseInHaste(t, c, share)
	rises = rises && g.raiseMoment(t, onRising, c, &setting{}, 1) > 0
	if !rises {
		t.Tell(ruleKnockdown, "%s stays down.", c)
	}
	return rises
}

func (g *Game) requireCanRise(t *rules.Table, c *Character) {
	g.requireAllowed(t, c, nil, toRise)
	g.requireAllowed(t, c, nil, toMove)
}

func (g *Game) riseInHaste(t *rules.Table, c *Character, share int) bool {
	k := g.check(t, c, risingPool, forAnything, g.difficulty(t, g.data.Difficulties.Rising))
	k.Purpose, k.Rule = "standing up", ruleKnockdown
	k.limitToShare(t, share)
	return g.Roll(t, &k).Value > 0
}

// getBackUp is the tactic of standing.
func (g *Game) getBackUp(t *rules.Table, c *Character, _ []rules.Character) {
	if len(c.Effects) == 0 || !c.Has(prone) || !g.hasAction(c) {
		return
	}
	if g.data.catalogue.Condition(prone).Ending.IsKnown() && t.Allows(func() { g.requireCanRise(t, c) }) {
		g.stand(t, &whoArgs{c})
	}
}

// hindrances are the conditions that have a rule of their own, which an attack on their bearer cites.
var hindrances = []struct {
	condition string
	rule      *rules.Rule
}{{prone, ruleKnockdown}, {"pinned", ruleImmobilised}, {"blinded", ruleBlinded}}

func tellOfHindrances(t *rules.Table, target *Character) {
	for _, each := range hindrances {
		if target.Has(each.condition) {
			t.Tell(each.rule, "%s is %s.", target, each.condition)
		}
	}
}
