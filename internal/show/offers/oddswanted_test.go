package offers_test

import (
	"context"
	"errors"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

func TestOddsAreGivenUpOnceNobodyWaitsForThem(t *testing.T) {
	table := newTable(t)
	attack := values{"who": "Mara", "target": "Old Tom"}
	same(t, choices(table.open(rules.GM, "attack", attack), "with")["punch"].Odds != nil, true)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	offer, err := table.OpenOffer(ctx, rules.GM, seen.Selection{Verb: "attack", Values: attack}, offers.AllOdds)
	same(t, errors.Is(err, context.Canceled), true)
	same(t, choices(offer, "with")["punch"].Label, "Punch")
	same(t, choices(offer, "with")["punch"].Odds == nil, true)
}

func TestAnOfferCanBeOpenedWithItsOwnOddsAlone(t *testing.T) {
	table := newTable(t)
	attack := seen.Selection{Verb: "attack", Values: values{"who": "Mara", "target": "Old Tom", "with": "punch"}}
	all := table.open(rules.GM, attack.Verb, attack.Values)
	own, err := table.OpenOffer(t.Context(), rules.GM, attack, offers.OwnOdds)
	if err != nil || own.Odds == nil {
		t.Fatalf("there are no odds: %v", err)
	}
	same(t, own.Odds.Rows, all.Odds.Rows)
	same(t, choices(all, "with")["kick"].Odds != nil, true)
	same(t, choices(own, "with")["kick"].Odds == nil, true)
}
