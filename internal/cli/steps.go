package cli

import (
	"errors"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
)

const margin = "  "

// echo writes a line that came from a file or a pipe. A comment is shown as narration.
func (p *printer) echo(step scene.Step) {
	if scene.IsCommand(step.Line) {
		p.line(p.faint.Render("› "), p.bold.Render(step.Line))
	} else {
		p.line("", p.cool.Render(strings.TrimLeft(step.Line, "# ")))
	}
}

func (p *printer) step(step scene.Step) {
	if step.Refused != nil && step.Err == nil {
		p.failure(step.Refused)
	}
	p.entries(step.Meanwhile)
	p.notes(margin, slices.DeleteFunc(slices.Clone(step.Notes), func(n seen.Note) bool { return n.Detail }))
	if step.Secret {
		p.line(margin, p.faint.Render("(secret)"))
	}
	p.glances(step.Changed)
	for _, fight := range step.Fights {
		p.fight(fight)
	}
	if step.Sheet != nil {
		p.sheet(step.Sheet)
	}
	if step.Table != nil {
		p.view(step.Table)
	}
	p.entries(step.Log)
	for _, list := range step.Lists {
		p.list(list)
	}
	for _, move := range step.Moves {
		p.line(margin, printable(move))
	}
	if step.Odds != nil {
		p.odds(step.Odds)
	}
	if step.RollOdds != nil {
		p.rollOdds(margin, step.RollOdds)
	}
	p.questions(step.Pending)
}

func (p *printer) failure(err error) {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		p.line(margin+p.bad.Render("✗ "), printable(refusal.Text)+" "+p.faint.Render("["+refusal.Rule+"]"))
	} else {
		p.line(margin+p.bad.Render("✗ "), printable(err.Error()))
	}
}

func (p *printer) entries(entries []seen.Entry) {
	for _, e := range entries {
		head := p.faint.Render(e.Author+":") + " " + p.bold.Render(e.Line)
		if e.Secret {
			head += p.faint.Render(" (secret)")
		}
		p.line(margin+p.cool.Render(e.ID)+" ", head)
		p.notes(margin+margin, e.Notes)
	}
}

func (p *printer) notes(lead string, notes []seen.Note) {
	for _, note := range notes {
		if note.Roll != nil && note.Roll.Sentence == "" {
			p.card(lead, note.Roll, note.Rule)
		} else {
			p.line(lead, printable(note.Text)+p.cite(note.Rule))
		}
	}
}

// cite gives a game's rule id in brackets. The rules of the table itself are not cited.
func (p *printer) cite(rule string) string {
	if rule == "" || strings.HasPrefix(rule, "table.") {
		return ""
	}
	return " " + p.faint.Render("["+rule+"]")
}

func (p *printer) questions(questions []seen.Question) {
	for _, q := range questions {
		p.notes(margin, q.SoFar)
		if q.Key == "" {
			p.line(margin+p.ask.Render("… "), "Waiting for "+printable(q.For)+".")
			continue
		}
		p.line(margin+p.ask.Render("? "), p.ask.Render(q.Text)+p.cite(q.Rule))
		options := p.faint.Render(q.Key+"=") + p.bold.Render(q.Options[0])
		for _, option := range q.Options[1:] {
			options += p.faint.Render(" | ") + printable(option)
		}
		if len(q.Barred) > 0 {
			options += p.faint.Render("  (type why for the barred answers)")
		}
		p.line(margin+margin, options)
		p.optionOdds(q.Odds)
	}
}

// prompt says where the game stands: who is asked, or whose go it is.
func (p *printer) prompt(view *seen.View) string {
	prompt := p.cool.Render(view.Name)
	for _, q := range view.Pending {
		if q.Key != "" {
			return prompt + " " + p.ask.Render(q.For+": "+q.Key+"?") + " › "
		}
	}
	for _, fight := range view.Fights {
		where := p.faint.Render(strings.ToLower(fight.Stage))
		for _, fighter := range fight.Order {
			if fighter.Go {
				where = p.bold.Render(fighter.Name + "'s go")
			}
		}
		prompt += " " + where
	}
	return prompt + " › "
}
