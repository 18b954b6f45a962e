// Package play runs live tables. It drives the rules with real dice and real
// people's answers, writes each command to the journal before anyone sees it,
// and decides who may do and see what.
package play

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Host opens the tables of one store.
type Host struct {
	Systems []*ruleset.System
	Store   *journal.Store
	// Dice is where live dice come from. If nil, they are cryptographically random.
	Dice dice.Source
	// Now is the real time. If nil, it is the machine's.
	Now func() time.Time
	// Appended, if set, is told of each entry that one of its tables has stored.
	Appended func(table, seq int64)
}

// System finds a system by name.
func (h Host) System(name string) (*ruleset.System, error) {
	var names []string
	for _, system := range h.Systems {
		names = append(names, system.Name)
	}
	i, err := words.Find("system", names, name)
	if err != nil {
		return nil, err
	}
	return h.Systems[i], nil
}

// Create makes a table and opens it.
func (h Host) Create(ctx context.Context, name, systemName string) (*Table, error) {
	name = strings.TrimSpace(name)
	if err := checkTableName(name); err != nil {
		return nil, err
	}
	system, err := h.System(systemName)
	if err != nil {
		return nil, err
	}
	first, err := json.Marshal(state{Game: system.New()})
	if err != nil {
		return nil, err
	}
	record := journal.Table{Name: name, System: system.Name}
	if h.Dice == nil { // with seeded dice, ids repeat too
		record.Salt = rand.New(cryptoSource{}).Int64()
	}
	if _, err := h.Store.Create(ctx, record, first); err != nil {
		return nil, err
	}
	return h.Open(ctx, name)
}

func checkTableName(name string) error {
	if words.Fold(name) == "" || len([]rune(name)) > 80 || strings.ContainsFunc(name, words.Unprintable) {
		return fmt.Errorf("a table's name must be 1 to 80 printable characters, not %s", words.Quote(name))
	}
	return nil
}

// Open opens a table from its snapshot and the few entries after it.
func (h Host) Open(ctx context.Context, name string) (*Table, error) {
	record, err := h.Store.Find(ctx, name)
	if err != nil {
		return nil, err
	}
	return h.OpenRecord(ctx, record)
}

// OpenRecord opens a table that has been looked up.
func (h Host) OpenRecord(ctx context.Context, record journal.Table) (*Table, error) {
	system, err := h.System(record.System)
	if err != nil {
		return nil, fmt.Errorf("the table %s plays %s, which this Snarl does not know; upgrade Snarl to open it", record.Name, words.Quote(record.System))
	}
	t := &Table{system: system, log: h.Store.Log(record), dice: h.Dice, now: h.Now, appended: h.Appended}
	if t.dice == nil {
		t.dice = RandomDice()
	}
	if t.now == nil {
		t.now = time.Now
	}
	if t.stored, t.head, err = t.log.Snapshot(ctx); err != nil {
		return nil, err
	}
	return t, t.catchUp(ctx)
}

// RandomDice returns dice that nobody can predict.
func RandomDice() dice.Source { return rand.New(cryptoSource{}) }

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // it never fails
	return binary.LittleEndian.Uint64(b[:])
}

// A Table is one game in play. It is safe for concurrent use, and notices what
// other processes write to its journal.
type Table struct {
	system   *ruleset.System
	log      *journal.Log
	dice     dice.Source
	now      func() time.Time
	appended func(table, seq int64)

	mu sync.Mutex
	state
	// stored is the state as JSON, and head the entry that left it.
	stored []byte
	head   int64
	// recent holds the last few entries, up to head, for those who follow the table.
	recent      []journal.Entry
	lastOutlook outlook
	// refused is the rule that refused the last command, if one did.
	refused *rules.Refusal
}

// state is all that the journal keeps of a table.
type state struct {
	Game ruleset.Game `json:"game"`
	Open []*action    `json:"open,omitempty"`
}

// ID returns the table's id in its store.
func (t *Table) ID() int64 { return t.log.ID }

// Name returns the table's name.
func (t *Table) Name() string { return t.log.Name }

// System returns the game that the table plays.
func (t *Table) System() *ruleset.System { return t.system }

// State returns the whole state as JSON, secrets included.
func (t *Table) State() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stored
}

// catchUp applies the entries that this Table has not seen. It runs no rule.
func (t *Table) catchUp(ctx context.Context) error {
	entries, err := t.log.Since(ctx, t.head)
	if err != nil || len(entries) == 0 && t.Game != nil {
		return err
	}
	document, err := journal.ParseDocument(t.stored)
	if err != nil {
		return t.log.Damaged("its state cannot be read")
	}
	head := t.head
	for _, e := range entries {
		if err := document.Apply(e.Changes); err != nil {
			return t.log.Damaged("entry %d: %v", e.Seq, err)
		}
		head = e.Seq
	}
	next, err := t.read(document)
	if err != nil {
		return t.log.Damaged("%v", err)
	}
	stored, err := json.Marshal(next)
	if err == nil {
		t.state, t.stored, t.head, t.refused = next, stored, head, nil
		t.remember(entries...)
	}
	return err
}

func (t *Table) read(document *journal.Document) (next state, err error) {
	defer func() {
		if recover() != nil { // a null where a character should be, say
			err = fmt.Errorf("its state is not a game of %s", t.system.Name)
		}
	}()
	next.Game = t.system.Empty()
	data, err := document.JSON()
	if err == nil {
		err = json.Unmarshal(data, &next)
	}
	if err == nil {
		err = next.Game.ReadFiles()
	}
	if err == nil {
		err = next.Game.Validate()
	}
	if err == nil {
		err = next.checkOpen()
	}
	return next, err
}

// checkOpen makes sure that no waiting action has lost a character.
func (s state) checkOpen() error {
	cast := s.Game.Cast()
	for _, a := range s.Open {
		for _, id := range a.involved() {
			if rules.ByID(cast, id) == nil {
				return rules.RuleBusy.Refusal("%s still waits for an answer and needs that character; answer or cancel it first", words.Quote(a.Shown))
			}
		}
	}
	return nil
}

// commit appends an entry that leads to the next state, and only then adopts it.
func (t *Table) commit(ctx context.Context, e *journal.Entry, next state) error {
	if err := next.checkOpen(); err != nil {
		return err
	}
	stored, err := json.Marshal(next)
	if err != nil {
		return err
	}
	e.Seq, e.Changes = t.head+1, journal.Diff(t.stored, stored)
	if err := t.log.Append(ctx, e, stored); err != nil {
		return err
	}
	t.state, t.stored, t.head = next, stored, e.Seq
	if t.remember(*e); t.appended != nil {
		t.appended(t.log.ID, e.Seq)
	}
	return nil
}

// character returns nil for 0, which stands for the GM.
func (t *Table) character(id rules.ID) rules.Character { return rules.ByID(t.Game.Cast(), id) }
