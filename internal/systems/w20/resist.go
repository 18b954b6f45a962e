package w20

import "snarl.example/snarl/internal/rules"

var prevails = &rules.Event{Key: "win", Text: "wins", Weight: 2, Headline: rules.HeadlineAim}

// resist rolls the other side of a resisted roll, and returns by how much c won.
func (g *Game) resist(t *rules.Table, c *Character, successes int, other *Character, traits Pool) int {
	return g.resistAs(t, c, successes, resistance{by: other, traits: traits})
}

// A resistance is the other side of a resisted roll.
type resistance struct {
	by     *Character
	traits Pool
	// about is a tag for powers, and difficulty is 0 for the usual one.
	about      string
	difficulty int
}

func (g *Game) resistAs(t *rules.Table, c *Character, successes int, r resistance) int {
	other, traits := r.by, r.traits
	s := setting{other: c, manner: tagResisted, about: r.about}
	k := g.checkIn(t, other, traits, &s, g.difficultyOf(t, other, traits, r.difficulty))
	k.Purpose, k.Rule = "resisting", ruleResisted
	if k.Pool.Total > 0 && g.canAct(t, other) {
		against := g.Roll(t, &k).Value
		successes -= against
		if traits.has(rage) {
			g.frenzyIfEnraged(t, other, against)
		}
	}
	t.Stake(c, prevails)
	switch {
	case successes > 0:
		t.Mark(c, prevails)
		t.Tell(ruleResisted, "%s beats %s by %d.", c, other, successes)
	case successes < 0:
		t.Tell(ruleResisted, "%s beats %s by %d.", other, c, -successes)
	default:
		t.Tell(ruleResisted, "%s and %s tie.", c, other)
	}
	return successes
}
