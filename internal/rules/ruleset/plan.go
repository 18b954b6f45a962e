package ruleset

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Plan is one character's tactics, ready to be followed in a simulation or in live play.
type Plan struct{ acts, answers []*Tactic }

// PlanOf sorts c's tactics into things to do and ways to answer.
func PlanOf(g Game, c rules.Character) (p Plan) {
	for _, tactic := range TacticsOf(g, c) {
		if tactic.Do != nil {
			p.acts = append(p.acts, tactic)
		} else if tactic.Answer != nil {
			p.answers = append(p.answers, tactic)
		}
	}
	return p
}

// Act tries the tactics in order, and does each that can be done now.
func (p *Plan) Act(g Game, t *rules.Table, c rules.Character, foes []rules.Character) {
	for _, tactic := range p.acts {
		tactic.Do(g, t, c, foes)
	}
}

// Answer takes the first tactic's answer that is on offer, or else leaves the default.
func (p *Plan) Answer(g Game, q *rules.Question) {
	if q.Offered() == 1 {
		return
	}
	for _, tactic := range p.answers {
		if tactic.Prompt != q.Prompt {
			continue
		}
		if q.Choose(tactic.Answer(g, q)) {
			return
		}
	}
}

// AppendAnswers lists the words that [Plan.Answer] would try, were c asked now, and reports whether that is known.
func (p *Plan) AppendAnswers(list []string, g Game, prompt *rules.Prompt, c rules.Character) ([]string, bool) {
	for _, tactic := range p.answers {
		if tactic.Prompt != prompt {
			continue
		}
		if tactic.intend == nil {
			return list, false
		}
		if word := tactic.intend(g, c); word != "" {
			list = append(list, word)
		}
	}
	return list, true
}

// Tactics are more careful in live play than in a simulation, where nothing is secret and nobody is really hurt.

// IsFoe reports whether live tactics take another fighter for c's foe. One who has no side might be a friend.
func IsFoe(c, other rules.Character) bool {
	side := other.Who().Side
	return side != "" && !words.Same(side, c.Who().Side) && notices(c, other)
}

// notices reports whether c can act on another without giving away to the players that someone is hidden.
func notices(c, other rules.Character) bool { return !other.Who().Hidden || c.Who().Hidden }

// MayHarm reports whether c's tactics may harm another at this table.
func MayHarm(t *rules.Table, c, other rules.Character) bool {
	return !t.HasStandIn(c) || IsFoe(c, other)
}

// MayHelp reports whether c's tactics may single out an ally at this table.
func MayHelp(t *rules.Table, c, ally rules.Character) bool {
	return !t.HasStandIn(c) || notices(c, ally)
}
