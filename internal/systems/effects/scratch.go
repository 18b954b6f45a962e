package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/arena"
)

// Scratch is a game's working memory. It is no part of the state: a clone starts with none, and a reset keeps its own.
type Scratch struct {
	// depth counts the triggers that are firing, one inside another.
	depth int
	// memory is nil except in a simulation.
	memory *memory
}

// memory lets a simulation play with powers and allocate nothing. It is safe only there, since nothing
// that one fight has made is looked at again once the next has begun.
type memory struct {
	effects arena.Lists[Effect]
	tallies arena.Lists[Tally]
	// held is by the id of each character.
	held    []heldRules
	targets []Character
	cast    []Character
}

// heldRules are the rules that apply to one character, as they were last worked out.
type heldRules struct {
	known   []Known
	isKnown bool
	// used lists the powers that tactics have used in this fight.
	used []*Power

	// These are those of each [Lasting] among the sources, put together.
	sources                 []source
	own, others, unconfined Mask
	kinds, listed           []string
	// hasWhile says that one of the effects lasts only while a test holds.
	hasWhile bool
	// first and length identify the list of effects that they were worked out from.
	first     *Effect
	length    int
	isCurrent bool
}

// Rehearse says that a simulated fight begins, on a game that has just been reset. No sheet's powers may
// change from one fight to the next.
func (s *Scratch) Rehearse(last rules.ID) {
	if s.memory == nil {
		s.memory = &memory{held: make([]heldRules, last+1)}
	}
	m := s.memory
	m.effects.Rewind()
	m.tallies.Rewind()
	m.cast = m.cast[:0]
	for i := range m.held {
		m.held[i].used = m.held[i].used[:0]
		m.held[i].isCurrent = m.held[i].isCurrent && m.held[i].length == 0
	}
}

// cast lists all at the table. Nobody comes or goes in a simulated fight, so there it is listed once.
func (r Referee) cast() []Character {
	m := r.Scratch.memory
	if m == nil {
		return r.Host.AppendCast(nil)
	}
	if len(m.cast) == 0 {
		m.cast = r.Host.AppendCast(m.cast)
	}
	return m.cast
}

func (s *Scratch) effectList(room int) []Effect {
	if s.memory == nil {
		return make([]Effect, 0, room)
	}
	return s.memory.effects.Make(room)
}

// CopyOfEffects returns a copy of c's effects, for a rule that changes one.
func (r Referee) CopyOfEffects(c Character) []Effect {
	effects := c.Bearing().Effects
	return append(r.Scratch.effectList(len(effects)), effects...)
}

func (s *Scratch) tallyList(room int) []Tally {
	if s.memory == nil {
		return make([]Tally, 0, room)
	}
	return s.memory.tallies.Make(room)
}

func (h *heldRules) isOf(b *Bearer) bool {
	return h.isCurrent && h.length == len(b.Effects) && (h.length == 0 || h.first == &b.Effects[0])
}

// Lacks reports whether a character is known to have no rule, of their own or for others, in a mask.
// It is for a game to ask before it describes an occasion, and says no unless a simulation has found out.
func (s *Scratch) Lacks(id rules.ID, b *Bearer, mask Mask) bool {
	if s.memory == nil {
		return false
	}
	h := &s.memory.held[id]
	return (h.own|h.others)&mask == 0 && h.isOf(b)
}

// LacksOn is [Scratch.Lacks] for a quantity of one kind of roll.
func (s *Scratch) LacksOn(id rules.ID, b *Bearer, q *Quantity, kind string) bool {
	if s.memory == nil {
		return false
	}
	h := &s.memory.held[id]
	hasRule := (h.own|h.others)&q.Mask != 0 && (h.unconfined&q.Mask != 0 || slices.Contains(h.kinds, kind))
	return !hasRule && h.isOf(b)
}

// LacksWord is [Scratch.Lacks] for a rule that forbids or grants one thing.
func (s *Scratch) LacksWord(id rules.ID, b *Bearer, word string) bool {
	if s.memory == nil {
		return false
	}
	h := &s.memory.held[id]
	return !slices.Contains(h.listed, word) && h.isOf(b)
}

// lacksWhile is [Scratch.Lacks] for an effect that lasts only while a test holds.
func (s *Scratch) lacksWhile(c Character) bool {
	if s.memory == nil {
		return false
	}
	h := &s.memory.held[c.Who().ID]
	return !h.hasWhile && h.isOf(c.Bearing())
}

// A source is one power or condition whose rules apply to a character.
type source struct {
	*Lasting
	Terms
	// effect is nil for a power that works by being on the sheet.
	effect *Effect
	// ranOutAt is set for an effect whose time is up.
	ranOutAt rules.Clock
}

// noRules stands in for the data of an effect that has only its own bonuses.
var noRules = &Lasting{}

// Known lists the powers on c's sheet that are in the data. The caller must not change the list.
func (r Referee) Known(c Character) []Known {
	if r.Scratch.memory == nil {
		return r.Host.AppendKnown(nil, c, anyPower)
	}
	h := &r.Scratch.memory.held[c.Who().ID]
	if !h.isKnown {
		h.known, h.isKnown = r.Host.AppendKnown(nil, c, anyPower), true
	}
	return h.known
}

func (r Referee) isOnSheet(c Character, p *Power) bool {
	return slices.ContainsFunc(r.Known(c), func(k Known) bool { return k.Power == p })
}

// sourcesOf lists what applies to c, or nothing if it is plain that none of it has a rule in the mask.
// The list is good until c's effects change.
func (r Referee) sourcesOf(c Character, mask Mask) []source {
	b := c.Bearing()
	if r.Scratch.memory == nil {
		var known []Known
		if r.onSheets&mask != 0 {
			known = r.Host.AppendKnown(nil, c, mask)
		}
		return r.appendSources(nil, c, known, mask)
	}
	h := &r.Scratch.memory.held[c.Who().ID]
	if !h.isOf(b) {
		r.refresh(h, c)
	}
	if (h.own|h.others)&mask == 0 {
		return nil
	}
	return h.sources
}

func (r Referee) refresh(h *heldRules, c Character) {
	b := c.Bearing()
	h.sources = r.appendSources(h.sources[:0], c, r.Known(c), ^Mask(0))
	h.own, h.others, h.unconfined = 0, 0, 0
	h.kinds, h.listed = h.kinds[:0], h.listed[:0]
	for i := range h.sources {
		s := &h.sources[i]
		h.own |= s.own
		h.others |= s.others
		h.unconfined |= s.unconfined
		h.kinds = append(h.kinds, s.kinds...)
		h.listed = append(h.listed, s.listed...)
		if s.effect != nil && len(s.effect.Modifiers) > 0 {
			h.own |= r.maskOfQuantities()
			h.unconfined |= r.maskOfQuantities()
		}
	}
	h.hasWhile = slices.ContainsFunc(b.Effects, r.hasWhile)
	h.first, h.length, h.isCurrent = nil, len(b.Effects), true
	if h.length > 0 {
		h.first = &b.Effects[0]
	}
}

func (d *Dictionary) maskOfQuantities() (mask Mask) {
	for _, q := range d.Quantities {
		mask |= q.Mask
	}
	return mask
}

// appendSources adds those of c's effects that could have a rule in the mask, and then some powers of the sheet.
func (r Referee) appendSources(list []source, c Character, known []Known, mask Mask) []source {
	b := c.Bearing()
	for i := range b.Effects {
		e := &b.Effects[i]
		l := cmp.Or(r.rulesInForce(e), noRules)
		// A file may since have made the power one that always works, which must not count twice.
		if !e.Off && !l.Lasts.IsAlways() && ((l.own|l.others)&mask != 0 || len(e.Modifiers) > 0) {
			list = append(list, source{Lasting: l, Terms: e.Terms, effect: e})
		}
	}
	for _, k := range known {
		terms := Terms{Choice: k.Choice, Dots: k.dots}
		if k.Lasts.IsAlways() && !b.isOff(k.name) {
			list = append(list, source{Lasting: &k.Lasting, Terms: terms})
		}
		if len(k.Reactions) > 0 {
			list = append(list, source{Lasting: &k.onSheet, Terms: terms})
		}
	}
	return list
}

func (b *Bearer) isOff(name string) bool {
	return slices.ContainsFunc(b.Effects, func(e Effect) bool { return e.Off && e.Power == name })
}
