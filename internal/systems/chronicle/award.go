package chronicle

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

type awardArgs struct {
	Who  rules.Character `arg:"NAME" several:"yes" label:"Character" help:"Who gets it."`
	Keys []syntax.Token  `pairs:"award" help:"How much of what, and why."`
}

func award(g Game, t *rules.Table, a *awardArgs) {
	var given ruleset.Award
	for _, token := range a.Keys {
		t.Stop(readInto(g, &given, token))
	}
	if isEmpty(given) {
		t.RejectField("keys", "say what to give, as in xp=2", "choose something to give")
		return
	}
	give(g, t, a.Who, given)
	g.Awarded(t, a.Who)
}

func isEmpty(a ruleset.Award) bool {
	return !slices.ContainsFunc(a.Amounts, func(amount int) bool { return amount != 0 })
}

// readInto sets one key of an award.
func readInto(g Game, a *ruleset.Award, token syntax.Token) error {
	key, err := a.Keys(g).Find("key", token.Key)
	if err != nil {
		return words.InKey(token.Key, err)
	}
	return key.Apply(token, true)
}

// give posts an award, and tells what came of it. The rules may give less, or break a permanent point.
func give(g Game, t *rules.Table, c rules.Character, a ruleset.Award) {
	if isEmpty(a) {
		return
	}
	earlier := len(c.Who().Ledger)
	var given []string
	ruleset.Post(t, g, c, a.Reason, func() {
		for i, account := range g.Accounts(c) {
			if a.Amounts[i] != 0 {
				g.Award(c, account.Key, a.Amounts[i])
				given = append(given, fmt.Sprintf("%+d %s", a.Amounts[i], account.Label))
			}
		}
	})
	var changes []string
	for _, line := range c.Who().Ledger[earlier:] {
		changes = append(changes, fmt.Sprintf("%+d %s", line.Amount, line.Of))
	}
	text := words.And(given)
	if a.Reason != "" {
		text += " (" + a.Reason + ")"
	}
	if !slices.Equal(given, changes) {
		text += ", which comes to " + cmp.Or(words.And(changes), "nothing")
	}
	t.Whisper(c, rules.RuleLedger, "%s gets %s.", c, text)
}

// AddUpTo changes an account by an amount, and keeps it within its bounds.
func AddUpTo(account *int, amount int) { *account = max(0, min(*account+amount, ruleset.MaxBalance)) }

// party lists the characters who have a player.
func party(g ruleset.Game) []rules.Character {
	return slices.DeleteFunc(g.Cast(), func(c rules.Character) bool { return len(c.Who().Players) == 0 })
}
