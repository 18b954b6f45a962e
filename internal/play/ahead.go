package play

import (
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// AnsweredAhead works its list out on the first run, and stores it like an answer. If a later run could find
// someone new, an answer given after the dice had fallen would change what came before them.
func (d *driver) AnsweredAhead(prompt *rules.Prompt) (ids []rules.ID) {
	step := d.steps.next(nil, "ahead "+prompt.Key)
	if i := d.AnswerAt(step); i >= 0 {
		for _, word := range words.Split(d.Answers[i].Word) {
			id, _ := strconv.Atoi(word) // A word that is not a number gives 0, which is nobody's id.
			ids = append(ids, rules.ID(id))
		}
		d.closedPrompt = prompt
		return append(ids, d.askedBefore(prompt)...)
	}
	var kept []string
	for _, c := range d.game.Cast() {
		if d.hasAnswer(prompt, c) {
			ids = append(ids, c.Who().ID)
			kept = append(kept, strconv.Itoa(int(c.Who().ID)))
		}
	}
	d.Answers = append(d.Answers, stored.Answer{Step: step, Word: strings.Join(kept, ",")})
	return ids
}

// askedBefore lists those to whom an earlier run put the prompt that comes next. Their
// questions must be made again, even if the game has changed so that they would not be asked now.
func (d *driver) askedBefore(prompt *rules.Prompt) []rules.ID {
	return keepOnly(d.Busy, func(id rules.ID) bool {
		step := d.steps.upcoming(d.game.Character(id), prompt.Key)
		return d.AnswerAt(step) >= 0 || d.waitedOn(step)
	})
}

func (d *driver) hasAnswer(prompt *rules.Prompt, c rules.Character) bool {
	isAhead := func(g stored.Given) bool { return g.Key == prompt.Key && isFor(g, c) }
	if slices.ContainsFunc(d.Ahead, isAhead) || c.Who().StandingAnswer(prompt) != "" {
		return true
	}
	// An action that has waited since format 1 has no such list, but a kept answer for everyone.
	return d.waited != nil && d.AnswerAt(d.steps.upcoming(c, prompt.Key)) >= 0
}
