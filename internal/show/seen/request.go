package seen

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Request is a draft of a character, or a command that waits for the GM's approval. Its JSON names are a promise.
type Request struct {
	// Key is the value that approve, send-back and withdraw take for it.
	Key    string `json:"key"`
	Title  string `json:"title"`
	Player string `json:"player"`
	// Verb is the command that it asks for, and ForID whom that is about. A draft has neither.
	Verb  string        `json:"verb,omitempty"`
	ForID string        `json:"for_id,omitempty"`
	Stage ruleset.Stage `json:"stage" enum:"drafting,waiting,sent-back"`
	// Reason is why the GM sent it back.
	Reason string `json:"reason,omitempty"`
}

// Requests lists a player's own drafts and requests, or for the GM all.
func (f Filter) Requests() (list []Request) {
	for _, r := range ruleset.RequestsOf(f.Game, f.Seat) {
		list = append(list, Request{
			Key: r.Key(f.Game), Title: r.Title(f.Game), Player: r.Player,
			Verb: r.Verb, ForID: f.idOf(f.Game.Character(r.Who)), Stage: r.Stage, Reason: r.Reason,
		})
	}
	return list
}

// StageInWords says how far the request has come.
func (r Request) StageInWords() string {
	switch r.Stage {
	case ruleset.Drafting:
		return "It has not been sent in yet."
	case ruleset.SentBack:
		return strings.TrimSpace("The GM has sent it back. " + r.Reason)
	case ruleset.Waiting:
	}
	return "It waits for the GM."
}

// DraftSheet shows the character that a draft would make, with its review.
func (f Filter) DraftSheet(draft ruleset.Request) *display.Sheet {
	sketch := ruleset.SketchOf(f.Game, draft.Settings)
	sheet := f.Game.Sheet(sketch.Character)
	sheet.Glance = f.Game.Glance(sketch.Character)
	sheet.Name = draft.Title(f.Game)
	sheet.Check, sheet.Secrets = nil, nil
	addNotes(&sheet, sketch.Who())
	sheet.Groups = append(sheet.Groups, sketch.Review.Groups()...)
	return &sheet
}

func addNotes(sheet *display.Sheet, p *rules.Persona) {
	if p.Notes != "" {
		sheet.Add("Notes", display.Name(p.Notes).Keyed("notes"))
	}
}

// linesOnSheet is how many of a ledger's latest lines a sheet shows.
const linesOnSheet = 8

// LedgerItems words the latest lines of a ledger, newest first. The number of each is its session's.
func LedgerItems(ledger rules.Ledger, most int) (items []display.Item) {
	for _, line := range slices.Backward(ledger[max(0, len(ledger)-most):]) {
		item := display.Text(fmt.Sprintf("Session %d:", line.Session), line.Change()).Keyed("line")
		item.Number = line.Session
		items = append(items, item)
	}
	return items
}
