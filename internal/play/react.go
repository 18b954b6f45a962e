package play

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Some questions are answered with a command: one who could step in says how.

// bindLine reads a command that is an answer. Its names are pinned like the action's own.
func (a *action) bindLine(system *ruleset.System, g ruleset.Game, seat rules.Seat, text string) (*ruleset.Command, *ruleset.Call, error) {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return nil, nil, err
	}
	command := findCommand(system, line.Verb)
	if command == nil {
		return nil, nil, unknownVerb(Verbs(system), line.Verb)
	}
	call, err := command.Bind(line, a.scope(g, seat))
	return command, call, err
}

// sameCommand matches an answer with a command on offer, however it is abbreviated.
func (d *driver) sameCommand(g given, offered string) bool {
	if !strings.Contains(g.Value, " ") || !strings.Contains(offered, " ") {
		return false
	}
	scratch := &action{Names: map[string]rules.ID{}}
	typedCommand, typed, typedErr := scratch.bindLine(d.system, d.game, g.By, g.Value)
	command, call, err := scratch.bindLine(d.system, d.game, rules.GM, offered)
	return typedErr == nil && err == nil && typedCommand == command && reflect.DeepEqual(typed.Args, call.Args)
}

// stepIn makes a command the question's Step, if a rehearsal shows that it would go through.
func (d *driver) stepIn(t *rules.Table, q *rules.Question, g given) *rules.Refusal {
	trial := &driver{action: &action{Owner: g.By, At: d.At, Forced: g.Forced}, game: d.game.Clone()}
	command, call, err := d.bindLine(d.system, trial.game, g.By, g.Value)
	switch {
	case err != nil:
		return q.Prompt.Rule.Refusal("%v", err)
	case !slices.Contains(q.Verbs, command.Name) || rules.IDOf(call.Actor) != rules.IDOf(q.Who):
		return q.Prompt.Rule.Refusal("only %s for %s can come in here", words.Or(q.Verbs), nameOf(q.Who))
	}
	err = trial.runOn(rehearsal{trial}, command, call).Err()
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal
	} else if err != nil && !errors.Is(err, rules.ErrWaiting) {
		return q.Prompt.Rule.Refusal("%v", err)
	}
	_, call, _ = d.bindLine(d.system, d.game, g.By, g.Value) // it has just been read
	q.Step = func() {
		outer := t.Terms
		t.Author, t.Forced, t.Mod, t.Difficulty = rules.GM, g.Forced, 0, nil
		call.Run(d.game, t)
		t.Terms = outer
	}
	return nil
}

// playerOf is the seat whose word a standing answer is.
func playerOf(c rules.Character) rules.Seat {
	if players := c.Who().Players; len(players) > 0 {
		return rules.Seat{Name: players[0]}
	}
	return rules.GM
}

// answerWith takes a command as the answer to a question that its character is being asked, if there is one.
func (t *turn) answerWith(call *ruleset.Call, extra extras) (answered bool, err error) {
	for _, q := range t.questions(t.Seat) {
		if q.Command && q.Who == rules.IDOf(call.Actor) {
			extra.ahead = append(extra.ahead, given{Key: q.Key, Value: extra.shownAs(t.line, ""), By: t.Seat, Forced: extra.forced, fresh: true, step: q.Step})
			return true, t.resume(q.action, extra)
		}
	}
	return false, nil
}

// readCommand takes the dice and answers that are written inside a command given as an answer.
func (t *turn) readCommand(e *extras, text string) error {
	if verb, _, more := strings.Cut(text, " "); !more || findCommand(t.system, verb) == nil {
		return nil
	}
	command, call, err := (&action{Names: map[string]rules.ID{}}).bindLine(t.system, t.Game, t.Seat, text)
	if err != nil {
		return err
	}
	inner, err := t.readExtras(command.Verb, call.Rest)
	if len(inner.sealed) > 0 {
		return errors.New("give a sealed answer outside the quotes, so that it stays out of the log")
	}
	e.ahead, e.entered = append(e.ahead, inner.ahead...), append(e.entered, inner.entered...)
	return err
}
