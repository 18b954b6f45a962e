package kaiju

import (
	"cmp"
	"slices"
	"sync"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
)

// A contest is d10 against d10, each with a rating added.
type contest struct {
	mine, theirs int
	reading      reading
	// rerollTies is set where the rule rolls a tie again.
	rerollTies bool
}

var _ rules.Merged = (*contest)(nil)

func (*contest) Describe() string { return "d10 against d10" }

func (c *contest) Throw(src dice.Source, card *rules.Card) (rules.Outcome, error) {
	own := src.IntN(10) + 1
	other := src.IntN(10) + 1
	g := gradeOf(c.mine + own - c.theirs - other)
	if card != nil {
		card.Dice = 2
		card.Faces = []dice.Face{
			{Sides: 10, Value: own, Counts: dice.Added},
			{Sides: 10, Value: other, Counts: dice.Added},
		}
		card.Difficulty = c.theirs
		card.Total, card.Opposed = c.mine+own, c.theirs+other
		card.Outcome, card.Result = g.String(), g.inWords()
	}
	return rules.Outcome{Value: int(g)}, nil
}

// A reading says which failures a rule can tell apart. Odds follow one path for those that it cannot,
// so a rule must treat them exactly alike.
type reading uint8

const (
	// bySuccess treats every failure alike.
	bySuccess reading = iota
	// byDefence also tells a plain miss from one that is special or worse, which earns the defender something.
	byDefence
)

// standIn returns the grade that odds follow for all those that the rule treats like g.
func (r reading) standIn(g grade) grade {
	switch {
	case g >= success:
		return g
	case g <= -special && r == byDefence:
		return -special
	}
	return -success
}

// widestGap is the difference in ratings beyond which the dice no longer change the grade.
const widestGap = 16

// Outcomes lists the outcomes that the rule can tell apart, likeliest first, for odds to follow.
func (c *contest) Outcomes() []rules.Branch {
	gap := min(max(c.mine-c.theirs, -widestGap), widestGap)
	return knownOutcomes()[contest{mine: gap, reading: c.reading, rerollTies: c.rerollTies}]
}

var knownOutcomes = sync.OnceValue(func() map[contest][]rules.Branch {
	known := map[contest][]rules.Branch{}
	for gap := -widestGap; gap <= widestGap; gap++ {
		for _, reading := range []reading{bySuccess, byDefence} {
			for _, rerollTies := range []bool{false, true} {
				c := contest{mine: gap, reading: reading, rerollTies: rerollTies}
				known[c] = c.countOutcomes()
			}
		}
	}
	return known
})

// countOutcomes goes through every pair of faces. A tie that is rolled again changes nothing and gives the same
// roll, so in the end each other pair is equally likely.
func (c *contest) countOutcomes() (branches []rules.Branch) {
	ways, all := map[grade]int{}, 0
	for own := range 10 {
		for other := range 10 {
			if g := gradeOf(c.mine + own - c.theirs - other); g != tie || !c.rerollTies {
				ways[c.reading.standIn(g)]++
				all++
			}
		}
	}
	for g := -exceptional; g <= exceptional; g++ {
		if ways[g] > 0 {
			outcome := rules.Outcome{Value: int(g)}
			branches = append(branches, rules.Branch{Outcome: outcome, P: float64(ways[g]) / float64(all)})
		}
	}
	slices.SortStableFunc(branches, func(a, b rules.Branch) int { return cmp.Compare(b.P, a.P) })
	return branches
}
