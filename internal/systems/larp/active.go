package larp

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

var askCounter = &rules.Prompt{
	Key: "counter", Rule: ruleActive, Manner: rules.Never,
	Help: "What active resistance strikes back with: a weapon, or none for an effect that the GM tells. " +
		"It is never asked.",
	AsRider: rules.Meaning{Label: "Strike back with", Help: "What you hit with, if you win."},
	Meanings: []rules.Meaning{
		{Word: "none", Label: "No weapon", Help: "A win has whatever effect the GM tells."},
	},
}

// requireCanCounter refuses active resistance in a challenge of a category.
func (g *Game) requireCanCounter(t *rules.Table, c *Character, in category) {
	g.requireCanResist(t, c, in)
	g.requireAllowed(t, c, nil, toCounter)
	g.requireActionToGiveUp(t, c, false)
	t.Require(in != gnosis || !g.counterCostsRage(c), ruleGnosisLock,
		"%s cannot both spend Rage to resist and bid Gnosis", c)
}

// counterCostsRage reports whether the next action that c could give up must be bought with Rage.
func (g *Game) counterCostsRage(c *Character) bool {
	f := g.roundOf(c)
	return f != nil && !hasNormalAction(f, c) && !hasPaidAhead(f, c) && g.extraActionsLeft(c) == 0
}

// hasNormalAction reports whether c's Normal Action can still be given up.
func hasNormalAction(f *Fight, c *Character) bool {
	return f.Turn == 1 && !c.Round.NormalUsed && (c.Round.Gone == 0 || c.Round.Holding)
}

// nextRageRound is the turn of c's next Rage action. It is past lastTurn if no Rage round is left for it.
func nextRageRound(f *Fight, c *Character) int {
	if c.Round.Out {
		// One who has passed gets no more goes, but can still resist with each action that they have not bought.
		return max(2, c.Round.Paid+1)
	}
	return max(2, f.Turn, c.Round.Acted+1, c.Round.Gone+1)
}

// hasPaidAhead reports whether a step has already paid for c's next Rage action.
func hasPaidAhead(f *Fight, c *Character) bool { return c.Round.Paid >= nextRageRound(f, c) }

// requireActionToGiveUp refuses active resistance to one with no action to give up for it.
func (g *Game) requireActionToGiveUp(t *rules.Table, c *Character, athletic bool) {
	f := g.roundOf(c)
	g.requireAlert(t, c)
	switch {
	case !athletic && (f == nil || hasNormalAction(f, c)):
	case f == nil || !hasPaidAhead(f, c):
		t.Require(c.Round.RageActions < rageRounds, ruleActive, "%s has no action left this round to give up", c)
		g.requireCanPayForAction(t, c)
	}
}

// payToCounter gives up c's next action for active resistance. Athletic resistance always takes a Rage action.
func (g *Game) payToCounter(t *rules.Table, c *Character, athletic bool) {
	rule := ruleActive
	if athletic {
		rule = ruleAthletics
	}
	switch f := g.roundOf(c); {
	case f == nil:
		t.Tell(rule, "%s resists actively.", c)
		if athletic {
			g.buyAction(t, c, 0)
		}
	case !athletic && hasNormalAction(f, c):
		t.Tell(rule, "%s gives up their Normal Action to resist.", c)
		t.Charge(c, rules.Action, 1)
		c.Round.NormalUsed = true
		c.Round.Holding = false
		if f.Go != c.ID {
			c.Round.Gone = 1
		}
	default:
		g.giveUpRageAction(t, f, c, rule)
	}
}

func (g *Game) giveUpRageAction(t *rules.Table, f *Fight, c *Character, rule *rules.Rule) {
	turn := nextRageRound(f, c)
	paid := hasPaidAhead(f, c)
	if c.Round.Out || turn > lastTurn {
		t.Tell(rule, "%s resists with a Rage action that they had not taken.", c)
	} else {
		t.Tell(rule, "%s gives up the action of Rage round %d to resist.", c, turn-1)
	}
	turn = min(turn, lastTurn)
	t.Charge(c, rules.Action, 1)
	c.Round.Acted = turn
	if !paid {
		g.buyAction(t, c, turn)
	}
}

// counter is active resistance, by the target or by a bystander.
func (g *Game) counter(t *rules.Table, ch *challenge) {
	c := ch.defender.who
	usual := g.counterWeapon(c, ch.defender.retested)
	g.payToCounter(t, c, false)
	ch.resistance = tagCountering
	q := g.offerCounters(t, ch, c, usual)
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
		t.Tell(ruleActive, "%s turns the tables on %s, with %s.", c, ch.attacker.who, carried{w})
		back := g.blowWith(c, ch.attacker.who, w)
		g.land(t, &back)
	}
}

func (g *Game) offerCounters(t *rules.Table, ch *challenge, c *Character, usual string) *rules.Question {
	q := t.Question(askCounter, c, "What does %s counter with?", c)
	offer := func(w *weapon) {
		q.OfferIf(w.Name, func() {
			g.requireWeapon(t, c, w)
			g.requireAllowed(t, c, ch.attacker.who, toAttack)
			t.Require(!ch.blow.far || w.Gun, ruleActive, "%s cannot reach that far with %s", c, carried{w})
		})
		if t.Worded {
			levels, _ := w.damageIn(c.Form)
			q.Describe(rules.Meaning{Word: w.Name, Help: "A win does " + damageText(levels) + "."})
		}
	}
	offer(datafile.Get(g.data.Weapons, usual))
	q.Offer("none")
	for i := range g.data.Weapons {
		if w := &g.data.Weapons[i]; w.Name != usual {
			offer(w)
		}
	}
	return q
}
