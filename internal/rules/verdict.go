package rules

import "slices"

// A Cost is what a command takes of one thing.
type Cost struct {
	// Of is the key of a pool, such as rage, or a kind of action, such as [Action].
	Of     string `json:"of"`
	Amount int    `json:"amount"`
}

// Action is the cost of a character's ordinary action in a fight.
const Action = "action"

// A Verdict is what a trial has shown of a command, up to its first roll or question.
type Verdict struct {
	// Refusal is the first rule that said no, if any did. It has text only on a worded table.
	Refusal *Refusal
	// Preview is what [Table.Preview] was given.
	Preview string
	// Forceable says that the GM could force the command past every refusal.
	Forceable bool
	Charges   []Charge
	Figures   []Figure
}

// A Charge is a cost, with whom it falls on.
type Charge struct {
	Who ID
	Cost
}

// CostTo sums up what one character was charged.
func (v Verdict) CostTo(who ID) (costs []Cost) {
	for _, charge := range v.Charges {
		i := slices.IndexFunc(costs, func(c Cost) bool { return c.Of == charge.Of })
		switch {
		case charge.Who != who:
		case i < 0:
			costs = append(costs, charge.Cost)
		default:
			costs[i].Amount += charge.Amount
		}
	}
	return costs
}

// Verdict returns what a trial has shown.
func (t *Table) Verdict() Verdict { return t.verdict }

// Charge notes that c pays something. A rule calls it at the place where it takes the payment,
// so the price on a button is the rule's own. A payment inside [Table.InDetail] is only one of many, and is not noted.
func (t *Table) Charge(c Character, of string, amount int) {
	if t.Trial && amount > 0 && (t.err == nil || t.quoting) && t.probe == nil && !t.inDetail {
		t.verdict.Charges = append(t.verdict.Charges, Charge{IDOf(c), Cost{of, amount}})
	}
}

// Preview says on a command's offer what it would make. Whoever may give the command reads it.
func (t *Table) Preview(text string) {
	if t.Trial && t.err == nil {
		t.verdict.Preview = text
	}
}

// noteRefusal keeps a trial's first refusal, which is the one that its author would meet.
func (t *Table) noteRefusal(rule *Rule, forceable bool, format string, args ...any) {
	switch {
	case t.err != nil:
	case t.verdict.Refusal != nil:
		t.verdict.Forceable = t.verdict.Forceable && forceable
	default:
		t.verdict.Refusal = &Refusal{Rule: rule.ID}
		t.verdict.Forceable = forceable
		if t.Worded {
			t.verdict.Refusal = t.wordRefusal(rule, format, args...)
		}
	}
}
