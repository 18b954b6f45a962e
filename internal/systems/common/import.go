package common

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// An arrival is a draft on its way onto a sheet.
type arrival struct {
	ruleset.Draft
	rules.Character
	edit   Edit
	before []string
}

func (f files) Import(game ruleset.Game, t *rules.Table, drafts []ruleset.Draft) (report []ruleset.Imported) {
	g := game.(Game)
	// Everyone has a name before anyone has a sheet, since a sheet may name the others.
	arrivals, err := f.seat(g, drafts)
	for i := 0; i < len(arrivals) && err == nil; i++ {
		a, told := &arrivals[i], len(t.Notes())
		if err = a.fill(f.Keys(g, a.Character)); err != nil {
			break
		}
		if g.Edited(t, a.Character, a.edit); t.Stopped() {
			t.Explain(a.Place)
			return nil
		}
		imported := ruleset.Imported{Name: a.Who().Name, NotUnderstood: a.Unplaced}
		for _, note := range t.Notes()[told:] {
			imported.Warnings = append(imported.Warnings, note.Text)
		}
		report = append(report, imported)
	}
	if t.Stop(err); err != nil {
		return nil
	}
	for i, a := range arrivals {
		a.compare(t, f.Keys(g, a.Character), &report[i])
	}
	return report
}

func (f files) seat(g Game, drafts []ruleset.Draft) (arrivals []arrival, err error) {
	for _, draft := range drafts {
		a := arrival{Draft: draft}
		named := func(c rules.Character) bool { return words.Same(c.Who().Name, draft.Name) }
		if i := slices.IndexFunc(arrivals, func(other arrival) bool { return named(other.Character) }); i >= 0 {
			return nil, fmt.Errorf("%s: %s is already given at %s", draft.Place, draft.Name, arrivals[i].Place)
		}
		switch i := slices.IndexFunc(g.Cast(), named); {
		case i >= 0:
			a.Character = g.Cast()[i]
		case len(g.Cast()) == maxCast:
			return nil, fmt.Errorf("%s: a table holds at most %d characters", draft.Place, maxCast)
		default:
			a.Character, a.edit.Blank = g.Add(rules.Persona{ID: g.Shared().NewID()}, nil), true
			if err := ruleset.Rename(g, a.Character, draft.Name); err != nil {
				return nil, fmt.Errorf("%s: %w", draft.Place, err)
			}
		}
		a.before = values(f.Keys(g, a.Character))
		arrivals = append(arrivals, a)
	}
	return arrivals, nil
}

// fill goes in the order of the keys and not of the file, since one key may build on another.
func (a *arrival) fill(keys keyset.Keys) error {
	m := newMatcher(keys)
	if err := m.match(a.Fields, ""); err != nil {
		return err
	}
	a.Unplaced = slices.Concat(m.unplaced, a.Unplaced)
	for i, field := range m.given {
		if field.Empty() {
			continue
		}
		unplaced, err := put(keys[i], field)
		switch {
		case err == nil:
			a.edit.keys = append(a.edit.keys, keys[i].Name)
		case field.Foreign || keys[i].Ties:
			unplaced = []string{keys[i].Name + ": " + field.Flat()}
		default:
			return fmt.Errorf("%s: %s's %s: %w", field.Place, a.Name, keys[i].Name, err)
		}
		a.Unplaced = append(a.Unplaced, unplaced...)
	}
	a.Who().Notes = noting(a.Who().Notes, a.Unplaced)
	return nil
}

const (
	notUnderstood = "Not understood on import: "
	between       = " | "
)

// noting adds to a sheet's notes, in place of what an earlier import noted under the same heads.
func noting(notes string, unplaced []string) string {
	if len(unplaced) == 0 {
		return notes
	}
	own, earlier, _ := strings.Cut(notes, notUnderstood)
	kept := slices.DeleteFunc(strings.Split(earlier, between), func(old string) bool {
		head, _, _ := strings.Cut(old, ": ")
		return old == "" || slices.ContainsFunc(unplaced, func(item string) bool { return item == old || strings.HasPrefix(item, head+": ") })
	})
	for _, item := range unplaced {
		kept = append(kept, strings.ReplaceAll(item, "|", "/"))
	}
	return strings.TrimSpace(strings.TrimSpace(own) + " " + notUnderstood + strings.Join(kept, between))
}

func (a *arrival) compare(t *rules.Table, keys keyset.Keys, report *ruleset.Imported) {
	var changes []string
	for i, now := range values(keys) {
		difference := ruleset.Difference{Key: keys[i].Name, New: now}
		if a.edit.Blank {
			difference.New, _, _ = strings.Cut(now, notUnderstood)
		} else {
			difference.Old = a.before[i]
		}
		if difference.New = strings.TrimSpace(difference.New); now != a.before[i] && difference.New != "" || a.edit.Blank && keys[i].Stated {
			report.Differences = append(report.Differences, difference)
			if !keys[i].Ties {
				changes = append(changes, difference.String())
			}
		}
	}
	switch {
	case a.edit.Blank:
		report.Outcome = ruleset.Added
		t.Tell(rules.RuleSheet, "%s joins the table.", a.Character)
	case len(report.Differences) > 0:
		report.Outcome = ruleset.Updated
		t.Whisper(a.Character, rules.RuleSheet, "%s is updated from a file: %s.", a.Character, keyset.OrNone(strings.Join(changes, ", ")))
	default:
		report.Outcome = ruleset.Unchanged
	}
}
