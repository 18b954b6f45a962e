package seen

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A Filter shows one seat a moment.
type Filter struct {
	*Moment
	Seat rules.Seat

	inAllScenes bool
}

// For returns the filter of a seat. The zero seat sees what every player does.
func (m *Moment) For(seat rules.Seat) Filter { return Filter{Moment: m, Seat: seat} }

// Cast lists the characters in the seat's view.
func (f Filter) Cast() []rules.Character {
	return slices.DeleteFunc(f.Game.Cast(), func(c rules.Character) bool { return !f.shows(c) })
}

// Find finds a character that the seat may know of, by a name as it was typed.
func (f Filter) Find(typed string) (rules.Character, error) { return f.Seat.Find(f.Game.Cast(), typed) }

// Identify finds a character by a whole name or an id, as a screen sends them. It returns nil for any other.
func (f Filter) Identify(nameOrID string) rules.Character {
	c, err := f.Find(nameOrID)
	if err == nil && words.Same(c.Who().Name, nameOrID) {
		return c
	}
	if c := f.Game.Character(f.Codes.CharacterOf(nameOrID)); c != nil && f.Seat.Sees(c) {
		return c
	}
	return nil
}

// Glance shows a character in one line.
func (f Filter) Glance(c rules.Character) display.Glance {
	if f.Seat.Plays(c) {
		return f.glance(c)
	}
	return f.glance(c).Outward()
}

// Sheet shows a whole character, or only the glance of another's.
func (f Filter) Sheet(c rules.Character) *display.Sheet {
	if !f.Seat.Plays(c) {
		return &display.Sheet{Glance: f.Glance(c)}
	}
	sheet, p := f.Game.Sheet(c), c.Who()
	sheet.Glance = f.Glance(c)
	if f.Seat.GM {
		sheet.Details = append(sheet.Details, sheet.Secrets...)
	}
	sheet.Secrets = nil
	var always []display.Item
	for _, s := range p.Always {
		item := display.Word(words.Label(s.Key), s.Answer)
		always = append(always, item.Keyed(s.Key).Reading(f.standingLabel(s)))
	}
	if p.RealDice {
		always = append(always, display.Name("rolls real dice"))
	}
	sheet.Add("Always", always...)
	sheet.AddList("Played by", p.Players...)
	addNotes(&sheet, p)
	sheet.Add("Ledger", LedgerItems(p.Ledger, linesOnSheet)...)
	return &sheet
}

// Played lists the characters that the seat may act for.
func (f Filter) Played() []rules.Character {
	return slices.DeleteFunc(f.Game.Cast(), func(c rules.Character) bool { return !f.Seat.Plays(c) })
}

// idOf returns a character's id on screens. It is empty for the GM, who is nil.
func (f Filter) idOf(c rules.Character) string {
	if c == nil {
		return ""
	}
	return f.Codes.OfCharacter(c.Who().ID)
}
