package discord

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file writes rolls and their odds on a page.

func (p *page) card(card *rules.Card, rule string) {
	line := []span{plain(card.Title() + ": ")}
	switch {
	case card.FacesLeftOut > 0:
		line = append(line, plain(card.SummaryOfFaces()+" → "))
	case len(card.Faces) > 0:
		line = append(line, p.faces(card.Faces), plain(" → "))
	}
	if card.Opposed != 0 {
		line = append(line, plain(fmt.Sprintf("%d against %d, ", card.Total, card.Opposed)))
	}
	p.add(append(line, bold(card.Result))...)
	working := []string{card.Description, card.Working()}
	if card.Entered {
		working = append(working, "real dice")
	}
	p.add(small, plain(dotted(append(working, rule)...)))
	if card.Remark != "" {
		p.add(small, plain(card.Remark))
	}
	if p.colour == 0 {
		p.colour = map[string]int{"success": green, "botch": red}[card.Outcome]
	}
}

// maxFaces is as many as are worth reading. More are counted.
const maxFaces = 60

// faces makes a success bold, underlines a double, and strikes out what cancels or is dropped.
func (p *page) faces(faces []dice.Face) span {
	marks := map[dice.Counts]string{
		dice.Success: "**%d**", dice.Double: "__**%d**__", dice.Cancels: "~~%d~~", dice.Dropped: "~~%d~~",
	}
	var rich, whole []string
	counts := map[int]int{}
	for _, face := range faces {
		counts[face.Value]++
		rich = append(rich, fmt.Sprintf(cmp.Or(marks[face.Counts], "%d"), face.Value))
		whole = append(whole, strconv.Itoa(face.Value))
	}
	if len(faces) > maxFaces {
		p.abridged = true
		rich = []string{rules.Dice(len(faces)).String()}
	}
	if len(faces) > maxFaces && len(counts) <= 20 {
		for _, value := range slices.Backward(slices.Sorted(maps.Keys(counts))) {
			rich = append(rich, fmt.Sprintf("· %d×%d", counts[value], value))
		}
	}
	return span{strings.Join(rich, " "), strings.Join(whole, " ")}
}

func bar(part float64) span {
	n := int(10*part + 0.5)
	return markup("`" + strings.Repeat("█", n) + strings.Repeat("░", 10-n) + "` ")
}

func (p *page) odds(report *odds.Report) {
	for _, row := range report.Rows {
		if row.Answer != "" {
			p.add(bold(report.For + ": " + row.Answer))
		}
		for _, c := range row.Chances {
			p.add(bar(c.P), bold(odds.Percent(c.P)), plain(" "+dotted(c.Title(), c.Detail())))
		}
		if len(row.Chances) == 0 {
			p.add(plain(words.Capital(row.Summary) + "."))
		}
		if row.Unresolved > 1e-9 {
			p.add(small, plain(odds.Percent(row.Unresolved)+" is left unexplored."))
		}
	}
	p.assumptions(report)
}

func (p *page) assumptions(report *odds.Report) {
	if len(report.Assumptions) > 0 {
		p.add(small, plain(strings.Join(report.Assumptions, " ")))
	}
}

func (p *page) rollOdds(roll *odds.Roll) {
	p.add(bold(roll.Text), plain(fmt.Sprintf(" · mean %.2f", roll.Mean)))
	if roll.Remark != "" {
		p.add(small, plain(roll.Remark))
	}
	if roll.Botch.P > 0 {
		p.add(plain("A botch: " + odds.Percent(roll.Botch.P)))
	}
	for _, b := range roll.Bars(15) {
		chances := fmt.Sprintf(": %s, and at least that %s", odds.Percent(b.P), odds.Percent(b.AtLeast))
		p.add(bar(b.AtLeast), bold(b.Label), plain(chances))
	}
}
