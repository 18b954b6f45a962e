package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/words"
)

type advanceArgs struct {
	Who     *Character `arg:"NAME" help:"Who learns."`
	What    string     `arg:"TRAIT|POWER" param:"what" label:"What to learn" as:"text" words:"advance" help:"A trait to raise by a dot, a gift or rite to learn, a kind of Renown to make permanent, or rank."`
	Level   int        `key:"level" range:"1..6" help:"For a gift or rite that is not in the table's data."`
	Rite    bool       `flag:"rite" label:"It is a rite" help:"Together with a level: it is a rite, not a gift."`
	Outside bool       `flag:"outside" label:"An outside gift" help:"The gift is not of the character's breed, auspice or tribe."`
}

func (g *Game) advance(t *rules.Table, a *advanceArgs) {
	g.RequireCanAct(t, a.Who)
	traits := g.data.traitNames()
	if i := words.Index(traits, a.What); i >= 0 {
		g.raiseTrait(t, a.Who, Trait(traits[i]))
		return
	}
	if p := g.data.power(a.What); p != nil {
		g.learn(t, a, p)
		return
	}
	if chronicle.IsHonour(a.What) && a.Level == 0 {
		t.Require(a.Who.Shifter(), ruleRank, "%s is not Garou or Fera, and so has no rank or Renown to gain", a.Who)
		g.careerOf(a.Who).Earn(t, a.What)
		return
	}
	if i := words.IndexName(traits, a.What); i >= 0 && a.Level == 0 {
		g.raiseTrait(t, a.Who, Trait(traits[i]))
		return
	}
	if a.Level == 0 {
		unknown := words.Unknown("trait or power", slices.Concat(traits, datafile.Names(g.data.Powers)), a.What)
		t.Stop(words.Frame("", unknown, " (a gift or rite that is not in the data needs level=)"))
		return
	}
	name, err := words.Slug(a.What)
	t.Stop(err)
	p := &power{Named: datafile.Named{Name: name}, Level: a.Level}
	if a.Rite {
		p.Kind = rite
	}
	g.learn(t, a, p)
}

func (g *Game) raiseTrait(t *rules.Table, c *Character, trait Trait) {
	now := c.permanent(trait)
	most := g.variant().Most(c, trait)
	switch {
	case trait.innate():
		most = maxRating
		t.Require(now > 0, ruleExperience, "%s has no %s to raise", c, trait.title())
	case g.data.isBackground(trait):
		t.Refuse(ruleExperience, "experience cannot raise a background; the GM can set %s", trait.title())
	case c.isSpirit():
		t.Require(false, ruleSpirit, "%s is a spirit, and has only Willpower, Rage and Gnosis to raise", c)
	}
	if now >= maxRating {
		t.Refuse(ruleExperience, "nothing goes past %d", maxRating)
	}
	t.Require(now < most, ruleExperience, "%s's %s is already %d, the most that experience buys", c, trait.title(), now)
	take := func() {
		if trait.innate() {
			c.points(trait).Permanent++
		} else {
			c.Dots.set(trait, now+1)
		}
		t.Whisper(c, ruleExperience, "%s's %s is now %d.", c, trait.title(), now+1)
	}
	g.careerOf(c).Buy(t, chronicle.Step{
		Topic: string(trait), Deed: fmt.Sprintf("raise %s to %d", trait.title(), now+1),
		Result: fmt.Sprint(trait.title(), " ", now+1), Price: g.dotPrice(trait, now), Take: take,
	})
}

// permanent is the rating that experience raises, whatever the form and however many points are spent.
func (c *Character) permanent(trait Trait) int {
	if trait.innate() {
		return c.points(trait).Permanent
	}
	return c.Dots.Of(trait)
}

// dotPrice is the experience that it takes to raise a trait from a rating.
func (g *Game) dotPrice(trait Trait, from int) int {
	prices := &g.data.Experience
	each := prices.Ability
	switch {
	case trait == rage:
		each = prices.Rage
	case trait == gnosis:
		each = prices.Gnosis
	case trait == willpower:
		each = prices.Willpower
	case trait.place() >= 0:
		each = prices.Attribute
	case from == 0:
		each = prices.NewAbility
	}
	return each * max(from, 1)
}

// giftPrice is the experience that it takes c to learn a gift.
func (g *Game) giftPrice(c *Character, p *power, outside bool) int {
	if outside || !c.giftFit(p).Any() {
		return max(p.Level, 1) * g.data.Experience.OutsideGift
	}
	return max(p.Level, 1) * g.data.Experience.Gift
}

func (g *Game) learn(t *rules.Table, a *advanceArgs, p *power) {
	c, level := a.Who, max(p.Level, 1)
	title := words.Capital(words.Spaced(p.Name))
	if g.data.power(p.Name) != nil {
		title = p.String()
	}
	step := chronicle.Step{Topic: p.Name, Words: a.options(), Deed: "learn " + title, Result: title}
	switch {
	case c.has(p):
		t.Refuse(ruleExperience, "%s already has %s", c, p)
	case p.Kind == rite:
		g.requireCanLearnRite(t, c, p)
	case p.Kind != gift:
		t.Refuse(ruleExperience, "experience cannot buy a %s; the GM can add it to the sheet", p.Kind)
	default:
		t.Require(c.Rank == 0 || level <= c.Rank, ruleRank,
			"%s is a level %d gift, and %s is of rank %d", title, level, c, c.Rank)
		step.Price = g.giftPrice(c, p, a.Outside)
	}
	step.Take = func() {
		if p.Kind == rite {
			c.RiteLevels = append(slices.Clip(c.RiteLevels), RiteLevel{datafile.Named{Name: p.Name}, level})
		}
		list := c.powers(p.Kind)
		*list = append(slices.Clip(*list), p.Name)
		t.Whisper(c, ruleExperience, "%s learns %s.", c, title)
		g.raiseMoment(t, onGained, c, &setting{}, 0)
	}
	g.careerOf(c).Buy(t, step)
}

// options writes the keys and flags again, for a request.
func (a *advanceArgs) options() string {
	options := "rite=" + keyset.YesOrNo(a.Rite) + " outside=" + keyset.YesOrNo(a.Outside)
	if a.Level > 0 {
		options += fmt.Sprint(" level=", a.Level)
	}
	return options
}

func (g *Game) requireCanLearnRite(t *rules.Table, c *Character, p *power) {
	level, used, room := max(p.Level, 1), g.riteLevels(c), g.variant().RiteLevels(c)
	t.Require(used+level <= room, ruleExperience,
		"%s's Rites cover %s of rites and %d are used, so there is no room for %d more",
		c, rules.Levels(room), used, level)
	t.Require(!p.needsRituals() || c.Dots.Of(rituals) >= level, ruleRite,
		"%s takes Rituals %d to learn, and %s has %d", p, level, c, c.Dots.Of(rituals))
}

// needsRituals reports whether the starter set's rule on learning holds for a rite. Any other is free of it.
func (p *power) needsRituals() bool { return p.File == datafile.StarterName }

func (g *Game) careerOf(c *Character) chronicle.Career {
	return chronicle.Career{
		Standing: &c.Standing, Game: g, Who: c, Auspice: c.Auspice, Ladder: &g.data.Renown,
		XPRule: ruleExperience, RenownRule: ruleRenown, RankRule: ruleRank,
	}
}

// Accounts lists XP, Renown and rank.
func (*Game) Accounts(c rules.Character) []ruleset.Account { return c.(*Character).Accounts() }

// Award gives XP or Renown. A totem may change what an award of Renown comes to, but never makes it a loss.
func (g *Game) Award(who rules.Character, key string, amount int) {
	c := who.(*Character)
	v, isRenown := chronicle.FindVirtue(key)
	if patron := g.activeTotem(c); patron != nil && isRenown && amount > 0 {
		amount = max(0, amount+*patron.Totem.Awards.Of(v))
	}
	c.Award(&g.data.Renown, key, amount)
}

// Awarded points out the rites and the challenge that a shifter now has the Renown for.
func (g *Game) Awarded(t *rules.Table, who rules.Character) {
	if c := who.(*Character); c.Shifter() {
		g.careerOf(c).PointOut(t)
	}
}

// A RiteLevel remembers the level at which a rite was learned.
type RiteLevel struct {
	datafile.Named
	Level int `data:"level" range:"1..10" json:"level"`
}

// riteLevels is how much of the Rites background is used. A rite that was
// put on the sheet by hand and is not in the data counts as level 1.
func (g *Game) riteLevels(c *Character) (levels int) {
	for _, name := range c.KnownRites {
		level := 1
		if p := g.data.power(name); p != nil {
			level = max(p.Level, 1)
		} else if learned, err := datafile.Find("rite", c.RiteLevels, name); err == nil {
			level = learned.Level
		}
		levels += level
	}
	return levels
}
