package odds

import (
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Query asks what a rule would do.
type Query struct {
	// Game is played on, so it must be a copy.
	Game  ruleset.Game
	Run   func(ruleset.Game, *rules.Table)
	Terms rules.Terms
	// Actor is whose command it is, if anyone's.
	Actor rules.Character
	// Named lists those whom the line names, and whose sheets may matter.
	Named []rules.Character
	// TableWide is set for a command that may involve anyone, such as the passing of time.
	TableWide bool
	// Secret is set for a command that is kept from the reader, who is shown only how their sheet meets it.
	// It needs Terms.Knows.
	Secret bool
	// Reader is who the report is for. It names no character that is hidden from them.
	Reader rules.Seat
	// Midway is set for an action that waits at the Choice. What happened before that is no longer a chance.
	Midway bool
	// Past is what a waiting action has rolled and been answered, in order.
	Past  []Step
	Ahead []Answer
	// Obey answers a question with a command on Game, as live play would, and reports whether it could.
	// The command is either a standing answer, or one of Ahead.
	Obey func(t *rules.Table, q *rules.Question, command string, isStanding bool) bool
	// Choice is the question to give a row for each answer of. If it is not set, one is found.
	Choice Asked
	// Budget bounds the rolls and questions of each row. They are counted and not timed,
	// so an answer always repeats.
	Budget int

	// stepByStep follows every path of a series on its own.
	stepByStep bool
	// unmerged follows every path on its own, for tests to compare with.
	unmerged bool
}

// Budgets for a question that someone has asked, and for odds shown in passing.
const (
	Thorough = 400_000
	Quick    = 60_000
)

// A Step is a roll's outcome, or a question's answer.
type Step struct {
	Outcome rules.Outcome
	Word    string
}

// Asked is a kind of question to one character.
type Asked struct {
	Key string
	Who rules.ID
}

func (a Asked) is(q *rules.Question) bool { return a.Key == q.Prompt.Key && a.Who == rules.IDOf(q.Who) }

// An Answer is given ahead. With no Who, it is for whoever is asked next.
type Answer struct {
	Asked
	Word string
}

func (a Answer) fits(prompt *rules.Prompt, who rules.ID) bool {
	return a.Key == prompt.Key && (a.Who == 0 || a.Who == who)
}

// tooLarge points from a question that cannot be answered exactly to the simulator.
func tooLarge(err error) error {
	if errors.Is(err, dice.ErrTooMany) {
		return fmt.Errorf("%w; snarl simulate --roll EXPR can estimate it", err)
	}
	return err
}

// Of answers a query.
func Of(q Query) (*Report, error) {
	q.Terms.Worded = false
	q.Terms.Forecast = true
	start := q.Game.Clone()
	s := &survey{partial: q.involvesOthers()}
	e := newExplorer(&q, s, start)
	first, err := e.exploreRow("")
	if err != nil {
		return nil, err
	}

	// The first row took the usual answers, and showed which questions come up.
	rows := s.choiceForRows(q.Choice, rules.IDOf(q.Actor))
	if s.partial && rows.Asked != q.Choice {
		rows = choice{} // Which questions come up may itself tell of a secret.
	}
	q.Choice = rows.Asked
	answers, tallies := []string{rows.usual}, []*tally{first}
	for _, word := range rows.options {
		if word == rows.usual {
			continue
		}
		next, err := e.exploreRow(word)
		if err != nil {
			return nil, err
		}
		answers, tallies = append(answers, word), append(tallies, next)
	}

	report := &Report{Key: rows.Key}
	if rows.Key != "" {
		report.For = rules.NameFor(q.Reader, start.Character(rows.Who))
	}
	for _, each := range tallies {
		s.withhold(each)
	}
	main := q.headline(slices.DeleteFunc(slices.Clone(tallies), (*tally).isMostlyUnexplored), s.partial)
	for i, each := range tallies {
		if main.Event != nil && !s.partial {
			each.countOf(main) // An answer that rules it out shows that as a chance of 0.
		}
		row := each.row(q.Reader, answers[i], s.partial, main)
		row.Summary = row.summary(s.partial)
		report.Rows = append(report.Rows, row)
	}
	s.addTo(report, &q, start)
	return report, nil
}
