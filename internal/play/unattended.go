package play

import (
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// An unattended action asks nobody, since each of its questions takes the default. So it ends in one entry.
type unattended struct {
	action *stored.Action
	// game is the draft that its rules change, and table is what they play on.
	game  ruleset.Game
	table *rules.Table
}

func (t *turn) beginUnattended(forced bool) unattended {
	a := &stored.Action{ID: t.nextSeq(), Owner: t.Seat, At: t.at, Forced: forced}
	g := t.table.draft()
	d := &driver{Action: a, game: g, system: t.System, dice: t.table.dice, defaults: true}
	return unattended{action: a, game: g, table: rules.NewTable(d, termsOf(a))}
}

// recordUnattended completes the entry of an unattended action, and records it.
func (t *turn) recordUnattended(u unattended, e journal.Entry) error {
	e.Action, e.Owner = u.action.ID, t.Seat
	e.Status, e.Notes = journal.Done, u.table.Notes()
	next := t.State
	next.Game = u.game
	return t.record(e, next)
}

// runTogether runs some of the system's commands as one action. With none, it records nothing.
func (t *turn) runTogether(lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	u := t.beginUnattended(false)
	for _, line := range lines {
		command, call, err := readCommand(t.System, line, ruleset.ScopeOf(u.game, t.Seat))
		if err != nil {
			return err
		}
		command.Perform(u.game, u.table, call)
		if u.table.Stopped() {
			return u.table.Err()
		}
	}
	return t.recordUnattended(u, journal.Entry{Line: strings.Join(lines, "; "), Rolled: len(u.action.Rolls) > 0})
}
