package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// run takes some steps. Usual is whom they are done to, unless they say.
func (s *situation) run(steps []Step, usual Character) {
	for i := range steps {
		if s.table.Stopped() {
			return
		}
		step, before := &steps[i], s.Successes
		to := usual
		if step.To != roleUsual {
			to = s.who(step.To)
		}
		if to == nil {
			continue
		}
		if passed := s.try(step, to); passed {
			for k := range step.acts {
				s.do(&step.acts[k], step, to)
			}
			if step.Count.Given() && !step.leavesSomething() {
				s.recount(to, s.countGiven(step))
			}
			s.run(step.Then, to)
		} else {
			s.run(step.Else, to)
		}
		s.Successes = before
	}
}

// try makes a step's test, question and roll, and reports whether it passed.
func (s *situation) try(step *Step, to Character) bool {
	if step.Roll.Given() {
		s.failure = rules.Outcome{}
	}
	if !s.holds(&step.If) {
		return false
	}
	if len(step.Ask.Words) > 0 {
		s.Choice = s.pick(to, step.Ask.Words)
	}
	if !step.Roll.Given() {
		return true
	}
	a := Attempt{Name: s.entry.name, Title: s.entry.title, Who: s.who(step.By), Traits: step.Roll.Traits}
	if a.Who == nil {
		return false
	}
	a.Other = s.self
	if a.Who == s.self {
		a.Other = s.other
	}
	if a.Other != nil && a.Other != a.Who {
		a.Against = step.Against.Traits
	}
	a.Difficulty = s.difficulty(&step.Difficulty)
	a.ResistedAt = s.difficulty(&step.ResistedAt)
	a.Effort, s.effort = s.effort, Effort{}
	outcome := s.Host.Roll(s.table, a)
	if outcome.Value > 0 {
		s.Successes = outcome.Value
	} else {
		s.failure = outcome
	}
	return outcome.Value > 0
}

// difficulty works a difficulty out, within the game's bounds. It is 0 if the file gives none.
func (s *situation) difficulty(f *Formula) int {
	if !f.Given() {
		return 0
	}
	return max(s.Difficulties.Low, min(s.amount(f), s.Difficulties.High))
}

func (s *situation) pick(c Character, ways []string) string {
	var q *rules.Question
	if t := s.table; t.Worded {
		q = t.Question(AskPick, c, "Which does %v pick for %s?", c, s.entry)
	} else {
		q = t.Question(AskPick, c, "")
	}
	for _, way := range ways {
		q.Offer(way)
		if s.table.Worded {
			q.Describe(rules.Meaning{Word: way, Help: "Decides what " + s.entry.title + " does."})
		}
	}
	return ways[q.Ask()]
}

func (s *situation) do(a *act, step *Step, to Character) {
	t := s.table
	switch a.deed {
	case deedCondition, deedStart:
		lasts := &a.lasting.Lasts
		if step.Lasts.Given() {
			lasts = &step.Lasts
		}
		s.By = cmp.Or(s.By, rules.IDOf(s.self))
		s.start(to, a.lasting, lasts, s.countGiven(step))
	case deedEnd:
		s.end(to, a.words)
	case deedSay:
		if t.Worded {
			t.Tell(s.Rule, "%v, by %s: %s", to, s.entry, a.text)
		}
	case deedAmount:
		s.changeAmount(max(0, s.amount(&a.amount)))
	case deedReroll:
		s.occasion.Reroll = true
	default:
		amount := max(0, min(s.amount(&a.amount), maxCount))
		s.Host.Do(t, Act{Deed: a.deed, Source: s.entry.asCause(), To: to, By: s.self, Amount: amount, With: a.words})
	}
}

func (s *situation) changeAmount(amount int) {
	amount = min(amount, maxCount)
	isToldByGame := s.moment != nil && s.moment.TellsOutcome
	if t := s.table; t.Worded && amount != s.occasion.Amount && !isToldByGame {
		t.Tell(s.Rule, "%v's %s changes that from %d to %d.", s.self, s.entry, s.occasion.Amount, amount)
	}
	s.occasion.Amount = amount
}

// allPowers stands, among the names that a step ends, for the effect of every power.
const allPowers = "all-powers"

func (s *situation) end(c Character, names []string) {
	effects := c.Bearing().Effects
	for i := range effects {
		e := &effects[i]
		if slices.Contains(names, e.Power) || !e.Condition && !e.Off && slices.Contains(names, allPowers) {
			s.remove(s.table, c, e)
		}
	}
}

// Dispel takes a power's effect or a condition from c. It costs nothing, and no ending fires.
func (r Referee) Dispel(t *rules.Table, c Character, name string) {
	effects := c.Bearing().Effects
	for i := range effects {
		if effects[i].Power == name {
			r.remove(t, c, &effects[i])
		}
	}
}
