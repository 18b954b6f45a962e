package play

import "errors"

// ErrStale refuses a command that was chosen on a screen that has changed since.
var ErrStale = errors.New("the table has changed since that was chosen, so nothing was done")

// requireCurrent refuses the request if the seat can read an entry later than the last one that it had seen.
// An entry that the seat cannot read does not count, since the refusal would give it away.
func (t *turn) requireCurrent() error {
	if t.request.Seen == "" {
		return nil
	}
	seen := t.SeqOf(t.request.Seen)
	if seen == t.Head {
		return nil
	}
	for e, err := range t.table.log.Backward(t.ctx, t.Head) {
		if err != nil || e.Seq <= seen {
			return err
		}
		if _, readable := t.Entry(&e); readable {
			return ErrStale
		}
	}
	return nil
}
