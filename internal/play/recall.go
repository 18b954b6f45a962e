package play

import (
	"slices"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// The odds of a waiting question's answers are found by playing its action again up to that question.

// addOdds gives each question that the seat can answer the odds of its options, where that is quick.
func (t *turn) addOdds(questions []seen.Question) {
	for _, q := range t.Questions(t.Seat) {
		i := slices.IndexFunc(questions, func(shown seen.Question) bool { return shown.ID == q.Code })
		if i >= 0 {
			questions[i].Odds = t.oddsOfOptions(q, nil)
		}
	}
}

// oddsWithAnswers gives the odds of a question's options, if the answers that a line gives ahead go with them.
func (t *turn) oddsWithAnswers(q stored.Waiting, text string) *odds.Report {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return nil
	}
	extra, err := t.readExtras(answerVerb(), line.Tokens)
	if err != nil || len(extra.entered) > 0 {
		return nil
	}
	return t.oddsOfOptions(q, extra.answersForOdds())
}

// oddsOfOptions has a row for each of a question's options. It is nil unless they are quick to work out.
func (t *turn) oddsOfOptions(q stored.Waiting, ahead []odds.Answer) *odds.Report {
	if q.Sealed || q.Roll || q.Who == 0 {
		return nil
	}
	report := t.oddsOf(q, ahead)
	if report == nil || report.Key != q.Key {
		return nil
	}
	report.Rows = keepOnly(report.Rows, func(row odds.Row) bool { return slices.Contains(q.Options, row.Answer) })
	// Where no answer has a chance of anything, odds would only make the question look pointless.
	if len(report.Rows) < 2 || report.Leaves(0.005) || !report.HasFigures() {
		return nil
	}
	return report
}

// oddsOf explores an action from one of its questions on. It is nil if that cannot be done without secrets.
func (t *turn) oddsOf(q stored.Waiting, ahead []odds.Answer) *odds.Report {
	a := q.Action.Clone()
	r, err := t.readOnCopy(a)
	if err != nil {
		return nil
	}
	query := t.queryOf(a, r)
	if !t.Seat.GM && !t.Seat.Is(a.Owner) {
		// Another's modifiers are known only once their roll has been shown.
		hasUnseenModifier := len(a.Rolls) == 0 && (a.Mod != 0 || a.Difficulty != nil)
		if a.Secret {
			query.Secret, query.Terms.Knows = true, t.Seat.Plays
		}
		if query.Terms.Knows != nil && hasUnseenModifier {
			return nil
		}
	}
	start, recalled := r.game.Clone(), &replayer{Action: a, until: q, cast: r.game.Cast()}
	r.Run(r.game, rules.NewTable(recalled, query.Terms))
	r.game.Reset(start)
	if !recalled.reached {
		return nil
	}
	query.Past, query.Choice = recalled.past, odds.Asked{Key: q.Key, Who: q.Who}
	query.Midway = true
	query.Ahead = slices.Concat(recalled.alongside, ahead)
	report, err := odds.Of(query)
	if err != nil || report.Partial && !report.HasFigures() {
		return nil
	}
	return report
}

// A replayer lists an action's rolls and answers in the order that its rule wants them, up to one question.
type replayer struct {
	*stored.Action
	until stored.Waiting
	cast  []rules.Character

	steps   stepNamer
	past    []odds.Step
	reached bool
	// alongside holds what the same character has answered to questions that were put together with that one.
	alongside []odds.Answer
}

func (r *replayer) Engage(*rules.Table, rules.Character) {}

// AnsweredAhead lists the same characters as odds will, so that both come to the same questions.
func (r *replayer) AnsweredAhead(prompt *rules.Prompt) []rules.ID {
	return rules.StandingAnswerers(r.cast, prompt)
}

func (r *replayer) Roll(t *rules.Table, roll *rules.Roll) rules.Outcome {
	outcome, made := r.RollAt(r.steps.nextRoll(roll))
	if made {
		r.past = append(r.past, odds.Step{Outcome: outcome})
	} else {
		t.Stop(rules.ErrWaiting)
	}
	return outcome
}

func (r *replayer) Ask(t *rules.Table, together []*rules.Question) {
	var answers []odds.Step
	var own []odds.Answer
	for _, q := range keepOnly(together, func(q *rules.Question) bool { return !q.Foreseen }) {
		step := r.steps.next(q.Who, q.Prompt.Key)
		r.reached = r.reached || step == r.until.Step
		if i := r.AnswerAt(step); i >= 0 {
			stillKnown := q.ChooseAgain(r.Answers[i].Word)
			if !stillKnown && !r.reached {
				t.Stop(rules.ErrWaiting)
				return
			}
			if rules.IDOf(q.Who) == r.until.Who {
				own = append(own, odds.Answer{Asked: odds.Asked{Key: q.Prompt.Key, Who: r.until.Who}, Word: q.Answer()})
			}
		}
		answers = append(answers, odds.Step{Word: q.Answer()})
	}
	if r.reached {
		r.alongside = own
		t.Stop(rules.ErrWaiting)
		return
	}
	r.past = append(r.past, answers...)
}
