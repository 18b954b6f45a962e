package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

type creationRules struct {
	Kinds              []creationRow `data:"kinds,fixed"`
	MostDots           int           `data:"most-dots" range:"1..10" help:"The highest attribute, ability or background."`
	MostBeforeFreebies int           `data:"most-before-freebies" range:"1..10" help:"The highest ability that costs no freebies."`
	MostFromFlaws      int           `data:"most-from-flaws" range:"0..100" help:"The most freebies that flaws bring."`
	NotForLupus        []string      `data:"not-for-lupus" help:"The abilities that a lupus has only for freebies."`
	Freebies           struct {
		Attribute  int `data:"attribute" range:"0..100"`
		Ability    int `data:"ability" range:"0..100"`
		Background int `data:"background" range:"0..100"`
		Gift       int `data:"gift" range:"0..100"`
		pointPool
	} `data:"freebies" help:"The price of each, in freebies."`
}

// A creationRow is what one kind of character is built on.
type creationRow struct {
	datafile.Named
	Attributes  []int `data:"attributes" range:"0..100" help:"The dots for each category, the most first."`
	Abilities   []int `data:"abilities" range:"0..100" help:"Likewise."`
	Backgrounds int   `data:"backgrounds" range:"0..100"`
	Manoeuvres  int   `data:"manoeuvres" range:"0..10"`
	Freebies    int   `data:"freebies" range:"0..1000"`
}

func (g *Game) budgetsOf(c *Character) *creationRow { return &g.data.Creation.Kinds[c.Kind] }

// ReviewSheet holds a new character against the budgets of its kind.
func (g *Game) ReviewSheet(who rules.Character) display.Review {
	c := who.(*Character)
	var r chronicle.Reckoning
	r.Rule = ruleCreation.ID
	if c.Shifter() {
		r.ReviewIdentity(&g.data.Renown, c.Auspice, c.Tribe, c.Permanent)
	} else {
		r.Rule = ruleKinfolk.ID
	}
	g.reckonDots(&r, c)
	g.reckonGifts(&r, c)
	g.reckonLessons(&r, c)
	g.reckonPoints(&r, c)
	fromFlaws := g.reckonMerits(&r, c)
	return r.Close(g.budgetsOf(c).Freebies + fromFlaws)
}

func (g *Game) reckonDots(r *chronicle.Reckoning, c *Character) {
	budgets, prices := g.budgetsOf(c), &g.data.Creation.Freebies
	var categories []chronicle.Spending
	for i, heading := range attributeGroups {
		s := chronicle.Spending{Label: heading, Page: pageAttributes, Group: heading, Price: prices.Attribute}
		s.Help = "Each dot past those costs " + chronicle.Freebies(s.Price) + "."
		for _, attribute := range attributesUnder(i) {
			s.Dots += c.Dots.Of(attribute) - 1
		}
		categories = append(categories, s)
	}
	r.SpendByPriority(categories, budgets.Attributes)
	r.SpendByPriority([]chronicle.Spending{
		g.spendingOn(c, talent), g.spendingOn(c, skill), g.spendingOn(c, knowledge),
	}, budgets.Abilities)
	r.Spend(g.spendingOn(c, background), budgets.Backgrounds)
}

func (g *Game) spendingOn(c *Character, group abilityGroup) chronicle.Spending {
	creation := &g.data.Creation
	s := chronicle.Spending{Label: group.title(), Page: group.page(), Group: group.title()}
	s.Price = creation.Freebies.Ability
	s.Help = fmt.Sprintf("Each dot past those, or above %d in one ability, costs %s.",
		creation.MostBeforeFreebies, chronicle.Freebies(s.Price))
	if group == background {
		s.Price = creation.Freebies.Background
		s.Help = "Each dot past the budget costs " + chronicle.Freebies(s.Price) + "."
	}
	for _, trait := range g.data.abilitiesOf(group) {
		dots := c.Dots.Of(trait)
		fromBudget := dots
		switch {
		case g.isForeignTo(c, trait):
			fromBudget = 0
		case group != background:
			fromBudget = min(dots, creation.MostBeforeFreebies)
		}
		s.Dots += fromBudget
		s.Extra += dots - fromBudget
	}
	return s
}

// isForeignTo reports whether c can have an ability only for freebies.
func (g *Game) isForeignTo(c *Character, trait Trait) bool {
	return c.Shifter() && c.Breed == garou.BornLupus && words.Index(g.data.Creation.NotForLupus, string(trait)) >= 0
}

func (c *Character) giftFit(p *power) chronicle.GiftFit {
	return chronicle.FitOf(p.For, c.Breed, c.Auspice, c.Tribe)
}

func (g *Game) reckonGifts(r *chronicle.Reckoning, c *Character) {
	if !c.Shifter() {
		r.Require(len(c.Gifts) == 0, "gifts", "Only a shifter starts with Gifts.")
		return
	}
	var fits []chronicle.GiftFit
	for _, p := range g.chosenPowers(r, c, gift) {
		r.Require(p.Level <= 1, "gifts", "%s is of level %d, and a new character's Gifts are of level 1.", p, p.Level)
		r.Require(c.giftFit(p).Any(), "gifts", "%s is not a Gift of this breed, auspice or tribe.", p)
		fits = append(fits, c.giftFit(p))
	}
	r.SpendOnGifts(fits, g.data.Creation.Freebies.Gift)
}

// chosenPowers reads one of a draft's lists. It stands in a power of level 1 for any that the table's data lacks.
func (g *Game) chosenPowers(r *chronicle.Reckoning, c *Character, kind powerKind) (powers []*power) {
	key := powerListKeys[kind]
	for _, entry := range *c.powers(kind) {
		name := effects.NameIn(entry)
		p := g.data.power(name)
		switch {
		case p == nil:
			r.Require(false, key, "%s is not in the table's data, so the GM must judge it.", words.Quote(name))
			powers = append(powers, &power{Named: datafile.Named{Name: name}, Kind: kind})
		case p.Kind != kind:
			r.Require(false, key, "%s is a %s, not a %s.", p, p.Kind, kind)
		case slices.Contains(powers, p):
			r.Require(false, key, "%s is there twice.", p)
		default:
			powers = append(powers, p)
		}
	}
	return powers
}

// reckonLessons checks the rites and manoeuvres, which no freebies buy.
func (g *Game) reckonLessons(r *chronicle.Reckoning, c *Character) {
	for _, p := range g.chosenPowers(r, c, rite) {
		r.Require(!p.needsRituals() || c.Dots.Of(rituals) >= p.Level, "known-rites", "%s takes Rituals %d.", p, p.Level)
	}
	if used, room := g.riteLevels(c), g.variant().RiteLevels(c); used+room > 0 {
		r.Add(display.Budget{Label: "Levels of rites", Page: keyset.Powers, Group: rite.title(), Spent: used, Of: room})
		r.Require(used <= room, "known-rites",
			"The Rites background covers %s of rites, not %d.", rules.Levels(room), used)
	}
	manoeuvres, most := g.chosenPowers(r, c, manoeuvre), g.budgetsOf(c).Manoeuvres
	for _, p := range manoeuvres {
		r.Require(p.Pack == 0, "manoeuvres", "%s is a pack tactic, which a pack learns in play.", p)
	}
	canLearnOne := slices.ContainsFunc(g.data.Powers, func(p power) bool { return p.isLearnedManoeuvre() })
	if most > 0 && canLearnOne {
		r.Add(display.Budget{
			Label: "Manoeuvre", Page: keyset.Powers, Group: manoeuvre.title(), Spent: len(manoeuvres), Of: most,
		})
	}
	r.Require(len(manoeuvres) <= most, "manoeuvres", "This character starts with %s.",
		words.Count(most, "manoeuvre", "manoeuvres"))
}

func (g *Game) reckonPoints(r *chronicle.Reckoning, c *Character) {
	start := g.draftPoints(c)
	pools := chronicle.Spending{Label: headingPools, Page: pageFreebies, Group: headingPools, Price: 1}
	pools.Help = "Freebies also buy more on the earlier steps."
	for _, trait := range innateTraits {
		pools.Extra += (c.permanent(trait) - *start.of(trait)) * *g.data.Creation.Freebies.of(trait)
	}
	r.Spend(pools, 0)
}

const (
	headingPools  = "Pools"
	headingMerits = "Merits and flaws"
)

// reckonMerits pays for the merits, and returns the freebies that the flaws bring.
func (g *Game) reckonMerits(r *chronicle.Reckoning, c *Character) (fromFlaws int) {
	merits := chronicle.Spending{Label: "Merits", Page: pageFreebies, Group: headingMerits, Price: 1}
	merits.Extra = g.pointsOf(r, c, merit)
	r.Spend(merits, 0)
	return r.FreebiesFromFlaws(g.pointsOf(r, c, flaw), g.data.Creation.MostFromFlaws)
}

// pointsOf adds up the merits or the flaws. One that the data gives no points may have them after a colon.
func (g *Game) pointsOf(r *chronicle.Reckoning, c *Character, kind powerKind) (total int) {
	key, list := powerListKeys[kind], *c.powers(kind)
	for i, entry := range list {
		name, points := chronicle.NameAndPoints(entry)
		p := g.data.power(name)
		switch {
		case words.Index(list, entry) < i:
			r.Require(false, key, "%s is there twice.", words.Label(name))
		case p != nil && p.Kind != kind:
			r.Require(false, key, "%s is a %s, not a %s.", p, p.Kind, kind)
		case p != nil && p.Points > 0:
			total += p.Points
		case points > 0:
			total += points
		default:
			r.Require(false, key, "%s has no points in the table's data, so it is not counted.", words.Label(name))
		}
	}
	return total
}
