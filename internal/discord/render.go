package discord

import (
	"strings"

	"snarl.example/snarl/internal/show/seen"
)

func (p *page) result(table int64, r seen.Result) {
	p.entries(r.Meanwhile)
	if r.ID == "" { // Nothing was logged, so the notes are rules that were looked up, and need their ids.
		for i, note := range r.Notes {
			r.Notes[i].Text = strings.TrimSuffix(note.Text+" ["+note.Rule+"]", " []")
		}
	}
	p.notes(r.Notes, false)
	if r.Secret {
		p.add(small, plain("In secret."))
	}
	p.glances(r.Changed)
	for _, fight := range r.Fights {
		p.fight(fight)
	}
	if r.Sheet != nil {
		p.sheet(r.Sheet)
	}
	if r.Table != nil {
		p.view(r.Table)
		p.questions(table, r.Table.Pending)
	}
	p.entries(r.Log)
	for _, list := range r.Lists {
		p.add(bold(list.Title))
		for _, item := range list.Items {
			p.add(bold(item.Name), plain(" "+item.Value))
		}
	}
	for _, move := range r.Moves {
		p.add(plain(move))
	}
	if r.Odds != nil {
		p.odds(r.Odds)
	}
	if r.RollOdds != nil {
		p.rollOdds(r.RollOdds)
	}
	p.questions(table, r.Pending)
}

func (p *page) entries(entries []seen.Entry) {
	for _, e := range entries {
		p.add(small, plain(strings.TrimSuffix(e.ID+" · "+e.Author+": "+e.Line, ": ")))
		p.scene(e.Scene)
		p.notes(e.Notes, true)
	}
}

// notes leaves the many steps that a later note sums up to the log, unless inDetail is set.
func (p *page) notes(notes []seen.Note, inDetail bool) {
	for _, note := range notes {
		switch {
		case note.Detail && !inDetail:
		case note.Roll != nil && note.Roll.Sentence == "":
			p.card(note.Roll, note.Rule)
		default:
			p.add(plain(note.Text))
		}
	}
}
