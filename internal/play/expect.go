package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// Unmet is a failed expectation.
type Unmet struct{ Text string }

func (u *Unmet) Error() string { return u.Text }

type expectArgs struct {
	Who  grammar.Subject `arg:"NAME" also:"table,last" help:"A character, table, or last."`
	Keys []syntax.Token  `pairs:"sheet" help:"What must hold. A list also equals its length."`
}

func (t *turn) expect(a *expectArgs) error {
	name, keys := a.Who.Word, slices.Concat(ruleset.TableKeys(t.Game), ruleset.Options(t.Game))
	switch {
	case len(a.Keys) == 0:
		return errors.New("expect: say what must hold, as key=value")
	case a.Who.Character != nil:
		name, keys = nameOf(a.Who.Character), ruleset.SheetKeys(t.Game, a.Who.Character)
	case name == "last":
		card, err := t.lastRoll()
		if err != nil {
			return err
		}
		keys = LastKeys(card, t.refused)
	}
	var wrong []string
	for _, token := range a.Keys {
		key, err := keys.Find("key", token.Key)
		if err != nil || token.Op != syntax.Assign {
			return fmt.Errorf("expect: %w", cmp.Or(err, errors.New("write key=value")))
		}
		if token.Value == "" {
			token.Value = "yes"
		}
		if !key.Has(token.Value) {
			wrong = append(wrong, fmt.Sprintf("%s=%s, not %s", key.Name, key.Get(), token.Value))
		}
	}
	if len(wrong) > 0 {
		return &Unmet{name + " has " + strings.Join(wrong, "; ")}
	}
	return nil
}

// lastRoll finds the last roll of the last command, which may have taken several entries.
func (t *turn) lastRoll() (*rules.Card, error) {
	action := int64(0)
	for e, err := range t.log.Backward(t.ctx, t.head) {
		if err != nil || t.refused != nil || action != 0 && e.Action != action {
			return nil, err
		}
		for _, note := range slices.Backward(e.Notes) {
			if note.Roll != nil {
				return note.Roll, nil
			}
		}
		action = e.Action
	}
	return nil, nil
}

// LastKeys lists what "expect last" can check. Either argument may be nil.
func LastKeys(card *rules.Card, refused *rules.Refusal) keyset.Keys {
	if refused == nil {
		refused = &rules.Refusal{}
	}
	of := func(name, help string, get func() any) keyset.Key {
		return keyset.Shown(name, help, func() string {
			if card == nil {
				return "none"
			}
			return fmt.Sprint(get())
		})
	}
	return keyset.Keys{
		keyset.Shown("refused", "The rule that refused the command.", func() string { return keyset.OrNone(refused.Rule) }),
		of("who", "Who rolled.", func() any { return card.Who }),
		of("purpose", "What the roll was for.", func() any { return card.Purpose }),
		of("dice", "How many dice. Like the rest, none if nothing was rolled.", func() any { return card.Dice }),
		of("difficulty", "The difficulty, after modifiers.", func() any { return card.Difficulty }),
		of("successes", "The net successes.", func() any { return card.Total }),
		of("total", "The total.", func() any { return card.Total }),
		of("against", "The other side's total, in an opposed roll.", func() any { return card.Opposed }),
		of("outcome", "A word such as success, failure or botch.", func() any { return card.Outcome }),
		of("entered", "Whether real dice were entered.", func() any { return keyset.YesOrNo(card.Entered) }),
	}
}
