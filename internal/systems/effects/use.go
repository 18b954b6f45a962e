package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A game's verb for using a power goes through these in turn: [Referee.Prepare], its own checks and its action,
// [Use.Pay], its own roll at [Use.Difficulty], and [Use.Resolve].

// Ways are the arguments that the verb use has in every game.
type Ways struct {
	Choice string `key:"choice" words:"choice" as:"text" help:"Which of the power's ways, if not the usual one."`
	Boost  int    `key:"boost" range:"0..20" help:"How much more to put into a power that takes that."`
}

// A Use is one use of a power, on its way.
type Use struct {
	Power   *Power
	User    Character
	Targets []Character
	// Price is what it will cost.
	Price Price

	situation situation
}

// Prepare works out whom a power reaches and what it costs. It refuses a use that the power's own rules
// do not allow, and changes nothing. It does not check that the user has the power, or can pay.
func (r Referee) Prepare(t *rules.Table, p *Power, user Character, named []Character, ways Ways) (u Use) {
	u.Power, u.User, u.Targets = p, user, r.targetsOf(t, p, user, named)
	s := &u.situation
	s.Referee, s.table, s.entry = r, t, &p.Lasting
	s.self, s.other, s.targets = user, user, len(u.Targets)
	s.Terms = r.termsOf(t, p, user, ways)
	if most := s.amount(&p.Boost); ways.Boost > most {
		t.Require(false, r.Rule, "%v can boost %s by at most %d", user, p, most)
	}
	for _, target := range u.Targets {
		s.other = target
		if !s.holds(&p.Needs) {
			r.refuseNeeds(t, p, user, target)
		}
		if !p.Limit.allows(user, p.name, target) {
			t.Require(false, r.Rule, "%s can be used only %s", p, &p.Limit)
		}
	}
	if len(u.Targets) > 0 {
		s.other = u.Targets[0]
	}
	u.Price = s.priceOf(p.price)
	return u
}

// MeetsNeeds reports whether a power's own test lets someone use it on a target, in its usual way.
func (r Referee) MeetsNeeds(p *Power, user, target Character) bool {
	s := situation{Referee: r, self: user, other: target, entry: &p.Lasting, targets: 1}
	s.Choice = p.usualChoice()
	return s.holds(&p.Needs)
}

func (r Referee) refuseNeeds(t *rules.Table, p *Power, user, target Character) {
	rule := cmp.Or(p.Rule, r.Rule)
	switch {
	case t.Worded && p.Only != "":
		t.Require(false, rule, "%s can be used only %s", p, p.Only)
	case target == user:
		t.Require(false, rule, "%s can be used only if %s", p, spokenTest{&p.Needs})
	default:
		t.Require(false, rule, "%s can be used on %v only if %s", p, target, spokenTest{&p.Needs})
	}
}

func (r Referee) termsOf(t *rules.Table, p *Power, user Character, ways Ways) Terms {
	terms := Terms{By: rules.IDOf(user), Boost: ways.Boost, Choice: p.usualChoice()}
	for _, k := range r.Known(user) {
		if k.Power == p {
			terms.Choice, terms.Dots = k.Choice, k.dots
		}
	}
	switch {
	case ways.Choice == "":
	case len(p.Choices.Words) == 0:
		t.Reject("%s has no choices", p)
	default:
		i, err := words.Find("choice", p.Choices.Words, ways.Choice)
		t.Stop(err)
		terms.Choice = p.Choices.Words[i]
	}
	return terms
}

// Pay tells of the use, counts it toward its limit, and pays its price.
func (u *Use) Pay() {
	if s := &u.situation; s.table.Worded {
		s.table.Tell(cmp.Or(u.Power.Rule, s.Rule), "%v uses %s.", u.User, u.Power)
	}
	u.PayUntold()
}

// PayUntold is [Use.Pay] for a game that tells of the use in its own words.
func (u *Use) PayUntold() {
	s, p := &u.situation, u.Power
	for i, target := range u.Targets {
		if i == 0 || p.Limit.eachTarget {
			s.countUse(&p.Limit, p.name, target)
		}
	}
	s.Host.Pay(s.table, u.User, u.Price, p, p.title)
}

// Rolls reports whether the user must roll. They need not if the key no-roll holds for every target.
func (u *Use) Rolls() bool {
	s, p := &u.situation, u.Power
	if !p.Roll.Given() {
		return false
	}
	for _, target := range u.Targets {
		s.other = target
		if !p.NoRoll.Given() || !s.holds(&p.NoRoll) {
			return true
		}
	}
	return len(u.Targets) == 0 && !p.NoRoll.Given()
}

// OpeningRoll gives the traits of the roll that a power's steps begin with, if its user always makes that one and
// the power has no roll of its own.
func (p *Power) OpeningRoll() []string {
	if p.Roll.Given() || len(p.Do) == 0 {
		return nil
	}
	if first := &p.Do[0]; !first.If.Given() && (first.By == roleUsual || first.By == roleSelf) {
		return first.Roll.Traits
	}
	return nil
}

// PutIn keeps the user's effort for the opening roll, if there is one.
func (u *Use) PutIn(effort Effort) {
	if len(u.Power.OpeningRoll()) > 0 {
		u.situation.effort = effort
	}
}

// Difficulty is that of the user's roll: the hardest over all the targets. It is 0 if the power gives none.
func (u *Use) Difficulty() (hardest int) {
	s := &u.situation
	for _, target := range u.Targets {
		s.other = target
		hardest = max(hardest, s.difficulty(&u.Power.Difficulty))
	}
	if len(u.Targets) == 0 {
		return s.difficulty(&u.Power.Difficulty)
	}
	return hardest
}

// Has reports whether c has a power, on the sheet or by a grant.
func (r Referee) Has(c Character, p *Power) bool { return r.isOnSheet(c, p) || r.IsGranted(c, p.name) }

// Usable lists the powers that c has and can use, in the data's order.
func (r Referee) Usable(c Character) (powers []*Power) {
	for _, k := range r.Known(c) {
		if k.IsUsable() || c.Bearing().isOff(k.name) {
			powers = append(powers, k.Power)
		}
	}
	for _, name := range r.AppendGranted(nil, c) {
		if p := r.powers[name]; p != nil && p.IsUsable() && !slices.Contains(powers, p) {
			powers = append(powers, p)
		}
	}
	slices.SortFunc(powers, func(a, b *Power) int { return a.Index - b.Index })
	return powers
}

// TurnOn sets going again a power that always works, if c has stopped it. It refuses any other power that
// cannot be used. It reports whether that was all there was to do.
func (r Referee) TurnOn(t *rules.Table, c Character, p *Power) (done bool) {
	switch {
	case c.Bearing().isOff(p.name):
		r.Host.RequireAble(t, c)
		r.Drop(c, func(e Effect) bool { return e.Off && e.Power == p.name })
		t.Whisper(c, r.Rule, "%v's %s works again.", c, p)
		r.settle(t, c, &p.Lasting)
	case p.IsUsable():
		return false
	case p.Lasts.IsAlways():
		t.Refuse(r.Rule, "%s works all the time, and needs no using", p)
	default:
		t.Refuse(r.Rule, "%s needs no using: its owner is asked when its moment comes", p)
	}
	return true
}
