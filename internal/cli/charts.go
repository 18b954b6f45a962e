package cli

import (
	"fmt"
	"math"
	"strings"

	"charm.land/lipgloss/v2"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/words"
)

const (
	barWidth = 20
	maxBars  = 24
)

// bar draws a part of the whole in eighths of a cell.
func (p *printer) bar(part float64) string {
	eighths := int(math.Round(min(part, 1) * barWidth * 8))
	lastCell := []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return pad(p.cool.Render(strings.Repeat("█", eighths/8)+lastCell), barWidth)
}

func percent(p float64) string { return fmt.Sprintf("%6s", odds.Percent(p)) }

// grid writes rows whose cells line up. The last cell wraps.
func (p *printer) grid(lead string, rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	for _, row := range rows {
		start := lead
		for i, cell := range row[:len(row)-1] {
			start += pad(cell, widths[i]+2)
		}
		p.line(start, row[len(row)-1])
	}
}

func (p *printer) chart(lead, heading string, bars []odds.Bar) {
	tallest := 0.0
	for _, bar := range bars {
		tallest = max(tallest, bar.P)
	}
	rows := [][]string{{p.faint.Render(heading), "", p.faint.Render("chance"), p.faint.Render("or more")}}
	for _, bar := range bars {
		atLeast := p.faint.Render(" " + percent(bar.AtLeast))
		rows = append(rows, []string{bar.Label, p.bar(bar.P / tallest), percent(bar.P), atLeast})
	}
	p.grid(lead, rows)
}

func (p *printer) rollOdds(lead string, roll *odds.Roll) {
	heading := "total"
	facts := fmt.Sprintf("mean %.2f", roll.Mean)
	if roll.Pool {
		heading = "successes"
		facts += ", botch " + odds.Percent(roll.Botch.P)
	}
	if roll.Unresolved > 0 {
		facts += fmt.Sprintf(", %.1g left unexplored", roll.Unresolved)
	}
	p.line(lead, p.bold.Render(roll.Text)+"  "+facts)
	p.remark(lead, roll.Remark)
	p.chart(lead, heading, roll.Bars(maxBars))
}

func (p *printer) pools(pools []odds.PoolRow, difficulties odds.Range, specialty bool) {
	title := "Success (and botch) in percent, by dice and difficulty"
	if specialty {
		title += ", with a specialty"
	}
	p.line("", p.bold.Render(title))
	rows := [][]string{{""}}
	for difficulty := difficulties.Low; difficulty <= difficulties.High; difficulty++ {
		rows[0] = append(rows[0], p.cool.Render(fmt.Sprintf("%3d", difficulty)))
	}
	for _, pool := range pools {
		if pool.Specialty != specialty {
			continue
		}
		if pool.Difficulty == difficulties.Low {
			rows = append(rows, []string{p.cool.Render(fmt.Sprintf("%3d", pool.Dice))})
		}
		cell := fmt.Sprintf("%3.0f", min(99, 100*pool.Success)) + p.faint.Render(fmt.Sprintf("(%.0f)", 100*pool.Botch))
		rows[len(rows)-1] = append(rows[len(rows)-1], cell)
	}
	p.grid("", rows)
}

func (p *printer) odds(report *odds.Report) {
	var rows [][]string
	for _, row := range report.Rows {
		if row.Answer != "" {
			rows = append(rows, []string{p.bold.Render(report.For + ": " + report.Key + "=" + row.Answer), ""})
		}
		for _, c := range row.Chances {
			detail := p.faint.Render(c.Detail())
			rows = append(rows, []string{margin + printable(c.Title()), p.bar(c.P), percent(c.P), detail})
		}
		if len(row.Chances) == 0 {
			rows = append(rows, []string{margin + p.faint.Render(words.Capital(row.Summary)+".")})
		}
		if row.Unresolved > 1e-9 {
			share := p.faint.Render(percent(row.Unresolved))
			rows = append(rows, []string{margin + p.faint.Render("Left unexplored"), "", share, ""})
		}
	}
	p.grid(margin, rows)
	if len(report.Assumptions) > 0 {
		p.line(margin, p.faint.Render(strings.Join(report.Assumptions, " ")))
	}
}

func (p *printer) optionOdds(report *odds.Report) {
	if report == nil {
		return
	}
	var rows [][]string
	for _, row := range report.Rows {
		rows = append(rows, []string{p.faint.Render(row.Answer + ":"), p.faint.Render(row.Summary)})
	}
	p.grid(margin+margin, rows)
}
