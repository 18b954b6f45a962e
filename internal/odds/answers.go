package odds

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file has how an explorer answers questions.

// stepsPerCommand is what it takes from the budget to read and try a command that is given as an answer.
const stepsPerCommand = 100

func (e *explorer) Ask(t *rules.Table, together []*rules.Question) {
	if e.Midway && !e.resumed && len(e.past) == 0 && slices.ContainsFunc(together, e.Choice.is) {
		e.resumed = true
		e.oldMarks = len(t.Marks())
	}
	for _, q := range together {
		e.budget--
		if stopped := e.stopAtHorizon(t, q.Foreseen || e.knows(q.Who)); stopped {
			return
		}
		switch {
		case q.Foreseen:
		case len(e.past) > 0:
			q.ChooseAgain(e.past[0].Word)
			e.past = e.past[1:]
		case !e.chosen && e.Choice.is(q):
			e.chosen = true
			e.noteChoice(q)
			q.Choose(e.pinned)
			if e.taken == 0 {
				e.taken = -1 - e.root // No fork has been taken yet, so this keeps each row's passages apart.
			}
		default:
			e.answer(t, q)
		}
	}
}

// AnsweredAhead lists those who have a standing answer to a prompt, or one that the query gives ahead.
func (e *explorer) AnsweredAhead(prompt *rules.Prompt) []rules.ID {
	ids := rules.StandingAnswerers(e.cast, prompt)
	if len(e.past) > 0 {
		return ids // The query's answers came too late for this.
	}
	for _, c := range e.cast {
		id := rules.IDOf(c)
		if slices.ContainsFunc(e.ahead, func(a Answer) bool { return a.fits(prompt, id) }) {
			ids = append(ids, id)
		}
	}
	return ids
}

// answer takes an answer given ahead, else a standing one or a stand-in's. Otherwise it notes the default.
func (e *explorer) answer(t *rules.Table, q *rules.Question) {
	answered := e.takeAhead(t, q)
	if !answered {
		answered = e.takeStanding(t, q)
	}
	if !answered {
		answered = q.TakeStandIn()
	}
	if !answered && q.Open() {
		e.noteChoice(q)
	}
}

// takeAhead uses up the first answer given ahead for a question, and reports whether it was on offer.
func (e *explorer) takeAhead(t *rules.Table, q *rules.Question) bool {
	i := slices.IndexFunc(e.ahead, func(a Answer) bool { return a.fits(q.Prompt, rules.IDOf(q.Who)) })
	if i < 0 {
		return false
	}
	word := e.ahead[i].Word
	e.ahead = slices.Delete(e.ahead, i, i+1)
	return e.choose(t, q, word, false)
}

// takeStanding reports whether the question's character has a standing answer that is on offer.
func (e *explorer) takeStanding(t *rules.Table, q *rules.Question) bool {
	typed := standingAnswer(q)
	if typed == "" {
		return false
	}
	return e.choose(t, q, typed, true)
}

// standingAnswer returns what the question's character always answers to it, or "".
func standingAnswer(q *rules.Question) string {
	if q.Who == nil {
		return ""
	}
	return q.Who.Who().StandingAnswer(q.Prompt)
}

// choose picks an answer as live play would, be it a word or a command, and reports whether it is on offer.
func (e *explorer) choose(t *rules.Table, q *rules.Question, typed string, isStanding bool) bool {
	chosen := chooseWord(q, typed)
	isCommand := strings.Contains(typed, " ")
	if chosen || !isCommand || e.Obey == nil {
		return chosen
	}
	e.budget -= stepsPerCommand
	obeyed := e.Obey(t, q, typed, isStanding)
	if q.Step != nil {
		t.Consult(nil) // Whether the command can be given, and what it does, may rest on anyone's sheet.
	}
	return obeyed
}

// chooseWord picks an answer in any of its spellings, and reports whether it is on offer.
func chooseWord(q *rules.Question, typed string) bool {
	isExact := q.Choose(typed)
	if isExact || typed == "" {
		return isExact
	}
	i := slices.IndexFunc(q.Options, func(o rules.Option) bool {
		return words.Means(typed, o.Word) || o.Alias != "" && words.Means(typed, o.Alias)
	})
	if i < 0 {
		return false
	}
	return q.Choose(q.Options[i].Word)
}
