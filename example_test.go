package snarl_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"snarl.example/snarl"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example() {
	ctx := context.Background()
	host := must(snarl.Open(ctx, ""))
	defer func() { must(0, host.Close()) }()
	table := must(host.Create(ctx, "friday", "w20"))
	must(table.Do(ctx, snarl.GM, "add Mara player=Ann rage=4 form=crinos brawl=4"))
	must(table.Do(ctx, snarl.GM, "add Thug kind=human"))

	news := table.Watch(ctx, "Ben", "")
	must(table.Do(ctx, "Ann", "roll Mara wits dice=7,8"))
	for entry, err := range news {
		fmt.Println(must(entry, err).Notes[0].Text)
		break
	}

	_, err := table.Do(ctx, "Ben", "attack Mara Thug")
	if refusal, ok := errors.AsType[*snarl.Refusal](err); ok {
		fmt.Println(refusal.Rule)
	}

	for _, chance := range must(table.Odds(ctx, "Ann", "rage-roll Mara")).Rows[0].Chances {
		if chance.Event == "frenzy" {
			fmt.Printf("%.4f\n", chance.P)
		}
	}

	must(table.Do(ctx, snarl.GM, "fight"))
	fmt.Println(must(table.View(ctx, "Ann")).Fights[0].Stage)
	fmt.Println(must(table.Simulate(ctx, 1000, 1)).Sides[0].Wins > 990)
	// Output:
	// Mara, Wits: 2 successes (entered)
	// table.seat
	// 0.0625
	// Turn 1, declarations
	// true
}
