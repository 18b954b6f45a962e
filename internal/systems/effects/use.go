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

// targetsOf checks those who are named against a power's reach, or finds its group.
func (r Referee) targetsOf(t *rules.Table, p *Power, user Character, named []Character) []Character {
	targets := r.Scratch.targetList()
	for _, c := range named {
		if !slices.Contains(targets, c) {
			targets = append(targets, c)
		}
	}
	switch {
	case p.Target >= Allies && len(targets) == 0:
		targets = r.Host.AppendCast(targets)
		targets = slices.DeleteFunc(targets, func(c Character) bool { return !r.includes(p.Target, user, c) })
	case p.Target >= Allies:
		for _, c := range targets {
			if !r.includes(p.Target, user, c) {
				t.Require(false, r.Rule, "%s reaches only %s, and not %v", p, reachPhrases[p.Target], c)
			}
		}
	case len(targets) > 1 && p.Target != Several:
		t.Refuse(r.Rule, "%s is used on one at a time", p)
	case len(targets) == 0 && (p.Target == Another || p.Target == Several):
		t.Refuse(r.Rule, "%s needs someone to be used on", p)
	case len(targets) == 0:
		targets = append(targets, user)
	case p.Target == Self:
		t.Require(targets[0] == user, r.Rule, "%s works only on its user", p)
	case p.Target == Another:
		t.Require(targets[0] != user, r.Rule, "%s cannot be used on oneself", p)
	}
	r.Scratch.keepTargetList(targets)
	return targets
}

// includes reports whether c is in one of the user's groups.
func (r Referee) includes(group Reach, user, c Character) bool {
	if group == Foes {
		return r.Host.Includes(Others, user, c) && !r.Host.Includes(Allies, user, c)
	}
	return r.Host.Includes(group, user, c)
}

var reachPhrases = [...]string{
	Anyone: "anyone", Self: "its user", Another: "someone else", Several: "those named",
	Allies: "its user's allies", Pack: "its user's pack", Others: "the others who are there",
	Foes: "those there who are not its user's allies",
}

func (s *Scratch) targetList() []Character {
	if s.memory == nil {
		return nil
	}
	return s.memory.targets[:0]
}

func (s *Scratch) keepTargetList(list []Character) {
	if s.memory != nil {
		s.memory.targets = list
	}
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

// Sure is the outcome of a use that needs no roll.
var Sure = rules.Outcome{Value: 1}

// Resolve does what the power does. Against gives the outcome against each target in turn, after any resistance.
func (u *Use) Resolve(against func(target Character) rules.Outcome) {
	s, p := &u.situation, u.Power
	best, worked := 0, false
	for _, target := range u.Targets {
		outcome := against(target)
		s.other, s.Toward, s.Successes = target, rules.IDOf(target), max(0, outcome.Value)
		works := p.worksWith(outcome)
		if works && s.awaited&anotherUses.Mask != 0 {
			works = u.offerCounters(target)
		}
		if !works {
			u.fail(target)
			continue
		}
		u.remind(!worked)
		best, worked = max(best, s.Successes), true
		u.affect(target)
	}
	if len(u.Targets) == 0 {
		outcome := against(u.User)
		best, worked = outcome.Value, p.worksWith(outcome)
		u.remind(worked)
	}
	if worked && p.leavesEffect() && p.Bearer != targetBears && !p.remembersTarget {
		s.Successes = best
		s.start(u.User, &p.Lasting, &p.Lasts, s.Count)
	}
}

// tagTargeted is on the occasion of one at whom another's power is aimed.
const tagTargeted = "targeted"

// offerCounters lets the others who are there answer a power that is about to work on a target, and reports
// whether it still does. Only its target can answer one whose user is hidden.
func (u *Use) offerCounters(target Character) (works bool) {
	s := &u.situation
	for _, c := range s.cast() {
		isTarget := c == target && c != u.User
		if !isTarget && (u.User.Who().Hidden || !s.Host.Includes(Others, u.User, c)) {
			continue
		}
		before := max(s.Successes, 1)
		o := Occasion{Who: c, Other: u.User, Amount: before}
		o.TagIf(isTarget, tagTargeted)
		s.Raise(s.table, anotherUses, &o)
		if o.Amount != before {
			s.Successes = o.Amount
		}
		if o.Amount == 0 {
			return false
		}
	}
	return true
}

func (p *Power) worksWith(outcome rules.Outcome) bool {
	needed := 1
	if p.Needed != nil {
		needed = *p.Needed
	}
	return !outcome.Botch() && outcome.Value >= needed
}

// remind shows the power's reminder, if that is due.
func (u *Use) remind(isDue bool) {
	if s := &u.situation; isDue && u.Power.Text != "" && s.table.Worded {
		s.table.Whisper(u.User, s.Rule, "%s", u.Power.Text)
	}
}

func (p *Power) leavesEffect() bool { return p.Lasts.Given() && !p.Lasts.IsAlways() && !p.startsItself }

func (u *Use) fail(target Character) {
	s := &u.situation
	switch t := s.table; {
	case !t.Worded:
	case len(u.Targets) > 1:
		t.Tell(s.Rule, "It has no effect on %v.", target)
	default:
		t.Tell(s.Rule, "%v's power has no effect.", u.User)
	}
	s.run(u.Power.Failure, target)
}

func (u *Use) affect(target Character) {
	s, p := &u.situation, u.Power
	chosen := s.Choice
	s.Count = 0
	s.run(p.Do, target)
	if p.leavesEffect() && p.Bearer != userBears && (p.Bearer == targetBears || target != u.User) {
		s.start(target, &p.Lasting, &p.Lasts, s.Count)
	}
	if p.leavesEffect() && p.Bearer != targetBears && p.remembersTarget {
		s.start(u.User, &p.Lasting, &p.Lasts, s.Count)
	}
	s.Choice = chosen // What one target has picked is not the next one's.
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
