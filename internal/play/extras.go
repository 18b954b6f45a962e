package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// extras are the parts of a line that go with any verb.
type extras struct {
	forced, secret bool
	why            string
	mod            int
	difficulty     *int
	ahead, entered []stored.Given
	// sealed are the tokens that must not reach the log.
	sealed []syntax.Token
	// remarks are told before anything else.
	remarks []rules.Note
}

func (t *turn) readExtras(verb *grammar.Verb, tokens []syntax.Token) (extras, error) {
	var e extras
	var known []string
	for _, extra := range grammar.Extras(t.System.ResultKeys) {
		known = append(known, extra.Name)
	}
	for _, token := range tokens {
		var err error
		switch i := words.Index(known, token.Key); {
		case token.Op != syntax.Assign:
			err = fmt.Errorf("%s takes =, not %s", token.Key, token.Op)
		case i >= 0:
			err = t.readExtra(&e, known[i], token.Value)
		default:
			err = t.readAhead(&e, token, verb, known)
		}
		if _, refused := errors.AsType[*rules.Refusal](err); refused {
			return e, err
		}
		if err != nil {
			return e, verb.Misuse(err)
		}
	}
	switch {
	case e.forced && !t.Seat.GM:
		return e, rules.RuleForce.Refusal("only the GM can force a command")
	case e.forced != (e.why != ""):
		return e, words.InKey("force", words.Mistake(`force and why= go together, as in: force why="she saw it coming"`,
			"forcing a command needs a reason"))
	case len(e.entered) > 0 && !e.forced && !t.Game.Shared().EnteredDice.Allows(t.Seat):
		return e, rules.RuleDice.Refusal("this table does not take entered dice from you%s",
			words.Wording{Typed: fmt.Sprintf(" (option entered-dice=%s)", t.Game.Shared().EnteredDice)})
	}
	for i := range e.ahead {
		e.ahead[i].Forced = e.forced
	}
	return e, nil
}

func (t *turn) readExtra(e *extras, key, value string) (err error) {
	switch key {
	case "force":
		e.forced, err = words.YesNo(value)
	case "secret":
		e.secret, err = words.YesNo(value)
	case "why":
		e.why = strings.TrimSpace(value)
	case "mod":
		e.mod, err = words.Number(value, -grammar.MaxMod, grammar.MaxMod)
		err = words.InField(key, grammar.ModLabel, err)
	case "difficulty":
		e.difficulty = new(int)
		*e.difficulty, err = words.Number(value, 0, grammar.MaxDifficulty)
	default:
		for group := range strings.SplitSeq(value, "/") {
			if key == rules.DiceKey {
				e.entered = append(e.entered, stored.Given{Key: key, Value: group, By: t.Seat, Fresh: true})
				continue
			}
			for result := range strings.SplitSeq(group, ",") {
				e.entered = append(e.entered, stored.Given{Key: key, Value: result, By: t.Seat, Fresh: true})
			}
		}
	}
	if err != nil {
		return words.Frame(key+" ", words.InKey(key, err), "")
	}
	return nil
}

// readAhead reads key=value or NAME.key=value as an answer to a question to come.
func (t *turn) readAhead(e *extras, token syntax.Token, verb *grammar.Verb, known []string) error {
	answer, key := stored.Given{By: t.Seat, Fresh: true}, token.Key
	if dot := strings.LastIndex(key, "."); dot >= 0 {
		c, err := t.Find(key[:dot])
		if err != nil {
			return err
		}
		if !t.Seat.Plays(c) {
			return rules.RuleSeat.Refusal("you cannot answer for %s", c)
		}
		answer.For = c.Who().ID
		key, known = key[dot+1:], nil
	}
	prompt, err := rules.FindPrompt(t.System.Prompts, key)
	if err != nil {
		for _, p := range verb.Of(grammar.Keyed, grammar.Flag) {
			known = append(known, p.Name)
		}
		for _, p := range t.System.Prompts {
			known = append(known, p.Key)
		}
		return words.Unknown("key", known, key)
	}
	if prompt.Manner == rules.Sealed {
		e.sealed = append(e.sealed, token)
	}
	answer.Key = prompt.Key
	answer.Value, err = prompt.Spell(token.Value)
	e.ahead = append(e.ahead, answer)
	if err != nil || prompt.Free {
		return err
	}
	return t.readInnerExtras(e, answer.Value)
}

func (e extras) hasModifiers() bool { return e.mod != 0 || e.difficulty != nil }

// shown returns the line as the log may show it.
func (e extras) shown(line syntax.Line) string { return e.shownAs(line, "(sealed)") }

func (e extras) shownAs(line syntax.Line, sealed string) string {
	text := line.Text
	slices.SortFunc(e.sealed, func(a, b syntax.Token) int { return b.Start - a.Start })
	for _, token := range e.sealed {
		text = text[:token.Start] + sealed + text[token.End:]
	}
	return strings.TrimSpace(text)
}

// notes are told before the rule's own.
func (e extras) notes(actor rules.Character) []rules.Note {
	if !e.forced {
		return e.remarks
	}
	e.remark(rules.RuleForce.ID, rules.IDOf(actor), "The GM forces this: "+e.why)
	return e.remarks
}

// remark adds a note for the GM and one character's players.
func (e *extras) remark(rule string, to rules.ID, text string) {
	e.remarks = append(e.remarks, rules.Note{Rule: rule, Text: text, For: rules.Audience{Character: to}})
}
