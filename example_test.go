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

func ExampleTable_Offers() {
	ctx := context.Background()
	host := must(snarl.Open(ctx, ""))
	defer func() { must(0, host.Close()) }()
	table := must(host.Create(ctx, "friday", "w20"))
	must(table.Do(ctx, snarl.GM, "add Mara player=Ann rage=4"))
	must(table.Do(ctx, snarl.GM, "set table stress=yes"))

	for _, offer := range must(table.Offers(ctx, "Ann", "Mara")) {
		if offer.Verb == "shift" {
			fmt.Println(offer.Label, "asks for a", offer.Params[1].Kind, "called", offer.Params[1].Name)
		}
	}

	values := map[string]any{"who": "Mara", "rage": true}
	for _, form := range must(table.OpenOffer(ctx, "Ann", "shift", values)).Params[1].Choices[:3] {
		if form.Barred != nil {
			fmt.Println(form.Label+":", form.Barred.Text)
		} else {
			fmt.Println(form.Label+":", form.Cost[0].Amount, form.Cost[0].Of)
		}
	}

	values["form"] = "crinos"
	fmt.Println(must(table.TakeOffer(ctx, "Ann", "shift", values)).Changed[0].Shape)
	// Output:
	// Shift asks for a choice called form
	// Homid: Mara is already in Homid
	// Glabro: 1 rage
	// Crinos: 1 rage
	// Crinos
}
