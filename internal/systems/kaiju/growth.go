package kaiju

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

type advanceArgs struct {
	Who  *Character `arg:"NAME" help:"Who grows."`
	What string     `arg:"TRAIT|POWER" param:"what" label:"What to raise" words:"advance" as:"text" help:"A trait or skill, or for KP a power." typing:"Write it as wil or kaiju.str, and give kp= with a power."`
	KP   int        `key:"kp" label:"Price in KP" for:"gm" range:"1..999" help:"For the GM: the price of the power."`
}

// kaijuPrefix marks a rating as that of the Kaiju form.
const kaijuPrefix = "kaiju."

func (g *Game) advance(t *rules.Table, a *advanceArgs) {
	c := a.Who
	t.Require(c.State != dead, ruleAdvance, "%s is dead", c)
	if a.KP > 0 {
		g.buyPower(t, c, a.What, a.KP)
		return
	}
	name, monstrous := strings.CutPrefix(strings.ToLower(a.What), kaijuPrefix)
	trait := Trait(name)
	t.Stop(g.data.resolve(&trait))
	next, price := g.nextStep(c, trait, monstrous)
	if next > maxRating || datafile.Get(g.data.Specializations, string(trait)) != nil {
		t.Refuse(ruleAdvance, "XP raises traits and skills, up to %d; the GM can set a specialization", maxRating)
	}
	t.Require(c.XP >= price, ruleAdvance, "%s %d costs %d XP, and %s has %d", trait.title(), next, price, c, c.XP)
	t.Charge(c, "xp", price)
	c.XP = max(0, c.XP-price)
	if monstrous {
		c.Kaiju.set(trait, next)
	} else {
		c.Human.set(trait, next)
	}
	t.Whisper(c, ruleAdvance, "%s raises %s to %d for %d XP, leaving %d.", c, trait.fullName(), next, price, c.XP)
}

// nextStep returns what a rating would be raised to, and the price in XP.
func (g *Game) nextStep(c *Character, trait Trait, monstrous bool) (next, price int) {
	usual := usualRating
	if monstrous && trait == str && c.has(giantSize) {
		usual = 25
	}
	next = g.base(c, trait, monstrous) + 1
	return next, max(2, 2*(next-usual))
}

func (g *Game) buyPower(t *rules.Table, c *Character, typed string, price int) {
	name, err := powerName(typed)
	t.Stop(err)
	t.Require(t.Author.GM, ruleAdvance, "the GM sets the price of a power")
	title := g.data.catalogue.TitleOf(&effects.Effect{Power: name})
	t.Require(!c.has(name), ruleAdvance, "%s already has %s", c, title)
	t.Require(c.KP >= price, ruleAdvance, "%s has %d KP, not %d", c, c.KP, price)
	t.Charge(c, "kp", price)
	c.KP = max(0, c.KP-price)
	c.Powers = append(slices.Clip(c.Powers), name)
	t.Whisper(c, ruleAdvance, "%s spends %d KP on %s, leaving %d.", c, price, title, c.KP)
}
