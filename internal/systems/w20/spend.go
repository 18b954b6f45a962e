package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A cost is points to spend.
type cost struct {
	Rage, Gnosis, Willpower int
	// mixes lifts the bar on Rage and Gnosis in one turn.
	mixes bool
}

// of returns the points of Rage, Gnosis or Willpower in the cost.
func (price cost) of(trait Trait) int {
	switch trait {
	case rage:
		return price.Rage
	case gnosis:
		return price.Gnosis
	}
	return price.Willpower
}

// requirePoints refuses a cost that c cannot meet. The rule is the one to cite for having too little.
func (g *Game) requirePoints(t *rules.Table, c *Character, price cost, rule *rules.Rule) {
	if price.Rage+price.Gnosis+price.Willpower > 0 {
		t.Require(!c.isSpirit(), ruleSpirit, "%s is a spirit, and spends nothing but Essence", c)
	}
	if price.Rage > 0 {
		t.Require(g.Stress || g.fightOf(c) != nil, ruleStress,
			"%s can spend Rage only in a fight, or once the GM has %s", c,
			words.Wording{Typed: "set table stress=yes", Plain: "marked the scene as stressful"})
		t.Require(price.mixes || !c.Turn.UsedGnosis && price.Gnosis == 0, ruleGnosis,
			"%s cannot use both Gnosis and Rage in one turn", c)
		due, _ := g.rageDue(c, price.Rage)
		needed := max(due, price.Rage)
		t.Require(c.Rage.Current >= needed, rule, "%s needs %d Rage and has %d", c, needed, c.Rage.Current)
	}
	if price.Gnosis > 0 {
		if !price.mixes {
			g.requireCanUseGnosis(t, c)
		}
		t.Require(c.Gnosis.Current >= price.Gnosis, rule,
			"%s needs %d Gnosis and has %d", c, price.Gnosis, c.Gnosis.Current)
	}
	t.Require(c.Willpower.Current >= price.Willpower, rule,
		"%s needs %d Willpower and has %d", c, price.Willpower, c.Willpower.Current)
}

// rageDue is what it takes from c to spend some Rage now. It names a power that has changed that.
// Going past what is free in a turn means that all of the turn's points are paid after all.
func (g *Game) rageDue(c *Character, points int) (due int, by string) {
	if points == 0 {
		return 0, ""
	}
	free, by := g.ofSheet(c, qFreeRage, 0)
	spent := c.Turn.RageSpent
	switch {
	case spent+points <= free:
		return 0, by
	case spent > 0 && spent <= free:
		return spent + points, by
	}
	return points, ""
}

// pay spends points that [Game.requirePoints] has passed, or that the GM has forced.
func (g *Game) pay(t *rules.Table, c *Character, price cost, rule *rules.Rule, on string) {
	spend := func(trait Trait, n int) {
		if n == 0 || c.isSpirit() {
			return
		}
		t.Charge(c, string(trait), n)
		points := c.points(trait)
		points.Current = max(0, points.Current-n)
		if t.Worded {
			t.Whisper(c, rule, "%s spends %d %s on %s, leaving %d.", c, n, trait.title(), on, points.Current)
		}
	}
	due, by := g.rageDue(c, price.Rage)
	switch {
	case !t.Worded:
	case due < price.Rage:
		t.Whisper(c, rulePower, "By %s, the Rage that %s spends on %s is free.", by, c, on)
	case due > price.Rage:
		t.Whisper(c, rulePower, "That is more Rage than %s makes free, so %s pays for all of this turn's.", by, c)
	}
	spend(rage, due)
	spend(gnosis, price.Gnosis)
	spend(willpower, price.Willpower)
	if !price.mixes && g.fightOf(c) != nil {
		c.Turn.UsedRage = c.Turn.UsedRage || price.Rage > 0
		c.Turn.UsedGnosis = c.Turn.UsedGnosis || price.Gnosis > 0
	}
	if g.fightOf(c) != nil {
		c.Turn.RageSpent += price.Rage
	}
	if g.mayHaveRule(c, onSpent.Mask) {
		g.raiseSpent(t, c, price)
	}
	g.updateLostWolf(t, c)
}

func (g *Game) raiseSpent(t *rules.Table, c *Character, price cost) {
	for _, trait := range innateTraits {
		if n := price.of(trait); n > 0 {
			g.raiseMoment(t, onSpent, c, &setting{about: string(trait)}, n)
		}
	}
}

// spend checks a cost and pays it.
func (g *Game) spend(t *rules.Table, c *Character, price cost, rule *rules.Rule, on string) {
	g.requirePoints(t, c, price, rule)
	g.pay(t, c, price, rule, on)
}

func (g *Game) requireCanUseGnosis(t *rules.Table, c *Character) {
	t.Require(!c.Turn.UsedRage, ruleGnosis, "%s has used Rage this turn, and so cannot use Gnosis", c)
}

// noteGnosisRoll counts a Gnosis roll as a use of Gnosis.
func (g *Game) noteGnosisRoll(c *Character) { c.Turn.UsedGnosis = g.fightOf(c) != nil }

type spendArgs struct {
	Who       *Character `arg:"NAME" help:"Who spends."`
	Rage      int        `key:"rage" range:"1..10" help:"Points of Rage."`
	Gnosis    int        `key:"gnosis" range:"1..10" help:"Points of Gnosis."`
	Willpower int        `key:"willpower" range:"1..10" help:"Points of Willpower."`
}

func (g *Game) spendCommand(t *rules.Table, a *spendArgs) {
	if a.Rage+a.Gnosis+a.Willpower == 0 {
		t.RejectField("", "say what to spend: rage=, gnosis= or willpower=",
			"say how much Rage, Gnosis or Willpower to spend")
	}
	g.RequireCanAct(t, a.Who)
	price := cost{Rage: a.Rage, Gnosis: a.Gnosis, Willpower: a.Willpower}
	g.spend(t, a.Who, price, rulePower, "something of their own")
}

// updateLostWolf follows any change to Rage or Willpower.
func (g *Game) updateLostWolf(t *rules.Table, c *Character) {
	switch {
	case c.LostWolf && (c.Rage.Current > 0 || !c.hasRage()):
		c.LostWolf = false
		t.Whisper(c, ruleLostWolf, "The wolf comes back to %s.", c)
	case !c.LostWolf && c.hasRage() && c.Rage.Current == 0 && c.Willpower.Current == 0:
		c.LostWolf = true
		t.Whisper(c, ruleLostWolf, "%s has neither Rage nor Willpower left, and has lost the wolf.", c)
	}
}
