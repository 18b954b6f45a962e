package larp

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

var tactics = []*ruleset.Tactic{
	ruleset.Does("shift", "Spend Rage to take Crinos from Homid, Glabro or Lupus.", (*Game).takeWarForm).Usually(),
	ruleset.Does("powers", effects.TacticHelp+" After two rounds, only healing is worth the Normal Action.",
		(*Game).usePowers).Usually(),
	ruleset.Does("attack", "Attack with the Normal Action, or try to escape a grapple.",
		(*Game).strikeWithNormalAction).Usually(),
	ruleset.Does("rage-actions", "Attack in each Rage round that can be paid for.", (*Game).strikeWithRage).Usually(),
	ruleset.Focus,
	ruleset.Says("counter", "Resist actively, at the price of an action.", askResist, "active"),
	ruleset.Says("dodge", "Dodge.", askResist, "dodge").Usually(),
	ruleset.Says("soak", "Soak.", askResist, "soak").Usually(),
	ruleset.Weighs("retest", "Take every retest but an overbid, the free ones first.",
		askRetest, cheapestRetest).Usually(),
	ruleset.Says("overbid", "Overbid.", askRetest, "overbid").Usually(),
	ruleset.Says("cancel", "Cancel the other side's ability retest.", askCancel, "yes").Usually(),
	effects.Reacts,
}

// Tactics lists what a simulated fighter can be told to do.
func (*Game) Tactics() []*ruleset.Tactic { return tactics }

// cheapestRetest picks the last retest on offer, since the first is the ability, which costs a level.
func cheapestRetest(q *rules.Question) (word string) {
	for _, option := range q.Options[1:] {
		if option.Barred == nil && option.Word != "overbid" {
			word = option.Word
		}
	}
	return word
}

func (g *Game) takeWarForm(t *rules.Table, c *Character, _ []rules.Character) {
	if c.Kind != kindGarou || c.Form == garou.Crinos || c.Form == garou.Hispo {
		return
	}
	canShift := t.Allows(func() {
		g.requireAllowed(t, c, nil, toShift)
		g.requireCanShiftAtOnce(t, c)
	})
	if canShift {
		g.shift(t, &shiftArgs{Who: c, Form: garou.Crinos, Rage: true})
	}
}

func (g *Game) strikeWithNormalAction(t *rules.Table, c *Character, foes []rules.Character) {
	if f := g.fightOf(c); f.Go == c.ID && f.Turn == 1 && !c.Round.NormalUsed {
		g.strike(t, c, foes)
	}
}

func (g *Game) strikeWithRage(t *rules.Table, c *Character, foes []rules.Character) {
	if f := g.fightOf(c); f.Go == c.ID && f.Turn > 1 && g.isDueToGo(f, c) && g.canBuyAction(t, c) {
		g.strike(t, c, foes)
	}
}

func (g *Game) strike(t *rules.Table, c *Character, foes []rules.Character) {
	weapon := datafile.Get(g.data.Weapons, g.usualWeapon(c))
	target, found := ruleset.Target(c, foes, func(foe *Character) int {
		canAttack := !g.isDown(foe) && t.Allows(func() {
			g.requireTarget(t, c, foe)
			g.requireMayAttack(t, c, foe)
		})
		if !canAttack {
			return -1
		}
		return foe.Damage.Total()
	})
	canAct := t.Allows(func() {
		g.requireGo(t, g.fightOf(c), c)
		g.requireBid(t, c, physical, 1, ruleChallenge)
	})
	switch {
	case !canAct:
	case c.HeldBy != 0 && g.forbiddenBy(c, g.character(c.HeldBy), toChallenge[physical]) == "":
		g.escape(t, &escapeArgs{Who: c})
	case found && t.Allows(func() { g.requireWeapon(t, c, weapon) }):
		g.attack(t, &attackArgs{Attacker: c, Target: target})
	}
}

func (g *Game) usePowers(t *rules.Table, c *Character, foes []rules.Character) {
	if c.hasPowers() {
		g.Referee().UseSensibly(t, (*host)(g), c, foes)
	}
}

// openingRounds is how long a simulated fighter will give up an attack for a power that does not heal.
const openingRounds = 2

// Hurt counts the levels of one who has lost half of the health track.
func (h *host) Hurt(who effects.Character) int {
	g, c := (*Game)(h), who.(*Character)
	switch {
	case g.isDown(c):
		return -1
	case 2*c.Damage.Total() < g.boxes(c):
		return 0
	}
	return c.Damage.Total()
}

// IsTimely spends no Rage action on a power. It never picks a talen, which a fight of no consequence should not use up.
func (h *host) IsTimely(_ *rules.Table, who effects.Character, each *effects.Power) bool {
	c, p := who.(*Character), h.data.rowOf(each)
	f := (*Game)(h).fightOf(c)
	return p.Kind != talen && (p.Innate || f.Go == c.ID && f.Turn <= 1)
}

// TryPower prefers a Personal Activation.
func (h *host) TryPower(t *rules.Table, who effects.Character, each *effects.Power, target effects.Character) bool {
	g, c, p := (*Game)(h), who.(*Character), h.data.rowOf(each)
	f := g.fightOf(c)
	args := useArgs{Who: c}
	if target != nil {
		args.Targets = g.scratch.targets.Append(nil, target)
	}
	var use activation
	isLegal := t.Allows(func() {
		g.requireAlert(t, c)
		use = g.prepare(t, p, &args)
		g.requireCanAfford(t, &use)
	})
	use.personal = !p.NormalAction && !c.Round.Personal && !use.isHostile()
	isWorthTheAction := !c.Round.NormalUsed && (each.Heals() || f.Round <= openingRounds)
	if !isLegal || !p.Innate && !use.personal && !isWorthTheAction {
		return false
	}
	g.spendActionOn(t, &use)
	g.invoke(t, &use)
	return true
}
