package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// An applied change is one that counts on an occasion, with its amount worked out.
type applied struct {
	*change
	// name is the key of its power, and title what people call that.
	name, title string
	amount      int
}

// plainBonus is the change that each [Bonus] makes.
var plainBonus = &change{how: adds}

// Adjust applies to a sum every standing rule for a quantity: those of the one whom the occasion is about,
// and those that the other party has for others. It adds first, then multiplies, and then replaces.
// Each change is a term of the sum, under its power's title. The table may be nil where nothing is played.
func (r Referee) Adjust(t *rules.Table, o *Occasion, q *Quantity, sum *rules.Sum) {
	var room [4]applied
	changes := r.appendChanges(room[:0], t, o, q)
	for how := adds; how <= replaces && len(changes) > 0; how++ {
		for i := range changes {
			if c := &changes[i]; c.how == how {
				sum.Modify(c.title, c.result(sum.Total)-sum.Total)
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
	var room [4]applied
	changes := r.appendChanges(room[:0], t, o, q)
	value = usual
	for how := adds; how <= replaces && len(changes) > 0; how++ {
		for i := range changes {
			if c := &changes[i]; c.how == how && c.result(value) != value {
				value, by = c.result(value), c.title
			}
		}
	}
	return value, by
}

// AddedBy is what one of the effects of an occasion's character adds to a quantity. It is for showing that effect.
func (r Referee) AddedBy(e *Effect, o *Occasion, q *Quantity) (total int) {
	changes := r.appendBonuses(nil, e, o, q)
	if l := r.rulesInForce(e); l != nil {
		changes = r.appendFrom(changes, &source{Lasting: l, Terms: e.Terms}, o, query{quantity: q})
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
	return r.sourceListing(c, other, Forbids, action)
}

// IsGranted reports whether anything lets c use a weapon or a power.
func (r Referee) IsGranted(c Character, name string) bool {
	return r.sourceListing(c, nil, Grants, name) != ""
}

// sourceListing names what forbids or grants something to c. Rules ask this very often, so it reads no rule
// of a source that does not have the word.
func (r Referee) sourceListing(c, other Character, q *Quantity, word string) (by string) {
	sources := r.sourcesOf(c, q.Mask)
	for i := range sources {
		if from := &sources[i]; slices.Contains(from.listed, word) && r.lists(from, c, other, q, word) {
			return from.asCause()
		}
	}
	return ""
}

func (r Referee) lists(from *source, c, other Character, q *Quantity, word string) bool {
	var room [2]applied
	changes := r.appendFrom(room[:0], from, &Occasion{Who: c, Other: other}, query{quantity: q})
	return slices.ContainsFunc(changes, func(each applied) bool { return slices.Contains(each.words, word) })
}

// AppendGranted lists the weapons and powers that c has been granted.
func (r Referee) AppendGranted(names []string, c Character) []string {
	var room [4]applied
	for _, change := range r.appendChanges(room[:0], nil, &Occasion{Who: c}, Grants) {
		names = append(names, change.words...)
	}
	return names
}

// A query asks what changes a quantity on an occasion. The table may be nil.
type query struct {
	table    *rules.Table
	quantity *Quantity
	whose    side
}

func (r Referee) appendChanges(list []applied, t *rules.Table, o *Occasion, q *Quantity) []applied {
	sources := r.sourcesOf(o.Who, q.Mask)
	for i := range sources {
		if sources[i].own&q.Mask != 0 {
			list = r.appendFrom(list, &sources[i], o, query{t, q, ownSide})
		}
		if e := sources[i].effect; e != nil && len(e.Modifiers) > 0 {
			list = r.appendBonuses(list, e, o, q)
		}
	}
	if o.Other == nil || o.Other == o.Who || q.OfSheet {
		return list
	}
	sources = r.sourcesOf(o.Other, q.Mask)
	for i := range sources {
		if sources[i].others&q.Mask != 0 {
			list = r.appendFrom(list, &sources[i], o, query{t, q, othersSide})
		}
	}
	return list
}

func (r Referee) appendFrom(list []applied, from *source, o *Occasion, asked query) []applied {
	for i := range from.Modifiers {
		m := &from.Modifiers[i]
		for k := range m.changes {
			c := &m.changes[k]
			if m.Whose != asked.whose || c.quantity != asked.quantity || !c.isOn(o) {
				continue
			}
			if t := asked.table; t != nil && !from.visible {
				t.Consult(m.Whose.bearerIn(o))
			}
			amount, isPlain := c.by.Constant()
			holds := true
			if m.If.Given() || !isPlain && c.by.Given() {
				amount, holds = r.workOut(asked.table, m, c, from, o)
			}
			if holds {
				list = append(list, applied{c, from.name, from.title, amount})
			}
		}
	}
	return list
}

// bearerIn returns the party to an occasion who has a modifier.
func (whose side) bearerIn(o *Occasion) Character {
	if whose == othersSide {
		return o.Other
	}
	return o.Who
}

// workOut gives the amount of a change that has a formula, and whether its modifier's test holds.
func (r Referee) workOut(t *rules.Table, m *Modifier, c *change, from *source, o *Occasion) (amount int, holds bool) {
	var s situation
	s.Referee, s.table, s.occasion, s.Terms, s.plain = r, t, *o, from.Terms, c.quantity.OfSheet
	s.self, s.other = o.Who, o.Other
	if m.Whose == othersSide {
		s.self, s.other = o.Other, o.Who
	}
	if !s.holds(&m.If) {
		return 0, false
	}
	return s.amount(&c.by), true
}

func (c *change) isOn(o *Occasion) bool {
	if c.trait != "" {
		return o.has(c.trait)
	}
	for _, tag := range c.on {
		if o.has(tag) {
			return true
		}
	}
	return len(c.on) == 0
}

func (cat *Catalogue) appendBonuses(list []applied, e *Effect, o *Occasion, q *Quantity) []applied {
	for i := range e.Modifiers {
		b := &e.Modifiers[i]
		on := cmp.Or(b.On, q.Usually)
		if amount := b.addedTo(q); amount != 0 && (on == "" || o.has(on)) {
			list = append(list, applied{plainBonus, e.Power, cat.TitleOf(e), amount})
		}
	}
	return list
}

// RefuseAction refuses c an action. By names what forbids it, as [Referee.Forbidden] gives that.
func (r Referee) RefuseAction(t *rules.Table, c Character, action, by string) {
	if t.Worded {
		t.Require(false, r.Rule, "%v cannot %s, because of %s", c, describeAction(action), by)
	} else {
		t.Require(false, r.Rule, "a power forbids it")
	}
}
