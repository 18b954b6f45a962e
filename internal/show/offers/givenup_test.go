package offers_test

import (
	"context"
	"errors"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

func TestOddsAreGivenUpOnceNobodyWaitsForThem(t *testing.T) {
	table := newTable(t)
	attack := values{"who": "Mara", "target": "Old Tom"}
	same(t, choices(table.open(rules.GM, "attack", attack), "with")["punch"].Odds != nil, true)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	offer, err := table.OpenOffer(ctx, rules.GM, seen.Selection{Verb: "attack", Values: attack}, true)
	same(t, errors.Is(err, context.Canceled), true)
	same(t, choices(offer, "with")["punch"].Label, "Punch")
	same(t, choices(offer, "with")["punch"].Odds == nil, true)
}
