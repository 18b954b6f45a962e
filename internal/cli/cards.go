package cli

import (
	"strconv"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
)

// This file prints rolls.

// card writes a roll: the faces and what they come to, then the working.
func (p *printer) card(lead string, card *rules.Card, rule string) {
	faces := p.faces(card)
	parts := append([]string{printable(card.Title()) + ":"}, faces...)
	result := p.bold
	switch card.Outcome {
	case "success", "special", "exceptional", "win":
		result = p.good
	case "botch", "special-failure", "exceptional-failure":
		result = p.bad
	}
	working := card.Description
	if more := card.Working(); more != "" {
		working += ": " + more
	}
	if card.Entered {
		working += " (entered)"
	}
	if len(faces) > 0 {
		parts = append(parts, "→")
	}
	if card.Opposed != 0 {
		parts = append(parts, strconv.Itoa(card.Total)+" against "+strconv.Itoa(card.Opposed)+",")
	}
	head := strings.Join(append(parts, result.Render(card.Result)), " ")
	tail := p.faint.Render(working) + p.cite(rule)
	fitsOneLine := card.Outcome == "" || card.Working() == "" && len(faces) == 0
	if fitsOneLine {
		p.line(lead, head+margin+tail)
	} else {
		p.line(lead, head)
		p.line(lead+margin, tail)
	}
	p.remark(lead, card.Remark)
}

// faces gives each face of a roll, or else their summary.
func (p *printer) faces(card *rules.Card) (faces []string) {
	if summary := card.SummaryOfFaces(); summary != "" {
		return []string{summary}
	}
	for _, face := range card.Faces {
		faces = append(faces, p.face(face))
	}
	return faces
}

// remark shows how dice notation was read, if there is anything to say.
func (p *printer) remark(lead, remark string) {
	if remark != "" {
		p.line(lead+margin, p.faint.Render(remark))
	}
}

// face shows what a die counts for by its colour, or by marks where there is none.
func (p *printer) face(face dice.Face) string {
	value := strconv.Itoa(face.Value)
	mark := func(style paint, open, shut string) string {
		if p.colour {
			return style.Render(value)
		}
		return open + value + shut
	}
	switch face.Counts {
	case dice.Success:
		return mark(p.good, "[", "]")
	case dice.Double:
		return mark(p.ask, "[[", "]]")
	case dice.Cancels:
		return mark(p.bad, "", "!")
	case dice.Dropped:
		return p.faint.Render("(" + value + ")")
	case dice.Miss:
		return p.faint.Render(value)
	case dice.Added:
	}
	return value
}
