package rules

import (
	"errors"
	"slices"
)

// several is what a table knows while one command is carried out for several characters.
type several struct {
	// current is the one whose part is being played. It is nil in any other command.
	current Character
	// skipsLeft is how many more characters can be skipped before the whole command would have done nothing.
	skipsLeft int
}

// ForEach runs a rule for each of several characters, by their place in the list, until the table stops.
// The command's mod= and difficulty= reach the first roll of each.
func (t *Table) ForEach(cast []Character, run func(i int)) {
	t.several.skipsLeft = len(cast) - 1
	anyRolled := t.rolled
	for i := 0; i < len(cast) && !t.Stopped(); i++ {
		t.rolled = false
		t.runFor(cast[i], func() { run(i) })
		anyRolled = anyRolled || t.rolled
	}
	t.rolled = anyRolled
	t.several = several{}
}

// runFor plays c's part of a command. If that is bad input, the error says for whom.
func (t *Table) runFor(c Character, run func()) {
	t.several.current = c
	run()
	_, refused := errors.AsType[*Refusal](t.err)
	if t.Stopped() && !refused && !errors.Is(t.err, ErrWaiting) {
		t.Explain(c.Who().Name)
	}
}

// RequireCanStart refuses the command if c's part of it would be refused before its first roll or question.
// It is for a refusal that would otherwise come after another's dice. The caller must undo what run changes.
func (t *Table) RequireCanStart(c Character, run func(*Table)) {
	if t.Stopped() {
		return
	}
	tried := NewTable(haltingDriver{outer: t.driver}, t.Terms)
	tried.verdict = Verdict{Refusal: t.verdict.Refusal, Forceable: t.verdict.Forceable}
	tried.several.skipsLeft = 1
	tried.runFor(c, func() { run(tried) })
	t.verdict.Refusal, t.verdict.Forceable = tried.verdict.Refusal, tried.verdict.Forceable
	if !errors.Is(tried.err, ErrWaiting) {
		t.Stop(tried.err)
	}
}

// RefuseAsNeedless refuses a command that has nothing to do, such as healing the unhurt. In a command for several
// characters it only skips this one, unless it has skipped all the others. Either way the rule should return.
func (t *Table) RefuseAsNeedless(rule *Rule, format string, args ...any) {
	if t.several.skipsLeft == 0 {
		t.Refuse(rule, format, args...)
		return
	}
	t.several.skipsLeft--
	t.Advise(rule, "Passed by: %s.", t.wordRefusal(rule, format, args...).Text)
}

// wordRefusal words a refusal for the command's author. Among several characters, it always says whose it is.
func (t *Table) wordRefusal(rule *Rule, format string, args ...any) *Refusal {
	veiled := veil(t.Author.Sees, args)
	if c := t.several.current; c != nil && !slices.Contains(args, any(c)) {
		return rule.Refusal("%s: "+format, slices.Insert(veiled, 0, any(c.Who().Name))...)
	}
	return rule.Refusal(format, veiled...)
}
