package effects

import "snarl.example/snarl/internal/rules"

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
