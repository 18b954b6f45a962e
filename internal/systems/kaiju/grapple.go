package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/grip"
	"snarl.example/snarl/internal/words"
)

const holdBonus = 6

func (g *Game) seize(t *rules.Table, c, target *Character) {
	target.HeldBy = c.ID
	t.Tell(ruleGrapple, "%s holds %s.", c, target)
}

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
		mine:   g.effort(t, c, str, nil, false),
		theirs: t.BaseDifficulty("stuck", c.Battle.Stuck),
	}
	if holder != nil {
		k = g.versus(t, c, str, holder, str, k.purpose, ruleGrapple)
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
	g.requireTarget(t, c, target)
	g.requireUnheld(t, c)
	g.requirePrey(t, c, target)
	g.spendAction(t, c)
	k := g.versus(t, c, str, target, str, "throwing", ruleGrapple)
	result := g.roll(t, &k)
	if result >= success {
		target.HeldBy = 0
		t.Tell(ruleGrapple, "%s throws %s.", c, target)
		g.damage(t, &blow{attacker: c, target: target}, harm{hit: result})
	}
}

type takeArgs struct {
	Who    *Character `arg:"NAME" help:"Who holds."`
	Target *Character `arg:"TARGET" help:"Who is held."`
	Item   string     `arg:"ITEM..." label:"What to take" help:"What to take: a weapon or gear from the sheet, or anything else."`
}

func (g *Game) take(t *rules.Table, a *takeArgs) {
	c, target := a.Who, a.Target
	t.Require(target.HeldBy == c.ID, ruleGrapple, "%s does not hold %s", c, target)
	g.requireTarget(t, c, target)
	g.takeAction(t, c)
	k := g.versus(t, c, pro, target, pro, "taking", ruleGrapple)
	k.mine.Add("holding", 3)
	result := g.roll(t, &k)
	if result >= success {
		g.snatch(t, c, target, a.Item, ruleGrapple)
	}
}

// snatch moves a thing from one sheet to another. What is on neither list becomes gear.
func (g *Game) snatch(t *rules.Table, c, target *Character, item string, rule *rules.Rule) {
	from, to := &target.Gear, &c.Gear
	if words.Index(target.Weapons, item) >= 0 {
		from, to = &target.Weapons, &c.Weapons
	}
	if i := words.Index(*from, item); i >= 0 {
		item = (*from)[i]
		*from = slices.Delete(slices.Clone(*from), i, i+1)
	}
	*to = append(slices.Clip(*to), item)
	t.Tell(rule, "%s takes %s from %s.", c, item, target)
}
