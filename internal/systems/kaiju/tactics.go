package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// Tactics spend Primal only above primalInHand, which is kept for the upkeep, and muster below primalLow.
const (
	primalInHand = 6
	primalLow    = 3
)

var tactics = []*ruleset.Tactic{
	ruleset.Does("walk-abroad", "Take the Kaiju form calmly, with 2 Primal or more.",
		func(g *Game, t *rules.Table, c *Character, _ []rules.Character) {
			if c.atPeace() && !c.monstrous() && c.Primal > 1 && !c.travels() && g.canAct(t, c) {
				g.walkAbroad(t, &whoArgs{c})
			}
		}).Usually(),
	ruleset.Does("escape", "Try to break a hold.", func(g *Game, t *rules.Table, c *Character, _ []rules.Character) {
		if c.HeldBy != 0 && g.hasAction(t, c) {
			g.escape(t, &whoArgs{c})
		}
	}).Usually(),
	ruleset.Does("talk-down", "Talk to an ally who rampages.", (*Game).calmAnAlly),
	ruleset.Does("muster", "Muster in Kaiju form, with less than 3 Primal.",
		func(g *Game, t *rules.Table, c *Character, _ []rules.Character) {
			if c.inForm() && c.Primal < primalLow && g.hasFreeAction(t, c) {
				g.muster(t, &whoArgs{c})
			}
		}).Usually(),
	ruleset.Does("powers", effects.TacticHelp+" Keep 3 Primal, and spare allies.", (*Game).usePowers).Usually(),
	ruleset.Does("weapon", "Tear a large weapon from the terrain, if that leaves 6 Primal.",
		(*Game).tearUpWeapon).Usually(),
	ruleset.Does("power-shot", "Attack with a called shot for power.",
		func(g *Game, t *rules.Table, c *Character, foes []rules.Character) {
			g.strike(t, c, foes, calledPower)
		}),
	ruleset.Does("attack", "Attack a foe, or whomever a rampage wants to.",
		func(g *Game, t *rules.Table, c *Character, foes []rules.Character) {
			g.strike(t, c, foes, notCalled)
		}).Usually(),
	ruleset.Focus,
	ruleset.Picks("best-defence", "Dodge if that is rated higher than parrying.", askDefence,
		(*Game).bestDefence).Usually(),
	ruleset.Says("dodge", "Dodge.", askDefence, "dodge"),
	ruleset.Picks("boost", "Put 1 Primal into each roll, while there are more than 6.", askBoost,
		func(_ *Game, c *Character) string {
			if c.spendable() > primalInHand {
				return "1"
			}
			return ""
		}).Usually(),
	ruleset.Says("celestial", "Spend 1 Celestial on each try to steer.", askCelestial, "1").Usually(),
	effects.Reacts,
}

// Tactics lists what a simulated fighter can be told to do.
func (*Game) Tactics() []*ruleset.Tactic { return tactics }

func (g *Game) hasAction(t *rules.Table, c *Character) bool {
	return g.fightOf(c).Go == c.ID && g.hasActionLeft(t, c) && g.canAct(t, c)
}

// hasFreeAction reports whether c can spend this go on anything at all.
func (g *Game) hasFreeAction(t *rules.Table, c *Character) bool {
	return g.hasAction(t, c) && t.Allows(func() { g.requireSelfCommand(t, c) })
}

func (g *Game) bestDefence(c *Character) string {
	monstrous := c.monstrous()
	dodging := g.baseRating(c, ath, monstrous) + g.baseRating(c, dodge, monstrous)
	parrying := g.baseRating(c, pro, monstrous) + g.baseRating(c, parry, monstrous)
	if dodging > parrying {
		return "dodge"
	}
	return "parry"
}

func (g *Game) calmAnAlly(t *rules.Table, c *Character, _ []rules.Character) {
	i := slices.IndexFunc(g.Characters, func(ally *Character) bool {
		return ally.isRampagingHere() && g.fightOf(ally) == g.fightOf(c) && turnorder.Allies(c, ally) &&
			ruleset.MayHelp(t, c, ally)
	})
	if i >= 0 && g.hasFreeAction(t, c) {
		g.talkDown(t, &talkDownArgs{Who: c, Target: g.Characters[i]})
	}
}

func (g *Game) tearUpWeapon(t *rules.Table, c *Character, _ []rules.Character) {
	left := c.spendable() - g.data.Terrain[terrainLargeWeapon].Primal
	if c.monstrous() && left >= primalInHand && !c.hasUsed(terrainLargeWeapon) && g.hasAction(t, c) &&
		g.canUseTerrain(t, c) {
		g.terrain(t, &terrainArgs{Who: c, Effect: terrainLargeWeapon, Say: "whatever is to hand."})
	}
}

func (g *Game) strike(t *rules.Table, c *Character, foes []rules.Character, shot called) {
	if !g.hasAction(t, c) {
		return
	}
	if c.State == rampaging {
		var room [8]rules.Character
		foes = room[:0]
		for _, prey := range g.preyOf(c) {
			if ruleset.MayHarm(t, c, prey) {
				foes = append(foes, prey)
			}
		}
	}
	target, found := ruleset.Target(c, foes, func(foe *Character) int {
		reachable := t.Allows(func() { g.requireCanAttack(t, c, foe) })
		if !reachable {
			return -1
		}
		return foe.woundPoints()
	})
	if found {
		g.attack(t, &attackArgs{Attacker: c, Target: target, Called: shot})
	}
}

// requireFoeAmongPrey leaves it to the GM to play a rampage that wants only to attack those whom tactics spare.
func (g *Game) requireFoeAmongPrey(t *rules.Table, c *Character) {
	prey := g.preyOf(c)
	isFoe := func(other *Character) bool { return ruleset.IsFoe(c, other) }
	if len(prey) > 0 && !slices.ContainsFunc(prey, isFoe) {
		t.Refuse(rules.RuleTactics, "%s's rampage turns on %s, who is no foe; play this go by hand", c, prey[0])
	}
}

func (g *Game) usePowers(t *rules.Table, c *Character, foes []rules.Character) {
	if len(c.Powers) > 0 {
		g.Referee().UseSensibly(t, (*host)(g), c, foes)
	}
}

// Hurt counts the wound points of one who has as many as a special wound gives.
func (*host) Hurt(who effects.Character) int {
	c := who.(*Character)
	switch points := c.woundPoints(); {
	case c.isDown():
		return -1
	case points >= special.points():
		return points
	}
	return 0
}

func (h *host) IsTimely(t *rules.Table, who effects.Character, each *effects.Power) bool {
	return h.data.rowOf(each).Free || (*Game)(h).hasAction(t, who.(*Character))
}

// TryPower turns a power that harms several on all of the user's foes.
func (h *host) TryPower(t *rules.Table, who effects.Character, each *effects.Power, target effects.Character) bool {
	g, c, p := (*Game)(h), who.(*Character), h.data.rowOf(each)
	room := [8]effects.Character{target}
	named := room[:effects.OneIf(target != nil)]
	if p.Harms() && (p.Target == effects.Others || p.Target == effects.Several) {
		for _, foe := range g.Characters {
			isFair := !turnorder.Allies(c, foe) && ruleset.MayHarm(t, c, foe)
			if foe != target && isFair && h.Includes(effects.Others, c, foe) {
				named = append(named, foe)
			}
		}
	}
	var use effects.Use
	allowed := t.Allows(func() { use = g.prepare(t, c, p, named, effects.Ways{}) })
	price := use.Price[inPrimal]
	if !allowed || price > 0 && c.burnsPrimal() && c.spendable()-price < primalLow {
		return false
	}
	g.invoke(t, &use, p)
	return true
}
