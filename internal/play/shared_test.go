package play_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

// looks lists every way to look at a table without changing it.
func looks(t *testing.T, table *play.Table, seat rules.Seat) []func() error {
	t.Helper()
	ctx := t.Context()
	errorOf := func(_ any, err error) error { return err }
	all := []func() error{
		func() error { return errorOf(table.Offers(ctx, seat, "Hero")) },
		func() error { return errorOf(table.Export(ctx, seat, nil)) },
		func() error { return errorOf(table.SheetFields(ctx, seat, "Hero")) },
		func() error { return errorOf(table.News(ctx, seat, 0, 0)) },
		func() error { return errorOf(table.QuickOdds(ctx, seat, "attack Hero Foe")) },
		func() error {
			chosen := seen.Selection{Verb: "attack", Values: map[string]any{"who": "Hero"}}
			return errorOf(table.OpenOffer(ctx, seat, chosen, offers.NoOdds))
		},
		func() error {
			if table.Complete(seat, "attack Hero Foe with=") == nil || table.Complete(seat, "set Hero ") == nil {
				return errors.New("nothing is completed")
			}
			return nil
		},
	}
	for _, line := range []string{"show", "show Hero", "moves Hero", "pending", "why", "log", "options", "help add"} {
		request := play.Request{Seat: seat, Line: line, Odds: line == "pending"}
		all = append(all, func() error { return errorOf(table.Do(ctx, request)) })
	}
	return all
}

// unlessRefused drops a rule's refusal, which depends on who came first.
func unlessRefused(err error) error {
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		return nil
	}
	return err
}

// This test is meant for the race detector, since those who look share one game and hold no lock.
func TestManyCanLookWhileOthersPlay(t *testing.T) {
	for _, c := range crowds {
		t.Run(c.system, func(t *testing.T) {
			table := playtest.New(t, c.system, 1, c.setup)
			elsewhere := table.Host
			elsewhere.Dice = play.RandomDice()
			otherProcess, err := elsewhere.Open(t.Context(), table.Name())
			if err != nil {
				t.Fatal(err)
			}
			var looking, playing sync.WaitGroup
			var allHaveLooked atomic.Bool
			for i, seat := range []rules.Seat{gm, ann, gm, ann} {
				looking.Go(func() {
					all := looks(t, table.Table, seat)
					for _, look := range slices.Concat(all[i:], all) {
						if err := unlessRefused(look()); err != nil {
							t.Errorf("%s looks: %v", seat.Name, err)
						}
					}
				})
			}
			lines := slices.Concat(c.bout, []string{
				"fight Hero Foe", "attack Foe Hero force why=test", "answer Hero", "cancel Hero", "next", "end Hero",
				"undo", "redo", "set Extra1 hidden=yes", "set Extra1 hidden=no",
			})
			for _, writer := range []*play.Table{table.Table, table.Table, otherProcess} {
				playing.Go(func() {
					for round := 0; round == 0 || round < 20 && !allHaveLooked.Load(); round++ {
						for _, line := range lines {
							_, err := writer.Do(t.Context(), play.Request{Seat: gm, Line: line})
							if journal.Failed(err) || strings.Contains(fmt.Sprint(err), "bug in Snarl") {
								t.Errorf("%s: %v", line, err)
							}
						}
					}
				})
			}
			looking.Wait()
			allHaveLooked.Store(true)
			playing.Wait()

			table.GM("show")
			inMemory := string(table.State())
			table.Restart()
			if stored := string(table.State()); stored != inMemory {
				t.Errorf("the table holds\n%s\nand its journal\n%s", inMemory, stored)
			}
		})
	}
}

// withVerb makes a table with Mara at it, whose game has one more verb: "meddle".
func withVerb(t *testing.T, rule func(ruleset.Game, *rules.Table)) *playtest.Table {
	t.Helper()
	host := playtest.Host(1)
	system := *host.Systems[0]
	run := func(g ruleset.Game, table *rules.Table, _ *struct{}) { rule(g, table) }
	system.Commands = append(slices.Clip(system.Commands), ruleset.Define(run, grammar.Verb{Name: "meddle"}))
	host.Systems = []*ruleset.System{&system}
	return playtest.NewOn(t, host, system.Name, 1, "add Mara")
}

func TestWhatAFailedRuleWroteDoesNotReachTheNextCommand(t *testing.T) {
	for want, fail := range map[string]func(*rules.Table){
		"bug in Snarl": func(*rules.Table) { panic("oops") },
		"not now":      func(table *rules.Table) { table.Refuse(rules.RuleSeat, "not now") },
	} {
		table := withVerb(t, func(g ruleset.Game, table *rules.Table) {
			g.Cast()[0].Who().Name = "Spoilt"
			g.Shared().Scene = 9
			fail(table)
		})
		before := string(table.State())
		table.Fails(gm, "meddle", want)
		table.GM("note Nothing happens.")
		if after := string(table.State()); after != before {
			t.Errorf("%s: the state was\n%s\nand is\n%s", want, before, after)
		}
	}
}

func TestASlowRefusalDoesNotPassForThatOfALaterCommand(t *testing.T) {
	var table *playtest.Table
	table = withVerb(t, func(_ ruleset.Game, rule *rules.Table) {
		table.GM("roll Mara wits") // Odds hold no lock, so a command can overtake them.
		rule.Refuse(rules.RuleSeat, "not now")
	})
	if _, err := table.Try(gm, "odds meddle"); err == nil {
		t.Fatal("the odds were not refused")
	}
	table.GM("expect last refused=none who=Mara")
}
