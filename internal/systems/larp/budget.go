package larp

import (
	"cmp"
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
	Kinds         []creationRow `data:"kinds,fixed"`
	MostLevels    int           `data:"most-levels" range:"1..10" help:"The highest ability or background."`
	MostNegatives int           `data:"most-negatives" range:"0..100" help:"The most negative traits that bring a freebie."`
	MostFromFlaws int           `data:"most-from-flaws" range:"0..100" help:"The most freebies that flaws bring."`
	MostMerits    int           `data:"most-merits" range:"0..100" help:"The most points of merits."`
	Willpower     int           `data:"willpower" range:"0..10" help:"What anyone starts with, unless their tribe says more."`
	Auspices      []startRow    `data:"auspices,fixed" help:"The Rage that each starts with."`
	Breeds        []startRow    `data:"breeds,fixed" help:"The Gnosis that each starts with."`
	Tribes        []startRow    `data:"tribes" help:"The Willpower that each starts with."`
}

// A creationRow is what one kind of character is built on.
type creationRow struct {
	datafile.Named
	Traits      []int `data:"traits" range:"0..100" help:"The traits for each category, the most first."`
	Abilities   int   `data:"abilities" range:"0..100"`
	Backgrounds int   `data:"backgrounds" range:"0..100"`
	Freebies    int   `data:"freebies" range:"0..1000"`
}

type startRow struct {
	datafile.Named
	Points int `data:"points" range:"0..10"`
}

func newCreationRules() creationRules {
	return creationRules{
		Kinds:    datafile.Rows[creationRow](playableKindNames()),
		Auspices: datafile.Rows[startRow](garou.NoAuspice.Choices()),
		Breeds:   datafile.Rows[startRow](garou.BornLupus.Choices()),
	}
}

func (g *Game) budgetsOf(c *Character) *creationRow {
	return &g.data.Creation.Kinds[max(0, slices.Index(playableKinds, c.Kind))]
}

// startingTemper is the Rage, Gnosis or Willpower that c has without freebies.
func (g *Game) startingTemper(c *Character, in category) int {
	creation := &g.data.Creation
	tribe := words.IndexName(datafile.Names(creation.Tribes), c.Tribe)
	switch {
	case in == willpower && c.Kind == kindGarou && tribe >= 0:
		return cmp.Or(creation.Tribes[tribe].Points, creation.Willpower)
	case in == willpower:
		return creation.Willpower
	case c.Kind != kindGarou:
		return 0
	case in == rage:
		return creation.Auspices[c.Auspice].Points
	}
	return creation.Breeds[c.Breed].Points
}

// ReviewSheet holds a new character against the budgets of its kind.
func (g *Game) ReviewSheet(who rules.Character) display.Review {
	c := who.(*Character)
	var r chronicle.Reckoning
	r.Rule = ruleCreation.ID
	if c.Kind == kindGarou {
		r.ReviewIdentity(&g.data.Renown, c.Auspice, c.Tribe, c.Permanent)
	}
	g.reckonRatings(&r, c)
	g.reckonPowers(&r, c)
	for _, in := range tempers {
		r.Spend(chronicle.Spending{
			Label: in.String(), Page: pageFreebies, Group: headingPools,
			Extra: c.temper(in).Permanent - g.startingTemper(c, in), Price: g.data.Experience.Temper,
		}, 0)
	}
	fromFlaws := g.reckonMerits(&r, c)
	return r.Close(g.budgetsOf(c).Freebies + fromFlaws)
}

func (g *Game) reckonRatings(r *chronicle.Reckoning, c *Character) {
	budgets, price := g.budgetsOf(c), &g.data.Experience
	var traits []chronicle.Spending
	for in := physical; in <= mental; in++ {
		count, most := c.traits(in).points().Permanent, g.traitCap(c)
		r.Require(count <= most, in.word(), "A new character has at most %d %s traits.", most, in)
		traits = append(traits, chronicle.Spending{
			Label: in.String(), Page: pageTraits, Group: in.String(), Dots: count, Price: price.Trait,
		})
	}
	r.SpendByPriority(traits, budgets.Traits)

	abilities := chronicle.Spending{Label: pageAbilities, Page: pageAbilities, Group: pageAbilities}
	abilities.Price = price.Ability
	for _, levels := range c.Abilities {
		abilities.Dots += levels.Permanent
	}
	r.Spend(abilities, budgets.Abilities)

	backgrounds := chronicle.Spending{Label: pageBackgrounds, Page: pageBackgrounds, Group: pageBackgrounds}
	backgrounds.Price = price.Background
	for _, dots := range c.Backgrounds {
		backgrounds.Dots += dots
	}
	r.Spend(backgrounds, budgets.Backgrounds)
}

func (c *Character) giftFit(p *power) chronicle.GiftFit {
	return chronicle.FitOf(p.For, c.Breed, c.Auspice, c.Tribe)
}

func (g *Game) reckonPowers(r *chronicle.Reckoning, c *Character) {
	price := &g.data.Experience
	if c.Kind == kindGarou {
		r.SpendOnGifts(g.chosenGifts(r, c), entryAt(price.Gifts, int(basic)))
	} else {
		r.Require(len(c.Gifts) == 0, "gifts", "Only Garou start with Gifts.")
	}
	r.Spend(chronicle.Spending{
		Label: headingRites, Page: keyset.Powers, Group: headingRites,
		Extra: len(c.Rites), Price: entryAt(price.Rites, int(basic)),
	}, 0)
}

// chosenGifts says which lists each of a draft's Gifts is on. One that the table's data lacks is taken to be on all.
func (g *Game) chosenGifts(r *chronicle.Reckoning, c *Character) (fits []chronicle.GiftFit) {
	for i, entry := range c.Gifts {
		name := effects.NameIn(entry)
		p := g.data.power(name)
		isSame := func(other string) bool { return effects.SameName(effects.NameIn(other), name) }
		switch {
		case slices.IndexFunc(c.Gifts, isSame) < i:
			r.Require(false, "gifts", "%s is there twice.", words.Label(name))
		case p == nil:
			r.Require(false, "gifts",
				"%s is not in the table's data, so a storyteller must judge it.", words.Quote(name))
			fits = append(fits, c.giftFit(plainPower))
		case !p.isTaught():
			r.Require(false, "gifts", "%s is not a Gift that can be learned.", words.Capital(p.String()))
		default:
			r.Require(p.Level == basic, "gifts", "%s is %s, and a new character's Gifts are basic.", p, p.Level)
			r.Require(c.giftFit(p).Any(), "gifts", "%s is not a Gift of this breed, auspice or tribe.", p)
			fits = append(fits, c.giftFit(p))
		}
	}
	return fits
}

// reckonMerits pays for the merits, and returns the freebies that flaws and negative traits bring.
func (g *Game) reckonMerits(r *chronicle.Reckoning, c *Character) int {
	creation := &g.data.Creation
	merits, flaws := meritPoints(r, "merits", c.Merits), meritPoints(r, "flaws", c.Flaws)
	r.Spend(chronicle.Spending{Label: "Merits", Page: pageFreebies, Group: headingMerits, Extra: merits, Price: 1}, 0)
	r.Require(merits <= creation.MostMerits, "merits",
		"Merits stop at %d points, and these come to %d.", creation.MostMerits, merits)
	fromFlaws := r.FreebiesFromFlaws(flaws, creation.MostFromFlaws)
	r.Require(len(c.Negatives) <= creation.MostNegatives, "negatives",
		"A new character has at most %d negative traits.", creation.MostNegatives)
	return fromFlaws + min(len(c.Negatives), creation.MostNegatives)
}

// meritPoints adds up a list of merits or flaws.
func meritPoints(r *chronicle.Reckoning, key string, list []string) (total int) {
	for _, entry := range list {
		name, points := chronicle.NameAndPoints(entry)
		r.Require(points > 0, key, "%s needs its points, as in “%[1]s: 2”.", words.Label(name))
		total += points
	}
	return total
}
