package odds

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Report is what a command would do. Its JSON names are a promise.
type Report struct {
	// For and Key name the question that the rows answer, if there is one.
	For string `json:"for,omitempty"`
	Key string `json:"key,omitempty"`
	// Dice is what the one who acts would pick up first: "5 dice at difficulty 6".
	Dice        string   `json:"dice,omitempty"`
	Rows        []Row    `json:"rows"`
	Assumptions []string `json:"assumptions,omitempty"`
}

// Assume states an assumption.
func (r *Report) Assume(format string, args ...any) {
	r.Assumptions = append(r.Assumptions, fmt.Sprintf(format, args...))
}

// A Row is the chances after one answer.
type Row struct {
	Answer string `json:"answer,omitempty"`
	// Summary is the gravest few chances, in one line.
	Summary string   `json:"summary"`
	Chances []Chance `json:"chances"`
	// Unresolved is the chance of the paths that were not followed. No other figure includes it.
	Unresolved float64 `json:"unresolved"`
}

// A Chance is how likely one event is for one character.
type Chance struct {
	Who   string  `json:"who,omitempty"`
	Event string  `json:"event"`
	Text  string  `json:"text"`
	P     float64 `json:"p"`
	// An event with an amount also has its unit, its mean, and the chance of each amount.
	Unit   string   `json:"unit,omitempty"`
	Mean   float64  `json:"mean,omitempty"`
	Spread []Amount `json:"spread,omitempty"`
}

// An Amount is one of an event's, with its chance.
type Amount struct {
	Value float64 `json:"value"`
	P     float64 `json:"p"`
}

// Title says what it is the chance of.
func (c Chance) Title() string { return words.Capital(strings.TrimSpace(c.Who + " " + c.Text)) }

// within returns the least amount that is not passed with the given chance. It is false if too much is unresolved to say.
func (c Chance) within(p float64) (float64, bool) {
	for _, amount := range c.Spread {
		if p -= amount.P; p <= 1e-12 {
			return amount.Value, true
		}
	}
	return 0, false
}

// Detail words an amount's mean and spread.
func (c Chance) Detail() string {
	if c.Unit == "" {
		return ""
	}
	text := fmt.Sprintf("mean %.1f %s", c.Mean, c.Unit)
	low, _ := c.within(0.1)
	if high, known := c.within(0.9); known && high > low {
		text += fmt.Sprintf(", mostly %s to %s", short(low), short(high))
	}
	return text
}

func short(n float64) string { return strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0") }

// Percent words a chance, and never rounds one to sure or impossible.
func Percent(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p < 0.001:
		return "<0.1%"
	case p > 1-1e-9:
		return "100%"
	case p > 0.999:
		return ">99.9%"
	}
	return short(100*p) + "%"
}

func (r Row) summary() string {
	var parts []string
	last := ""
	likely := slices.DeleteFunc(slices.Clone(r.Chances), func(c Chance) bool { return c.P < 0.005 || c.Event == rules.Hits.Key && c.P > 0.995 })
	for _, c := range likely[max(0, len(likely)-4):] {
		title := c.Title()
		if c.Who == last {
			title = c.Text
		}
		if title, last = fmt.Sprintf("%s %.0f%%", title, 100*c.P), c.Who; c.Unit != "" {
			title += fmt.Sprintf(" (%.1f %s)", c.Mean, c.Unit)
		}
		parts = append(parts, title)
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing comes of it")
}

// A tally adds up the marks of each path.
type tally struct {
	resolved float64
	lines    []line
}

type line struct {
	who    rules.Character
	event  *rules.Event
	spread map[int]float64
	// amount is what the present path has come to, if it has the event.
	amount int
	marked bool
}

func (t *tally) add(marks []rules.Mark, p float64) {
	t.resolved += p
	for _, m := range marks {
		i := slices.IndexFunc(t.lines, func(l line) bool { return l.event == m.Event && l.who == m.Who })
		if i < 0 {
			i, t.lines = len(t.lines), append(t.lines, line{who: m.Who, event: m.Event, spread: map[int]float64{}})
		}
		t.lines[i].amount, t.lines[i].marked = t.lines[i].amount+m.Amount, true
	}
	for i := range t.lines {
		if l := &t.lines[i]; l.marked {
			l.spread[l.amount] += p
			l.amount, l.marked = 0, false
		}
	}
}

func (t *tally) row(seat rules.Seat, answer string) Row {
	row := Row{Answer: answer, Chances: []Chance{}, Unresolved: 1 - t.resolved}
	if row.Unresolved < 1e-13 { // that much is rounding
		row.Unresolved = 0
	}
	slices.SortStableFunc(t.lines, func(a, b line) int {
		return cmp.Or(a.event.Weight-b.event.Weight, int(rules.IDOf(a.who)-rules.IDOf(b.who)), strings.Compare(a.event.Key, b.event.Key))
	})
	for _, l := range t.lines {
		if l.who == nil || seat.Sees(l.who) {
			row.Chances = append(row.Chances, l.chance(t.resolved))
		}
	}
	row.Summary = row.summary()
	return row
}

func (l line) chance(resolved float64) Chance {
	c := Chance{Event: l.event.Key, Text: l.event.Text, Unit: l.event.Unit}
	if l.who != nil {
		c.Who = l.who.Who().Name
	}
	delete(l.spread, 0)
	for _, amount := range slices.Sorted(maps.Keys(l.spread)) {
		c.P += l.spread[amount]
	}
	if c.Unit == "" {
		return c
	}
	if resolved-c.P > 1e-13 {
		l.spread[0] = resolved - c.P
	}
	for _, n := range slices.Sorted(maps.Keys(l.spread)) {
		amount := Amount{float64(n) / float64(max(l.event.Per, 1)), l.spread[n]}
		c.Spread, c.Mean = append(c.Spread, amount), c.Mean+amount.Value*amount.P/resolved
	}
	return c
}
