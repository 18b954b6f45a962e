package journal

import (
	"context"
	"strings"

	"snarl.example/snarl/internal/rules/ruleset"
)

// Verify checks that a table's journal gives its state, and writes nothing. It takes every entry back in
// turn: each must find just what it left, and the first must leave the state that the table started from.
// If only the game's invariants are broken, the error is a [*ruleset.Flaw].
func Verify(ctx context.Context, store Store, table Table, system *ruleset.System) error {
	return store.Consistently(ctx, func(tx Store) error {
		r := Read(tx, table)
		replayed, err := r.replay(ctx)
		if err != nil {
			return err
		}
		state, _, err := r.upgraded(replayed.Document, system)
		if err != nil {
			return err
		}
		if err := r.takeBackAll(ctx, replayed); err != nil {
			return err
		}
		first, err := r.First(ctx)
		if err != nil {
			return err
		}
		if !replayed.Holds(Change{New: first}) {
			return r.Damaged("its state holds something that no entry put there")
		}
		return ruleset.Check(state.Game)
	})
}

func (r Reader) takeBackAll(ctx context.Context, state replay) error {
	want := state.head
	for e, err := range r.Backward(ctx, state.head) {
		if err != nil {
			return err
		}
		if e.Seq != want {
			break
		}
		for _, change := range e.Changes {
			held := state.Holds(change)
			err := state.Apply([]Change{change.reversed()})
			if !held || err != nil {
				place := strings.Join(change.Path, "/")
				return r.Damaged("what entry %d did to %s is not what came after it", e.Seq, place)
			}
		}
		want--
	}
	if want > 0 {
		return r.missing(want)
	}
	return nil
}
