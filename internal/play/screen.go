package play

import (
	"cmp"
	"context"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
)

// This file has what a screen asks for besides commands. None of it changes anything, or holds the table up.

// beginLook returns a turn for a seat that only looks.
func (t *Table) beginLook(ctx context.Context, seat rules.Seat) (*turn, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.catchUp(ctx)
	return t.newTurn(ctx, Request{Seat: seat}), err
}

func lexiconOf(view seen.Filter) lexicon.Lexicon {
	return lexicon.Lexicon{Filter: view, Verbs: Verbs(view.System)}
}

func (t *turn) menu() *offers.Menu {
	menu := offers.New(lexiconOf(t.Filter), t.at)
	menu.Midway = t.midway
	return menu
}

// Complete lists the ways to finish the last word of a line, from what the seat can see.
func (t *Table) Complete(seat rules.Seat, typed string) []lexicon.Completion {
	return lexiconOf(t.lastKnown().For(seat)).Complete(typed)
}

// Offers lists what a seat may do now for the character with a name or an id. With neither, it lists every verb.
func (t *Table) Offers(ctx context.Context, seat rules.Seat, name string) ([]offers.Offer, error) {
	look, c, err := t.beginLookAtAny(ctx, seat, name)
	if err != nil {
		return nil, err
	}
	return look.menu().List(c), nil
}

// Outlines lists every verb that a seat could ever give, with its parameters.
func (t *Table) Outlines(ctx context.Context, seat rules.Seat) ([]offers.Offer, error) {
	look, err := t.beginLook(ctx, seat)
	return look.menu().Outlines(), err
}

// character finds one by a whole name or an id, or else by the start of a name.
func (t *turn) character(name string) (rules.Character, error) {
	if c := t.Identify(name); c != nil {
		return c, nil
	}
	return t.Find(name)
}

// OpenOffer works out an offer's choices, given the values chosen so far, and if asked their odds.
// It gives those up once the context ends.
func (t *Table) OpenOffer(
	ctx context.Context, seat rules.Seat, chosen seen.Selection, wanted offers.OddsWanted,
) (offers.Offer, error) {
	look, err := t.beginLook(ctx, seat)
	if err != nil {
		return offers.Offer{}, err
	}
	menu := look.menu()
	menu.OddsWanted = wanted
	menu.OddsOfAnswers = look.oddsWithAnswers
	menu.OddsOf = func(line string) *odds.Report {
		if ctx.Err() != nil {
			return nil
		}
		report, _ := look.quickOdds(line) // A line that is refused has none.
		if report == nil || len(report.Rows[0].Chances) == 0 {
			return nil
		}
		return report
	}
	offer, err := menu.Open(chosen)
	return offer, cmp.Or(err, ctx.Err())
}

// Character returns a sheet as a seat sees it, with the lines that the seat may give for that character now.
func (t *Table) Character(ctx context.Context, seat rules.Seat, name string) (*display.Sheet, []string, error) {
	look, c, err := t.beginLookAt(ctx, seat, name)
	if err != nil {
		return nil, nil, err
	}
	if !seat.Plays(c) {
		return look.Sheet(c), nil, nil
	}
	return look.Sheet(c), trial.NewBench(look.Filter, look.at).Moves(c), nil
}

// Sheet returns a sheet as a seat sees it.
func (t *Table) Sheet(ctx context.Context, seat rules.Seat, name string) (*display.Sheet, error) {
	look, c, err := t.beginLookAt(ctx, seat, name)
	if err != nil {
		return nil, err
	}
	return look.Sheet(c), nil
}

func (t *Table) beginLookAt(ctx context.Context, seat rules.Seat, name string) (*turn, rules.Character, error) {
	look, err := t.beginLook(ctx, seat)
	if err != nil {
		return nil, nil, err
	}
	c, err := look.character(name)
	return look, c, err
}

// beginLookAtAny is beginLookAt for a name that may be empty. The character is then nil.
func (t *Table) beginLookAtAny(ctx context.Context, seat rules.Seat, name string) (*turn, rules.Character, error) {
	if name != "" {
		return t.beginLookAt(ctx, seat, name)
	}
	look, err := t.beginLook(ctx, seat)
	return look, nil, err
}

// QuickOdds gives the odds of a line, if they are quick to work out. Else they are nil.
func (t *Table) QuickOdds(ctx context.Context, seat rules.Seat, line string) (*odds.Report, error) {
	look, err := t.beginLook(ctx, seat)
	if err != nil {
		return nil, err
	}
	return look.quickOdds(line)
}

// SheetFields lists what a seat can set on a character's sheet or, with no name, on a new one.
func (t *Table) SheetFields(ctx context.Context, seat rules.Seat, name string) ([]seen.Field, error) {
	look, c, err := t.beginLookAtAny(ctx, seat, name)
	if err != nil {
		return nil, err
	}
	if c == nil {
		c = look.Game.Blank()
	}
	return look.SheetFields(c)
}
