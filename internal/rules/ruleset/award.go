package ruleset

import "snarl.example/snarl/internal/rules/keyset"

// An Award is what the GM gives one character: an amount for each of the game's accounts, and why.
type Award struct {
	Amounts []int
	Reason  string
}

// maxAward bounds one award, either way.
const maxAward = 999

// Keys lists what a line can say of the award. It makes the list of amounts, if there is none yet.
func (a *Award) Keys(g Game) (keys keyset.Keys) {
	accounts := g.Accounts(g.Blank())
	if a.Amounts == nil {
		a.Amounts = make([]int, len(accounts))
	}
	for i, account := range accounts {
		if account.Key == "" {
			continue
		}
		key := keyset.Number(account.Key, "How much to give. Less than 0 takes some away.",
			&a.Amounts[i], -maxAward, maxAward)
		key.Label = account.Label
		keys = append(keys, key)
	}
	return append(keys, keyset.Words("reason", "What it is for. It goes in the ledger.", &a.Reason))
}
