package play

import (
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// runTogether runs some of the system's commands as one action, which takes the default of any question.
func (t *turn) runTogether(lines []string) error {
	next := t.State
	next.Game = t.table.draft()
	a := &stored.Action{ID: t.nextSeq(), Owner: t.Seat, At: t.at}
	d := &driver{Action: a, game: next.Game, system: t.System, dice: t.table.dice, defaults: true}
	table := rules.NewTable(d, termsOf(a))
	for _, text := range lines {
		line, err := syntax.ParseLine(text)
		if err != nil {
			return err
		}
		command := t.System.Command(line.Verb)
		call, err := command.Bind(line, ruleset.ScopeOf(next.Game, t.Seat))
		if err != nil {
			return err
		}
		command.Perform(next.Game, table, call)
		if table.Stopped() {
			return table.Err()
		}
	}
	e := journal.Entry{Line: strings.Join(lines, "; "), Action: a.ID, Owner: t.Seat, Status: journal.Done}
	e.Notes, e.Rolled = table.Notes(), len(a.Rolls) > 0
	return t.record(e, next)
}
