package play

import (
	"context"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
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
// With [ruleset.Faults] for an error, the report still says what could be read.
func (t *Table) Import(ctx context.Context, seat rules.Seat, in Import) (report []ruleset.Imported, err error) {
	if !seat.GM {
		return nil, rules.RuleSeat.Refusal("only the GM can import characters")
	}
	if !slices.Contains([]string{"", t.system.Name, t.system.Extends}, in.System) {
		return nil, fmt.Errorf("these characters are for %s, and the table %s plays %s",
			in.System, t.Name(), t.system.Name)
	}
	request := Request{Seat: seat, Line: "import " + syntax.Typed(in.File)}
	request.instead = func(t *turn) (err error) {
		report, err = t.importDrafts(in)
		return err
	}
	_, err = t.Do(ctx, request)
	return report, err
}

func (t *turn) importDrafts(in Import) ([]ruleset.Imported, error) {
	u := t.beginUnattended(true)
	report, faults := t.System.Files.Import(u.game, u.table, in.Drafts)
	if len(faults) > 0 {
		return report, faults
	}
	u.table.Stop(ruleset.CheckChange(t.Game, u.game))
	changes := slices.ContainsFunc(report, func(c ruleset.Imported) bool { return c.Outcome != ruleset.Unchanged })
	if u.table.Stopped() || in.DryRun || !changes {
		return report, u.table.Err()
	}
	return report, t.recordUnattended(u, journal.Entry{})
}

// An Exported character is there both for a file and for reading.
type Exported struct {
	Draft ruleset.Draft
	Sheet *display.Sheet
}

// Export gives the characters named, or all that the seat plays.
func (t *Table) Export(ctx context.Context, seat rules.Seat, names []string) (all []Exported, err error) {
	view, err := t.SeenBy(ctx, seat)
	if err != nil {
		return nil, err
	}
	var cast []rules.Character
	if len(names) == 0 {
		cast = view.Played()
	}
	for _, name := range names {
		c, err := view.Find(name)
		switch {
		case err != nil:
			return nil, err
		case !seat.Plays(c):
			return nil, rules.RuleSeat.Refusal("%s's sheet is not yours to read", nameOf(c))
		case !slices.Contains(cast, c):
			cast = append(cast, c)
		}
	}
	for _, c := range cast {
		all = append(all, Exported{t.system.Files.Export(view.Game, c, seat), view.Sheet(c)})
	}
	return all, nil
}
