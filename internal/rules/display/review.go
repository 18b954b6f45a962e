package display

import "fmt"

// A Review holds a draft of a character against the rules of creation. Its JSON names are a promise.
type Review struct {
	Rule     string   `json:"rule"`
	Budgets  []Budget `json:"budgets,omitempty"`
	Problems []Fault  `json:"problems,omitempty"`
}

// A Budget is so much to spend on one part of a sheet.
type Budget struct {
	// Key is a fixed word for screens to go by.
	Key   string `json:"key"`
	Label string `json:"label"`
	// Help says what freebies buy here, in a whole sentence.
	Help string `json:"help,omitempty"`
	// Page and Group are those of the keys that draw on it. One with no page is for the whole sheet.
	Page  string `json:"page,omitempty"`
	Group string `json:"group,omitempty"`
	// Spent passes Of only where freebies cannot pay for the rest.
	Spent int `json:"spent"`
	Of    int `json:"of"`
	// Freebies is what this part takes from the freebies.
	Freebies int `json:"freebies,omitempty"`
	// Ranked says that the ranked budgets of its page go by priority: the part with the most spent has the largest.
	Ranked bool `json:"ranked,omitempty"`
}

// A Fault is a rule that a draft breaks, or something that it lacks.
type Fault struct {
	// Field names the key at fault, if one is.
	Field string `json:"field,omitempty"`
	Text  string `json:"text"`
}

// Add adds a budget.
func (r *Review) Add(b Budget) {
	b.Key = keyOf(b.Label)
	r.Budgets = append(r.Budgets, b)
}

// Require adds a problem, in a whole sentence, unless ok holds.
func (r *Review) Require(ok bool, field, format string, args ...any) {
	if !ok {
		r.Problems = append(r.Problems, Fault{Field: field, Text: fmt.Sprintf(format, args...)})
	}
}

// Unspent words each budget that has something left, as "Talents 2".
func (r *Review) Unspent() (list []string) {
	for _, b := range r.Budgets {
		if b.Spent < b.Of {
			list = append(list, fmt.Sprint(b.Label, " ", b.Of-b.Spent))
		}
	}
	return list
}

// Groups lays the review out for reading.
func (r *Review) Groups() []Group {
	var spent, problems []Item
	for _, b := range r.Budgets {
		text := fmt.Sprintf("%d of %d", b.Spent, b.Of)
		switch {
		case b.Of == 0 && b.Freebies > 0:
			text = fmt.Sprintf("%d in freebies", b.Freebies)
		case b.Freebies > 0:
			text += fmt.Sprintf(", and %d in freebies", b.Freebies)
		case b.Of == 0 && b.Spent == 0:
			continue
		}
		spent = append(spent, Text(b.Label, text))
	}
	for _, p := range r.Problems {
		problems = append(problems, Name(p.Text).Keyed("problem"))
	}
	var sheet Sheet
	sheet.Add("Spent", spent...)
	sheet.Add("Problems", problems...)
	return sheet.Groups
}
