package odds

import (
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Query asks what a rule would do.
type Query struct {
	// Game is played on, so it must be a copy.
	Game  ruleset.Game
	Run   func(ruleset.Game, *rules.Table)
	Terms rules.Terms
	// Actor is whose command it is, if anyone's.
	Actor rules.Character
	// Past is what a waiting action has rolled and been answered, in order.
	Past  []Step
	Ahead []Answer
	// Choice is the question to give a row for each answer of. If it is not set, one is found.
	Choice Asked
	// Budget bounds the rolls and questions of each row. They are counted and not timed, so an answer always repeats.
	Budget int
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

// tooLarge points from a question that cannot be answered exactly to the simulator.
func tooLarge(err error) error {
	if errors.Is(err, dice.ErrTooMany) {
		return fmt.Errorf("%w; snarl simulate --roll EXPR can estimate it", err)
	}
	return err
}

// A survey remembers the choices that came up, across all rows.
type survey struct {
	choices     []choice
	assumptions []string
	dice        string
}

type choice struct {
	Asked
	usual   string
	options []string
}

func (s *survey) note(q *rules.Question) {
	i := slices.IndexFunc(s.choices, func(c choice) bool { return c.is(q) })
	if i < 0 {
		i, s.choices = len(s.choices), append(s.choices, choice{Asked: Asked{q.Prompt.Key, rules.IDOf(q.Who)}, usual: q.Answer()})
	}
	for _, option := range q.Options {
		if c := &s.choices[i]; option.Barred == nil && len(c.options) < maxRows && !slices.Contains(c.options, option.Word) {
			c.options = append(c.options, option.Word)
		}
	}
}

func (s *survey) assume(text string) {
	if !slices.Contains(s.assumptions, text) {
		s.assumptions = append(s.assumptions, text)
	}
}

// usual lists the answers that a character is taken to give, apart from those of the rows.
func (s *survey) usual(who rules.ID, rows Asked) (answers []string) {
	for _, c := range s.choices {
		if c.Who == who && c.Asked != rows {
			answers = append(answers, c.Key+"="+c.usual)
		}
	}
	return answers
}

const maxRows = 6

// main picks the choice that gets the rows: the other side's first, or else the actor's own.
func (s *survey) main(actor rules.ID) (found choice) {
	for _, c := range slices.Backward(s.choices) {
		if c.Who != 0 && len(c.options) > 1 && (c.Who != actor || found.Who == 0 || found.Who == actor) {
			found = c
		}
	}
	return found
}

// Of answers a query.
func Of(q Query) (*Report, error) {
	q.Terms.Worded, q.Terms.Forecast = false, true
	start, s, report := q.Game.Clone(), &survey{}, &Report{}
	row := func(word string) error {
		result, err := (&explorer{Query: &q, survey: s, pinned: word, budget: q.Budget}).explore(start)
		if err == nil {
			report.Rows = append(report.Rows, result.row(q.Terms.Author, word))
		}
		return err
	}
	if err := row(""); err != nil {
		return nil, err
	}
	main := s.main(rules.IDOf(q.Actor))
	if i := slices.IndexFunc(s.choices, func(c choice) bool { return c.Asked == q.Choice }); i >= 0 {
		main = s.choices[i]
	}
	name := func(id rules.ID) string { return rules.NameFor(q.Terms.Author, rules.ByID(start.Cast(), id)) }
	if q.Choice = main.Asked; main.Key != "" {
		report.For, report.Key, report.Rows[0].Answer = name(main.Who), main.Key, main.usual
	}
	for _, word := range main.options {
		if word == main.usual {
			continue
		}
		if err := row(word); err != nil {
			return nil, err
		}
	}
	for _, c := range start.Cast() {
		if usual := s.usual(rules.IDOf(c), main.Asked); len(usual) > 0 && q.Terms.Author.Sees(c) {
			report.Assume("If asked, %s answers %s.", name(c.Who().ID), words.And(usual))
		}
	}
	if usual := s.usual(0, main.Asked); len(usual) > 0 {
		report.Assume("The GM answers %s.", words.And(usual))
	}
	report.Dice, report.Assumptions = s.dice, append(report.Assumptions, s.assumptions...)
	if slices.ContainsFunc(report.Rows, func(r Row) bool { return r.Unresolved > 0.01 }) {
		report.Assume("This is too large to explore whole, so each chance is a lower bound; snarl simulate can estimate a whole fight.")
	}
	return report, nil
}
