package odds

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// rounding is the most that sums of chances are off by.
const rounding = 1e-13

// A tally adds up the marks of each path.
type tally struct {
	// resolved is the chance of all the paths that were followed to their end.
	resolved float64
	counts   []count
}

// A count is the chance of each amount of one event, for one character.
type count struct {
	who    rules.Character
	event  *rules.Event
	spread map[int]float64
	// amount is what the present path has come to, if it is marked with the event.
	amount int
	marked bool
}

func (t *tally) add(marks []rules.Mark, p float64) {
	t.resolved += p
	for _, m := range marks {
		c := t.countOf(m)
		c.amount += m.Amount
		c.marked = true
	}
	for i := range t.counts {
		if c := &t.counts[i]; c.marked {
			c.spread[c.amount] += p
			c.amount = 0
			c.marked = false
		}
	}
}

func (t *tally) countOf(m rules.Mark) *count {
	for i := range t.counts {
		if c := &t.counts[i]; c.event == m.Event && c.who == m.Who {
			return c
		}
	}
	t.counts = append(t.counts, count{who: m.Who, event: m.Event, spread: map[int]float64{}})
	return &t.counts[len(t.counts)-1]
}

func (t *tally) row(seat rules.Seat, answer string) Row {
	row := Row{Answer: answer, Chances: []Chance{}, Unresolved: 1 - t.resolved}
	if row.Unresolved < rounding {
		row.Unresolved = 0
	}
	slices.SortStableFunc(t.counts, func(a, b count) int {
		return cmp.Or(
			cmp.Compare(a.event.Weight, b.event.Weight),
			cmp.Compare(rules.IDOf(a.who), rules.IDOf(b.who)),
			strings.Compare(a.event.Key, b.event.Key))
	})
	for _, c := range t.counts {
		if c.who == nil || seat.Sees(c.who) {
			row.Chances = append(row.Chances, c.chance(t.resolved))
		}
	}
	row.Summary = row.summary()
	return row
}

func (c count) chance(resolved float64) Chance {
	chance := Chance{Event: c.event.Key, Text: c.event.Text, Unit: c.event.Unit}
	if c.who != nil {
		chance.Who = c.who.Who().Name
	}
	spread := maps.Clone(c.spread)
	delete(spread, 0)
	for _, amount := range slices.Sorted(maps.Keys(spread)) {
		chance.P += spread[amount]
	}
	if chance.Unit == "" {
		return chance
	}
	// The paths that never had the event have none of it.
	if resolved-chance.P > rounding {
		spread[0] = resolved - chance.P
	}
	for _, n := range slices.Sorted(maps.Keys(spread)) {
		amount := Amount{Value: float64(n) / float64(max(c.event.Per, 1)), P: spread[n]}
		chance.Spread = append(chance.Spread, amount)
		chance.Mean += amount.Value * amount.P / resolved
	}
	return chance
}
