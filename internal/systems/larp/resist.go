package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

var (
	askResist = &rules.Prompt{
		Key: "resist", Rule: ruleChallenge,
		Choices: []string{"dodge", "soak", "active", "athletics", "relent", "passive"},
		Help:    "How to meet a challenge. Passive is for one that is no attack.",
	}
	askCounter = &rules.Prompt{
		Key: "counter", Rule: ruleActive, Manner: rules.Never,
		Help: "What active resistance strikes back with: a weapon, or none for an effect that the GM tells. " +
			"It is never asked.",
	}
	askReact = &rules.Prompt{
		Key: "react", Rule: ruleActive,
		Help: "Whether to step in. A bystander answers no or active; " +
			"one with a held action answers no, or gives a command.",
	}
)

// requireCanResist refuses any resistance to one who must relent.
func (g *Game) requireCanResist(t *rules.Table, c *Character, in category) {
	g.requireConscious(t, c)
	if in == gnosis {
		g.requireGnosisAllowed(t, c)
	}
	g.requireBid(t, c, in, 1, ruleChallenge)
}

func (g *Game) requireCanEvade(t *rules.Table, c *Character) {
	g.requireCanResist(t, c, physical)
	g.requireAlert(t, c)
}

func (g *Game) offerResistance(t *rules.Table, b *blow) *rules.Question {
	c := b.target
	warning := ""
	if b.silver > 0 && c.Kind == kindGarou {
		warning = " Silver cannot be soaked."
	}
	q := t.Question(askResist, c, "%s attacks with %s. How does %s resist?%s", b.attacker, b.weapon, c, warning)
	q.OfferIf("dodge", func() {
		g.requireCanEvade(t, c)
		t.Require(c.HeldBy != b.attacker.ID, ruleGrapple, "%s cannot dodge the one who holds them", c)
	})
	q.OfferIf("soak", func() {
		g.requireCanResist(t, c, physical)
		tough := func(trait Trait) bool { return trait.Lost < trait.Count && g.data.isStamina(trait.Name) }
		hasStamina := g.formTraits(c) > 0 || slices.ContainsFunc(c.Physical, tough)
		t.Require(hasStamina, ruleSoak, "%s has no stamina trait left to bid", c)
	})
	q.OfferIf("active", func() {
		g.requireCanEvade(t, c)
		g.requireActionToGiveUp(t, c, false)
	})
	q.OfferIf("athletics", func() {
		g.requireCanEvade(t, c)
		t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and cannot tumble away", c)
		g.requireActionToGiveUp(t, c, true)
	})
	q.Offer("relent")
	return q
}

// askAround puts the target's question, with one for each who might step in. It
// returns the target's answer, or the bystander who takes the challenge instead.
func (g *Game) askAround(t *rules.Table, b *blow) (how string, bystander *Character) {
	q := g.offerResistance(t, b)
	others := g.offerSteppingIn(t, b)
	t.Ask()
	for _, other := range others {
		if other.Choice > 0 {
			return "active", other.Who.(*Character)
		}
	}
	return q.Answer(), b.target
}

// offerSteppingIn starts a question for each bystander who might take a challenge in the target's place.
func (g *Game) offerSteppingIn(t *rules.Table, b *blow) (others []*rules.Question) {
	// No bystander can bar an attack or change its price, and a screen tries one for every target.
	if t.Trial {
		return nil
	}
	f := g.fightOf(b.target)
	// Only those who are known to be near are asked. The rest of the fight can answer ahead.
	answered := t.AnsweredAhead(askReact)
	for _, c := range g.Characters {
		isNear := slices.Contains(c.Near, b.target.ID) && !c.Hidden
		if c == b.attacker || c == b.target || !isNear && (!slices.Contains(answered, c.ID) || g.fightOf(c) != f) {
			continue
		}
		other := t.Question(askReact, c, "%s attacks %s. Does %s give up their next action to step in?",
			b.attacker, b.target, c)
		other.Offer("no")
		other.OfferIf("active", func() {
			g.requireCanEvade(t, c)
			t.Require(c.InUmbra == b.target.InUmbra, ruleActive, "%s is on the other side of the Gauntlet", c)
			g.requireActionToGiveUp(t, c, false)
		})
		other.Unasked = !isNear
		others = append(others, other)
	}
	return others
}

// resist takes an attack from its declaration to its effect.
func (g *Game) resist(t *rules.Table, ch *challenge) {
	b := ch.blow
	how, c := g.askAround(t, b)
	ch.defender = side{who: c, bid: 1}
	switch how {
	case "relent":
		t.Tell(ruleRelent, "%s relents.", c)
		g.land(t, b)
	case "dodge":
		t.Tell(ruleDodge, "%s dodges.", c)
		ch.defender.ability = dodge
		if c.HeldBy != 0 && (b.weapon.Ability == brawl || b.weapon.Ability == melee) {
			ch.defender.penalty, ch.defender.penaltyName = g.data.Limits.GrappledDodge, "held"
		}
		hit := g.resolveBlow(t, ch)
		if !hit {
			t.Tell(rulePassive, "%s is untouched.", c)
		}
	case "athletics":
		g.payToCounter(t, c, true)
		ch.defender.ability = athletics
		hit := g.resolveBlow(t, ch)
		if !hit {
			t.Tell(ruleAthletics, "%s tumbles clear.", c)
		}
	case "soak":
		t.Tell(ruleSoak, "%s stands firm, to soak.", c)
		ch.defender.ability = survival
		ch.defender.soaking = true
		hit := g.resolveBlow(t, ch)
		if !hit {
			unsoaked := g.soak(t, b)
			g.wound(t, c, unsoaked, b.called != nil && b.called.Subdues)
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
func (g *Game) soak(t *rules.Table, b *blow) damage.Levels {
	c := b.target
	levels := g.fullDamage(b)
	var burning damage.Levels
	if c.Kind == kindGarou && b.silver > 0 {
		burning = levels.Take(b.silver, damage.WorstFirst[:]...)
		t.Tell(ruleSilver, "%s cannot soak the %s from silver.", c, rules.Levels(burning.Total()))
	}
	soaked := levels.Take(levels.Total()*3/4, damage.LeastFirst[:]...)
	if c.Kind == kindGarou {
		soaked.Bashing += levels.Bashing
		levels.Bashing = 0
	}
	if t.Worded {
		t.Tell(ruleSoak, "%s soaks %s.", c, soaked)
	}
	return levels.Plus(burning)
}

// counter is active resistance, by the target or by a bystander.
func (g *Game) counter(t *rules.Table, ch *challenge) {
	c := ch.defender.who
	usual := g.usualWeapon(c)
	g.payToCounter(t, c, false)
	q := t.Question(askCounter, c, "What does %s counter with?", c)
	offer := func(w *weapon) {
		q.OfferIf(w.Name, func() {
			g.requireWeapon(t, c, w)
			t.Require(!ch.blow.far || w.Gun, ruleActive, "%s cannot reach that far with a %s", c, w)
		})
	}
	offer(datafile.Get(g.data.Weapons, usual))
	q.Offer("none")
	for i := range g.data.Weapons {
		if w := &g.data.Weapons[i]; w.Name != usual {
			offer(w)
		}
	}
	q.Ask()
	w := datafile.Get(g.data.Weapons, q.Answer())
	ch.defender.weapon = w
	ch.defender.ability = brawl
	if w != nil {
		ch.defender.ability = w.Ability
	}
	v := g.resolve(t, ch)
	switch {
	case v == attackerWins:
		g.land(t, ch.blow)
	case v == bothLose:
		t.Tell(ruleActive, "Neither %s nor %s has their way.", ch.attacker.who, c)
	case w == nil:
		t.Tell(ruleActive, "%s foils %s, to whatever effect the GM tells.", c, ch.attacker.who)
	default:
		t.Tell(ruleActive, "%s turns the tables on %s, with %s.", c, ch.attacker.who, w)
		back := g.blowWith(c, ch.attacker.who, w)
		g.land(t, &back)
	}
}
