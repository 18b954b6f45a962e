package kaiju

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

func (g *Game) reward(t *rules.Table, c *Character) {
	if c.Kind != kindKaiju || c.State == dead || c.State == banished {
		return
	}
	xp, kp := 1, 1
	if c.has(focus) {
		xp = 0
	}
	if c.State == out {
		kp = 0
	}
	c.XP, c.KP = c.XP+xp, c.KP+kp
	t.Whisper(c, ruleReward, "%s gains %d XP and %d KP.", c, xp, kp)
}

func (g *Game) feed(t *rules.Table, a *one) {
	t.Require(a.Who.has(focus), ruleReward, "%s does not have Focus", a.Who)
	a.Who.XP++
	t.Whisper(a.Who, ruleReward, "%s gets their focus, and gains 1 XP.", a.Who)
}

type advanceArgs struct {
	Who  *Character `arg:"NAME" help:"Who grows."`
	What string     `arg:"TRAIT|POWER" words:"trait" help:"A trait or skill, such as wil or kaiju.str; or with kp=, a power."`
	KP   int        `key:"kp" range:"1..999" help:"For the GM: the price of the power."`
}

func (g *Game) advance(t *rules.Table, a *advanceArgs) {
	c := a.Who
	if t.Require(c.State != dead, ruleAdvance, "%s is dead", c); a.KP > 0 {
		g.buyPower(t, c, a.What, a.KP)
		return
	}
	name, monstrous := strings.CutPrefix(strings.ToLower(a.What), "kaiju.")
	trait, ratings, floor := Trait(name), &c.Human, 10
	if t.Stop(g.data.resolve(&trait)); monstrous {
		if ratings = &c.Kaiju; trait == str && c.has(giantSize) {
			floor = 25
		}
	}
	next := g.base(c, trait, monstrous) + 1
	if next > maxRating || datafile.Get(g.data.Specializations, string(trait)) != nil {
		t.Refuse(ruleAdvance, "XP raises traits and skills, up to %d; the GM can set a specialization", maxRating)
	}
	price := max(2, 2*(next-floor))
	t.Require(c.XP >= price, ruleAdvance, "%s %d costs %d XP, and %s has %d", trait.title(), next, price, c, c.XP)
	c.XP = max(0, c.XP-price)
	ratings.set(trait, next)
	t.Whisper(c, ruleAdvance, "%s spends %d XP on %s %d, leaving %d.", c, price, trait.title(), next, c.XP)
}

func (g *Game) buyPower(t *rules.Table, c *Character, typed string, price int) {
	name, err := powerName(typed)
	t.Stop(err)
	t.Require(t.Author.GM, ruleAdvance, "the GM sets the price of a power")
	t.Require(!c.has(name), ruleAdvance, "%s already has %s", c, name)
	t.Require(c.KP >= price, ruleAdvance, "%s has %d KP, not %d", c, c.KP, price)
	c.KP, c.Powers = max(0, c.KP-price), append(slices.Clip(c.Powers), name)
	t.Whisper(c, ruleAdvance, "%s spends %d KP on %s, leaving %d.", c, price, name, c.KP)
}
