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

// StandingAnswerers lists those of a cast who have a standing answer to a prompt.
func StandingAnswerers(cast []Character, prompt *Prompt) (ids []ID) {
	for _, c := range cast {
		if c.Who().StandingAnswer(prompt) != "" {
			ids = append(ids, c.Who().ID)
		}
	}
	return ids
}
