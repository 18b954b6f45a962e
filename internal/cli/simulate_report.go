package cli

import (
	"fmt"

	"snarl.example/snarl/internal/sim"
	"snarl.example/snarl/internal/words"
)

// This file prints what a simulation found.

func (p *printer) share(s sim.Share) string {
	return percent(s.P) + p.faint.Render(fmt.Sprintf(" ±%.1f", 100*max(s.High-s.P, s.P-s.Low)))
}

func mean(s sim.Spread) string { return fmt.Sprintf("%.2f ±%.2f", s.Mean, s.High-s.Mean) }

func (p *printer) histogram(heading string, s sim.Spread) {
	if len(s.Histogram) > 0 {
		p.chart(margin, heading, s.AsRoll().Bars(maxBars))
	}
}

func (p *printer) simulation(r *sim.Report) {
	fights := p.bold.Render(words.Count(r.Fights, "fight", "fights"))
	p.line("", fights+p.faint.Render(fmt.Sprintf("  seed %d; ± gives 95%% confidence", r.Seed)))
	for _, warning := range r.Warnings {
		p.line("", p.bold.Render("Warning:")+" "+printable(warning))
	}
	var rows [][]string
	outcome := func(name string, s sim.Share) { rows = append(rows, []string{printable(name), p.bar(s.P), p.share(s)}) }
	for _, side := range r.Sides {
		outcome("a win for "+side.Name, side.Share)
	}
	if r.Draws > 0 {
		outcome("nobody is left", sim.ShareOf(r.Draws, r.Fights))
	}
	outcome("unfinished", sim.ShareOf(r.Unfinished, r.Fights))
	p.grid(margin, rows)

	p.line("", "\n"+p.bold.Render("Fighters"))
	rows = [][]string{{
		"", p.faint.Render("side"), p.faint.Render(" falls"), p.faint.Render("  dies"), p.faint.Render("frenzies"),
	}}
	for _, f := range r.Fighters {
		rows = append(rows, []string{
			p.bold.Render(f.Name), printable(f.Side), p.share(f.Falls), p.share(f.Deaths), p.share(f.Frenzies),
		})
	}
	p.grid(margin, rows)

	p.line("", "\n"+p.bold.Render("Rounds")+"  mean "+mean(r.Rounds))
	p.histogram("rounds", r.Rounds)
	for _, side := range r.Sides {
		if side.Deaths.Mean > 0 {
			p.line("", "\n"+p.bold.Render("Deaths of "+side.Name)+"  mean "+mean(side.Deaths))
			p.histogram("deaths", side.Deaths)
		}
	}
}
