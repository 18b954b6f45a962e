package common

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A promptList holds the questions of one game, to which a character can have standing answers.
type promptList []*rules.Prompt

type alwaysArgs struct {
	Who     rules.Character `arg:"NAME" label:"Character" several:"yes" help:"Whose answers."`
	Answers []syntax.Token  `pairs:"prompt" help:"The answer to give to each kind of question." typing:"Write the question's key, and the answer; the answer ask takes one back."`
}

func (prompts promptList) always(_ Game, t *rules.Table, a *alwaysArgs) {
	t.RequireSeat(a.Who)
	if len(a.Answers) == 0 {
		t.RejectField("keys", "say what to answer, as key=value", "choose an answer")
	}
	for _, token := range a.Answers {
		s, err := prompts.setAnswer(a.Who.Who(), token.Key, token.Value)
		switch {
		case err != nil:
			t.Stop(err)
		case s.Answer == "":
			t.Whisper(a.Who, rules.RuleAnswer, "%s will be asked about %s.", a.Who, words.Spaced(s.Key))
		default:
			t.Whisper(a.Who, rules.RuleAnswer, "Asked about %s, %s always answers “%s”, when that is on offer.",
				words.Spaced(s.Key), a.Who, prompts.labelOf(s))
		}
	}
}

// labelOf returns what the button of a standing answer says.
func (prompts promptList) labelOf(s rules.Standing) string {
	prompt, _ := rules.FindPrompt(prompts, s.Key) // setAnswer has just found this prompt.
	return cmp.Or(prompt.Meaning(s.Answer).Label, words.Label(s.Answer))
}

// setAnswer gives a character a standing answer. The answer "ask" takes one back.
func (prompts promptList) setAnswer(p *rules.Persona, key, answer string) (rules.Standing, error) {
	s, err := prompts.readAnswer(key, answer)
	if err != nil {
		return s, err
	}
	answers := slices.DeleteFunc(slices.Clone(p.Always), func(old rules.Standing) bool { return old.Key == s.Key })
	if s.Answer != "" {
		answers = append(answers, s)
	}
	if !slices.Equal(answers, p.Always) {
		p.Always = answers
	}
	return s, nil
}

// readAnswer checks and respells a standing answer. For "ask", its Answer is empty.
func (prompts promptList) readAnswer(key, answer string) (s rules.Standing, err error) {
	prompt, err := rules.FindPrompt(prompts, key)
	if err != nil {
		return s, err
	}
	s.Key = prompt.Key
	if words.Same(answer, "ask") {
		return s, nil
	}
	s.Answer, err = prompt.Spell(answer)
	if err == nil && prompt.Manner == rules.Sealed {
		err = rules.RuleAnswer.Refusal(
			"%s is sealed, and a standing answer would be on the sheet for the GM to read", s.Key)
	}
	return s, err
}

// answersKey carries standing answers in a character's file.
func (prompts promptList) answersKey(p *rules.Persona) keyset.Key {
	get := func() (f keyset.Field) {
		for _, s := range p.Always {
			f.Fields = append(f.Fields, keyset.Field{Key: s.Key, Text: s.Answer})
		}
		return f
	}
	add := func(f keyset.Field) error {
		_, err := prompts.setAnswer(p, f.Key, f.Flat())
		return err
	}
	return keyset.Key{
		Name:  "always",
		Help:  "Standing answers, by the key of their question.",
		Get:   func() string { return get().Flat() },
		Parts: &keyset.Parts{Get: get, Add: add},
	}
}
