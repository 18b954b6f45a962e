package rules

// A Figure is a number that a command or an answer comes to, and that no roll can change.
type Figure struct {
	// Key is a fixed word for screens to go by, such as difficulty.
	Key string `json:"key"`
	// Of says of what, for a key that can come several times.
	Of     string `json:"of,omitempty"`
	Amount int    `json:"amount"`
}

// Foretell puts a figure on the command's offer. Whoever may give the command reads it, so it must hold no secret.
func (t *Table) Foretell(key string, amount int) {
	if t.Trial && t.err == nil && t.probe == nil {
		t.verdict.Figures = append(t.verdict.Figures, Figure{Key: key, Amount: amount})
	}
}

// Foretell puts a figure on one answer. Those who may answer read it, so it must hold no secret.
func (q *Question) Foretell(word string, figure Figure) {
	if q.table.Worded {
		detail := q.detailOf(word)
		detail.Figures = append(detail.Figures, figure)
	}
}
