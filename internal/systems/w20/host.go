package w20

import (
	"cmp"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
)

// A host is the game, with the primitives that powers are made of. Read is in facts.go, and Do in deeds.go.
type host Game

// Referee returns what applies the table's powers and conditions.
func (g *Game) Referee() effects.Referee {
	return effects.Referee{Host: (*host)(g), Catalogue: g.data.catalogue, Scratch: &g.scratch.Scratch}
}

func (h *host) Character(id rules.ID) effects.Character {
	return effects.Party((*Game)(h).character(id))
}

func (h *host) AppendCast(list []effects.Character) []effects.Character {
	for _, c := range h.Characters {
		list = append(list, c)
	}
	return list
}

func (h *host) Clock() rules.Clock { return h.Common.Clock }

func (h *host) AppendKnown(list []effects.Known, who effects.Character, mask effects.Mask) []effects.Known {
	c := who.(*Character)
	for kind, entries := range c.powerLists() {
		if len(*entries) > 0 {
			belongs := func(p *effects.Power) bool { return powerKind(kind).holds(h.data.rowOf(p).Kind) }
			list = h.data.catalogue.AppendKnown(list, *entries, mask, belongs)
		}
	}
	if len(h.Packs) > 0 {
		list = (*Game)(h).appendActiveTotem(list, c)
	}
	ofAnyKind := func(*effects.Power) bool { return true }
	return h.data.catalogue.AppendKnown(list, (*Game)(h).natureOf(c).Powers, mask, ofAnyKind)
}

// Includes leaves out the dead, and those beyond the Gauntlet. In a fight, Others are those who are in it.
func (h *host) Includes(group effects.Reach, who, member effects.Character) bool {
	g, user, c := (*Game)(h), who.(*Character), member.(*Character)
	switch {
	case c.Dead || c.Realm != user.Realm || c.betweenWorlds() || g.isGone(c):
		return false
	case group == effects.Pack:
		return c == user || user.isPackmateOf(c)
	case group == effects.Allies:
		return c != user && user.isAllyOf(c)
	}
	return c != user && g.fightOf(c) == g.fightOf(user)
}

func (h *host) RequireAble(t *rules.Table, c effects.Character) {
	(*Game)(h).RequireCanAct(t, c.(*Character))
}

func (h *host) TakeAction(t *rules.Table, c effects.Character) {
	(*Game)(h).useAction(t, c.(*Character), Pool{})
}

// split takes a price apart into points and health.
func (h *host) split(price effects.Price, p *effects.Power) (points cost, health damage.Levels) {
	points = cost{Rage: price[0], Gnosis: price[1], Willpower: price[2], mixes: h.data.rowOf(p).WithRage}
	for _, kind := range damage.LeastFirst {
		*health.At(kind) = price[len(pointPools)+int(kind)]
	}
	return points, health
}

func (h *host) RequirePrice(t *rules.Table, who effects.Character, price effects.Price, p *effects.Power) {
	g, c := (*Game)(h), who.(*Character)
	if p != nil {
		requireCalmForGift(t, c, h.data.rowOf(p))
		g.requireAllowed(t, c, nil, toUsePowers)
	}
	points, health := h.split(price, p)
	g.requirePoints(t, c, points, rulePower)
	g.requireEssence(t, c, price[essencePlace], rulePower)
	if health.Total() > 0 {
		t.Require(c.Damage.Total()+health.Total() <= g.boxes(c), rulePower, "%s has too little health left to pay", c)
	}
}

func (h *host) Pay(t *rules.Table, who effects.Character, price effects.Price, p *effects.Power, name string) {
	g, c := (*Game)(h), who.(*Character)
	points, health := h.split(price, p)
	g.pay(t, c, points, rulePower, name)
	g.payEssence(t, c, price[essencePlace], name)
	for _, kind := range damage.LeastFirst {
		t.Charge(c, kind.String(), *health.At(kind))
	}
	if health.Total() > 0 && !t.Quoting() {
		g.wound(t, c, health, false)
	}
}

func poolOf(traits []string) (pool Pool) {
	for i, trait := range traits {
		pool[i] = Trait(trait)
	}
	return pool
}

// Roll fails with no roll for one who has no dice, since it may come in the middle of another's action.
func (h *host) Roll(t *rules.Table, a effects.Attempt) rules.Outcome {
	g, c, traits := (*Game)(h), a.Who.(*Character), poolOf(a.Traits)
	other, _ := a.Other.(*Character)
	p := cmp.Or(datafile.Get(h.data.Powers, a.Name), plainPower)
	s := setting{other: other, manner: p.manner(), about: p.About}
	k := g.checkIn(t, c, traits, &s, g.ownDifficulty(t, a.Difficulty))
	k.Purpose, k.Label, k.Rule = a.Name, a.Title, rulePower
	k.Effort = Effort{Specialty: a.Specialty, Willpower: a.Willpower}
	k.limitToShare(t, a.Dice)
	if k.Pool.Total < 1 || c.Dead {
		return rules.Outcome{}
	}
	if traits.has(gnosis) && !p.WithRage {
		g.noteGnosisRoll(c)
	}
	outcome := g.Roll(t, &k)
	if traits.has(rage) {
		g.frenzyIfEnraged(t, c, outcome.Value)
	}
	opposed := resistance{by: other, traits: poolOf(a.Against), about: p.About, difficulty: a.ResistedAt}
	switch {
	case len(a.Against) == 0:
	case a.ResistedAt > 0:
		outcome.Value = g.resistAs(t, c, outcome.Value, opposed)
	case outcome.Value > 0:
		outcome.Value = max(0, g.resist(t, c, outcome.Value, other, opposed.traits))
	}
	return outcome
}

// ownDifficulty is one that the line's difficulty= does not replace. It is the usual one in place of 0.
func (g *Game) ownDifficulty(t *rules.Table, difficulty int) rules.Sum {
	sum := t.Sum()
	sum.Add("", g.data.orUsual(difficulty))
	return sum
}

// Settle follows a change to the length of c's health track. Damage that no longer fits goes past its end.
func (h *host) Settle(t *rules.Table, who effects.Character) {
	g, c := (*Game)(h), who.(*Character)
	over := c.Damage.Take(max(0, c.Damage.Total()-g.boxes(c)), damage.LeastFirst[:]...)
	c.Silver = min(c.Silver, c.Damage.Aggravated)
	if over.Total() > 0 && !c.Dead {
		g.faceDeath(t, c)
	}
	if g.isDown(c) {
		g.fall(t, c, false)
	}
}
