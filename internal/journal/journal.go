package journal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules/ruleset"
)

// leastBetweenSnapshots is how many entries pass between the snapshots of a small table.
const leastBetweenSnapshots = 16

// A Journal is one table's entries, and the state that they have led to. Apart from its
// [Reader], it is for one goroutine at a time.
type Journal struct {
	Reader
	system *ruleset.System

	state stored.State
	// head is the entry that left the state, and snapshotAt the one that left the last snapshot known.
	head, snapshotAt int64
}

// Create adds a table, in the state that its system starts in today.
func Create(ctx context.Context, store Store, table Table, system *ruleset.System) (Table, error) {
	if err := CheckName(table.Name); err != nil {
		return table, err
	}
	first, err := json.Marshal(stored.New(system))
	if err != nil {
		return table, err
	}
	table.System = system.Name
	return store.Create(ctx, table, first, Snapshot{State: first})
}

// Open reads a table's snapshot and the few entries after it. It upgrades a state that an older Snarl left.
func Open(ctx context.Context, store Store, table Table, system *ruleset.System) (*Journal, error) {
	j := &Journal{Reader: Read(store, table), system: system}
	return j, j.load(ctx)
}

// State returns the present state.
func (j *Journal) State() stored.State { return j.state }

// Head returns the number of the last entry.
func (j *Journal) Head() int64 { return j.head }

func (j *Journal) load(ctx context.Context) error {
	for {
		replayed, err := j.replay(ctx)
		if err != nil {
			return err
		}
		state, upgrades, err := j.upgraded(replayed.Document, j.system)
		if err != nil {
			return err
		}
		if len(upgrades) > 0 {
			err = j.appendUpgrade(ctx, replayed, state, upgrades)
		}
		// A store that takes no upgrade takes no other entry either, so the table can be read as upgraded.
		if len(upgrades) == 0 || errors.Is(err, ErrReadOnly) {
			j.state, j.head, j.snapshotAt = state, replayed.head, replayed.snapshotAt
			return nil
		}
		// The next round reads the upgrade back, whether this process stored it or another was quicker.
		if err != nil && !errors.Is(err, ErrHeadMoved) {
			return err
		}
	}
}

// A replay is a table's state as its snapshot and the entries after it give it.
type replay struct {
	*Document
	head, snapshotAt int64
}

func (r Reader) replay(ctx context.Context) (replay, error) {
	snapshot, err := r.Snapshot(ctx)
	if err != nil {
		return replay{}, err
	}
	entries, err := r.Since(ctx, snapshot.Seq)
	if err != nil {
		return replay{}, err
	}
	document, err := ParseDocument(snapshot.State)
	if err != nil {
		return replay{}, r.Damaged("its state cannot be read")
	}
	return replay{document, snapshot.Seq + int64(len(entries)), snapshot.Seq}, r.apply(document, entries)
}

func (r Reader) apply(document *Document, entries []Entry) error {
	for _, e := range entries {
		if err := document.Apply(e.Changes); err != nil {
			return r.Damaged("entry %d: %v", e.Seq, err)
		}
	}
	return nil
}

// CatchUp applies the entries that others have appended, and returns them. It runs no rule.
func (j *Journal) CatchUp(ctx context.Context) ([]Entry, error) {
	entries, err := j.Since(ctx, j.head)
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	var changes []Change
	for _, e := range entries {
		if e.Status == Upgraded {
			return nil, j.load(ctx)
		}
		changes = append(changes, e.Changes...)
	}
	part := partOf(changes)
	document, err := excerpt(j.state, part)
	if err != nil {
		return nil, err
	}
	if err := j.apply(document, entries); err != nil {
		return nil, err
	}
	next, err := j.merge(document, part)
	if err != nil {
		return nil, j.Damaged("%v", err)
	}
	j.state = next
	j.head += int64(len(entries))
	return entries, nil
}

// Append stores an entry that leads to a draft of the next state, and only then adopts that.
// It copies what it needs of the draft's game, so the caller may go on to change it.
func (j *Journal) Append(ctx context.Context, e *Entry, draft stored.State) error {
	if err := draft.CheckOpen(); err != nil {
		return err
	}
	part := draft.Game.Touched(j.state.Game)
	before, errBefore := marshal(j.state, part)
	after, errAfter := marshal(draft, part)
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return err
	}
	e.Seq, e.Changes = j.head+1, Diff(before, after)
	next := j.stateWith(draft, part)

	var snapshot []byte
	if j.snapshotIsDue(e.Seq) {
		var err error
		snapshot, err = json.Marshal(next)
		if err != nil {
			return err
		}
	}
	if err := j.write(ctx, e, snapshot); err != nil {
		return err
	}
	j.state, j.head = next, e.Seq
	if snapshot != nil {
		j.snapshotAt = e.Seq
	}
	return nil
}

// snapshotIsDue spaces snapshots by the size of the cast. So each command's share of their cost
// stays the same as the cast grows, and opening reads no more entries than characters.
func (j *Journal) snapshotIsDue(seq int64) bool {
	since := seq - j.snapshotAt
	return since >= leastBetweenSnapshots && since >= int64(len(j.state.Game.Cast()))
}

func (j *Journal) write(ctx context.Context, e *Entry, snapshot []byte) error {
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return j.log.Append(ctx, Record{Seq: e.Seq, Request: requestKey(e.Author, e.Request), Body: body}, snapshot)
}
