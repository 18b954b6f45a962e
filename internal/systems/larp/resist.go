package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

var (
	askResist = &rules.Prompt{Key: "resist", Rule: ruleChallenge, Choices: []string{"dodge", "soak", "active", "athletics", "relent", "passive"},
		Help: "How to meet a challenge. Passive is for one that is no attack."}
	askCounter = &rules.Prompt{Key: "counter", Rule: ruleActive, Manner: rules.Never,
		Help: "What active resistance strikes back with: a weapon, or none for an effect that the GM tells. It is never asked."}
	askReact = &rules.Prompt{Key: "react", Rule: ruleActive,
		Help: "Whether to step in. A bystander answers no or active; one with a held action answers no, or gives a command."}
)

// mayResist refuses any resistance to one who must relent.
func (g *Game) mayResist(t *rules.Table, c *Character, in category) {
	g.mayThink(t, c)
	if in == gnosis {
		g.mayUseGnosis(t, c)
	}
	g.mayBid(t, c, in, 1, ruleChallenge)
}

func (g *Game) mayEvade(t *rules.Table, c *Character) {
	g.mayResist(t, c, physical)
	t.Require(!c.Round.Surprised, ruleSurprise, "%s is surprised, and can only soak", c)
}

func (g *Game) offerResistance(t *rules.Table, b *blow) *rules.Question {
	c, warning := b.target, ""
	if b.silver > 0 && c.Kind == kindGarou {
		warning = " Silver cannot be soaked."
	}
	q := t.Question(askResist, c, "%s attacks with %s. How does %s resist?%s", b.attacker, b.weapon, c, warning)
	q.OfferIf("dodge", func() {
		g.mayEvade(t, c)
		t.Require(c.HeldBy != b.attacker.ID, ruleGrapple, "%s cannot dodge the one who holds them", c)
	})
	q.OfferIf("soak", func() {
		g.mayResist(t, c, physical)
		tough := func(trait Trait) bool { return trait.Lost < trait.Count && g.data.stamina(trait.Name) }
		t.Require(g.formTraits(c) > 0 || slices.ContainsFunc(c.Physical, tough), ruleSoak, "%s has no stamina trait left to bid", c)
	})
	q.OfferIf("active", func() {
		g.mayEvade(t, c)
		g.mayCounter(t, c, false)
	})
	q.OfferIf("athletics", func() {
		g.mayEvade(t, c)
		t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and cannot tumble away", c)
		g.mayCounter(t, c, true)
	})
	q.Offer("relent")
	return q
}

// askAround puts the target's question, with one for each who might step in. It
// returns the target's answer, or the bystander who takes the challenge instead.
func (g *Game) askAround(t *rules.Table, b *blow) (how string, bystander *Character) {
	q := g.offerResistance(t, b)
	var others []*rules.Question
	for _, c := range g.Characters {
		// Those who are not known to be near are not asked, but can answer ahead.
		near := slices.Contains(c.Near, b.target.ID) && !c.Hidden
		if c == b.attacker || c == b.target || !near && (!t.Worded || g.fightOf(c) != g.fightOf(b.target)) {
			continue
		}
		other := t.Question(askReact, c, "%s attacks %s. Does %s give up their next action to step in?", b.attacker, b.target, c)
		other.Offer("no")
		other.OfferIf("active", func() {
			g.mayEvade(t, c)
			t.Require(c.InUmbra == b.target.InUmbra, ruleActive, "%s is on the other side of the Gauntlet", c)
			g.mayCounter(t, c, false)
		})
		other.Unasked, others = !near, append(others, other)
	}
	t.Ask()
	for _, other := range others {
		if other.Choice > 0 {
			return "active", other.Who.(*Character)
		}
	}
	return q.Answer(), b.target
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
		if ch.defender.ability = dodge; c.HeldBy != 0 && (b.weapon.Ability == brawl || b.weapon.Ability == melee) {
			ch.defender.down, ch.defender.downBy = g.data.Limits.GrappledDodge, "held"
		}
		if !g.hits(t, ch) {
			t.Tell(rulePassive, "%s is untouched.", c)
		}
	case "athletics":
		g.payToCounter(t, c, true)
		if ch.defender.ability = athletics; !g.hits(t, ch) {
			t.Tell(ruleAthletics, "%s tumbles clear.", c)
		}
	case "soak":
		t.Tell(ruleSoak, "%s stands firm, to soak.", c)
		if ch.defender.ability, ch.defender.soaking = survival, true; !g.hits(t, ch) {
			g.wound(t, c, g.soak(t, b), b.called != nil && b.called.Subdues)
		}
	default:
		g.counter(t, ch)
	}
}

// hits resolves the challenge, and lands the blow if the attacker wins.
func (g *Game) hits(t *rules.Table, ch *challenge) bool {
	won := g.resolve(t, ch) == attackerWins
	if won {
		g.land(t, ch.blow)
	}
	return won
}

// soak returns what gets through a soak that was won.
func (g *Game) soak(t *rules.Table, b *blow) damage.Levels {
	c, levels, burning := b.target, g.force(b), damage.Levels{}
	if c.Kind == kindGarou && b.silver > 0 {
		burning = levels.Take(b.silver, damage.WorstFirst[:]...)
		t.Tell(ruleSilver, "%s cannot soak the %s from silver.", c, rules.Levels(burning.Total()))
	}
	soaked := levels.Take(levels.Total()*3/4, damage.LeastFirst[:]...)
	if c.Kind == kindGarou {
		soaked, levels.Bashing = soaked.Plus(damage.Of(damage.Bashing, levels.Bashing)), 0
	}
	if t.Worded {
		t.Tell(ruleSoak, "%s soaks %s.", c, soaked)
	}
	return levels.Plus(burning)
}

// counter is active resistance, by the target or by a bystander.
func (g *Game) counter(t *rules.Table, ch *challenge) {
	c, usual := ch.defender.who, g.usualWeapon(ch.defender.who)
	g.payToCounter(t, c, false)
	q := t.Question(askCounter, c, "What does %s counter with?", c)
	offer := func(w *weapon) {
		q.OfferIf(w.Name, func() {
			g.mayWield(t, c, w)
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
	if ch.defender.weapon, ch.defender.ability = w, brawl; w != nil {
		ch.defender.ability = w.Ability
	}
	switch v := g.resolve(t, ch); {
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
