package common

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// standing is the prompts that can have standing answers.
type standing []*rules.Prompt

type alwaysArgs struct {
	Who     rules.Character `arg:"NAME" help:"Whose answers."`
	Answers []syntax.Token  `pairs:"prompt" help:"A question's key, and the answer."`
}

func (prompts standing) always(_ Game, t *rules.Table, a *alwaysArgs) {
	t.RequireSeat(a.Who)
	if len(a.Answers) == 0 {
		t.Reject("say what to answer, as key=value")
	}
	for _, token := range a.Answers {
		switch s, err := prompts.stand(a.Who.Who(), token.Key, token.Value); {
		case err != nil:
			t.Stop(err)
		case s.Answer == "":
			t.Whisper(a.Who, rules.RuleAnswer, "%s will be asked about %s.", a.Who, s.Key)
		default:
			t.Whisper(a.Who, rules.RuleAnswer, "%s always answers %s=%s, when that is on offer.", a.Who, s.Key, s.Answer)
		}
	}
}

// stand gives a standing answer, or with "ask" takes one back.
func (prompts standing) stand(p *rules.Persona, key, answer string) (s rules.Standing, err error) {
	prompt, err := rules.FindPrompt(prompts, key)
	if err != nil {
		return s, err
	}
	s.Key = prompt.Key
	p.Always = slices.DeleteFunc(slices.Clone(p.Always), func(old rules.Standing) bool { return old.Key == s.Key })
	if words.Same(answer, "ask") {
		return s, nil
	}
	if s.Answer, err = prompt.Spell(answer); err != nil {
		return s, err
	}
	if prompt.Manner == rules.Sealed {
		return s, rules.RuleAnswer.Refusal("%s is sealed, and a standing answer would be on the sheet for the GM to read", s.Key)
	}
	p.Always = append(p.Always, s)
	return s, nil
}

// key carries standing answers in a character's file.
func (prompts standing) key(p *rules.Persona) keyset.Key {
	get := func() (f keyset.Field) {
		for _, s := range p.Always {
			f.Fields = append(f.Fields, keyset.Field{Key: s.Key, Text: s.Answer})
		}
		return f
	}
	add := func(f keyset.Field) error {
		_, err := prompts.stand(p, f.Key, f.Flat())
		return err
	}
	return keyset.Key{Name: "always", Help: "Standing answers, by the key of their question.", Get: func() string { return get().Flat() }, Parts: &keyset.Parts{Get: get, Add: add}}
}
