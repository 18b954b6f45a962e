package larp

import "snarl.example/snarl/internal/rules"

// A Cost is points to spend.
type Cost struct {
	Rage      int `data:"rage" key:"rage" range:"0..10" sample:"1" help:"Points of Rage."`
	Gnosis    int `data:"gnosis" key:"gnosis" range:"0..10" sample:"1" help:"Points of Gnosis."`
	Willpower int `data:"willpower" key:"willpower" range:"0..10" sample:"1" help:"Points of Willpower."`
}

func (g *Game) requireGnosisAllowed(t *rules.Table, c *Character) {
	t.Require(c.Round.RageSpent == 0, ruleGnosisLock,
		"%s has used Rage this round, and so cannot spend or bid Gnosis", c)
}

func (g *Game) markGnosisUsed(c *Character) {
	if f := g.roundOf(c); f != nil {
		c.Round.GnosisTurn = f.Turn
	}
}

// requireRageAllowed applies the hard caps, which hold only in a fight's round.
func (g *Game) requireRageAllowed(t *rules.Table, c *Character, n int) {
	f := g.roundOf(c)
	if f == nil {
		return
	}
	g.requireNoSurpriseRound(t, c)
	unlocked := c.Round.GnosisTurn == 0 || g.House.LockByTurn && c.Round.GnosisTurn != f.Turn
	t.Require(unlocked, ruleGnosisLock, "%s has used Gnosis, and so cannot spend Rage yet", c)
	spent, most := c.Round.RageSpent, g.data.Limits.RageARound
	t.Require(spent+n <= most, ruleRageCap, "%s has spent %d Rage this round, and the most is %d", c, spent, most)
}

// requirePoints refuses a cost that c cannot meet, or that the caps bar.
// The rule is the one to cite for having too little.
func (g *Game) requirePoints(t *rules.Table, c *Character, price Cost, capped bool, rule *rules.Rule) {
	if price.Rage > 0 {
		g.requireAllowed(t, c, nil, toSpendRage)
	}
	if !capped && price.Rage > 0 {
		g.requireNoSurpriseRound(t, c) // This is no cap, so no power is excused from it.
	}
	if capped && price.Rage > 0 {
		g.requireRageAllowed(t, c, price.Rage)
		t.Require(price.Gnosis == 0 || g.roundOf(c) == nil, ruleGnosisLock, "Rage and Gnosis cannot be spent together")
	}
	if capped && price.Gnosis > 0 {
		g.requireGnosisAllowed(t, c)
	}
	t.Require(c.Rage.Current >= price.Rage, rule, "%s needs %d Rage and has %d", c, price.Rage, c.Rage.Current)
	t.Require(c.Gnosis.Current >= price.Gnosis, rule,
		"%s needs %d Gnosis and has %d", c, price.Gnosis, c.Gnosis.Current)
	t.Require(c.Willpower.Current >= price.Willpower, rule,
		"%s needs %d Willpower and has %d", c, price.Willpower, c.Willpower.Current)
}

// pay spends points that [Game.requirePoints] has passed, or that the GM has forced.
func (g *Game) pay(t *rules.Table, c *Character, price Cost, capped bool, rule *rules.Rule) {
	c.Rage.Spend(t, c, rule, "Rage", price.Rage)
	c.Gnosis.Spend(t, c, rule, "Gnosis", price.Gnosis)
	c.Willpower.Spend(t, c, rule, "Willpower", price.Willpower)
	if capped && g.roundOf(c) != nil {
		c.Round.RageSpent += price.Rage
		if price.Gnosis > 0 {
			g.markGnosisUsed(c)
		}
	}
	g.raiseSpent(t, c, tagRage, price.Rage)
	g.raiseSpent(t, c, gnosis.word(), price.Gnosis)
	g.raiseSpent(t, c, willpower.word(), price.Willpower)
}

func (g *Game) raiseSpent(t *rules.Table, c *Character, tag string, points int) {
	if points > 0 {
		g.raiseMoment(t, onSpent, c, tag, points)
	}
}

type spendArgs struct {
	Who *Character `arg:"NAME" help:"Who spends."`
	Cost
}

func (g *Game) spend(t *rules.Table, a *spendArgs) {
	rule := ruleRageCap
	switch {
	case a.Cost == Cost{}:
		t.RejectField("", "say what to spend: rage=, gnosis= or willpower=",
			"say how much Rage, Gnosis or Willpower to spend")
	case a.Gnosis > 0:
		rule = ruleGnosisLock
	case a.Rage == 0:
		rule = rules.RuleSheet
	}
	g.requireAlert(t, a.Who)
	g.requirePoints(t, a.Who, a.Cost, true, rule)
	g.pay(t, a.Who, a.Cost, true, rule)
}
