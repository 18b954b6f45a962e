package larp

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

var askReact = &rules.Prompt{
	Key: "react", Rule: ruleActive,
	Help: "Whether to step in. A bystander answers no or active; " +
		"one with a held action answers no, or gives a command.",
	Meanings: []rules.Meaning{
		{Word: "no", Label: "Stay out of it", Help: "Keeps your action."},
		{Word: "active", Label: "Step in", Help: "Bids a trait. A win hits back; a loss still falls on them."},
	},
}

// askWhoResists puts the target's question, with one for each who might step in. It returns how the
// challenge is resisted and by whom: the target, or the bystander who takes it instead.
func (g *Game) askWhoResists(t *rules.Table, ch *challenge, q *rules.Question) (how string, defender *Character) {
	if t.Worded {
		g.describeResistance(t, ch, q)
	}
	others := g.offerSteppingIn(t, ch)
	t.Ask()
	for _, other := range others {
		if other.Choice > 0 {
			t.Tell(ruleActive, "%s steps in for %s.", other.Who, ch.target)
			return "active", other.Who.(*Character)
		}
	}
	return q.Answer(), ch.target
}

// offerSteppingIn starts a question for each bystander who might take a challenge in the target's place.
func (g *Game) offerSteppingIn(t *rules.Table, ch *challenge) (others []*rules.Question) {
	// No bystander can bar a challenge or change its price, and a screen tries one for every target.
	if t.Trial || ch.onlyPassive {
		return nil
	}
	attacker, target := ch.attacker.who, ch.target
	question := "%s challenges %s. Does %s give up their next action to step in?"
	if ch.blow != nil {
		question = "%s attacks %s. Does %s give up their next action to step in?"
	}
	f := cmp.Or(g.fightOf(target), g.fightOf(attacker))
	// Only those who are known to be near are asked. The rest of the fight can answer ahead.
	answered := t.AnsweredAhead(askReact)
	for _, c := range g.Characters {
		isNear := c.isBeside(target)
		if c == attacker || c == target || !isNear && (!slices.Contains(answered, c.ID) || g.fightOf(c) != f) {
			continue
		}
		other := t.Question(askReact, c, question, attacker, target, c)
		other.Offer("no")
		other.OfferIf("active", func() {
			g.requireCanStepIn(t, ch, c)
			g.requireCanCounter(t, c, ch.defenceCategory())
		})
		other.Unasked = !isNear
		other.Preempts = true
		if t.Worded && isNear {
			g.describeResistance(t, ch, other)
		}
		others = g.scratch.questions.Append(others, other)
	}
	return others
}

// requireCanStepIn refuses a bystander who is not where the challenge is.
func (g *Game) requireCanStepIn(t *rules.Table, ch *challenge, c *Character) {
	attacker, target := ch.attacker.who, ch.target
	if c == attacker || c == target {
		t.Refuse(ruleActive, "%s is in this challenge already, and so cannot step in", c)
	}
	f := cmp.Or(g.fightOf(target), g.fightOf(attacker))
	t.Require(g.fightOf(c) == f, ruleActive, "%s must be in the same fight to step in", c)
	t.Require(c.InUmbra == target.InUmbra, ruleActive, "%s is on the other side of the Gauntlet", c)
	requireSameScene(t, c, target)
}
