package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A Bearer is what powers and conditions have left on a character. Its JSON names are the file format.
// Its lists are replaced, never changed in place.
type Bearer struct {
	Effects []Effect `json:"effects,omitempty"`
	// Uses counts what has a limit.
	Uses []Tally `json:"uses,omitempty"`
}

// Bearing makes whatever embeds a Bearer a [Character].
func (b *Bearer) Bearing() *Bearer { return b }

// An Effect is a power at work on a character, or a condition. Its rules are in the data, under its name.
type Effect struct {
	Power string `json:"power"`
	// Modifiers are rules of its own. A condition has them as well as the data's, and a power instead.
	Modifiers []Bonus `json:"modifiers,omitempty"`
	End
	Condition bool `json:"condition,omitempty"`
	// Off marks a power that always works, but has been stopped.
	Off bool `json:"off,omitempty"`
	// Source says what caused a condition.
	Source string `json:"source,omitempty"`
	// Spent is how much has been used up of what it gives. See [Referee.UseUp].
	Spent int `json:"spent,omitempty"`
	Terms

	// isLent marks an effect that is taken back before its action ends, and so is never stored.
	isLent bool
}

// Terms are what was settled when a power was used.
type Terms struct {
	Successes int    `json:"successes,omitempty"`
	Boost     int    `json:"boost,omitempty"`
	Dots      int    `json:"dots,omitempty"`
	Choice    string `json:"choice,omitempty"`
	// Count is a number that its own steps keep, such as its charges.
	Count int `json:"count,omitempty"`
	// By is its user, and Toward its target if its rules care. Either may have left the table since.
	By     rules.ID `json:"by,omitempty"`
	Toward rules.ID `json:"toward,omitempty"`
}

// A Bonus is a plain modifier that is kept with its effect.
type Bonus struct {
	// On is a tag. Without one, it is on whatever its quantity usually is.
	On         string `json:"on"`
	Dice       int    `json:"dice,omitempty"`
	Difficulty int    `json:"difficulty,omitempty"`
	// Of names any other quantity, and Amount is added to that.
	Of     string `json:"of,omitempty"`
	Amount int    `json:"amount,omitempty"`
}

func (b *Bonus) addedTo(q *Quantity) int {
	switch q.Name {
	case b.Of:
		return b.Amount
	case "dice":
		return b.Dice
	case "difficulty":
		return b.Difficulty
	}
	return 0
}

// A Tally counts the uses of something that has a limit, until that starts afresh.
type Tally struct {
	Of     string   `json:"of"`
	Target rules.ID `json:"target,omitempty"`
	Count  int      `json:"count"`
	End
}

// Find returns the effect of a power or a condition, or nil.
func (b *Bearer) Find(name string) *Effect {
	for i := range b.Effects {
		if e := &b.Effects[i]; e.Power == name && !e.Off {
			return e
		}
	}
	return nil
}

// Has reports whether a power or a condition is in effect.
func (b *Bearer) Has(name string) bool { return b.Find(name) != nil }

// PowersInEffect counts the effects that are not conditions.
func (b *Bearer) PowersInEffect() (n int) {
	for i := range b.Effects {
		n += OneIf(!b.Effects[i].Condition && !b.Effects[i].Off)
	}
	return n
}

func (e *Effect) isSame(other *Effect) bool {
	return e.Power == other.Power && e.Condition == other.Condition && e.Toward == other.Toward
}

// Put gives c an effect, in place of any of the same power. So a power is renewed, and never stacks with itself.
func (r Referee) Put(c Character, e Effect) {
	b := c.Bearing()
	list := r.Scratch.effectList(len(b.Effects) + 1)
	for i := range b.Effects {
		if !e.isSame(&b.Effects[i]) {
			list = append(list, b.Effects[i])
		}
	}
	b.Effects = append(list, e) //nolint:gocritic // The list is the new one.
}

// Drop takes some of c's effects away without a word, and reports whether there were any.
func (r Referee) Drop(c Character, goes func(Effect) bool) bool {
	b := c.Bearing()
	if !slices.ContainsFunc(b.Effects, goes) {
		return false
	}
	list := r.Scratch.effectList(len(b.Effects))
	for _, e := range b.Effects {
		if !goes(e) {
			list = append(list, e)
		}
	}
	b.Effects = orNil(list)
	return true
}

// orNil keeps an empty list the same as one that was read back from the journal.
func orNil[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// start leaves a power's effect or a condition on c, and tells of it.
func (s *situation) start(c Character, l *Lasting, lasts *Duration, count int) {
	from := s.Host.Clock()
	if s.since > 0 {
		from = s.since
	}
	end, doesLast := s.endOf(lasts, from)
	if !doesLast {
		return
	}
	e := Effect{Power: l.name, End: end, Condition: l.power == nil, Terms: s.Terms}
	e.Count = count
	switch {
	case !l.remembersTarget:
		e.Toward = 0
	case e.Toward == 0: // A trigger has no target, so it means the other party.
		e.Toward = rules.IDOf(s.other)
	}
	if !s.stillHolds(c, &e) {
		return
	}
	if e.Condition && l != s.entry {
		e.Source = s.entry.name
	}
	s.Begin(s.table, c, e)
}

// Begin gives c an effect, and tells of it.
func (r Referee) Begin(t *rules.Table, c Character, e Effect) {
	r.Put(c, e)
	if t.Worded {
		r.tellOfStart(t, c, &e)
	}
	r.settle(t, c, r.rulesOf(&e))
}

func (r Referee) settle(t *rules.Table, c Character, changed *Lasting) {
	if changed != nil && changed.own&r.Settling != 0 {
		r.Host.Settle(t, c)
	}
}

// tellOfStart leaves out a power's reminder, which its use has just shown.
func (r Referee) tellOfStart(t *rules.Table, c Character, e *Effect) {
	summary, reminder := r.describeEffect(e)
	if reminder != "" {
		reminder = " " + reminder
	}
	switch l := r.rulesOf(e); {
	case !e.Condition:
		t.Whisper(c, r.Rule, "%v is under %s (%s).", c, r.TitleOf(e), summary)
	case l != nil && l.visible:
		t.Tell(rules.RuleCondition, "%v is %s (%s).%s", c, r.TitleOf(e), summary, reminder)
	default:
		t.Whisper(c, rules.RuleCondition, "%v is %s (%s).%s", c, r.TitleOf(e), summary, reminder)
	}
}

// rulesOf finds an effect in the data. It is nil for a condition of the GM's own, or for a power that is gone.
func (cat *Catalogue) rulesOf(e *Effect) *Lasting {
	if c := cat.conditions[e.Power]; e.Condition && c != nil {
		return &c.Lasting
	}
	if p := cat.powers[e.Power]; !e.Condition && p != nil {
		return &p.Lasting
	}
	return nil
}

// rulesInForce is [Catalogue.rulesOf], but is also nil for a power whose effect has modifiers of its own.
// Those take the place of the data's.
func (cat *Catalogue) rulesInForce(e *Effect) *Lasting {
	if !e.Condition && len(e.Modifiers) > 0 {
		return nil
	}
	return cat.rulesOf(e)
}

// remove takes an effect from c, and tells of it.
func (r Referee) remove(t *rules.Table, c Character, e *Effect) {
	dropped := r.Drop(c, func(other Effect) bool { return e.isSame(&other) })
	if dropped && t.Worded {
		r.tellOfEnd(t, c, e)
	}
	r.settle(t, c, r.rulesOf(e))
}

func (r Referee) tellOfEnd(t *rules.Table, c Character, e *Effect) {
	l := r.rulesOf(e)
	switch {
	case !e.Condition:
		t.Whisper(c, r.Rule, "%v's %s wears off.", c, r.TitleOf(e))
	case l != nil && l.visible:
		t.Tell(rules.RuleCondition, "%v is no longer %s.", c, r.TitleOf(e))
	default:
		t.Whisper(c, rules.RuleCondition, "%v is no longer %s.", c, r.TitleOf(e))
	}
}

// finish ends an effect, and fires what it does at its ending.
func (r Referee) finish(t *rules.Table, c Character, e Effect, ranOut bool) {
	r.remove(t, c, &e)
	if l := r.rulesOf(&e); l != nil && l.own&Ending.Mask != 0 {
		ended := [...]source{{Lasting: l, Terms: e.Terms, ranOutAt: min(e.Until, r.Host.Clock())}}
		o := Occasion{Who: c, Amount: OneIf(ranOut)}
		if e.Toward != 0 {
			o.Other = r.Host.Character(e.Toward)
		}
		r.fire(t, Ending, &o, ended[:])
	}
}

// maxRenewals bounds how often an effect that starts itself again as it ends can do so in one wait.
const maxRenewals = 100

// WearOff counts down c's effects and limits, and ends those whose time is up.
func (r Referee) WearOff(t *rules.Table, c Character, gone Elapsed) {
	r.resetTallies(c, gone)
	r.Review(t, c)
	for range maxRenewals {
		var room [4]Effect
		over := r.countDown(c, gone, room[:0])
		if len(over) == 0 {
			return
		}
		for _, e := range over {
			r.finish(t, c, e, true)
		}
		gone = Elapsed{} // What was renewed can have run out again only by the clock.
	}
}

// countDown shortens c's effects, and lists those that are over.
func (r Referee) countDown(c Character, gone Elapsed, over []Effect) []Effect {
	b, now := c.Bearing(), r.Host.Clock()
	isCopied := false
	for i := range b.Effects {
		switch left, isOver := b.Effects[i].after(gone, now); {
		case isOver:
			over = append(over, b.Effects[i])
		case left != b.Effects[i].End:
			if !isCopied {
				b.Effects, isCopied = r.CopyOfEffects(c), true
			}
			b.Effects[i].End = left
		}
	}
	return over
}
