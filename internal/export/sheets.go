package export

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// sheetsPage has a character on each sheet of paper.
func sheetsPage(table string, sheets []*display.Sheet) g.Node {
	return g.Group{head(table), g.Map(sheets, func(sheet *display.Sheet) g.Node {
		corner := table
		if sheet.Shape != "" {
			corner = words.Capital(sheet.Shape) + " · " + table
		}
		groups := g.Map(sheet.Groups, func(group display.Group) g.Node { return groupOnSheet(sheet, group) })
		return h.Div(h.Class("sheet"),
			h.Header(h.H1(g.Text(sheet.Name)), h.Span(g.Text(corner))),
			state(sheet),
			h.Div(h.Class("groups"), groups),
		)
	})}
}

func groupOnSheet(sheet *display.Sheet, group display.Group) g.Node {
	title := h.H3(g.Text(group.Title))
	if group.IsOfLines() {
		return h.Section(title, lines(group.Items))
	}
	return h.Section(title, g.Map(group.Items, func(item display.Item) g.Node {
		return h.P(h.Span(g.Text(item.Name)), h.Span(g.Text(dots(sheet, item))))
	}))
}

// cardsPage has small cards to cut out.
func cardsPage(table string, sheets []*display.Sheet) g.Node {
	return g.Group{head(table), h.Div(h.Class("cards"), g.Map(sheets, func(sheet *display.Sheet) g.Node {
		return h.Div(h.Class("card"),
			h.Header(h.H2(g.Text(sheet.Name)), h.Span(g.Text(words.Capital(sheet.Shape)))),
			state(sheet),
			g.Map(sheet.Groups, groupOnCard),
		)
	}))}
}

// linesOnCard is how many of a ledger's latest lines fit on a card.
const linesOnCard = 3

func groupOnCard(group display.Group) g.Node {
	title := h.B(g.Text(group.Title))
	if group.IsOfLines() {
		return g.Group{h.P(title), lines(group.Items[:min(len(group.Items), linesOnCard)])}
	}
	if group.Key == "notes" || group.Key == "this-round" {
		return nil
	}
	var items []string
	for _, item := range group.Items {
		items = append(items, strings.TrimSuffix(item.Name+"\u00a0"+item.Value, "\u00a0"))
	}
	return h.P(title, g.Text(" "+strings.Join(items, ", ")))
}

func lines(items []display.Item) g.Node {
	return g.Map(items, func(item display.Item) g.Node {
		return h.Div(h.Class("line"), h.Span(h.Class("faint"), g.Text(item.Name)), g.Text(" "+item.Value))
	})
}

// state is what changes in play: conditions, pools and health.
func state(sheet *display.Sheet) g.Node {
	summary := strings.Join(slices.Concat([]string{sheet.Summary}, sheet.Conditions), " · ")
	return g.Group{
		h.P(h.Class("faint"), g.Text(summary)),
		h.Div(h.Class("meters"), g.Map(sheet.Meters, meter)),
		h.Div(h.Class("track"), g.Map(sheet.Track, healthBox)),
	}
}

// mostPips is the largest pool that has a circle for each point.
const mostPips = 30

// meter has circles to tick off with a pencil, or else its number and a line to write on.
func meter(m display.Meter) g.Node {
	name := g.Group{h.B(g.Text(m.Name)), g.Text(" ")}
	if m.Plain || m.Max > mostPips || max(m.Current, m.Max) == 0 {
		return h.Span(name, g.Textf("%d", m.Current), g.If(m.Max != 0, g.Textf(" of %d", m.Max)), g.Text(" ______"))
	}
	var pips g.Group
	for i := range max(m.Current, m.Max) {
		isSpent := i >= m.Current
		pips = append(pips, h.I(h.Class("pip"), g.If(isSpent, g.Text("✕"))))
	}
	return h.Span(name, pips)
}

func healthBox(box display.Box) g.Node {
	return h.Span(
		h.B(h.Class("box"), g.If(box.Damage != "", g.Text(box.Mark()))),
		g.Text(words.Capital(box.Name)),
		g.If(box.Penalty != 0, g.Group{g.Text(" "), h.Small(g.Textf("−%d", box.Penalty))}),
	)
}

// dots draws a small rating that can be rolled, and leaves any other value as it is.
func dots(sheet *display.Sheet, item display.Item) string {
	rollsPools := sheet.Check != nil && sheet.Check.Dice && sheet.Check.Hardest <= 10
	n, err := strconv.Atoi(item.Value)
	if rollsPools && item.Pick != "" && err == nil && n >= 0 && n <= 10 {
		return strings.Repeat("●", n) + strings.Repeat("○", max(0, 5-n))
	}
	return item.Value
}
