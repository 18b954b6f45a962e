package play

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Table is one game in play. It is safe for concurrent use, and notices what other processes write to its journal.
//
// Only a command that may change the table holds its lock for long. Whoever just looks takes the
// present moment, which never changes, and works on that.
type Table struct {
	system   *ruleset.System
	log      journal.Reader
	dice     dice.Source
	now      func() time.Time
	appended func(table, seq int64)
	// aside has a place for each long look that may run at once.
	aside chan struct{}

	// mu guards the rest.
	mu      sync.Mutex
	journal *journal.Journal
	moment  *seen.Moment
	// scratch is the one copy of the game that rules run on. While it is the same as
	// a published game, scratchOf is that game.
	scratch, scratchOf ruleset.Game
	// recent holds the last few entries, for those who follow the table. It is replaced, never changed in place.
	recent []journal.Entry
	// refused is the rule that refused the last command, if one did.
	refused *rules.Refusal
}

// ID returns the table's id in its store.
func (t *Table) ID() int64 { return t.log.ID }

// Name returns the table's name.
func (t *Table) Name() string { return t.log.Name }

// System returns the game that the table plays.
func (t *Table) System() *ruleset.System { return t.system }

// State returns the whole state as JSON, secrets included.
func (t *Table) State() []byte {
	text, _ := json.Marshal(t.lastKnown().State) // The journal has stored it, so it can be written.
	return text
}

// Copy returns a copy of the whole game, secrets included.
func (t *Table) Copy() ruleset.Game { return t.lastKnown().Game.Clone() }

// lastKnown returns the latest moment that this process knows of.
func (t *Table) lastKnown() *seen.Moment {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.moment
}

// SeenBy returns the table as a seat sees it now.
func (t *Table) SeenBy(ctx context.Context, seat rules.Seat) (seen.Filter, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.catchUp(ctx)
	return t.moment.For(seat), err
}

// publish makes the journal's state the present moment, after the entries that led to it.
func (t *Table) publish(entries ...journal.Entry) {
	t.moment = seen.NewMoment(t.log.Table, t.system, t.journal.State(), t.journal.Head())
	if entries == nil {
		t.recent = nil
	}
	all := slices.Concat(t.recent, entries[max(0, len(entries)-maxRecent):])
	t.recent = all[max(0, len(all)-maxRecent):]
	for i := range all {
		all[i].Changes = nil // Followers do not need them, and they can be large.
	}
}

// catchUp applies the entries that other processes have appended.
func (t *Table) catchUp(ctx context.Context) error {
	entries, err := t.journal.CatchUp(ctx)
	if t.journal.Head() != t.moment.Head {
		t.refused = nil
		t.publish(entries...)
	}
	return err
}

// draft returns a copy of the game for a rule to change. It is good until the next call.
// The same copy serves every command, and only what differs is copied again.
func (t *Table) draft() ruleset.Game {
	game := t.moment.Game
	switch {
	case t.scratch == nil:
		t.scratch = game.Clone()
	case t.scratchOf != game:
		t.scratch.Adopt(game, t.scratch.Touched(game))
	}
	t.scratchOf = nil
	return t.scratch
}

// commit appends an entry that leads to the next state, and only then shows that to anyone.
func (t *Table) commit(ctx context.Context, e *journal.Entry, next stored.State) error {
	if err := t.journal.Append(ctx, e, next); err != nil {
		return err
	}
	t.publish(*e)
	if next.Game == t.scratch {
		t.scratchOf = t.moment.Game
	}
	if t.appended != nil {
		t.appended(t.log.ID, e.Seq)
	}
	return nil
}

// Rehearsal returns a copy of the whole game to simulate, and which of its fights a character is in.
// With no name, that is the oldest.
func (t *Table) Rehearsal(name string) (g ruleset.Game, fight int, err error) {
	moment := t.lastKnown()
	fights := moment.Fights()
	if len(fights) == 0 {
		return nil, 0, rules.RuleTurn.Refusal("there is no fight to simulate; start one first")
	}
	if name != "" {
		c, err := moment.For(rules.GM).Find(name)
		if err != nil {
			return nil, 0, err
		}
		fight = slices.IndexFunc(fights, func(f display.Fight) bool { return f.Has(c.Who().ID) })
		if fight < 0 {
			return nil, 0, rules.RuleTurn.Refusal("%s is in no fight", words.Quote(name))
		}
	}
	return moment.Game.Clone(), fight, nil
}
