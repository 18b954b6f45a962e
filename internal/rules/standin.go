package rules

// A standIn answers for one character, in place of their player, until the command ends.
type standIn struct {
	who    Character
	answer func(*Question)
}

// StandIn runs a rule in which nobody is asked c's questions. Answer picks for each, or leaves its default.
func (t *Table) StandIn(c Character, answer func(*Question), run func()) {
	t.standIn = standIn{c, answer}
	run()
	t.standIn = standIn{}
}

// HasStandIn reports whether c's questions are being answered in place of their player.
func (t *Table) HasStandIn(c Character) bool { return t.standIn.who != nil && t.standIn.who == c }

// TakeStandIn lets a stand-in answer, and reports whether the question's character has one.
func (q *Question) TakeStandIn() bool {
	if !q.table.HasStandIn(q.Who) {
		return false
	}
	q.table.standIn.answer(q)
	return true
}
