package kaiju

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

var (
	askDefence = &rules.Prompt{
		Key: "defence", Rule: ruleAttack, Choices: []string{"parry", "dodge"},
		Help: "How to meet an attack.",
		Meanings: []rules.Meaning{
			{Word: "parry", Help: "Rolls Parry. A special win earns a free attack."},
			{Word: "dodge", Help: "Rolls Dodge. A special win earns a better position."},
		},
	}
	askRiposte = &rules.Prompt{
		Key: "riposte", Rule: ruleRiposte, Choices: rules.YesNo,
		Unanswered: rules.No,
		Help:       "Whether to take the free attack that a parry has earned.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Strike back", Help: "A free attack, which can be parried in its turn."},
			{Word: "no", Label: "Let it pass", Help: "Makes no attack."},
		},
	}
)

// noDefence stands for the defence of one who can neither parry nor dodge.
const noDefence Trait = ""

func (g *Game) requireCanParry(t *rules.Table, b *blow) {
	t.Require(!b.ranged(), ruleAttack, "missiles and thrown things cannot be parried")
	g.requireAllowed(t, b.target, b.attacker, string(parry))
}

func (g *Game) requireCanDodge(t *rules.Table, b *blow) {
	c := b.target
	t.Require(c.Battle.Stuck == 0 || b.ranged(), ruleTerrain, "%s is stuck fast, and cannot dodge a blow", c)
	g.requireAllowed(t, c, b.attacker, string(dodge))
}

// offerDefences starts the question of how to defend. It returns nil if powers or conditions leave no way to.
func (g *Game) offerDefences(t *rules.Table, b *blow) *rules.Question {
	c := b.target
	canParry := func() { g.requireCanParry(t, b) }
	canDodge := func() { g.requireCanDodge(t, b) }
	if g.mayHaveRule(c, effects.Forbids.Mask) && !t.Allows(canParry) && !t.Allows(canDodge) {
		return nil
	}
	q := t.Question(askDefence, c, "%s attacks. How does %s defend?", b.attacker, c)
	q.OfferIf("parry", canParry)
	q.OfferIf("dodge", canDodge)
	g.carryBoost(t, q, askDefence.Choices...)
	return q
}

func (g *Game) chooseDefence(t *rules.Table, b *blow) Trait {
	q := g.offerDefences(t, b)
	if q == nil {
		return noDefence
	}
	q.Ask()
	return Trait(q.Answer())
}

// defenceAgainst is the target's side of an attack roll.
func (g *Game) defenceAgainst(t *rules.Table, b *blow, defence Trait) side {
	c := b.target
	if defence == noDefence {
		bare := side{Sum: t.Sum()}
		bare.Add("no defence", 0)
		return bare
	}
	own := g.actionSide(t, c, setting{use: forDefence, trait: defence, other: b.attacker, arms: b.arms()})
	if c.HeldBy != 0 {
		own.Add("held", -holdBonus)
	}
	if c.Battle.Round.Defending {
		own.Add("defending", 3)
	}
	own.Modify("fellow guards", g.fellowGuards(t, c))
	return own
}
