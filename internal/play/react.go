package play

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

// This file is about the questions that are answered with a command, as when a character steps into another's action.

// readCommand reads a line as one of a system's commands.
func readCommand(system *ruleset.System, text string, scope grammar.Scope) (*ruleset.Command, *ruleset.Call, error) {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return nil, nil, err
	}
	command := system.Command(line.Verb)
	if command == nil {
		return nil, nil, grammar.Unknown(Verbs(system), line.Verb)
	}
	call, err := command.Bind(line, scope)
	return command, call, err
}

// hasModifiers reports whether an answer is a command with mod= or difficulty=.
func hasModifiers(answer string) bool {
	if !isCommandLine(answer) {
		return false
	}
	line, err := syntax.ParseLine(answer)
	return err == nil && slices.ContainsFunc(line.Tokens, isModifier)
}

func isModifier(token syntax.Token) bool {
	return words.Index([]string{"mod", "difficulty"}, token.Key) >= 0
}

// modifiedAnswer refuses modifiers that would be lost, since they reach only an action's first roll.
func modifiedAnswer() *rules.Refusal {
	return rules.RuleModifier.Refusal("a command that is given as an answer takes no %s",
		words.Wording{Typed: "mod= or difficulty=", Plain: "modifier or difficulty"})
}

// sameCommand matches an answer with a command on offer, however it is abbreviated.
func (d *driver) sameCommand(g stored.Given, offered string) bool {
	if !isCommandLine(g.Value) || !isCommandLine(offered) {
		return false
	}
	typedCommand, typed, typedErr := readCommand(d.system, g.Value, ruleset.ScopeOf(d.game, g.By))
	command, call, err := readCommand(d.system, offered, ruleset.ScopeOf(d.game, rules.GM))
	return typedErr == nil && err == nil && typedCommand == command && reflect.DeepEqual(typed.Args, call.Args)
}

// takeCommandAsAnswer makes a command the question's Step, if a trial shows that it would go through.
func (d *driver) takeCommandAsAnswer(t *rules.Table, q *rules.Question, g stored.Given) *rules.Refusal {
	copied := d.game.Clone()
	command, call, err := readCommand(d.system, g.Value, scopeOf(d.Action, copied, g.By))
	switch {
	case err != nil:
		return q.Prompt.Rule.Refusal("%s", words.WordingOf(err))
	case !slices.Contains(q.Verbs, command.Name) || rules.IDOf(call.Actor) != rules.IDOf(q.Who):
		return q.Prompt.Rule.Refusal("%s", words.Wording{
			Typed: "only " + words.Or(q.Verbs) + " for " + nameOf(q.Who) + " can come in here",
			Plain: "that is no answer to the question that waits for " + nameOf(q.Who),
		})
	}
	tried := rules.NewTable(trial.Driver{}, termsOf(&stored.Action{Owner: g.By, At: d.At, Forced: g.Forced}))
	command.Perform(copied, tried, call)
	if refusal, ok := errors.AsType[*rules.Refusal](tried.Err()); ok {
		return refusal
	}
	if err := tried.Err(); err != nil && !errors.Is(err, rules.ErrWaiting) {
		return q.Prompt.Rule.Refusal("%s", words.WordingOf(err))
	}
	_, call, _ = readCommand(d.system, g.Value, scopeOf(d.Action, d.game, g.By)) // It has just been read.
	q.Step = func() {
		outer := t.Terms
		// It has the rights of whoever gave it, and the outer command's modifiers are not this one's.
		t.Author, t.Forced = g.By, g.Forced
		t.Mod, t.Difficulty = 0, nil
		call.Run(d.game, t)
		t.Terms = outer
	}
	return nil
}

// askedForCommand finds a question that an act answers, since it is put to the one who acts.
func (t *turn) askedForCommand(r reading) (stored.Waiting, bool) {
	if r.command.Use == grammar.Acts && r.Actor != nil {
		for _, q := range t.Questions(t.Seat) {
			if q.Who == rules.IDOf(r.Actor) && q.TakesVerb(r.command.Name) {
				return q, true
			}
		}
	}
	return stored.Waiting{}, false
}

func (t *turn) answerWithCommand(q stored.Waiting, extra extras) error {
	if extra.hasModifiers() {
		return modifiedAnswer()
	}
	answer := t.answerTo(q, extra.shownAs(t.line, ""), extra.forced)
	extra.ahead = append(extra.ahead, answer)
	return t.resume(q.Action, extra)
}

// readInnerExtras takes the dice and answers that are written inside a command given as an answer.
func (t *turn) readInnerExtras(e *extras, answer string) error {
	if verb, _, more := strings.Cut(answer, " "); !more || t.System.Command(verb) == nil {
		return nil
	}
	if hasModifiers(answer) {
		return modifiedAnswer()
	}
	command, call, err := readCommand(t.System, answer, t.scope())
	if err != nil {
		return err
	}
	inner, err := t.readExtras(command.Verb, call.Rest)
	if len(inner.sealed) > 0 {
		return errors.New("give a sealed answer outside the quotes, so that it stays out of the log")
	}
	e.ahead = append(e.ahead, inner.ahead...)
	e.entered = append(e.entered, inner.entered...)
	return err
}
