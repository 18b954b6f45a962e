package play

import (
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// unwind takes back an action and every later one, in one entry. Those that still wait are dropped.
func (t *turn) unwind(found foundEntry) error {
	since, err := t.standingSince(found.Entry)
	if err != nil {
		return err
	}
	if len(since) == 0 {
		return rules.RuleUndo.Refusal("that is undone already")
	}
	e := journal.Entry{Owner: t.Seat, Status: journal.Undone}
	next := t.State
	var actions []int64
	for _, each := range since {
		actions = append(actions, each.Action)
		if each.Status == journal.Waiting {
			e.Dropped = append(e.Dropped, each.Action)
			next = next.Without(each.Action)
		}
	}
	next.Game, err = t.table.journal.Reversing(since...)
	if err != nil {
		return rules.RuleUndo.Refusal("an undo since then is in the way%s",
			words.Wording{Typed: ": " + err.Error()})
	}
	slices.Sort(actions)
	e.Action, e.With = actions[0], actions[1:]
	return t.recordReversal(e, next)
}

// standingSince lists the actions in force, newest first, as far back as those of an entry. Each is given by
// the entry that ended it or left it waiting. That is the order in which they changed the game, even if some
// have been undone and redone since.
func (t *turn) standingSince(last *journal.Entry) (since []*journal.Entry, err error) {
	wanted := keepOnly(last.Actions(), func(action int64) bool { return !slices.Contains(last.Dropped, action) })
	stands := map[int64]bool{}
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		if err != nil || len(wanted) == 0 {
			return since, err
		}
		for _, action := range e.Actions() {
			if _, known := stands[action]; !known {
				stands[action] = e.Stands() && !slices.Contains(e.Dropped, action)
			}
		}
		if e.Status != journal.Done && e.Status != journal.Waiting {
			continue
		}
		if stands[e.Action] {
			since = append(since, &e)
		}
		stands[e.Action] = false // Its earlier entries only asked questions.
		wanted = slices.DeleteFunc(wanted, func(action int64) bool { return action == e.Action })
	}
	return since, nil
}
