package discord

import (
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
)

// This file writes a table, its fights and its characters on a page.

func (p *page) view(view *seen.View) {
	p.add(bold(view.Name), plain(" · "+itemsInWords(view.Facts)))
	for _, fight := range view.Fights {
		p.fight(fight)
	}
	p.others(view)
	for _, r := range view.Requests {
		p.add(small, plain(r.Title+". "+r.StageInWords()))
	}
}

func (p *page) fight(fight seen.Fight) {
	p.add(bold("⚔ " + fight.Stage))
	if len(fight.Order) > 0 {
		p.scene(fight.Order[0].Scene)
	}
	for _, fighter := range fight.Order {
		lead := "▫ "
		if fighter.Go {
			lead = "▶ "
		}
		if fighter.Initiative != nil {
			lead += strconv.Itoa(*fighter.Initiative) + " "
		}
		p.add(append([]span{plain(lead)}, glanceOf(fighter.Glance)...)...)
	}
	p.rollCall(fight)
}

func glanceOf(g display.Glance) []span {
	line := []span{bold(g.Name)}
	if g.Shape != "" {
		line = append(line, plain(" "+g.Shape))
	}
	if len(g.Track) > 0 {
		track := ""
		for _, box := range g.Track {
			track += box.Mark()
		}
		line = append(line, markup(" `["+track+"]`"))
	}
	for _, meter := range g.Meters {
		held, rest := meter.Pips()
		line = append(line, plain(" · "+meter.Name+" "+held+rest))
	}
	if len(g.Conditions) > 0 {
		line = append(line, plain(" · "+strings.Join(g.Conditions, ", ")))
	}
	return line
}

func itemsInWords(list []display.Item) string {
	var parts []string
	for _, item := range list {
		parts = append(parts, strings.TrimSpace(item.Name+" "+item.Value))
	}
	return strings.Join(parts, " · ")
}

func (p *page) sheet(sheet *display.Sheet) {
	p.add(glanceOf(sheet.Glance)...)
	if sheet.Summary != "" {
		p.add(small, plain(sheet.Summary))
	}
	for _, group := range sheet.Groups {
		if !group.IsOfLines() {
			p.add(bold(group.Title), plain(" "+itemsInWords(group.Items)))
			continue
		}
		p.add(bold(group.Title))
		for _, item := range group.Items {
			p.add(plain(strings.TrimSpace(item.Name + " " + item.Value)))
		}
	}
}
