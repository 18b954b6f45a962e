package common

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// An arrival is a draft on its way onto a sheet.
type arrival struct {
	ruleset.Draft
	rules.Character
	edit Edit
	// before holds the value that each key had before the import.
	before []string
}

func (f files) Import(game ruleset.Game, t *rules.Table, drafts []ruleset.Draft) (report []ruleset.Imported) {
	g := game.(Game)
	// Everyone has a name before anyone has a sheet, since a sheet may name the others.
	arrivals, err := f.findOrAdd(g, drafts)
	if err != nil {
		t.Stop(err)
		return nil
	}
	for i := range arrivals {
		a := &arrivals[i]
		earlierNotes := len(t.Notes())
		if err := a.fill(f.Keys(g, a.Character)); err != nil {
			t.Stop(err)
			return nil
		}
		g.Edited(t, a.Character, a.edit)
		if t.Stopped() {
			t.Explain(a.Place)
			return nil
		}
		imported := ruleset.Imported{Name: a.Who().Name, NotUnderstood: a.Unplaced}
		for _, note := range t.Notes()[earlierNotes:] {
			imported.Warnings = append(imported.Warnings, note.Text)
		}
		report = append(report, imported)
	}
	for i, a := range arrivals {
		a.reportChanges(g, t, f.Keys(g, a.Character), &report[i])
	}
	return report
}

// findOrAdd pairs each draft with the character of its name, and adds a blank one where there is none.
func (f files) findOrAdd(g Game, drafts []ruleset.Draft) (arrivals []arrival, err error) {
	names := rosterOf(g, "")
	room := ruleset.MaxCast - len(g.Cast())
	givenAt := map[rules.Character]string{}
	for _, draft := range drafts {
		a := arrival{Draft: draft, Character: names.find(draft.Name)}
		if place, twice := givenAt[a.Character]; twice {
			return nil, fmt.Errorf("%s: %s is already given at %s", draft.Place, draft.Name, place)
		}
		if a.Character == nil {
			if room <= 0 {
				return nil, fmt.Errorf("%s: a table holds at most %d characters", draft.Place, ruleset.MaxCast)
			}
			room--
			a.Character = g.Add(rules.Persona{ID: g.Shared().NewID()}, nil)
			a.edit.Blank = true
			if err := names.giveName(a.Character, draft.Name); err != nil {
				return nil, fmt.Errorf("%s: %w", draft.Place, err)
			}
		}
		givenAt[a.Character] = draft.Place
		a.before = values(f.Keys(g, a.Character))
		arrivals = append(arrivals, a)
	}
	return arrivals, nil
}

// fill sets the keys that the draft gives. It goes in the order of the keys and not of the file,
// since one key may build on another.
func (a *arrival) fill(keys keyset.Keys) error {
	m := newMatcher(keys)
	if err := m.match(a.Fields, ""); err != nil {
		return err
	}
	m.joinHalves()
	a.Unplaced = slices.Concat(m.unplaced, a.Unplaced)
	for i, field := range m.given {
		if field.Empty() {
			continue
		}
		unplaced, err := put(keys[i], field)
		switch {
		case err == nil:
			a.edit.keys = append(a.edit.keys, keys[i].Name)
		case field.Foreign || keys[i].Ties || keys[i].Lenient:
			unplaced = []string{keys[i].Name + ": " + field.Flat()}
		default:
			return fmt.Errorf("%s: %s's %s: %w", field.Place, a.Name, keys[i].Name, err)
		}
		a.Unplaced = append(a.Unplaced, unplaced...)
	}
	a.Who().Notes = withUnplaced(a.Who().Notes, a.Unplaced)
	return nil
}

const (
	notUnderstood = "Not understood on import: "
	noteSeparator = " | "
)

// withUnplaced adds to a sheet's notes what an import could not place.
// That replaces what an earlier import noted under the same headings.
func withUnplaced(notes string, unplaced []string) string {
	if len(unplaced) == 0 {
		return notes
	}
	own, earlier, _ := strings.Cut(notes, notUnderstood)
	kept := slices.DeleteFunc(strings.Split(earlier, noteSeparator), func(old string) bool {
		heading, _, _ := strings.Cut(old, ": ")
		replaces := func(item string) bool { return item == old || strings.HasPrefix(item, heading+": ") }
		return old == "" || slices.ContainsFunc(unplaced, replaces)
	})
	for _, item := range unplaced {
		kept = append(kept, strings.ReplaceAll(item, "|", "/"))
	}
	return strings.TrimSpace(strings.TrimSpace(own) + " " + notUnderstood + strings.Join(kept, noteSeparator))
}

// reportChanges fills in how the sheet differs from what it was, and tells the table.
func (a *arrival) reportChanges(g Game, t *rules.Table, keys keyset.Keys, report *ruleset.Imported) {
	var changes []change
	for i, now := range values(keys) {
		difference := ruleset.Difference{Key: keys[i].Name, New: now}
		if a.edit.Blank {
			difference.New, _, _ = strings.Cut(now, notUnderstood)
		} else {
			difference.Old = a.before[i]
		}
		difference.New = strings.TrimSpace(difference.New)
		changed := now != a.before[i] && difference.New != ""
		if changed || a.edit.Blank && keys[i].Stated {
			report.Differences = append(report.Differences, difference)
			if !keys[i].Ties {
				changes = append(changes, change{keys[i], a.before[i], now})
			}
		}
	}
	switch {
	case a.edit.Blank:
		report.Outcome = ruleset.Added
		t.Tell(rules.RuleSheet, "%s joins the table.", a.Character)
	case len(report.Differences) > 0:
		report.Outcome = ruleset.Updated
		text := a.Who().Name + " is updated from a file. " + describeEdit(g, a.Who().Name, "the file", changes)
		t.Whisper(a.Character, rules.RuleSheet, "%s", strings.TrimSpace(text))
	default:
		report.Outcome = ruleset.Unchanged
	}
}
