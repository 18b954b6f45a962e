package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An applied change is one that counts on an occasion, with its amount worked out.
type applied struct {
	name   string
	how    arithmetic
	amount int
	words  []string
}

// Adjust applies to a sum every standing rule for a quantity: those of the one whom the occasion is about,
// and those that the other party has for others. It adds first, then multiplies, and then replaces.
// Each change is a term of the sum, under its power's name. The table may be nil where nothing is played.
func (r Referee) Adjust(t *rules.Table, o *Occasion, q *Quantity, sum *rules.Sum) {
	var room [8]applied
	changes := r.appendChanges(room[:0], t, o, q)
	for how := adds; how <= replaces && len(changes) > 0; how++ {
		for i := range changes {
			if c := &changes[i]; c.how == how {
				sum.Modify(c.name, c.result(sum.Total)-sum.Total)
			}
		}
	}
}

func (c *applied) result(before int) int {
	switch c.how {
	case adds:
		return before + c.amount
	case multiplies:
		return min(before*c.amount, maxValue)
	case replaces:
	}
	return c.amount
}

// Value is [Referee.Adjust] for a number with no working, or for the index of one of a quantity's words.
// It also names a power that changed it, if any did.
func (r Referee) Value(t *rules.Table, o *Occasion, q *Quantity, usual int) (value int, by string) {
	var room [8]applied
	changes := r.appendChanges(room[:0], t, o, q)
	value = usual
	for how := adds; how <= replaces && len(changes) > 0; how++ {
		for i := range changes {
			if c := &changes[i]; c.how == how && c.result(value) != value {
				value, by = c.result(value), c.name
			}
		}
	}
	return value, by
}

// AddedBy is what one of the effects of an occasion's character adds to a quantity. It is for showing that effect.
func (r Referee) AddedBy(e *Effect, o *Occasion, q *Quantity) (total int) {
	changes := appendBonuses(nil, e, o, q)
	if l := r.rulesOf(e); l != nil && (e.Condition || len(e.Modifiers) == 0) {
		s := situation{Referee: r, self: o.Who, other: o.Other, occasion: o, plain: q.OfSheet}
		changes = s.appendFrom(changes, &source{Lasting: l, Terms: e.Terms}, q, ownSide)
	}
	for _, c := range changes {
		if c.how == adds {
			total += c.amount
		}
	}
	return total
}

// Forbidden names what keeps c from an action, or gives "". The other party may be nil.
func (r Referee) Forbidden(c, other Character, action string) (by string) {
	return r.listing(&Occasion{Who: c, Other: other}, Forbids, action)
}

// IsGranted reports whether anything lets c use a weapon or a power.
func (r Referee) IsGranted(c Character, name string) bool {
	return r.listing(&Occasion{Who: c}, Grants, name) != ""
}

func (r Referee) listing(o *Occasion, q *Quantity, word string) (by string) {
	var room [8]applied
	for _, c := range r.appendChanges(room[:0], nil, o, q) {
		if slices.Contains(c.words, word) {
			return c.name
		}
	}
	return ""
}

// Granted lists the weapons and powers that c has been granted.
func (r Referee) Granted(c Character) (names []string) {
	for _, change := range r.appendChanges(nil, nil, &Occasion{Who: c}, Grants) {
		names = append(names, change.words...)
	}
	return names
}

func (r Referee) appendChanges(list []applied, t *rules.Table, o *Occasion, q *Quantity) []applied {
	s := situation{Referee: r, table: t, self: o.Who, other: o.Other, occasion: o, plain: q.OfSheet}
	sources := r.sourcesOf(o.Who, q.Mask)
	for i := range sources {
		if sources[i].own&q.Mask != 0 {
			list = s.appendFrom(list, &sources[i], q, ownSide)
		}
		if e := sources[i].effect; e != nil && len(e.Modifiers) > 0 {
			list = appendBonuses(list, e, o, q)
		}
	}
	if o.Other == nil || o.Other == o.Who || q.OfSheet {
		return list
	}
	s.self, s.other = o.Other, o.Who
	sources = r.sourcesOf(o.Other, q.Mask)
	for i := range sources {
		if sources[i].others&q.Mask != 0 {
			list = s.appendFrom(list, &sources[i], q, othersSide)
		}
	}
	return list
}

func (s *situation) appendFrom(list []applied, from *source, q *Quantity, whose side) []applied {
	s.Terms = from.Terms
	for i := range from.Modifiers {
		m := &from.Modifiers[i]
		for k := range m.changes {
			c := &m.changes[k]
			if m.Whose != whose || c.quantity != q || !c.isOn(s.occasion) {
				continue
			}
			if !from.visible {
				s.consult(s.self)
			}
			if s.holds(&m.If) {
				list = append(list, applied{from.name, c.how, s.amount(&c.by), c.words})
			}
		}
	}
	return list
}

func (c *change) isOn(o *Occasion) bool {
	if c.trait != "" {
		return o.Has(c.trait)
	}
	for _, tag := range c.on {
		if o.Has(tag) {
			return true
		}
	}
	return len(c.on) == 0
}

func appendBonuses(list []applied, e *Effect, o *Occasion, q *Quantity) []applied {
	for i := range e.Modifiers {
		b := &e.Modifiers[i]
		on := cmp.Or(b.On, q.Usually)
		isSpared := b.Except != 0 && o.Other != nil && rules.IDOf(o.Other) == b.Except
		if amount := b.addedTo(q); amount != 0 && (on == "" || o.Has(on)) && !isSpared {
			list = append(list, applied{name: e.Power, amount: amount})
		}
	}
	return list
}
