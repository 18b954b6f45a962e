package rules

// A Listener is a driver that can be given answers before their questions come up.
type Listener interface {
	AnsweredAhead(prompt *Prompt) []ID
}

// AnsweredAhead lists those who have an answer ready for a prompt, given ahead or standing.
// A question that is [Question.Unasked] need be made only for them, so a crowd costs a command nothing.
func (t *Table) AnsweredAhead(prompt *Prompt) []ID {
	if listener, ok := t.driver.(Listener); ok && !t.Stopped() {
		return listener.AnsweredAhead(prompt)
	}
	return nil
}
