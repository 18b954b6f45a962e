package ruleset

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
)

// An Account is a number of a sheet whose every change goes in the ledger, bound to where it is kept.
type Account struct {
	Label  string
	Amount *int
	// Key is what the GM awards it under. It is empty for one that is earned in another way, such as rank.
	Key string
	// Reserve, if set, holds points that a loss can break up into this account, as permanent Renown is into
	// temporary. A rise that comes from that is not highlighted as a gain.
	Reserve *int
	// IsPublic lets everyone's recap mention a gain.
	IsPublic bool
}

// MaxBalance is the most that an account holds.
const MaxBalance = 9999

// Post makes a change to c, and writes in c's ledger whatever that does to the accounts.
// Odds and simulations keep no ledger.
func Post(t *rules.Table, g Game, c rules.Character, reason string, change func()) {
	if !t.Live {
		change()
		return
	}
	accounts := g.Accounts(c)
	before := make([]balance, len(accounts))
	for i, account := range accounts {
		before[i] = account.balance()
	}
	change()
	for i, account := range accounts {
		account.writeLedger(t, g, c, before[i], reason)
	}
}

type balance struct{ amount, reserve int }

func (a Account) balance() balance {
	if a.Reserve == nil {
		return balance{amount: *a.Amount}
	}
	return balance{*a.Amount, *a.Reserve}
}

func (a Account) writeLedger(t *rules.Table, g Game, c rules.Character, before balance, reason string) {
	now := a.balance()
	amount := now.amount - before.amount
	if amount == 0 {
		return
	}
	p := c.Who()
	line := rules.LedgerLine{Session: g.Shared().Session(), Of: a.Label, Amount: amount, Reason: reason}
	p.Ledger = p.Ledger.With(line)
	if amount > 0 && now.reserve >= before.reserve {
		gain := rules.Highlight{Kind: rules.Gained, Text: a.Label, Amount: amount}
		gain.For.Everyone = a.IsPublic
		t.Highlight(c, gain)
	}
}

// ledgerKey carries a ledger in a character's file.
func ledgerKey(p *rules.Persona) keyset.Key {
	get := func() keyset.Field {
		items := []keyset.Field{}
		for _, line := range p.Ledger {
			items = append(items, keyset.Field{Text: line.String()})
		}
		return keyset.Field{Items: items}
	}
	add := func(item keyset.Field) error {
		line, err := rules.ReadLedgerLine(item.Flat())
		if err == nil {
			p.Ledger = p.Ledger.With(line)
		}
		return err
	}
	return keyset.Key{
		Name: "ledger", Help: "What has been gained and spent, each as session 1: +3 XP (the raid).",
		Get:   func() string { return keyset.OrNone(get().Flat()) },
		Parts: &keyset.Parts{Get: get, Add: add, Clear: func() { p.Ledger = nil }},
	}
}
