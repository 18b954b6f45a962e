package odds

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

const maxRows = 6

// A survey remembers the choices that came up, across all rows.
type survey struct {
	choices     []choice
	assumptions []string
	// firstRoll is the card of what the one who acts would roll first.
	firstRoll rules.Card

	// partial is set once a player's odds have met anything that the player cannot know.
	partial bool
	// withheld lists the figures that are then withheld, as marks with no amount.
	withheld []rules.Mark
}

// A choice is a question that has come up, with its default and the answers that were on offer.
type choice struct {
	Asked
	usual   string
	options []string
}

func (s *survey) noteChoice(q *rules.Question) {
	i := slices.IndexFunc(s.choices, func(c choice) bool { return c.is(q) })
	if i < 0 {
		i = len(s.choices)
		s.choices = append(s.choices, choice{Asked: Asked{q.Prompt.Key, rules.IDOf(q.Who)}, usual: q.Answer()})
	}
	c := &s.choices[i]
	for _, option := range q.Options {
		if option.Barred == nil && len(c.options) < maxRows && !slices.Contains(c.options, option.Word) {
			c.options = append(c.options, option.Word)
		}
	}
}

// noteDice keeps the first roll that it is told of.
func (s *survey) noteDice(chance rules.Chance) {
	if s.firstRoll.Description != "" {
		return
	}
	// A chance gives its numbers only on the card of a throw. Dice that explode or are rolled again add to the
	// count, so it is thrown with middling and with low faces, and the throw with the fewest dice is kept.
	for _, faces := range []fixedDice{0.5, 0} {
		var card rules.Card
		_, err := chance.Throw(faces, &card)
		if err == nil && (s.firstRoll.Dice == 0 || card.Dice < s.firstRoll.Dice) {
			s.firstRoll = card
		}
	}
	s.firstRoll.Description = chance.Describe()
}

// fixedDice always show one face. The value says which: 0 is the lowest, and 1 is the highest.
type fixedDice float64

func (d fixedDice) IntN(sides int) int { return int(float64(d) * float64(sides-1)) }

func (s *survey) assume(text string) {
	if !slices.Contains(s.assumptions, text) {
		s.assumptions = append(s.assumptions, text)
	}
}

// choiceForRows picks the choice that gets the rows: the one wanted if that came up,
// else the other side's first, and else the actor's own.
func (s *survey) choiceForRows(wanted Asked, actor rules.ID) (found choice) {
	if i := slices.IndexFunc(s.choices, func(c choice) bool { return c.Asked == wanted }); i >= 0 {
		return s.choices[i]
	}
	for _, c := range slices.Backward(s.choices) {
		if c.Who != 0 && len(c.options) > 1 && (c.Who != actor || found.Who == 0 || found.Who == actor) {
			found = c
		}
	}
	return found
}

// usualAnswers lists the answers that a character is taken to give, apart from those of the rows.
func (s *survey) usualAnswers(who rules.ID, rows Asked) (answers []string) {
	for _, c := range s.choices {
		if c.Who == who && c.Asked != rows {
			answers = append(answers, c.Key+"="+c.usual)
		}
	}
	return answers
}

// addTo gives a report that has its rows the first roll, and all that was assumed.
func (s *survey) addTo(report *Report, q *Query, start ruleset.Game) {
	// A roll's difficulty may come from another's sheet, unless the player is shown what the roll makes.
	if !s.partial || report.HasFigures() && len(q.Past) == 0 {
		report.Dice = s.firstRoll.Description
		report.DiceCount = s.firstRoll.Dice
		report.Difficulty = s.firstRoll.Difficulty
	}
	if s.partial {
		report.Partial = true
		report.Assume(exactOnly)
		return
	}
	for _, c := range start.Cast() {
		if usual := s.usualAnswers(rules.IDOf(c), q.Choice); len(usual) > 0 && q.Reader.Sees(c) {
			report.Assume("If asked, %s answers %s.", c.Who().Name, words.And(usual))
		}
	}
	if usual := s.usualAnswers(0, q.Choice); len(usual) > 0 {
		report.Assume("The GM answers %s.", words.And(usual))
	}
	report.Assumptions = append(report.Assumptions, s.assumptions...)
	const simulate = "A simulation can estimate a whole fight."
	switch {
	case slices.ContainsFunc(report.Rows, func(r Row) bool { return r.Unresolved > 0.01 && !r.TooLarge }):
		report.Assume("This is too large to explore whole, so each chance is a lower bound. " + simulate)
	case report.Leaves(leastExplored):
		report.Assume("There are too many ways for this to go. " + simulate)
	}
}
