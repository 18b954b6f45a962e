package kaiju

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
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
	topic, title, ratings := string(trait), trait.fullName(), &c.Human
	if monstrous {
		topic, title, ratings = kaijuPrefix+topic, "Kaiju "+title, &c.Kaiju
	}
	chronicle.Buy(g, t, c, &c.XP, ruleAdvance, chronicle.Step{
		Topic: topic, Deed: fmt.Sprintf("raise %s to %d", title, next), Result: fmt.Sprint(title, " ", next),
		Price: price, Take: func() { ratings.set(trait, next) },
	})
}

// nextStep returns what a rating would be raised to, and the price in XP.
func (g *Game) nextStep(c *Character, trait Trait, monstrous bool) (next, price int) {
	usual := usualRating
	if monstrous && trait == str && c.has(giantSize) {
		usual = 25
	}
	next = g.baseRating(c, trait, monstrous) + 1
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
	ruleset.Post(t, g, c, title, func() { chronicle.AddUpTo(&c.KP, -price) })
	t.Highlight(c, rules.Highlight{Kind: rules.Learned, Text: title})
	c.Powers = append(slices.Clip(c.Powers), name)
	t.Whisper(c, ruleAdvance, "%s spends %d KP on %s, leaving %d.", c, price, title, c.KP)
}

// Accounts lists XP and KP.
func (*Game) Accounts(who rules.Character) []ruleset.Account {
	c := who.(*Character)
	return []ruleset.Account{{Key: "xp", Label: "XP", Amount: &c.XP}, {Key: "kp", Label: "KP", Amount: &c.KP}}
}

// Award gives XP or KP.
func (g *Game) Award(c rules.Character, key string, amount int) {
	for _, account := range g.Accounts(c) {
		if account.Key == key {
			chronicle.AddUpTo(account.Amount, amount)
		}
	}
}

// Awarded has nothing to point out.
func (*Game) Awarded(*rules.Table, rules.Character) {}

// Recover has nothing to do, since all that comes back in this game comes by the clock.
func (*Game) Recover(*rules.Table, []rules.Character, string) {}

var recoveryMeanings = []display.Meaning{
	{Word: "none", Label: "Nothing", Help: "Wounds and energy change only as time passes."},
}
