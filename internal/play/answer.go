package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An open is a waiting question, with its action.
type open struct {
	question
	action *action
}

// number gives an action's new questions their codes. One that waited before keeps its own.
func (t *turn) number(a *action) {
	for i := range a.Waiting {
		q := &a.Waiting[i]
		q.Code, q.Since = t.code(t.head+1), t.at
		if i > 0 {
			q.Code += strconv.Itoa(i + 1)
		}
		for _, old := range t.questions(rules.GM) {
			if old.action.ID == a.ID && old.Step == q.Step {
				q.Code, q.Since = old.Code, old.Since
			}
		}
	}
}

// questions lists the waiting questions that a seat may answer, oldest first.
func (t *Table) questions(seat rules.Seat) []open {
	var list []open
	for _, a := range t.Open {
		for _, q := range a.Waiting {
			if seat.Plays(t.character(q.Who)) {
				list = append(list, open{q, a})
			}
		}
	}
	return list
}

// offers reports whether an answer is one that the question knows, on offer or not.
func (q open) offers(typed string) bool {
	if q.Key == rules.DiceKey && strings.Trim(typed, "0123456789,/ ") == "" {
		return typed != ""
	}
	return words.Index(q.Options, typed) >= 0 || slices.ContainsFunc(q.Barred, func(b Barred) bool { return words.Means(typed, b.Answer) })
}

// isBareAnswer reports whether a line that starts with no verb starts with an answer.
func (t *turn) isBareAnswer() bool {
	key, _, keyed := strings.Cut(t.line.Verb, "=")
	return slices.ContainsFunc(t.questions(t.Seat), func(q open) bool { return q.offers(t.line.Verb) || keyed && t.keyFits(q, key) })
}

func (t *turn) keyFits(q open, key string) bool {
	return words.Means(key, q.Key) || q.Roll && words.Index(t.system.ResultKeys, key) >= 0
}

type answerArgs struct {
	Words  []string `arg:"[NAME VALUE...]" words:"answer" help:"Who answers, if several are asked, and the answer. It may also be written key=value."`
	Prompt string   `key:"prompt" help:"The question's id, so that a late answer is refused and meets no other question."`

	rest []syntax.Token
}

func (a *answerArgs) take(rest []syntax.Token) { a.rest = rest }

func (t *turn) answer(a *answerArgs) error {
	verb := deskVerbs()[0].Verb
	t.takeRiders(a)
	extra, err := t.readExtras(verb, a.rest)
	if err != nil {
		return err
	}
	if extra.mod != 0 || extra.difficulty != nil {
		return verb.Misuse(errors.New("mod= and difficulty= go with the command, not with an answer"))
	}
	candidates, value, err := t.addressed(a)
	if err != nil {
		return err
	}
	q, err := t.pick(candidates, value, extra)
	if err != nil {
		return err
	}
	if err := t.aim(&extra, q, value); err != nil {
		return err
	}
	if q.Sealed {
		t.line, extra.sealed = syntax.Line{Text: "answer (sealed)"}, nil
		extra.remark = append(extra.remark, rules.Note{Rule: q.Rule, Text: nameOf(t.character(q.Who)) + "'s answer is sealed.", For: rules.Audience{Character: q.Who}})
	}
	return t.resume(q.action, extra)
}

// takeRiders reads a last word, as in "dodge willpower", as the answer to a question that is never asked.
func (t *turn) takeRiders(a *answerArgs) {
	for _, prompt := range t.system.Prompts {
		if last := len(a.Words) - 1; last > 0 && prompt.Manner == rules.Never && prompt.Choices != nil && words.Index(prompt.Choices[1:], a.Words[last]) >= 0 {
			a.Words, a.rest = a.Words[:last], append(a.rest, syntax.Token{Key: prompt.Key, Value: a.Words[last]})
		}
	}
}

// addressed narrows the questions by the id and the name on the line, and returns what is left of its words.
func (t *turn) addressed(a *answerArgs) (candidates []open, value string, err error) {
	candidates, rest := t.questions(t.Seat), a.Words
	if a.Prompt != "" {
		if candidates = only(candidates, func(q open) bool { return strings.EqualFold(q.Code, a.Prompt) }); len(candidates) == 0 {
			return nil, "", rules.RuleAnswer.Refusal("question %s does not wait for you: it is settled, or it is not yours", words.Quote(a.Prompt))
		}
	}
	if len(rest) > 0 && !slices.ContainsFunc(candidates, func(q open) bool { return q.offers(strings.Join(rest, " ")) }) {
		c, err := scope(t.Game, t.Seat).Character(rest[0])
		if err == nil || words.Same(rest[0], rules.GM.Name) {
			if words.Same(rest[0], rules.GM.Name) {
				c = nil
			}
			if !t.Seat.Plays(c) {
				return nil, "", rules.RuleSeat.Refusal("you cannot answer for %s", nameOf(c))
			}
			if candidates, rest = only(candidates, func(q open) bool { return q.Who == rules.IDOf(c) }), rest[1:]; len(candidates) == 0 {
				return nil, "", rules.RuleAnswer.Refusal("no question waits for %s", nameOf(c))
			}
		}
	}
	if len(candidates) == 0 {
		return nil, "", rules.RuleAnswer.Refusal("no question waits for you")
	}
	return candidates, strings.Join(rest, " "), nil
}

func nameOf(c rules.Character) string { return rules.NameFor(rules.GM, c) }

func only[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

// pick finds the one question that an answer is meant for.
func (t *turn) pick(candidates []open, value string, extra extras) (open, error) {
	fitting := only(candidates, func(q open) bool {
		if value != "" {
			return q.offers(value) || strings.Contains(value, " ") && q.Command
		}
		return extra.indexFor(q) >= 0
	})
	switch {
	case len(fitting) > 0:
		candidates = fitting
	case value == "" && len(extra.ahead)+len(extra.entered) > 0:
		return open{}, rules.RuleAnswer.Refusal("that is not what is asked; the question is %s", candidates[0].Key)
	}
	var names []string
	for _, q := range candidates {
		if name := nameOf(t.character(q.Who)); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > 1 && (value != "" || len(fitting) == 0 || !extra.names(candidates)) {
		return open{}, fmt.Errorf("%s are asked; say who answers, as in: answer %s %s", words.And(names),
			syntax.Typed(strings.TrimPrefix(names[0], "the ")), candidates[0].Options[0])
	}
	return candidates[0], nil
}

// indexFor finds what a line gives for a question, among its entered dice or its answers.
func (e extras) indexFor(q open) int {
	if q.Roll {
		return min(len(e.entered), 1) - 1
	}
	return slices.IndexFunc(e.ahead, func(g given) bool { return g.Key == q.Key && (g.For == 0 || g.For == q.Who) })
}

// names reports whether the line says whose answer each is.
func (e extras) names(questions []open) bool {
	return !slices.ContainsFunc(questions, func(q open) bool { return q.Roll || e.ahead[e.indexFor(q)].For == 0 })
}

// aim ties the line's answer to its question. With none, the answer is the default.
func (t *turn) aim(e *extras, q open, value string) error {
	list := &e.ahead
	if q.Roll {
		list = &e.entered
	}
	if i := e.indexFor(q); i >= 0 && value == "" {
		if q.Roll && words.Same((*list)[i].Value, engineRolls) {
			(*list)[i].Value = engineRolls
		}
		(*list)[i].step = q.Step
		return nil
	}
	switch {
	case value == "" || words.Same(value, engineRolls) && q.Roll:
		value = q.Options[0]
	case q.Roll:
		typed, err := t.readExtras(deskVerbs()[0].Verb, []syntax.Token{{Key: q.Key, Value: value}})
		if err == nil {
			typed.entered[0].step = q.Step
			e.entered = append(typed.entered, e.entered...)
		}
		return err
	case !q.offers(value) && !q.Command && !t.couldBe(q.Key, value):
		return words.Unknown("answer", q.Options, value)
	}
	*list = slices.Insert(*list, 0, given{Key: q.Key, Value: value, By: t.Seat, Forced: e.forced, fresh: true, step: q.Step})
	return nil
}

// couldBe reports whether a word is among all the answers that a kind of question can have.
func (t *turn) couldBe(key, word string) bool {
	prompt, err := rules.FindPrompt(t.system.Prompts, key)
	return err == nil && words.Index(prompt.Choices, word) >= 0
}
