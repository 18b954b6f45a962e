package odds

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// noticeable is the least difference between two chances that is more than an error of rounding.
const noticeable = 1e-9

// A candidate is a figure that could be a report's headline.
type candidate struct {
	rules.Mark
	// chances has its chance in each row.
	chances []float64
}

// headline picks the one figure that the buttons of all rows show, so that they can be compared.
// It has no event if no figure would tell the reader anything.
func (q *Query) headline(rows []*tally, partial bool) rules.Mark {
	candidates := q.candidates(rows, partial)
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return !q.isInformative(c, rows) })
	if len(candidates) == 0 {
		return rules.Mark{}
	}
	best := slices.MaxFunc(candidates, func(a, b candidate) int {
		return cmp.Or(
			cmp.Compare(a.Event.Headline, b.Event.Headline),
			cmp.Compare(b.Event.Weight, a.Event.Weight), // Of two that rank alike, the earlier event wins.
			cmp.Compare(q.relevance(a), q.relevance(b)),
			cmp.Compare(rules.IDOf(b.Who), rules.IDOf(a.Who)))
	})
	return best.Mark
}

func (q *Query) candidates(rows []*tally, partial bool) (list []candidate) {
	for n, row := range rows {
		for _, counted := range row.counts {
			if counted.event.Headline == rules.NoHeadline || !counted.isShownTo(q.Reader, partial) {
				continue
			}
			i := slices.IndexFunc(list, func(c candidate) bool { return c.Mark == counted.figure() })
			if i < 0 {
				i = len(list)
				list = append(list, candidate{Mark: counted.figure(), chances: make([]float64, len(rows))})
			}
			list[i].chances[n] = counted.spread.sum()
		}
	}
	return list
}

// isInformative reports whether a figure helps someone to decide. It does not if the event is certain,
// or if its chance is the same for every answer to a waiting question.
func (q *Query) isInformative(c candidate, rows []*tally) bool {
	if q.Midway {
		return slices.Max(c.chances)-slices.Min(c.chances) > noticeable
	}
	for n, row := range rows {
		if c.chances[n] < row.resolved-noticeable {
			return true
		}
	}
	return c.Event.Headline == rules.HeadlineAim // That an attempt cannot fail is worth knowing.
}

// relevance orders the characters to whom the same event can happen, such as both sides of an exchange of blows.
// A command is about its actor. A question is about what more of its answers lead to, or else about who is asked.
func (q *Query) relevance(c candidate) (relevance int) {
	decider := rules.IDOf(q.Actor)
	if q.Midway {
		decider = q.Choice.Who
		for _, p := range c.chances {
			if p > 0 {
				relevance += 2
			}
		}
	}
	if rules.IDOf(c.Who) == decider {
		relevance++
	}
	return relevance
}
