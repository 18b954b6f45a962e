package discord

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/words"
)

func costInWords(costs []rules.Cost) string {
	var parts []string
	for _, cost := range costs {
		parts = append(parts, amountInWords(cost))
	}
	return strings.Join(parts, " + ")
}

// amountInWords counts things and time. Anything else is points of a pool, which has no plural.
func amountInWords(cost rules.Cost) string {
	switch cost.Of {
	case rules.Action, "extra-action", "held-action", "split-share", "personal-activation", "talen":
		thing := words.Spaced(cost.Of)
		return words.Count(cost.Amount, thing, thing+"s")
	case "steps":
		return words.Count(cost.Amount, "step", "steps")
	case "downtime-minutes":
		return words.Time(rules.Span(cost.Amount) * rules.Minute)
	}
	return fmt.Sprint(cost.Amount, " ", words.Label(cost.Of))
}

// headline gives the chance that a button shows. Where that depends on someone's answer, it gives the range.
func headline(report *odds.Report) string {
	if report == nil {
		return ""
	}
	var chances []float64
	var title string
	for _, row := range report.Rows {
		if i := slices.IndexFunc(row.Chances, func(c odds.Chance) bool { return c.Main }); i >= 0 {
			chances, title = append(chances, row.Chances[i].P), row.Chances[i].Title()
		}
	}
	if len(chances) < max(len(report.Rows), 1) {
		return ""
	}
	least, most := odds.Percent(slices.Min(chances)), odds.Percent(slices.Max(chances))
	if least == most {
		return title + " " + most
	}
	return title + " " + least + " to " + most
}

// termsInWords says in a line what an offer or a choice would come to, or else what bars it.
func termsInWords(terms offers.Terms, help string) string {
	if terms.Barred != nil {
		return "✗ " + words.Sentence(terms.Barred.Text)
	}
	return dotted(costInWords(terms.Cost), headline(terms.Odds), help)
}

// barredLast is the order of choices and of offers.
func barredLast(a, b offers.Terms) int {
	switch {
	case a.Barred == nil && b.Barred != nil:
		return -1
	case a.Barred != nil && b.Barred == nil:
		return 1
	}
	return 0
}

// terms says what a form would come to as it stands.
func (p *page) terms(offer offers.Offer) {
	if offer.Preview != "" {
		p.add(plain(offer.Preview))
	}
	if len(offer.Cost) > 0 {
		p.add(plain("It costs " + costInWords(offer.Cost) + "."))
	}
	for _, figure := range offer.Figures {
		if figure.Key == "needs-approval" {
			p.add(plain("The GM is asked first."))
		} else {
			p.add(plain(fmt.Sprint(words.Label(strings.TrimSpace(figure.Key+" "+figure.Of)), ": ", figure.Amount)))
		}
	}
	if offer.Odds != nil {
		p.briefOdds(offer.Odds)
	}
	if offer.Barred != nil {
		p.add(plain("✗ " + words.Sentence(offer.Barred.Text)))
	}
	if offer.Problem != "" {
		p.add(plain("⚠ " + offer.Problem))
	}
}

func (p *page) briefOdds(report *odds.Report) {
	if report.Dice != "" {
		p.add(plain("🎲 " + report.Dice))
	}
	for _, row := range report.Rows {
		if row.Answer == "" {
			p.add(small, plain(words.Capital(row.Summary)))
		} else {
			p.add(small, bold(report.For+", "+words.Spaced(row.Answer)), plain(": "+row.Summary))
		}
	}
	p.assumptions(report)
}
