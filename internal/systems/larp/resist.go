package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
)

var askResist = &rules.Prompt{
	Key: "resist", Rule: ruleChallenge,
	Choices: []string{"dodge", "soak", "active", "athletics", "relent", "passive"},
	Help:    "How to meet a challenge. Passive is for one that is no attack.",
	Meanings: []rules.Meaning{
		{Word: "dodge", Help: "Bids a trait. A win avoids all the damage."},
		{Word: "soak", Help: "Bids a stamina trait. A win stops most of the damage."},
		{Word: "active", Label: "Fight back", Help: "Bids a trait. A win turns the tables on them."},
		{Word: "athletics", Label: "Tumble clear", Help: "Bids a trait. A win avoids it; retest with Athletics."},
		{Word: "relent", Help: "They have their way. No throw, and no trait is lost."},
		{Word: "passive", Label: "Resist", Help: "Makes a bid. A win leaves things as they were."},
	},
}

// requireCanResist refuses any resistance to one who must relent.
func (g *Game) requireCanResist(t *rules.Table, c *Character, in category) {
	g.requireConscious(t, c)
	g.requireCanBid(t, c, in)
}

func (g *Game) requireCanEvade(t *rules.Table, c *Character) {
	g.requireCanResist(t, c, physical)
	g.requireAlert(t, c)
}

func (g *Game) requireCanDodge(t *rules.Table, c, attacker *Character) {
	g.requireCanEvade(t, c)
	t.Require(c.HeldBy != attacker.ID, ruleGrapple, "%s cannot dodge the one who holds them", c)
	g.requireAllowed(t, c, attacker, toDodge)
}

func (g *Game) requireCanTumble(t *rules.Table, c *Character) {
	g.requireCanEvade(t, c)
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and cannot tumble away", c)
	g.requireAllowed(t, c, nil, toTumble)
	g.requireActionToGiveUp(t, c, true)
}

// tumble pays for the defender's athletic resistance.
func (g *Game) tumble(t *rules.Table, ch *challenge) {
	g.payToCounter(t, ch.defender.who, true)
	ch.defender.ability = athletics
	ch.resistance = tagTumbling
}

// hamperDodge takes traits from a defender who dodges Brawl or Melee while held.
func (g *Game) hamperDodge(ch *challenge) {
	atCloseQuarters := ch.attacker.ability == brawl || ch.attacker.ability == melee
	if ch.defender.who.HeldBy != 0 && atCloseQuarters {
		ch.defender.penalty = g.data.Limits.GrappledDodge
		ch.defender.penaltyName = "being held"
	}
}

func (g *Game) offerResistance(t *rules.Table, b *blow) *rules.Question {
	c := b.target
	warning := ""
	if b.silver > 0 && c.Kind == kindGarou {
		warning = " Silver cannot be soaked."
	}
	q := t.Question(askResist, c, "%s attacks with %s. How does %s resist?%s",
		b.attacker, carried{b.weapon}, c, warning)
	for _, how := range [...]string{"dodge", "soak", "active", "athletics", "relent"} {
		q.OfferIf(how, func() { g.requireResistance(t, b, c, how) })
	}
	return q
}

// requireResistance refuses a way of meeting a blow that is not open to c.
func (g *Game) requireResistance(t *rules.Table, b *blow, c *Character, how string) {
	switch how {
	case "dodge":
		g.requireCanDodge(t, c, b.attacker)
	case "soak":
		g.requireCanSoak(t, c, b.attacker)
	case "active":
		g.requireCanCounter(t, c, physical)
	case "athletics":
		g.requireCanTumble(t, c)
	}
}

func (g *Game) requireCanSoak(t *rules.Table, c, attacker *Character) {
	g.requireCanResist(t, c, physical)
	g.requireAllowed(t, c, attacker, toSoak)
	t.Require(g.staminaTraits(c) > 0, ruleSoak, "%s has no stamina trait left to bid", c)
}

// staminaTraits counts what c can still bid to soak.
func (g *Game) staminaTraits(c *Character) int {
	left := g.formTraits(c)
	for _, trait := range c.Physical {
		if g.data.isStamina(trait.Name) {
			left += trait.Count - trait.Lost
		}
	}
	return left
}

// describeResistance gives the question of a target or a bystander its prices and its riders.
func (g *Game) describeResistance(t *rules.Table, ch *challenge, q *rules.Question) {
	c := q.Who.(*Character)
	var bidding []string
	for _, option := range q.Options {
		word := option.Word
		if word == "active" || word == "athletics" {
			rules.Price(q, word, func(t *rules.Table, c *Character) { g.payToCounter(t, c, word == "athletics") })
		}
		if word != "relent" && word != "no" {
			bidding = append(bidding, word)
		}
	}
	if in := ch.defenceCategory(); in <= mental {
		q.Carry(g.offerBids(t, &side{who: c}, in), bidding...)
	}
	q.Carry(offerNegatives(t, c), bidding...)
	if ch.blow != nil {
		q.Carry(g.offerCounters(t, ch, c, g.usualWeapon(c)), "active")
	}
}

// resist takes an attack from its declaration to its effect.
func (g *Game) resist(t *rules.Table, ch *challenge) {
	q := g.offerResistance(t, ch.blow)
	how, c := g.askWhoResists(t, ch, q)
	ch.defender = side{who: c, bid: 1}
	g.resolveResistance(t, ch, how)
}

// resolveResistance takes an attack from its defender's choice to its effect. Only a recorded hit can be "passive".
func (g *Game) resolveResistance(t *rules.Table, ch *challenge, how string) {
	b, c := ch.blow, ch.defender.who
	isThrown := ch.throwing.settled == nil // For a recorded result, the log leaves out the attempt.
	switch how {
	case "passive":
		g.resolveBlow(t, ch)
	case "relent":
		t.Tell(ruleRelent, "%s relents.", c)
		g.conclude(t, ch, attackerWins)
		g.land(t, b)
	case "dodge":
		if isThrown {
			t.Tell(ruleDodge, "%s tries to dodge.", c)
		}
		ch.defender.ability = dodge
		ch.resistance = tagDodging
		g.hamperDodge(ch)
		hit := g.resolveBlow(t, ch)
		if !hit && isThrown {
			t.Tell(rulePassive, "%s is untouched.", c)
		} else if !hit {
			t.Tell(ruleDodge, "%s dodges.", c)
		}
	case "athletics":
		g.tumble(t, ch)
		hit := g.resolveBlow(t, ch)
		if !hit {
			t.Tell(ruleAthletics, "%s tumbles clear.", c)
		}
	case "soak":
		if isThrown {
			t.Tell(ruleSoak, "%s stands firm, and tries to soak the blow.", c)
		}
		ch.defender.ability = survival
		ch.defender.soaking = true
		ch.resistance = tagSoaking
		hit := g.resolveBlow(t, ch)
		if !hit {
			unsoaked := g.soak(t, b)
			g.suffer(t, &unsoaked)
		}
	default:
		g.counter(t, ch)
	}
}

// resolveBlow resolves an attack, lands the blow if the attacker wins, and reports whether they did.
func (g *Game) resolveBlow(t *rules.Table, ch *challenge) bool {
	won := g.resolve(t, ch) == attackerWins
	if won {
		g.land(t, ch.blow)
	}
	return won
}

// soak returns what gets through a soak that was won.
func (g *Game) soak(t *rules.Table, b *blow) harm {
	c := b.target
	h := g.harmOfBlow(t, b)
	levels := h.levels
	var burning damage.Levels
	switch soaksSilver, by := g.harmValue(t, &h, c, qSoaksSilver, effects.OneIf(c.Kind != kindGarou)); {
	case b.silver == 0:
	case soaksSilver != 0 && by != "":
		t.Tell(rulePower, "%s can soak silver, because of %s.", c, by)
	case soaksSilver == 0:
		burning = levels.Take(b.silver, damage.WorstFirst[:]...)
		t.Tell(ruleSilver, "%s cannot soak the %s from silver.", c, rules.Levels(burning.Total()))
	}
	soaked := levels.Take(levels.Total()*3/4, damage.LeastFirst[:]...)
	if c.Kind == kindGarou {
		soaked.Bashing += levels.Bashing
		levels.Bashing = 0
	}
	if t.Worded {
		t.Tell(ruleSoak, "%s soaks %s.", c, damageText(soaked))
	}
	h.levels = levels.Plus(burning)
	return h
}
