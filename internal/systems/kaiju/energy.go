package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
)

const humanCap = 3

func (c *Character) primalCap() int {
	if c.Kind == kindHuman {
		return cmp.Or(c.PrimalCap, humanCap)
	}
	return cmp.Or(c.PrimalCap, maxEnergy)
}

func (c *Character) spendable() int { return c.Primal + c.Hara.Current }

var askReservoir = &rules.Prompt{
	Key: "reservoir", Rule: ruleHara, Choices: []string{"main", "hara"},
	Help: "Which reservoir gains or pays first, for one with Powerful Hara. The other takes any rest.",
	Meanings: []rules.Meaning{
		{Word: "main", Label: "Main reservoir", Help: "Primal here makes an eruption harder to control."},
		{Word: "hara", Help: "Primal here adds to no difficulty."},
	},
}

// chooseHara asks which reservoir comes first, given how much each could take or give, and reports whether it
// is the Hara.
func (g *Game) chooseHara(t *rules.Table, c *Character, inMain, inHara int, does string) bool {
	if c.Hara.Permanent == 0 {
		return false
	}
	q := t.Question(askReservoir, c, "Which of %s's reservoirs %s the Primal first?", c, does)
	q.OfferIf("main", func() { t.Require(inMain > 0 || inHara == 0, ruleHara, "only the Hara can do that now") })
	q.OfferIf("hara", func() { t.Require(inHara > 0, ruleHara, "only the main reservoir can do that now") })
	q.Unasked = c.isDown()
	return q.Ask() == 1
}

func (g *Game) requirePrimal(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	t.Require(c.spendable() >= n, rule, "%s needs %d Primal and has %d", c, n, c.spendable())
}

// pay spends Primal. An eruption that it drains crashes once the command is over.
func (g *Game) pay(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	if n == 0 {
		return
	}
	t.Charge(c, "primal", n)
	fromHara := max(0, n-c.Primal)
	haraFirst := g.chooseHara(t, c, c.Primal, c.Hara.Current, "pays")
	if haraFirst {
		fromHara = n
	}
	fromHara = min(fromHara, c.Hara.Current)
	c.Hara.Current -= fromHara
	c.Primal = max(0, c.Primal-(n-fromHara))
	c.dry = c.Primal == 0
	t.Whisper(c, rule, "%s spends %d Primal, leaving %d.", c, n, c.Primal)
	if fromHara > 0 {
		t.Whisper(c, ruleHara, "%d of it came from the Hara, leaving %d.", fromHara, c.Hara.Current)
	}
}

func (g *Game) gainPrimal(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	mainRoom := c.primalCap() - c.Primal
	haraRoom := c.Hara.Permanent - c.Hara.Current
	toHara := max(0, n-mainRoom)
	haraFirst := g.chooseHara(t, c, mainRoom, haraRoom, "gains")
	if haraFirst {
		toHara = n
	}
	toHara = min(toHara, haraRoom)
	toMain := min(n-toHara, mainRoom)
	c.Hara.Current += toHara
	c.Primal += toMain
	t.Whisper(c, rule, "%s gains %d Primal, making %d.", c, toMain, c.Primal)
	if toHara > 0 {
		t.Whisper(c, ruleHara, "The Hara gains %d Primal, making %d.", toHara, c.Hara.Current)
	}
}

var askOverflow = &rules.Prompt{
	Key: "overflow", Rule: ruleCelestial, Choices: []string{"burn-off", "bonus", "lose"},
	Unanswered: []string{"bonus", "lose"},
	Help: "What becomes of Celestial that does not fit: burn off Primal, " +
		"add to the next roll to steer or come down, or nothing.",
	Meanings: []rules.Meaning{
		{Word: "burn-off", Label: "Burn off Primal", Help: "Each spare point takes away 1 Primal."},
		{Word: "bonus", Label: "Help the next roll", Help: "Each adds 3 to the next roll to steer or come down."},
		{Word: "lose", Label: "Let it go", Help: "The spare Celestial is lost."},
	},
}

func (g *Game) gainCelestial(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	kept := min(n, c.CelestialCap-c.Celestial)
	c.Celestial += kept
	t.Whisper(c, rule, "%s gains %d Celestial, making %d.", c, kept, c.Celestial)
	spare := n - kept
	if spare == 0 {
		return
	}
	q := t.Question(askOverflow, c, "%s has no room for %d Celestial. How is it spent?", c, spare)
	q.OfferIf("burn-off", func() {
		g.requireAbleToAct(t, c)
		t.Require(c.Primal > 0, ruleBurnOff, "there is no Primal to burn off")
	})
	q.OfferIf("bonus", func() {
		g.requireAbleToAct(t, c)
		t.Require(c.erupted() || c.Eruption.Coming, ruleCelestialBonus, "there is no eruption to steer")
	})
	q.Offer("lose")
	q.Ask()
	switch q.Answer() {
	case "burn-off":
		g.burnOff(t, c, min(spare, c.Primal))
	case "bonus":
		c.Eruption.Soothed += spare
		t.Whisper(c, ruleCelestialBonus, "It will help %s's next roll to steer or come down.", c)
	}
}

func (g *Game) burnOff(t *rules.Table, c *Character, n int) {
	c.Primal -= n
	c.dry = c.Primal == 0
	t.Whisper(c, ruleBurnOff, "%s burns off %d Primal, leaving %d.", c, n, c.Primal)
}

func (g *Game) requireCelestial(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	t.Require(c.Celestial >= n, rule, "%s needs %d Celestial and has %d", c, n, c.Celestial)
}

func (g *Game) spendCelestial(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	g.requireCelestial(t, c, n, rule)
	g.payCelestial(t, c, n, rule)
}

func (g *Game) payCelestial(t *rules.Table, c *Character, n int, rule *rules.Rule) {
	t.Charge(c, "celestial", n)
	c.Celestial = max(0, c.Celestial-n)
	t.Whisper(c, rule, "%s spends %d Celestial, leaving %d.", c, n, c.Celestial)
}

type burnOffArgs struct {
	Who    *Character `arg:"NAME" help:"Who."`
	Points int        `arg:"[N]" param:"points" label:"Points" range:"1..999" help:"How much. As much as can be, if not given."`
}

func (g *Game) burnOffCommand(t *rules.Table, a *burnOffArgs) {
	c := a.Who
	n := cmp.Or(a.Points, max(1, min(c.Primal, c.Celestial)))
	g.requireAbleToAct(t, c)
	t.Require(c.Primal > 0, ruleBurnOff, "%s has no Primal", c)
	if n > c.Primal {
		t.Refuse(ruleBurnOff, "%s has only %d Primal", c, c.Primal)
	}
	g.spendCelestial(t, c, n, ruleBurnOff)
	g.burnOff(t, c, n)
}
