package play

import (
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/show/seen"
)

// midway returns the table as it stands inside an action, at the moment that one of its questions is put.
// It is nil if the action would no longer get that far.
func (t *turn) midway(q stored.Waiting) *seen.Moment {
	a, g := q.Action.Clone(), t.Game.Clone()
	command, call, err := readCommand(t.System, a.Line, scopeOf(a, g, a.Owner))
	if err != nil {
		return nil
	}
	var moment *seen.Moment
	d := t.newDriver(a, g)
	d.dice = noDice{}
	d.onWait = func(waiting stored.Question) {
		if waiting.Step == q.Step {
			moment = seen.NewMoment(t.table.log.Table, t.System, stored.State{Game: g.Clone()}, t.Head)
		}
	}
	d.run(reading{command, call, g})
	return moment
}

// noDice stands in for the table's dice, since a request that only looks must not draw from those.
// An action that is run again has kept its rolls, so they are wanted only if the game has changed.
type noDice struct{}

func (noDice) IntN(sides int) int { return (sides - 1) / 2 }
