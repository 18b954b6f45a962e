package effects

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/words"
)

// A scope is where in an entry something is written, and so which words it may use.
type scope struct {
	*Catalogue
	entry *Lasting
	// choices are the words that have been offered so far.
	choices []string
	// hasRoll and hasOther say whether there are successes, and another party, to speak of.
	hasRoll, hasOther bool
	// afterFailure is set among the steps that follow a step's failed roll.
	afterFailure bool
	// afterContest is set if that roll has resisted-at.
	afterContest bool
	// isStanding is set in a modifier or a trigger, where there are tags. moments lists a trigger's.
	isStanding bool
	moments    []*Moment
}

func (cat *Catalogue) compileCondition(c *Condition) error {
	if c.Lasts.IsAlways() {
		return c.Lasts.Blame(errors.New("a condition cannot last always; leave lasts out, and it stays until ended"))
	}
	return c.Blame(scope{Catalogue: cat, entry: &c.Lasting, hasRoll: true, hasOther: true}.lasting())
}

func (cat *Catalogue) compilePower(p *Power) error {
	s := scope{Catalogue: cat, entry: &p.Lasting, choices: p.Choices.Words, hasOther: p.Target != Self}
	err := cmp.Or(p.checkShape(), checkChoices(&p.Choices), s.beforeRoll(p))
	if err != nil {
		return p.Blame(err)
	}
	s.hasRoll = p.Roll.Given() || len(p.Reactions) > 0
	p.onSheet = Lasting{name: p.name, title: p.title, power: p, Triggers: p.Reactions}
	for i := range p.Reactions {
		p.Reactions[i].Ask = true
	}
	err = cmp.Or(s.steps(p.Do), s.steps(p.Failure), s.lasting(), s.triggers(&p.onSheet, "reaction"))
	p.aim = cmp.Or(p.Tactic, s.guessAim(p))
	return p.Blame(err)
}

// checkShape refuses keys that could never come to anything together.
func (p *Power) checkShape() error {
	switch {
	case len(p.Modifiers)+len(p.Triggers) > 0 && !p.Lasts.Given() && !p.IsLent:
		const typed = "its modifiers and triggers need lasts: always, scene, 3 turns, or a time such as 1h"
		return words.InKey("lasts", words.Mistake(typed, "it has modifiers or triggers, so say how long it lasts"))
	case !p.Roll.Given() && (p.NoRoll.Given() || p.Needed != nil || len(p.Failure) > 0):
		return errors.New("no-roll, needed and failure go with a roll")
	case p.Target == Self && p.Against.Given():
		return errors.New("nobody could resist it, since its target is self")
	case p.Target == Self && p.Limit.eachTarget:
		return p.Limit.Blame(errors.New("it has no other targets, since its target is self"))
	}
	return nil
}

func checkChoices(choices *List) error {
	for i, word := range choices.Words {
		if !isName(word) || slices.Index(choices.Words, word) != i {
			return choices.Blame(fmt.Errorf("%s is given twice, or is not a plain word", words.Quote(word)))
		}
	}
	return nil
}

// beforeRoll compiles the keys that are worked out before there are any successes.
func (s scope) beforeRoll(p *Power) (err error) {
	p.price, err = s.cost(p.Cost)
	return cmp.Or(
		err, s.pool(&p.Roll), s.pool(&p.Against), s.formula(&p.Boost), s.test(&p.Needs, nil), s.test(&p.NoRoll, nil),
		s.bounded(&p.Difficulty, s.Difficulties), s.limit(&p.Limit),
	)
}

func (s scope) lasting() (err error) {
	l := s.entry
	l.Ending.price, err = s.cost(l.Ending.Cost)
	err = cmp.Or(err, s.duration(&l.Lasts), s.while(l))
	for i := range l.Modifiers {
		m := &l.Modifiers[i]
		err = cmp.Or(err, m.Blame(s.modifier(m)))
	}
	return cmp.Or(err, s.triggers(l, "trigger"))
}

// while compiles the test on which an effect goes on. It is about the bearer alone.
func (s scope) while(l *Lasting) error {
	if l.While.Given() && l.power != nil && (!l.Lasts.Given() || l.Lasts.IsAlways()) {
		return l.While.Blame(errors.New("while ends an effect early, so it needs lasts: with a length"))
	}
	s.hasOther = false
	return s.test(&l.While, nil)
}

// A costPart is one part of a cost.
type costPart struct {
	// pool is an index in the dictionary's.
	pool   int
	amount Formula
}

func (s scope) cost(cost Cost) (price []costPart, err error) {
	for _, pair := range cost {
		if pair.Value == "" {
			continue
		}
		d := costPart{amount: Formula{Place: pair.Place}}
		d.pool, err = words.Find("key", s.Pools, pair.Key)
		if err == nil {
			err = d.amount.UnmarshalText([]byte(pair.Value))
		}
		if err == nil {
			err = s.bounded(&d.amount, Range{0, s.MostCost})
		}
		if err != nil {
			return nil, pair.Blame(err)
		}
		price = append(price, d)
	}
	return price, nil
}

func (s scope) pool(p *Pool) error {
	if len(p.Traits) > s.MostTraits {
		return p.Blame(fmt.Errorf("a roll has at most %s", words.Count(s.MostTraits, "trait", "traits")))
	}
	p.titles = make([]string, len(p.Traits))
	for i, typed := range p.Traits {
		known, err := words.Find("trait", s.Traits, typed)
		if err != nil {
			return p.Blame(err)
		}
		p.Traits[i] = s.Traits[known]
		p.titles[i] = s.titleOf(p.Traits[i])
	}
	return nil
}

func (s scope) duration(d *Duration) error {
	if !d.Given() {
		return nil
	}
	if d.unit == noUnit {
		d.unit = s.Unit
	}
	if d.unit < Scenes && !slices.Contains(s.Units, d.unit) {
		return d.Blame(fmt.Errorf("this game counts no %ss", unitNames[d.unit]))
	}
	if n, isConstant := d.count.Constant(); isConstant && (n < 1 || n > maxCount) {
		return d.Blame(fmt.Errorf("%s is not a length from 1 to %d", words.Quote(d.text), maxCount))
	}
	if err := s.formula(&d.count); err != nil {
		return d.Blame(fmt.Errorf("%w; it can also be always, scene, fight, until ended, or a time such as 1h", err))
	}
	return nil
}

func (s scope) limit(l *Limit) error { return l.Blame(s.duration(&l.per)) }

// triggers compiles the triggers of an effect, or the reactions of a power.
func (s scope) triggers(l *Lasting, what string) error {
	for i := range l.Triggers {
		trigger := &l.Triggers[i]
		trigger.key = fmt.Sprintf("%s/%s-%d", l.name, what, i+1)
		if err := s.trigger(trigger, l); err != nil {
			return trigger.Blame(err)
		}
		l.own |= trigger.moments
		s.awaited |= trigger.moments
	}
	return nil
}

func (s scope) trigger(trigger *Trigger, within *Lasting) (err error) {
	if len(trigger.On.Words) == 0 || len(trigger.Do) == 0 {
		return errors.New("it needs a moment and steps, such as on: hit and do: {condition: prone}")
	}
	all := s.AllMoments()
	names := namesOf(all, func(m *Moment) string { return m.Name })
	var carried []string
	s.isStanding, s.hasOther = true, false
	for _, typed := range trigger.On.Words {
		i, err := words.Find("moment", names, typed)
		if err != nil {
			return trigger.On.Blame(fmt.Errorf("%w (the moments are %s)", err, words.And(names)))
		}
		trigger.moments |= all[i].Mask
		s.moments = append(s.moments, all[i])
		s.hasOther = s.hasOther || all[i].HasOther
		carried = append(carried, all[i].Carries...)
	}
	trigger.at = s.moments
	if trigger.moments == Ending.Mask && (within != s.entry || within.Lasts.IsAlways()) {
		return errors.New("it could never fire, since only an effect that lasts has an ending")
	}
	trigger.As, err = words.Slug(cmp.Or(trigger.As, s.entry.name))
	if err != nil {
		return err
	}
	trigger.price, err = s.cost(trigger.Cost)
	isCarried := func(tag *Word) bool { return slices.Contains(carried, tag.Group) }
	return cmp.Or(err, s.test(&trigger.If, isCarried), s.limit(&trigger.Limit), s.steps(trigger.Do))
}

// guessAim works out what a power is for in a fight. The first deed that has an aim decides.
func (s scope) guessAim(p *Power) Aim {
	aim := aimOf(p.Do)
	isForOthers := p.Target == Another || p.Target == Several || p.Target >= Others
	switch {
	case !p.IsUsable():
		return Never
	case aim != noAim:
		return aim
	case p.Lasts.IsAlways() || !slices.ContainsFunc(p.Modifiers, s.mattersInAFight):
		return Never
	case isForOthers:
		return Harms
	}
	return Helps
}

func aimOf(steps []Step) (aim Aim) {
	for i := range steps {
		for _, act := range steps[i].acts {
			aim = cmp.Or(aim, act.deed.Aim)
		}
		aim = cmp.Or(aim, aimOf(steps[i].Then), aimOf(steps[i].Else))
	}
	return aim
}

func (s scope) mattersInAFight(m Modifier) bool {
	fights := func(tag string) bool { return s.tag(tag).Fights }
	return slices.ContainsFunc(m.changes, func(c change) bool {
		return c.quantity.Fights || slices.ContainsFunc(c.on, fights)
	})
}
