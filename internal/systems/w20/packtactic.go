package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

const totem Trait = "totem"

// packOf lists c and c's living packmates.
func (g *Game) packOf(c *Character) (pack []*Character) {
	for _, other := range g.Characters {
		if other == c || !other.Dead && c.isPackmateOf(other) {
			pack = append(pack, other)
		}
	}
	return pack
}

// listedTactics lists, in the data's order, the pack tactics that are on the sheet of any member of a pack.
func (g *Game) listedTactics(pack []*Character) (listed []*power) {
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		hasIt := func(c *Character) bool { return g.Referee().Has(c, &p.Power) }
		if p.Pack > 0 && slices.ContainsFunc(pack, hasIt) {
			listed = append(listed, p)
		}
	}
	return listed
}

// hasTotem reports whether a pack is in its totem's favour. Dots in Totem stand for one that the data does not have.
func (g *Game) hasTotem(pack []*Character) bool {
	if g.totemOf(pack[0]) != nil {
		return g.activeTotem(pack[0]) != nil
	}
	return totemDots(pack) > 0
}

// mostTactics is how many a pack can know.
func (g *Game) mostTactics(pack []*Character) int {
	if !g.hasTotem(pack) {
		return 0
	}
	lowest := maxRating
	for _, c := range pack {
		lowest = min(lowest, c.Gnosis.Permanent)
	}
	return lowest
}

// packTactics lists those that c's pack has on its sheets, whether or not it can know so many.
func (g *Game) packTactics(c *Character) []*power {
	if c.Pack == "" {
		return nil
	}
	return g.listedTactics(g.packOf(c))
}

func (g *Game) requirePackFor(t *rules.Table, c *Character, p *power, target *Character) {
	pack := g.packOf(c)
	listed, most := g.listedTactics(pack), g.mostTactics(pack)
	t.Consult(nil) // It rests on the sheets of the whole pack.
	t.Require(c.Pack != "", rulePackTactics, "%s is a pack tactic, and %s is of no pack", p, c)
	t.Require(slices.Contains(listed, p), rulePackTactics, "nobody in %s's pack has learned %s", c, p)
	t.Require(!g.packCalled(c.Pack).Suspended, ruleTotem, "%s's pack has broken its totem's ban", c)
	t.Require(g.hasTotem(pack), rulePackTactics,
		"only a pack with a totem knows tactics, and %s's has no dots in Totem", c)
	t.Require(slices.Index(listed, p) < most, rulePackTactics,
		"%s's pack can know only as many tactics as its lowest Gnosis, and %s is one too many", c, p)
	ready := 0
	for _, mate := range pack {
		if mate == c || g.isAtHand(c, mate) && g.canAct(t, mate) && g.Referee().MeetsNeeds(&p.Power, mate, target) {
			ready++
		}
	}
	t.Require(ready >= p.Pack, p.Rule, "%s takes %d of the pack who are there and able", p, p.Pack)
}

// isAtHand reports whether a packmate is where c is, and can join in.
func (g *Game) isAtHand(c, mate *Character) bool {
	// A modifier of the sheet may read this, so it goes by the track that no power has lengthened.
	isUp := g.healthLeft(mate, true) > 0 && mate.Frenzy != fox
	return g.isWith(mate, c) && isUp && (!mate.Hidden || c.Hidden)
}

// packmatesAtHand does not count c.
func (g *Game) packmatesAtHand(c *Character) (n int) {
	for _, other := range g.Characters {
		n += effects.OneIf(other != c && c.isPackmateOf(other) && g.isAtHand(c, other))
	}
	return n
}

// warnOfTooManyTactics follows an edit of a sheet's manoeuvres.
func (g *Game) warnOfTooManyTactics(t *rules.Table, c *Character) {
	pack := g.packOf(c)
	listed, most := g.listedTactics(pack), g.mostTactics(pack)
	if len(listed) > most {
		t.Advise(rulePackTactics, "%s's pack cannot use %s yet. It needs a totem, and knows as many tactics as its "+
			"lowest Gnosis.", c, listed[most])
	}
}
