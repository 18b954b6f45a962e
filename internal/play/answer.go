package play

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// isKnownAnswer reports whether an answer is one that a question knows, on offer or not.
func isKnownAnswer(q stored.Waiting, typed string) bool {
	if q.Key == rules.DiceKey && strings.Trim(typed, "0123456789,/ ") == "" {
		return typed != ""
	}
	isBarred := slices.ContainsFunc(q.Barred, func(b stored.Barred) bool { return words.Means(typed, b.Answer) })
	return isBarred || words.Index(q.Options, typed) >= 0
}

// isBareAnswer reports whether a line that starts with no verb starts with an answer.
func (t *turn) isBareAnswer() bool {
	key, _, keyed := strings.Cut(t.line.Verb, "=")
	return slices.ContainsFunc(t.ownQuestions(t.Questions(t.Seat)), func(q stored.Waiting) bool {
		keyFits := words.Means(key, q.Key) || q.Roll && words.Index(t.System.ResultKeys, key) >= 0
		return isKnownAnswer(q, t.line.Verb) || keyed && keyFits
	})
}

type answerArgs struct {
	Words  []string `arg:"[NAME VALUE...]" param:"answer" words:"answer" help:"Who answers, if several are asked, and the answer. It may also be written key=value."`
	Prompt string   `key:"prompt" label:"Question" help:"The question's id, so that a late answer is refused and meets no other question."`

	extras []syntax.Token
}

func (a *answerArgs) takeExtras(tokens []syntax.Token) { a.extras = tokens }

func answerVerb() *grammar.Verb { return findTableVerb("answer").Verb }

func (t *turn) answer(a *answerArgs) error {
	t.takeRiders(a)
	extra, err := t.readExtras(answerVerb(), a.extras)
	if err != nil {
		return err
	}
	if extra.hasModifiers() {
		return answerVerb().Misuse(words.Mistake("mod= and difficulty= go with the command, not with an answer",
			"an answer takes no modifier or difficulty"))
	}
	candidates, value, err := t.addressedQuestions(a)
	if err != nil {
		return err
	}
	q, err := t.pickQuestion(candidates, value, extra)
	if err != nil {
		return err
	}
	if err := t.attachAnswer(&extra, q, value); err != nil {
		return err
	}
	if q.Sealed {
		// The whole line is kept out of the log, so there are no tokens left to blank out.
		t.line = syntax.Line{Text: "answer (sealed)"}
		extra.sealed = nil
		extra.remark(q.Rule, q.Who, t.nameOf(q.Who)+"'s answer is sealed.")
	}
	return t.resume(q.Action, extra)
}

// takeRiders reads a last word, as in "dodge willpower", as the answer to a question that is never asked.
func (t *turn) takeRiders(a *answerArgs) {
	for _, prompt := range t.System.Prompts {
		last := len(a.Words) - 1
		if last < 1 || prompt.Manner != rules.Never || prompt.Choices == nil {
			continue
		}
		if words.Index(prompt.Choices[1:], a.Words[last]) >= 0 {
			a.extras = append(a.extras, syntax.Token{Key: prompt.Key, Value: a.Words[last]})
			a.Words = a.Words[:last]
		}
	}
}

// addressedQuestions narrows the questions by the id and the name on the line, and returns what is left of its words.
func (t *turn) addressedQuestions(a *answerArgs) (candidates []stored.Waiting, value string, err error) {
	candidates = t.Questions(t.Seat)
	if a.Prompt != "" {
		candidates = keepOnly(candidates, func(q stored.Waiting) bool { return strings.EqualFold(q.Code, a.Prompt) })
		if len(candidates) == 0 {
			which := words.Wording{Typed: "question " + words.Quote(a.Prompt), Plain: "that question"}
			return nil, "", rules.RuleAnswer.Refusal(
				"%s does not wait for you: it is settled, or it is not yours", which)
		}
	}
	value = strings.Join(a.Words, " ")
	isAnswer := slices.ContainsFunc(candidates, func(q stored.Waiting) bool { return isKnownAnswer(q, value) })
	c, named := t.answerer(a.Words)
	named = named && !isAnswer
	if a.Prompt == "" && (!named || c == nil) {
		candidates = t.ownQuestions(candidates)
	}
	if named {
		if !t.Seat.Plays(c) {
			return nil, "", rules.RuleSeat.Refusal("you cannot answer for %s", nameOf(c))
		}
		value = strings.Join(a.Words[1:], " ")
		candidates = keepOnly(candidates, func(q stored.Waiting) bool { return q.Who == rules.IDOf(c) })
		if len(candidates) == 0 {
			return nil, "", rules.RuleAnswer.Refusal("no question waits for %s", nameOf(c))
		}
	}
	if len(candidates) == 0 {
		return nil, "", rules.RuleAnswer.Refusal("no question waits for you")
	}
	return candidates, value, nil
}

// answerer returns whom the first of some words names, if anyone. Nil is the GM.
func (t *turn) answerer(typed []string) (c rules.Character, named bool) {
	if len(typed) == 0 {
		return nil, false
	}
	if words.Same(typed[0], rules.GM.Name) {
		return nil, true
	}
	c, err := t.Find(typed[0])
	return c, err == nil
}

func nameOf(c rules.Character) string { return rules.NameFor(rules.GM, c) }

func (t *turn) nameOf(id rules.ID) string { return nameOf(t.Game.Character(id)) }

// keepOnly returns a new list of the items that pass a test.
func keepOnly[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

// pickQuestion finds the one question that an answer is meant for.
func (t *turn) pickQuestion(candidates []stored.Waiting, value string, extra extras) (stored.Waiting, error) {
	fitting := keepOnly(candidates, func(q stored.Waiting) bool {
		if value != "" {
			return isKnownAnswer(q, value) || isCommandLine(value) && q.Command
		}
		return extra.indexFor(q) >= 0
	})
	switch {
	case len(fitting) > 0:
		candidates = fitting
	case value == "" && len(extra.ahead)+len(extra.entered) > 0:
		const text = "that is not what is asked; the question is %s"
		return stored.Waiting{}, rules.RuleAnswer.Refusal(text, candidates[0].Key)
	}
	var names []string
	for _, q := range candidates {
		if name := t.nameOf(q.Who); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > 1 && (value != "" || len(fitting) == 0 || !extra.namesEachAnswerer(candidates)) {
		example := fmt.Sprintf(", as in: answer %s %s",
			syntax.Typed(strings.TrimPrefix(names[0], "the ")), candidates[0].Options[0])
		return stored.Waiting{}, words.Frame("", fmt.Errorf("%s are asked; say who answers", words.And(names)), example)
	}
	return candidates[0], nil
}

// indexFor finds what a line gives for a question, among its entered dice or its answers.
func (e extras) indexFor(q stored.Waiting) int {
	switch {
	case q.Roll && len(e.entered) == 0:
		return -1
	case q.Roll:
		return 0
	}
	return slices.IndexFunc(e.ahead, func(g stored.Given) bool {
		return g.Key == q.Key && (g.For == 0 || g.For == q.Who)
	})
}

// namesEachAnswerer reports whether the line says whose each answer is.
func (e extras) namesEachAnswerer(questions []stored.Waiting) bool {
	return !slices.ContainsFunc(questions, func(q stored.Waiting) bool {
		return q.Roll || e.ahead[e.indexFor(q)].For == 0
	})
}

// attachAnswer ties the line's answer to its question. With none, the answer is the default.
func (t *turn) attachAnswer(e *extras, q stored.Waiting, value string) error {
	list := &e.ahead
	if q.Roll {
		list = &e.entered
	}
	if i := e.indexFor(q); i >= 0 && value == "" {
		if q.Roll && words.Same((*list)[i].Value, engineRolls) {
			(*list)[i].Value = engineRolls
		}
		(*list)[i].Step = q.Step
		return nil
	}
	switch {
	case value == "" || words.Same(value, engineRolls) && q.Roll:
		value = q.Options[0]
	case q.Roll:
		typed, err := t.readExtras(answerVerb(), []syntax.Token{{Key: q.Key, Value: value}})
		if err == nil {
			typed.entered[0].Step = q.Step
			e.entered = append(typed.entered, e.entered...)
		}
		return err
	case !isKnownAnswer(q, value) && !q.Command && !t.couldBe(q.Key, value):
		return words.Unknown("answer", q.Options, value)
	}
	*list = slices.Insert(*list, 0, t.answerTo(q, value, e.forced))
	return nil
}

func (t *turn) answerTo(q stored.Waiting, value string, forced bool) stored.Given {
	return stored.Given{Key: q.Key, Value: value, By: t.Seat, Forced: forced, Fresh: true, Step: q.Step}
}

// couldBe reports whether a word is among all the answers that a kind of question can have.
func (t *turn) couldBe(key, word string) bool {
	prompt, err := rules.FindPrompt(t.System.Prompts, key)
	return err == nil && words.Index(prompt.Choices, word) >= 0
}
