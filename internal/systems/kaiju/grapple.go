package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/grip"
	"snarl.example/snarl/internal/words"
)

const holdBonus = 6

func (g *Game) seize(t *rules.Table, c, target *Character) {
	if c.isDown() { // The GM can force the attack, but not a hold that cannot be.
		t.Tell(ruleGrapple, "%s cannot keep hold of %s.", c, target)
		return
	}
	target.HeldBy = c.ID
	target.Battle.Restrained = false
	t.Tell(ruleGrapple, "%s holds %s.", c, target)
	g.sufferViolence(t, c, target, 0)
}

// restrain makes a hold by terrain, which must be won again in each later round.
func (g *Game) restrain(t *rules.Table, c, target *Character) {
	g.stun(t, target, success, 0)
	g.seize(t, c, target)
	if target.HeldBy == c.ID {
		target.Battle.Restrained = true
		target.Battle.JustRestrained = true
	}
}

// testRestraints has each maker of a restraint roll to keep it, as a round ends.
func (g *Game) testRestraints(t *rules.Table, f *Fight) {
	for _, c := range g.Characters {
		if c.HeldBy == 0 || !c.Battle.Restrained {
			continue
		}
		holder := g.character(c.HeldBy)
		switch {
		case cmp.Or(g.fightOf(c), g.fightOf(holder)) != f:
		case c.Battle.JustRestrained:
			c.Battle.JustRestrained = false
		default:
			g.rollToKeepRestraint(t, holder, c)
		}
	}
}

func (g *Game) rollToKeepRestraint(t *rules.Table, holder, held *Character) {
	result := tie
	if g.canAct(t, holder) {
		k := g.versus(t, forGrappling, holder, str, held, str, "keeping the grip", ruleTerrain)
		result = g.roll(t, &k)
	}
	if result >= success {
		t.Tell(ruleTerrain, "%s keeps %s restrained.", holder, held)
	} else {
		g.breakFree(t, held, ruleTerrain)
	}
}

func (c *Character) canMove() bool { return c.HeldBy == 0 && c.Battle.Stuck == 0 }

func (g *Game) release(t *rules.Table, a *whoArgs) { grip.Release(t, ruleGrapple, g.Characters, a.Who) }

func (g *Game) breakHolds(t *rules.Table, c *Character) { grip.Break(t, ruleGrapple, g.Characters, c) }

func (g *Game) escape(t *rules.Table, a *whoArgs) {
	c := a.Who
	holder := g.character(c.HeldBy)
	if holder == nil && c.Battle.Stuck == 0 {
		t.Refuse(ruleGrapple, "%s is neither held nor stuck", c)
		return
	}
	g.spendAction(t, c)
	k := check{
		who: c, purpose: "breaking free", rule: ruleTerrain,
		mine:   g.actionSide(t, c, setting{use: forGrappling, trait: str}),
		theirs: fixedSide(t, "stuck", c.Battle.Stuck),
	}
	if holder != nil {
		k = g.versus(t, forGrappling, c, str, holder, str, k.purpose, ruleGrapple)
	}
	result := g.roll(t, &k)
	if result >= success {
		g.breakFree(t, c, k.rule)
	}
}

// breakFree ends a hold, or if there is none, being stuck.
func (g *Game) breakFree(t *rules.Table, c *Character, rule *rules.Rule) {
	if c.HeldBy == 0 {
		c.Battle.Stuck = 0
	}
	c.HeldBy = 0
	t.Tell(rule, "%s breaks free.", c)
}

type throwArgs struct {
	Who    *Character `arg:"NAME" help:"Who holds."`
	Target *Character `arg:"TARGET" help:"Who is held."`
}

func (g *Game) throw(t *rules.Table, a *throwArgs) {
	c, target := a.Who, a.Target
	t.Require(target.HeldBy == c.ID, ruleGrapple, "%s does not hold %s", c, target)
	g.requireCanAttack(t, c, target)
	g.requirePrey(t, c, target)
	g.spendAction(t, c)
	k := g.versus(t, forGrappling, c, str, target, str, "throwing", ruleGrapple)
	result := g.roll(t, &k)
	if result < success {
		target.Battle.Absorbs = false // Absorbing serves one attack, hit or miss.
		return
	}
	target.HeldBy = 0
	t.Tell(ruleGrapple, "%s throws %s.", c, target)
	g.land(t, &blow{attacker: c, target: target}, harm{hit: result})
}

type takeArgs struct {
	Who    *Character `arg:"NAME" help:"Who holds."`
	Target *Character `arg:"TARGET" help:"Who is held."`
	Item   string     `arg:"ITEM..." label:"What to take" help:"What to take: a weapon or gear from the sheet, the word weapon for one torn from the terrain, or anything else."`
}

func (g *Game) take(t *rules.Table, a *takeArgs) {
	c, target := a.Who, a.Target
	t.Require(target.HeldBy == c.ID, ruleGrapple, "%s does not hold %s", c, target)
	g.requireTarget(t, c, target)
	g.takeGrappleAction(t, c, target)
	k := g.versus(t, forGrappling, c, pro, target, pro, "taking", ruleGrapple)
	k.mine.Add("holding", 3)
	result := g.roll(t, &k)
	if result >= success {
		g.snatch(t, c, target, a.Item, ruleGrapple)
	}
}

// tornWeapon is the word for a weapon torn from the terrain, which has no name of its own.
const tornWeapon = "weapon"

// firstCarried names what is taken from c if nothing is named.
func (c *Character) firstCarried() string {
	if c.Battle.Improvised > 0 {
		return tornWeapon
	}
	return cmp.Or(cmp.Or(c.Weapons...), cmp.Or(c.Gear...), "something")
}

// snatch moves a thing from one sheet to another. What is on neither list becomes gear.
func (g *Game) snatch(t *rules.Table, c, target *Character, item string, rule *rules.Rule) {
	if target.Battle.Improvised > 0 && words.Same(item, tornWeapon) {
		c.Battle.Improvised = max(c.Battle.Improvised, target.Battle.Improvised)
		target.Battle.Improvised = 0
		t.Tell(rule, "%s takes the weapon that %s tore from the terrain.", c, target)
		return
	}
	from, to := &target.Gear, &c.Gear
	isWeapon := words.Index(target.Weapons, item) >= 0
	if isWeapon {
		from, to = &target.Weapons, &c.Weapons
	}
	if i := words.Index(*from, item); i >= 0 {
		item = (*from)[i]
		*from = slices.Delete(slices.Clone(*from), i, i+1)
	}
	*to = append(slices.Clip(*to), item)
	if isWeapon {
		item = "the " + words.Spaced(item)
	}
	t.Tell(rule, "%s takes %s from %s.", c, item, target)
}
