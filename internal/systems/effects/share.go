package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// This file is for quantities that are not totalled, because each power's part is used by itself.

// A Share is what one power or condition gives of a quantity.
type Share struct {
	Name   string
	Amount int
}

// AppendShares lists each power and condition that has a rule for a quantity, with what it gives on an occasion.
// That is 0 for one of the bearer's own whose rules do not count on this occasion.
func (r Referee) AppendShares(list []Share, t *rules.Table, o *Occasion, q *Quantity) []Share {
	add := func(name string, amount int) {
		if i := slices.IndexFunc(list, func(s Share) bool { return s.Name == name }); i >= 0 {
			list[i].Amount += amount
		} else {
			list = append(list, Share{name, amount})
		}
	}
	for _, from := range r.sourcesOf(o.Who, q.Mask) {
		switch {
		case from.own&q.Mask != 0:
			add(from.name, 0)
		case from.effect != nil && from.effect.hasBonusTo(q):
			add(from.effect.Power, 0)
		}
	}
	var room [4]applied
	for _, change := range r.appendChanges(room[:0], t, o, q) {
		add(change.name, change.amount)
	}
	return list
}

func (e *Effect) hasBonusTo(q *Quantity) bool {
	return slices.ContainsFunc(e.Modifiers, func(b Bonus) bool { return b.addedTo(q) != 0 })
}

// Left is how much of a share has not been used up. Only an effect has any, since nothing else can keep count.
func (b *Bearer) Left(share Share) int {
	if e := b.Find(share.Name); e != nil {
		return max(0, share.Amount-e.Spent)
	}
	return 0
}

// UseUp takes at most so much from one of c's shares, and returns how much it took. A renewed effect is whole again.
func (r Referee) UseUp(c Character, share Share, most int) (taken int) {
	b := c.Bearing()
	taken = min(most, b.Left(share))
	if taken > 0 {
		b.Effects = r.CopyOfEffects(c)
		b.Find(share.Name).Spent += taken
	}
	return taken
}
