package cli

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
)

func (p *printer) view(view *seen.View) {
	facts := []string{view.System}
	for _, fact := range view.Facts {
		facts = append(facts, strings.TrimPrefix(fact.Name+" ", "clock ")+fact.Value)
	}
	p.line("", p.bold.Render(view.Name)+"  "+p.faint.Render(strings.Join(facts, " · ")))
	for _, fight := range view.Fights {
		p.fight(fight)
	}
	if len(view.Fights) > 0 && len(view.Others) > 0 {
		p.line(margin, p.bold.Render("Not fighting"))
	}
	p.glances(view.Others)
	for _, r := range view.Requests {
		p.line(margin+p.ask.Render("… "), printable(r.Title+". "+r.StageInWords()))
	}
	p.questions(view.Pending)
}

func (p *printer) fight(fight seen.Fight) {
	p.line(margin, p.bold.Render(fight.Stage))
	rows := make([][]string, len(fight.Order))
	for i, fighter := range fight.Order {
		marker, initiative := " ", "  "
		if fighter.Go {
			marker = p.ask.Render("▶")
		}
		if fighter.Initiative != nil {
			initiative = fmt.Sprintf("%2d", *fighter.Initiative)
		}
		rows[i] = p.cells(fighter.Glance)
		rows[i][0] = marker + p.faint.Render(initiative) + " " + rows[i][0]
	}
	p.rows(rows)
}

func (p *printer) glances(glances []display.Glance) {
	rows := make([][]string, len(glances))
	for i, glance := range glances {
		rows[i] = p.cells(glance)
	}
	p.rows(rows)
}

// cells gives the four cells of a character's row: name, shape, health track, and everything else.
func (p *printer) cells(g display.Glance) []string {
	var rest []string
	for _, meter := range g.Meters {
		rest = append(rest, p.meter(meter))
	}
	if len(g.Conditions) > 0 {
		rest = append(rest, p.ask.Render(strings.Join(g.Conditions, ", ")))
	}
	return []string{p.bold.Render(g.Name), printable(g.Shape), p.track(g.Track), strings.Join(rest, " ")}
}

func (p *printer) rows(rows [][]string) {
	var widths [3]int
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], lipgloss.Width(row[i]))
		}
	}
	for _, row := range rows {
		lead := margin + p.faint.Render("│ ")
		for i, width := range widths {
			if width > 0 {
				lead += pad(row[i], width+1)
			}
		}
		p.line(lead, row[len(widths)])
	}
}

func (p *printer) track(boxes []display.Box) string {
	if len(boxes) == 0 {
		return ""
	}
	var track strings.Builder
	styles := map[string]paint{"": p.faint, "bashing": p.ask, "lethal": p.bad, "aggravated": p.bad}
	for _, box := range boxes {
		track.WriteString(styles[box.Damage].Render(box.Mark()))
	}
	return p.faint.Render("[") + track.String() + p.faint.Render("]")
}

// meter joins its label to its pips with a space that does not wrap.
func (p *printer) meter(m display.Meter) string {
	label, style := m.Name, p.cool
	switch label {
	case "Rage", "Primal":
		style = p.bad
	case "Willpower":
		label, style = "WP", p.bold
	}
	held, rest := m.Pips()
	return p.faint.Render(label) + noBreakSpace + style.Render(held) + p.faint.Render(rest)
}

func (p *printer) sheet(sheet *display.Sheet) {
	p.glances([]display.Glance{sheet.Glance})
	lead := margin + p.faint.Render("│ ")
	if summary := sheet.Summary; summary != "" {
		if sheet.Side != "" {
			summary += " · side " + sheet.Side
		}
		p.line(lead, p.faint.Render(summary))
	}
	for _, group := range sheet.Groups {
		var items []string
		for _, item := range group.Items {
			text := printable(item.Name) + noBreakSpace + p.bold.Render(item.Value)
			items = append(items, strings.TrimSuffix(text, noBreakSpace))
		}
		if !group.IsOfLines() {
			items = []string{strings.Join(items, ", ")}
		}
		title := group.Title
		for _, line := range items {
			p.line(lead+pad(p.cool.Render(title), 13), line)
			title = ""
		}
	}
}
