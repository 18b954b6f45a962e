package play

import (
	"context"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
)

// An Import is a file's characters.
type Import struct {
	// File is what the log calls it, and System the game that it says it is for, if it does.
	File, System string
	Drafts       []ruleset.Draft
	DryRun       bool
}

// Import adds or updates all of a file's characters in one entry, or none of them.
// The GM has the last word on a sheet, so a house rule that objects is overruled, and reported.
func (t *Table) Import(ctx context.Context, seat rules.Seat, in Import) (report []ruleset.Imported, err error) {
	if !seat.GM {
		return nil, rules.RuleSeat.Refusal("only the GM can import characters")
	}
	if !slices.Contains([]string{"", t.system.Name, t.system.Extends}, in.System) {
		return nil, fmt.Errorf("these characters are for %s, and the table %s plays %s", in.System, t.Name(), t.system.Name)
	}
	_, err = t.Do(ctx, Request{Seat: seat, Line: "import " + syntax.Typed(in.File), instead: func(t *turn) error {
		g := t.Game.Clone()
		d := &driver{action: &action{}, game: g, system: t.system, dice: t.dice, defaults: true, occurrences: map[string]int{}}
		table := rules.NewTable(d, rules.Terms{Author: seat, Now: t.at, Forced: true, Worded: true, Live: true})
		report = t.system.Files.Import(g, table, in.Drafts)
		if table.Stopped() || in.DryRun || !slices.ContainsFunc(report, func(c ruleset.Imported) bool { return c.Outcome != ruleset.Unchanged }) {
			return table.Err()
		}
		return t.record(journal.Entry{Action: t.head + 1, Owner: seat, Status: journal.Done, Notes: table.Notes()}, state{Game: g, Open: t.Open})
	}})
	return report, err
}

// An Exported character is there both for a file and for reading.
type Exported struct {
	Draft ruleset.Draft
	Sheet *display.Sheet
}

// Export gives the characters named, or all that the seat plays.
func (t *Table) Export(ctx context.Context, seat rules.Seat, names []string) (all []Exported, err error) {
	err = t.look(ctx, seat, func(*turn) error {
		cast := only(t.Game.Cast(), func(c rules.Character) bool { return len(names) == 0 && seat.Plays(c) })
		for _, name := range names {
			c, err := scope(t.Game, seat).Character(name)
			switch {
			case err != nil:
				return err
			case !seat.Plays(c):
				return rules.RuleSeat.Refusal("%s's sheet is not yours to read", nameOf(c))
			case !slices.Contains(cast, c):
				cast = append(cast, c)
			}
		}
		for _, c := range cast {
			all = append(all, Exported{t.system.Files.Export(t.Game, c, seat), t.sheetFor(seat, c)})
		}
		return nil
	})
	return all, err
}
