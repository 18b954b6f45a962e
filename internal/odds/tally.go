package odds

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// rounding is the most that sums of chances are off by.
const rounding = 1e-13

// leastExplored is how much of a command must be explored for its odds to have figures. With less, the part that is
// unknown would be larger than any figure.
const leastExplored = 0.5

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
	spread spread
	// amount is what the present path has come to, if it is marked with the event.
	amount int
	marked bool
}

// A spread is the chance of each amount but 0, lowest amount first.
type spread []share

type share struct {
	amount int
	p      float64
}

func (s *spread) add(amount int, p float64) {
	if amount == 0 {
		return
	}
	i, found := s.find(amount)
	if !found {
		*s = slices.Insert(*s, i, share{amount: amount})
	}
	(*s)[i].p += p
}

func (s spread) find(amount int) (int, bool) {
	return slices.BinarySearchFunc(s, amount, func(sh share, amount int) int { return sh.amount - amount })
}

func (s spread) sum() (p float64) {
	for _, sh := range s {
		p += sh.p
	}
	return p
}

// addSequence adds the paths that are made of any one of first, and then any one of second.
// A report gives each event on its own, so it does not matter which events came together.
func (t *tally) addSequence(first, second *tally) {
	if first.resolved == 0 || second.resolved == 0 {
		return
	}
	t.resolved += first.resolved * second.resolved
	for _, c := range slices.Concat(first.counts, second.counts) {
		t.countOf(c.figure())
	}
	for i := range t.counts {
		c := &t.counts[i]
		before, noneBefore := first.spreadOf(c)
		after, noneAfter := second.spreadOf(c)
		for _, a := range before {
			if noneAfter > 0 {
				c.spread.add(a.amount, a.p*noneAfter)
			}
			for _, b := range after {
				c.spread.add(a.amount+b.amount, a.p*b.p)
			}
		}
		for _, b := range after {
			if noneBefore > 0 {
				c.spread.add(b.amount, noneBefore*b.p)
			}
		}
	}
}

// spreadOf returns this tally's spread of what another's count is of, and the chance of none of it.
func (t *tally) spreadOf(other *count) (s spread, none float64) {
	for _, c := range t.counts {
		if c.event == other.event && c.who == other.who {
			s = c.spread
		}
	}
	none = t.resolved - s.sum()
	if none < rounding*t.resolved {
		none = 0
	}
	return s, none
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
			c.spread.add(c.amount, p)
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
	t.counts = append(t.counts, count{who: m.Who, event: m.Event})
	return &t.counts[len(t.counts)-1]
}

func (t *tally) isMostlyUnexplored() bool { return t.resolved < leastExplored }

// row words the tally for a seat.
func (t *tally) row(seat rules.Seat, answer string, partial bool, main rules.Mark) Row {
	row := Row{Answer: answer, Chances: []Chance{}, Unresolved: 1 - t.resolved}
	if row.Unresolved < rounding {
		row.Unresolved = 0
	}
	if t.isMostlyUnexplored() {
		row.TooLarge = true
		return row
	}
	slices.SortStableFunc(t.counts, func(a, b count) int {
		return cmp.Or(
			cmp.Compare(a.event.Weight, b.event.Weight),
			cmp.Compare(rules.IDOf(a.who), rules.IDOf(b.who)),
			strings.Compare(a.event.Key, b.event.Key))
	})
	for _, c := range t.counts {
		if c.isShownTo(seat, partial) {
			chance := c.chance(seat, t.resolved)
			chance.Main = c.figure() == main
			row.Chances = append(row.Chances, chance)
		}
	}
	return row
}

// isShownTo reports whether a seat may read a count. What is left in a partial report rests on the seat's
// own sheets, so it is shown even of someone hidden.
func (c count) isShownTo(seat rules.Seat, partial bool) bool {
	return c.who == nil || partial || seat.Sees(c.who)
}

// figure says what is counted, as a mark with no amount.
func (c count) figure() rules.Mark { return rules.Mark{Who: c.who, Event: c.event} }

func (c count) chance(seat rules.Seat, resolved float64) Chance {
	chance := Chance{Event: c.event.Key, Text: c.event.Text, Unit: c.event.Unit}
	if c.who != nil {
		chance.Who = rules.NameFor(seat, c.who)
	}
	chance.P = c.spread.sum()
	if chance.Unit == "" {
		return chance
	}
	// The paths that never had the event have none of it.
	shares := slices.Clone(c.spread)
	if resolved-chance.P > rounding {
		i, _ := shares.find(0)
		shares = slices.Insert(shares, i, share{p: resolved - chance.P})
	}
	for _, sh := range shares {
		amount := Amount{Value: float64(sh.amount) / float64(max(c.event.Per, 1)), P: sh.p}
		chance.Spread = append(chance.Spread, amount)
		chance.Mean += amount.Value * amount.P / resolved
	}
	return chance
}
