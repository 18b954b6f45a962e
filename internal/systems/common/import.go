package common

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// An arrival is a draft on its way onto a sheet.
type arrival struct {
	ruleset.Draft
	// Character is nil if the draft cannot have a sheet.
	rules.Character
	edit Edit
	// before holds the value that each key had before the import.
	before []string
	// refused names the keys whose values did not fit.
	refused []string
	remarks []ruleset.ImportRemark
	faults  ruleset.Faults
}

func (f files) Import(game ruleset.Game, t *rules.Table, drafts []ruleset.Draft) ([]ruleset.Imported, ruleset.Faults) {
	g := game.(Game)
	// Everyone has a name before anyone has a sheet, since a sheet may name the others.
	known := f.vocabularyOf(g)
	arrivals := f.findOrAdd(g, drafts)
	var faults ruleset.Faults
	for _, a := range arrivals {
		if a.Character != nil {
			keys := f.Keys(g, a.Character)
			a.fill(keys, known)
			if t.Stopped() { // A stopped table runs no more rules, and the next sheet may have a fault of its own.
				t = rules.NewTable(idleDriver{}, t.Terms)
			}
			a.settle(g, t)
			a.warnOfDefaults(keys)
			a.warnOfWarForm(keys)
		}
		slices.SortStableFunc(a.faults, func(a, b ruleset.Fault) int { return a.Line - b.Line })
		faults = append(faults, a.faults...)
	}
	var report []ruleset.Imported
	layout := ruleset.SheetLayout(g.Excerpt(ruleset.Part{Files: true}))
	for _, a := range arrivals {
		if a.Character != nil {
			report = append(report, a.report(g, t, f.Keys(g, a.Character), layout))
		}
	}
	return report, faults
}

// findOrAdd pairs each draft with the character of its name, and adds a blank one where there is none.
func (f files) findOrAdd(g Game, drafts []ruleset.Draft) (arrivals []*arrival) {
	names := rosterOf(g, "")
	room := ruleset.MaxCast - len(g.Cast())
	givenAt := map[rules.Character]string{}
	for _, draft := range drafts {
		a := &arrival{Draft: draft, edit: Edit{FromFile: true}}
		arrivals = append(arrivals, a)
		c := names.find(draft.Name)
		switch {
		case draft.Problem != nil:
			a.fail(draft.Problem)
			continue
		case givenAt[c] != "":
			a.fail(fmt.Errorf("%s is already given at %s", draft.Name, givenAt[c]))
			continue
		case c == nil && room <= 0:
			a.fail(fmt.Errorf("a table holds at most %d characters", ruleset.MaxCast))
			return arrivals
		case c == nil:
			room--
			c = g.Add(rules.Persona{ID: g.Shared().NewID()}, nil)
			a.edit.Blank = true
			err := names.giveName(c, draft.Name)
			if err != nil {
				a.fail(err)
				continue
			}
		}
		givenAt[c] = draft.Place
		a.Character = c
		a.before = fileValues(f.Keys(g, c))
	}
	return arrivals
}

// fail records a fault of the whole draft.
func (a *arrival) fail(cause error) {
	a.faults = append(a.faults, ruleset.Fault{Place: a.Place, Line: a.Line, Cause: cause})
}

// fill sets the keys that the draft gives. It goes in the order of the keys and not of the file,
// since one key may build on another.
func (a *arrival) fill(keys keyset.Keys, known *vocabulary) {
	m := newMatcher(keys, known, a.Draft)
	m.match(a.Fields, "")
	m.respell()
	m.joinHalves()
	for _, unplaced := range a.Unplaced {
		m.note(0, "", unplaced)
	}
	for i, field := range m.given {
		if field.Empty() {
			continue
		}
		key := keys[i]
		if field.Garbled && key.TakesNumbers() {
			m.faults = append(m.faults, a.misfit(key, field, nil))
			continue
		}
		unplaced, err := setFromFile(key, field)
		mustBeRead := a.IsStatBlock && isRating(key)
		isLenient := key.Lenient && !mustBeRead
		switch {
		case err == nil:
			a.edit.keys = append(a.edit.keys, key.Name)
		case field.Foreign || key.Ties || isLenient:
			m.note(field.Line, key.Name, field.Flat())
		default:
			a.refused = append(a.refused, key.Name)
			m.faults = append(m.faults, a.misfit(key, field, err))
		}
		for _, text := range unplaced {
			m.note(field.Line, "", text)
		}
	}
	a.remarks, a.faults = m.remarks, m.faults
	a.Who().Notes = withUnplaced(a.Who().Notes, a.textsOfRemarks(true))
}

// textsOfRemarks gives what was not understood, or else the warnings.
func (a *arrival) textsOfRemarks(notUnderstood bool) (texts []string) {
	for _, remark := range a.remarks {
		if remark.NotUnderstood == notUnderstood {
			texts = append(texts, remark.Text)
		}
	}
	return texts
}

// misfit makes the fault for a value that its key refused.
func (a *arrival) misfit(key keyset.Key, field keyset.Field, err error) ruleset.Fault {
	if field.Advice != "" {
		err = errors.New(field.Advice)
	}
	plain := a.Name + "'s " + key.Title() + ": " + words.Cause(err)
	if words.IsPredicate(err) {
		plain = a.Name + "'s " + words.Cause(words.InField(key.Name, key.Title(), err))
	}
	cause := words.Reword(fmt.Errorf("%s's %s: %w", a.Name, key.Name, err), plain)
	return ruleset.Fault{Place: field.Place, Line: field.Line, Cause: cause}
}

// settle lets the rules fill in and check the sheet.
func (a *arrival) settle(g Game, t *rules.Table) {
	earlierNotes := len(t.Notes())
	g.Edited(t, a.Character, a.edit)
	// A sheet that lacks a value may fail for that very reason, which is no second fault.
	if t.Stopped() && len(a.faults) == 0 {
		a.fail(t.Err())
	}
	for _, note := range t.Notes()[earlierNotes:] {
		a.warn(note.Text)
	}
}

func (a *arrival) warn(text string) { a.remarks = append(a.remarks, ruleset.ImportRemark{Text: text}) }

// warnOfWarForm points out a shifter's attributes that are too high for Homid, since they may be another form's.
func (a *arrival) warnOfWarForm(keys keyset.Keys) {
	const mostInHomid = 5
	kind, err := keys.Find("key", "kind")
	if !a.IsExplained || err != nil || kind.Get() != "garou" && kind.Get() != "fera" {
		return
	}
	var high []string
	for _, key := range keys {
		if key.Group != "Attributes" || !a.edit.Gave(key.Name) {
			continue
		}
		dots, _ := strconv.Atoi(key.Get()) // An attribute is a number.
		if dots > mostInHomid {
			high = append(high, key.Title()+" "+key.Get())
		}
	}
	if high != nil {
		a.warn("These are read as ratings in Homid, which other forms add to: " + words.And(high) + ".")
	}
}

// warnOfDefaults says what a new character was given for want of a word in its stat block.
func (a *arrival) warnOfDefaults(keys keyset.Keys) {
	kind, err := keys.Find("key", "kind")
	if !a.IsExplained || !a.edit.Blank || err != nil || len(a.faults) > 0 {
		return
	}
	var assumed []string
	for _, key := range keys {
		rating := plainValue(key, key.Get(), keyset.Caption{})
		isUsed := key.Stated && kind.Get() != "spirit" || slices.Contains(poolKeys, key.Name) && rating != "0"
		if isUsed && !a.edit.Gave(key.Name) {
			assumed = append(assumed, key.Title()+" "+rating)
		}
	}
	if assumed != nil {
		a.warn("These are not given, and start as usual: " + words.And(assumed) + ".")
	}
	showsKind := a.edit.Gave("gnosis") || a.edit.Gave("gifts") || a.edit.Gave("rage") && !a.edit.Gave("powers")
	if !showsKind && !slices.ContainsFunc(identityKeys, a.edit.Gave) {
		// This one has the name's line, since that is where a page lets a line be added.
		text := "Nothing says what " + a.Name + " is, so the kind is " + words.Label(kind.Get()) +
			". For another, add a line such as “Kind: human” under the name."
		a.remarks = append(a.remarks, ruleset.ImportRemark{Line: a.Line, Text: text})
	}
}
