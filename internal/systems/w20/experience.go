package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

type advanceArgs struct {
	Who     *Character `arg:"NAME" help:"Who learns."`
	What    string     `arg:"TRAIT|POWER" words:"advance" help:"A trait to raise by a dot, or a gift or rite to learn."`
	Level   int        `key:"level" range:"1..6" help:"For a gift or rite that is not in the table's data."`
	Rite    bool       `flag:"rite" help:"With level=: it is a rite, not a gift."`
	Outside bool       `flag:"outside" help:"The gift is not of the character's breed, auspice or tribe."`
}

func (g *Game) advance(t *rules.Table, a *advanceArgs) {
	t.Require(!a.Who.Dead, ruleHealth, "%s is dead", a.Who)
	trait, notTrait := g.data.trait(a.What)
	p, notPower := datafile.Find("power", g.data.Powers, a.What)
	switch {
	case notTrait == nil:
		g.raise(t, a.Who, trait)
	case notPower == nil:
		g.learn(t, a.Who, p, a.Outside)
	case a.Level == 0:
		t.Reject("%w (a gift or rite that is not in the data needs level=)", words.Unknown("trait or power", g.Words("advance", nil), a.What))
	default:
		name, err := words.Slug(a.What)
		if err != nil {
			t.Stop(err)
		}
		p = &power{Named: datafile.Named{Name: name}, Level: a.Level}
		if a.Rite {
			p.Kind = rite
		}
		g.learn(t, a.Who, p, a.Outside)
	}
}

func (g *Game) raise(t *rules.Table, c *Character, trait Trait) {
	prices, points := &g.data.Experience, c.points(trait)
	now, most, each := c.Dots.Of(trait), g.variant().Most(c, trait), prices.Ability
	switch ability := datafile.Get(g.data.Abilities, string(trait)); {
	case points != nil:
		now, most = points.Permanent, maxRating
		each = map[Trait]int{rage: prices.Rage, gnosis: prices.Gnosis, willpower: prices.Willpower}[trait]
		t.Require(now > 0, ruleExperience, "%s has no %s to raise", c, trait.title())
	case ability == nil:
		each = prices.Attribute
	case ability.Group == background:
		t.Refuse(ruleExperience, "experience buys no backgrounds; the GM can set %s", trait)
	case now == 0:
		each = prices.NewAbility
	}
	if now >= maxRating {
		t.Refuse(ruleExperience, "nothing goes past %d", maxRating)
	}
	t.Require(now < most, ruleExperience, "%s's %s is already %d, the most that experience buys", c, trait.title(), now)
	g.payXP(t, c, each*max(now, 1), trait.title())
	if points != nil {
		points.Permanent++
	} else {
		c.Dots.set(trait, now+1)
	}
	t.Whisper(c, ruleExperience, "%s's %s is now %d.", c, trait.title(), now+1)
}

func (g *Game) payXP(t *rules.Table, c *Character, price int, what string) {
	t.Require(c.XP >= price, ruleExperience, "%s costs %d XP, and %s has %d", what, price, c, c.XP)
	c.XP = max(0, c.XP-price)
	t.Whisper(c, ruleExperience, "%s spends %d XP on %s, leaving %d.", c, price, what, c.XP)
}

func (g *Game) learn(t *rules.Table, c *Character, p *power, outside bool) {
	level := max(p.Level, 1)
	switch {
	case c.has(p):
		t.Refuse(ruleExperience, "%s already has %s", c, p)
	case p.Kind == rite:
		used, room := g.riteLevels(c), g.variant().RiteLevels(c)
		t.Require(used+level <= room, ruleExperience, "%s's Rites cover %s of rites and %d are used, so there is no room for %d more",
			c, rules.Levels(room), used, level)
		c.RiteLevels = append(slices.Clip(c.RiteLevels), RiteLevel{datafile.Named{Name: p.Name}, level})
	case p.Kind != gift:
		t.Refuse(ruleExperience, "experience buys no %s; the GM can add it to the sheet", p.Kind)
	case outside || !c.belongsTo(p.For):
		g.payXP(t, c, level*g.data.Experience.OutsideGift, p.Name)
	default:
		g.payXP(t, c, level*g.data.Experience.Gift, p.Name)
	}
	list := c.powers(p.Kind)
	*list = append(slices.Clip(*list), p.Name)
	t.Whisper(c, ruleExperience, "%s learns the %s %s.", c, p.Kind, p)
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
		if p, err := datafile.Find("rite", g.data.Powers, name); err == nil {
			level = max(p.Level, 1)
		} else if learned, err := datafile.Find("rite", c.RiteLevels, name); err == nil {
			level = learned.Level
		}
		levels += level
	}
	return levels
}

func (c *Character) belongsTo(groups []string) bool {
	own := []string{c.Breed.String(), c.Auspice.String(), c.Tribe, c.Tribe + "s"}
	return len(groups) == 0 || slices.ContainsFunc(groups, func(group string) bool { return words.Index(own, group) >= 0 })
}
