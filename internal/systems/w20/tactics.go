package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

// badlyHurt is the wound penalty at which tactics change.
const badlyHurt = 2

// usesSpecialty is not a usual tactic, since only people can tell whether a specialty fits.
var usesSpecialty = &ruleset.Tactic{
	Name: "specialty",
	Help: "Attack with a specialty, if the sheet has one in a trait that the attack rolls.",
}

var tactics = []*ruleset.Tactic{
	ruleset.Does("remain-active", "Roll Rage to get up on going down.", (*Game).getUp).Usually(),
	ruleset.Does("shake-off", "Spend Rage to cancel a stun.", (*Game).shakeOffStun).Usually(),
	ruleset.Does("delirium", "Suffer the Delirium on seeing a foe in a form that brings it.", (*Game).faceDelirium),
	ruleset.Does("stand", "Spend an action to get up when knocked down.", (*Game).getBackUp).Usually(),
	ruleset.Does("shift", "Take Crinos from Homid, Glabro or Lupus: by Rage, or else by a roll.",
		(*Game).takeWarForm).Usually(),
	ruleset.Does("powers", effects.TacticHelp+" After two turns, only heal.",
		(*Game).usePowers).Usually(),
	ruleset.Does("rage-roll",
		"Roll Rage at the top of each turn while wounds cost two dice or more, as a GM might call for.",
		(*Game).rollRageIfBadlyHurt).Usually(),
	ruleset.Does("rage-actions", "Buy as many extra actions as can be taken at no penalty, and keep 1 Rage.",
		(*Game).buyExtraActions).Usually(),
	ruleset.Does("ambush", "Make the free attack that an ambush has won.", (*Game).springAmbush).Usually(),
	ruleset.Does("willpower", "Attack, with a point of Willpower while more than 1 is left.",
		(*Game).strikeWithWillpower),
	ruleset.Does("full-auto", "Attack with full auto, if the usual weapon can.", firing("full-auto")),
	ruleset.Does("burst", "Attack with a burst, if the usual weapon can.", firing("burst")).Usually(),
	ruleset.Does("attack", "Attack with the usual weapon, reload it when it is empty, or try to escape a hold.",
		(*Game).strike).Usually(),
	ruleset.Focus,
	usesSpecialty,
	ruleset.Picks("dodge-if-hurt", "Give up an action to dodge while wounds cost two dice or more.",
		askDefence, (*Game).dodgeIfHurt).Usually(),
	ruleset.Says("dodge", "Dodge whenever there is an action for it.", askDefence, "dodge"),
	ruleset.Says("block", "Block, likewise.", askDefence, "block"),
	ruleset.Says("parry", "Parry, likewise.", askDefence, "parry"),
	ruleset.Says("shift-to-soak", "Spend Rage to take Crinos before soaking, where that helps.",
		askReact, "crinos").Usually(),
	effects.Reacts,
	ruleset.Says("resist-frenzy", "Spend Willpower to hold off a frenzy.", askFrenzy, "resist"),
	ruleset.Says("flee", "Frenzy as a fox, which leaves the fight.", askFrenzy, "fox"),
}

// Tactics lists what a simulated fighter can be told to do.
func (*Game) Tactics() []*ruleset.Tactic { return tactics }

func (g *Game) getUp(t *rules.Table, c *Character, _ []rules.Character) {
	if c.hasRage() && !c.Dead && g.isDown(c) && t.Allows(func() { g.requireCanRemainActive(t, c) }) {
		g.remainActiveCommand(t, &whoArgs{c})
	}
}

func (g *Game) hasRageFor(t *rules.Table, c *Character, points int) bool {
	return c.Rage.Current > 0 && t.Allows(func() {
		g.RequireConscious(t, c)
		g.requirePoints(t, c, cost{Rage: points}, rulePower)
	})
}

func (g *Game) dodgeIfHurt(c *Character) string {
	if g.woundPenalty(c) >= badlyHurt {
		return "dodge"
	}
	return ""
}

func (g *Game) shakeOffStun(t *rules.Table, c *Character, _ []rules.Character) {
	if c.Turn.Stunned && g.hasRageFor(t, c, 1) {
		g.shakeOff(t, &whoArgs{c})
	}
}

// hasAction reports whether it is c's go, with a whole action in it.
func (g *Game) hasAction(c *Character) bool {
	f := g.fightOf(c)
	return f.Go == c.ID && len(c.Turn.Shares) == 0 && !c.betweenWorlds() && g.hasGo(c, f.Pass)
}

func (g *Game) takeWarForm(t *rules.Table, c *Character, _ []rules.Character) {
	switch {
	case !c.Shifter() || c.Form == warForm(c) || c.Frenzy == fox:
	case t.Allows(func() { g.requireCanShiftAtOnce(t, c, garou.Crinos) }):
		g.shiftAtOnce(t, c, garou.Crinos)
	case !g.hasAction(c) || !t.Allows(func() { g.requireCanShift(t, c, garou.Crinos) }):
	case g.forbiddenBy(c, nil, toShift) == "" && g.dice(t, c, shiftPool, forShifting).Total > 0:
		g.rollToShift(t, c, garou.Crinos, Effort{})
	}
}

func (g *Game) rollRageIfBadlyHurt(t *rules.Table, c *Character, _ []rules.Character) {
	due := c.hasRage() && g.woundPenalty(c) >= badlyHurt && g.fightOf(c).isDeclaring() && !g.isDown(c)
	if due && g.canRollRage(t, c) {
		g.rageRollCommand(t, &rageRollArgs{Who: c})
	}
}

func (g *Game) buyExtraActions(t *rules.Table, c *Character, _ []rules.Character) {
	if c.Rage.Current < 2 || c.Turn.bought() > 0 || !g.fightOf(c).isDeclaring() {
		return
	}
	n := min(c.Rage.Current-1, g.speed(c), c.mostExtraActions())
	if n > 0 && c.Frenzy != fox && g.hasRageFor(t, c, n) && g.canAct(t, c) {
		g.rageActions(t, &rageActionsArgs{c, n})
	}
}

func (g *Game) springAmbush(t *rules.Table, c *Character, foes []rules.Character) {
	if c.Ambush.On == 0 || !g.canAct(t, c) {
		return
	}
	i := slices.IndexFunc(foes, func(foe rules.Character) bool { return rules.IDOf(foe) == c.Ambush.On })
	if i >= 0 {
		b := g.blowOf(c, nil, g.weapon(c, g.usualWeapon(c)))
		g.strikeAFoe(t, &b, foes[i:i+1], Effort{})
	}
}

func (g *Game) strikeWithWillpower(t *rules.Table, c *Character, foes []rules.Character) {
	if c.Willpower.Current > 1 && t.Allows(func() { g.requireCanBuySuccess(t, c, Pool{}) }) {
		g.strikeWith(t, c, foes, Effort{Willpower: true})
	}
}

func (g *Game) strike(t *rules.Table, c *Character, foes []rules.Character) {
	g.strikeWith(t, c, foes, Effort{})
}

func (g *Game) strikeWith(t *rules.Table, c *Character, foes []rules.Character, effort Effort) {
	if !g.hasAction(c) {
		return
	}
	if c.HeldBy != 0 && g.forbiddenBy(c, nil, toMove) == "" && g.dice(t, c, escapePool, forAnything).Total > 0 {
		g.escape(t, &escapeArgs{Who: c, Effort: effort})
		return
	}
	weapon := g.weapon(c, g.usualWeapon(c))
	if weapon.Clip == 0 || c.rounds(weapon).Current > 0 {
		b := g.blowOf(c, nil, weapon)
		g.strikeAFoe(t, &b, foes, effort)
	} else if t.Allows(func() { g.requireCanReload(t, c, weapon) }) {
		g.reload(t, &reloadArgs{Who: c, With: weapon.Name})
	}
}

// firing makes the tactic of attacking in one fire mode.
func firing(name string) func(*Game, *rules.Table, *Character, []rules.Character) {
	return func(g *Game, t *rules.Table, c *Character, foes []rules.Character) {
		if len(c.Weapons) == 0 || !g.hasAction(c) || !g.weapon(c, g.usualWeapon(c)).Automatic {
			return
		}
		if mode := datafile.Get(g.data.FireModes, name); mode != nil {
			b := g.blowOf(c, nil, g.weapon(c, g.usualWeapon(c)))
			b.fire = mode
			g.strikeAFoe(t, &b, foes, Effort{})
		}
	}
}

// strikeAFoe finds a target for a blow that has none yet, and attacks.
func (g *Game) strikeAFoe(t *rules.Table, b *blow, foes []rules.Character, effort Effort) {
	c := b.attacker
	target, found := ruleset.Target(c, foes, func(foe *Character) int {
		b.target = foe
		if !g.canFightOn(foe) || !t.Allows(func() { g.requireCanAttack(t, b) }) {
			return -1
		}
		return foe.Damage.Total() + foe.EssenceLost
	})
	b.target = target
	effort.Specialty = slices.Contains(c.Tactics, usesSpecialty.Name) && g.hasSpecialtyIn(c, b.weapon.Pool, forAttack)
	if found && g.hasDiceFor(t, b) {
		g.makeAttack(t, b, effort)
	}
}
