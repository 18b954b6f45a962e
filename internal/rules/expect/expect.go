// Package expect checks what a scene says must hold.
package expect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Unmet is a failed expectation.
type Unmet struct{ Text string }

func (u *Unmet) Error() string { return u.Text }

// Args are the arguments of the verb expect.
type Args struct {
	Who  grammar.Subject `arg:"NAME" also:"table,last" help:"A character, table, or last."`
	Keys []syntax.Token  `pairs:"sheet" help:"What must hold. A list also equals its length."`
}

// Last is what came of the last command. Either field may be nil.
type Last struct {
	Roll    *rules.Card
	Refusal *rules.Refusal
}

// Check returns an [*Unmet] unless all that is expected holds. It calls last only if the line is about that.
func Check(g ruleset.Game, a *Args, last func() (Last, error)) error {
	name := a.Who.Word
	var keys keyset.Keys
	switch {
	case len(a.Keys) == 0:
		return words.Mistake("expect: say what must hold, as key=value", "say what must hold")
	case a.Who.Character != nil:
		name = a.Who.Character.Who().Name
		keys = ruleset.SheetKeys(g, a.Who.Character)
	case name == "last":
		found, err := last()
		if err != nil {
			return err
		}
		keys = found.Keys()
	default:
		keys = slices.Concat(ruleset.TableKeys(g), ruleset.Options(g))
	}
	var wrong []string
	for _, token := range a.Keys {
		key, err := keys.Find("key", token.Key)
		if err != nil || token.Op != syntax.Assign {
			return words.Frame("expect: ", cmp.Or(err, words.Mistake("write key=value", "give each key a value")), "")
		}
		if want := cmp.Or(token.Value, "yes"); !key.Has(want) {
			wrong = append(wrong, fmt.Sprintf("%s=%s, not %s", key.Name, key.Get(), want))
		}
	}
	if len(wrong) > 0 {
		return &Unmet{name + " has " + strings.Join(wrong, "; ")}
	}
	return nil
}

// Keys lists what "expect last" can check.
func (l Last) Keys() keyset.Keys {
	card, refusal := l.Roll, cmp.Or(l.Refusal, &rules.Refusal{})
	of := func(name, help string, get func() any) keyset.Key {
		return keyset.Shown(name, help, func() string {
			if card == nil {
				return "none"
			}
			return fmt.Sprint(get())
		})
	}
	refused := func() string { return keyset.OrNone(refusal.Rule) }
	return keyset.Keys{
		keyset.Shown("refused", "The rule that refused the command.", refused),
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
