package common

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file says what an import did: in the sheet's notes, in its report and to the table.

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
	headingOf := func(item string) string { return strings.SplitAfterN(item, ": ", 2)[0] }
	isReplaced := map[string]bool{"": true}
	for _, item := range unplaced {
		isReplaced[headingOf(item)] = true
	}
	kept := slices.DeleteFunc(strings.Split(earlier, noteSeparator), func(old string) bool {
		return isReplaced[headingOf(old)]
	})
	for _, item := range unplaced {
		kept = append(kept, strings.ReplaceAll(item, "|", "/"))
	}
	return strings.TrimSpace(strings.TrimSpace(own) + " " + notUnderstood + strings.Join(kept, noteSeparator))
}

// report says how the sheet differs from what it was, and tells the table.
func (a *arrival) report(g Game, t *rules.Table, keys keyset.Keys, layout keyset.Layout) ruleset.Imported {
	report := ruleset.Imported{Name: a.Who().Name, Remarks: a.remarks}
	report.NotUnderstood, report.Warnings = a.textsOfRemarks(true), a.textsOfRemarks(false)
	var changes []change
	for i, now := range fileValues(keys) {
		difference := ruleset.Difference{Key: keys[i].Name, New: now}
		if a.edit.Blank {
			difference.New, _, _ = strings.Cut(now, notUnderstood)
		} else {
			difference.Old = a.before[i]
		}
		difference.New = strings.TrimSpace(difference.New)
		changed := now != a.before[i] && difference.New != ""
		// A stat block may say what is usual anyway, and its writer wants to see that it was understood.
		isStated := keys[i].Stated || a.IsExplained && isCore(keys[i]) && a.edit.Gave(keys[i].Name)
		if (changed || a.edit.Blank && isStated) && !slices.Contains(a.refused, keys[i].Name) {
			report.Differences = append(report.Differences, inPlainWords(difference, keys[i], layout))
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
	return report
}

// inPlainWords adds to a difference its words for a preview.
func inPlainWords(d ruleset.Difference, key keyset.Key, layout keyset.Layout) ruleset.Difference {
	caption := layout.Caption(key.Name)
	d.Label = cmp.Or(caption.Label, key.Title())
	d.Group, _, _ = strings.Cut(key.Group, ",") // The rest of a group's name is for the manual.
	d.OldPlain, d.NewPlain = plainValue(key, d.Old, caption), plainValue(key, d.New, caption)
	return d
}

// plainValue words a key's value for a preview.
func plainValue(key keyset.Key, value string, caption keyset.Caption) string {
	current, permanent, _ := strings.Cut(value, "/")
	if current == permanent && !key.CountsUp {
		return current
	}
	if !key.Many && key.Amounts == nil {
		return strings.Trim(change{key: key}.describeValue(value, caption), "“”")
	}
	items := words.Split(value)
	for i, item := range items {
		name, detail, hasDetail := strings.Cut(item, ":")
		items[i] = change{key: key}.describeValue(name, caption)
		switch {
		case hasDetail && key.Name == otherAbilitiesKey:
			items[i] += " " + detail
		case hasDetail && key.Amounts != nil:
			items[i] += " ×" + detail
		case hasDetail:
			items[i] += " (" + strings.TrimSpace(detail) + ")"
		}
	}
	return cmp.Or(strings.Join(items, ", "), value)
}
