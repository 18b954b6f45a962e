package effects

import (
	"errors"
	"slices"
)

// This file has an effect's count: a number that its own steps keep, for charges, stages and the like.

// countOf gives the count of an effect, or the fallback if the bearer is not under it.
func (b *Bearer) countOf(name string, fallback int) int {
	if e := b.Find(name); e != nil {
		return e.Count
	}
	return fallback
}

// countGiven is the count that a step asks for.
func (s *situation) countGiven(step *Step) int { return max(0, min(s.amount(&step.Count), maxCount)) }

// recount changes the count of this very effect on c. In a power's do, it also sets that of the effect to come.
func (s *situation) recount(c Character, count int) {
	s.Count = count
	b := c.Bearing()
	if b.countOf(s.entry.name, count) == count {
		return
	}
	b.Effects = s.CopyOfEffects(c)
	b.Find(s.entry.name).Count = count
	if t := s.table; t.Worded && s.entry.tellsCount() {
		t.Whisper(c, s.Rule, "The count of %v's %s is now %d.", c, s.entry, count)
	}
	s.settle(s.table, c, s.entry)
}

// tellsCount is false where a count is only bookkeeping: in rules that are lent, and in a bundled condition.
func (l *Lasting) tellsCount() bool {
	if l.power != nil {
		return !l.power.IsLent
	}
	return !l.IsToldByReminder()
}

// leavesSomething reports whether a step gives a condition or starts an effect.
func (step *Step) leavesSomething() bool {
	return slices.ContainsFunc(step.acts, func(a act) bool { return a.lasting != nil })
}

// count compiles a step's count, after its deeds.
func (s scope) count(step *Step) error {
	if !step.Count.Given() {
		return nil
	}
	if !step.leavesSomething() {
		if err := s.requireEffect(); err != nil {
			return step.Count.Blame(err)
		}
		s.entry.counts = true
	}
	return s.bounded(&step.Count, Range{0, maxCount})
}

// requireEffect refuses the count of a power that never leaves an effect to keep it on.
func (s scope) requireEffect() error {
	if l := s.entry; l.power != nil && !l.power.IsLent && (!l.Lasts.Given() || l.Lasts.IsAlways()) {
		return errors.New("only what lasts for a time has a count; give a condition one, and read it as count.NAME")
	}
	return nil
}
