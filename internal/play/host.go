// Package play drives live tables. It runs the rules with real dice and real people's answers, and
// writes each command to the journal before anyone sees it. It knows nothing of where the journal is kept.
package play

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Host opens the tables of one store.
type Host struct {
	Systems []*ruleset.System
	Store   journal.Store
	// Dice is where live dice come from. If nil, they are cryptographically random.
	Dice dice.Source
	// Now is the real time. If nil, it is the machine's.
	Now func() time.Time
	// Appended, if set, is told of each entry that one of its tables has stored, and of the last that a restore has.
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

func (h Host) systemOf(record journal.Table) (*ruleset.System, error) {
	system, err := h.System(record.System)
	if err != nil {
		return nil, fmt.Errorf("the table %s plays %s, which this Snarl does not know; upgrade Snarl to open it",
			record.Name, words.Quote(record.System))
	}
	return system, nil
}

// Create makes a table and opens it.
func (h Host) Create(ctx context.Context, name, systemName string) (*Table, error) {
	system, err := h.System(systemName)
	if err != nil {
		return nil, err
	}
	record := journal.Table{Name: strings.TrimSpace(name)}
	if h.Dice == nil { // With seeded dice, ids repeat too.
		record.Salt = rand.New(cryptoSource{}).Int64()
	}
	record, err = journal.Create(ctx, h.Store, record, system)
	if err != nil {
		return nil, err
	}
	return h.OpenRecord(ctx, record)
}

// Open opens a table by its name.
func (h Host) Open(ctx context.Context, name string) (*Table, error) {
	record, err := journal.Find(ctx, h.Store, name)
	if err != nil {
		return nil, err
	}
	return h.OpenRecord(ctx, record)
}

// OpenRecord opens a table that has been looked up.
func (h Host) OpenRecord(ctx context.Context, record journal.Table) (*Table, error) {
	system, err := h.systemOf(record)
	if err != nil {
		return nil, err
	}
	j, err := journal.Open(ctx, h.Store, record, system)
	if err != nil {
		return nil, err
	}
	t := &Table{system: system, journal: j, log: j.Reader, dice: h.Dice, now: h.Now, appended: h.Appended}
	t.aside = newPlacesAside()
	if t.dice == nil {
		t.dice = RandomDice()
	}
	if t.now == nil {
		t.now = time.Now
	}
	t.publish()
	return t, nil
}

// Verify checks that a table's journal gives its state, and that the state is a possible one.
func (h Host) Verify(ctx context.Context, record journal.Table) error {
	system, err := h.systemOf(record)
	if err != nil {
		return err
	}
	err = journal.Verify(ctx, h.Store, record, system)
	if isFlaw(err) {
		return fmt.Errorf("at the table %s, %w; nothing is lost, and the GM can mend that", record.Name, err)
	}
	return err
}

func isFlaw(err error) bool {
	_, flawed := errors.AsType[*ruleset.Flaw](err)
	return flawed
}

// Restore is [backup.Restore], if every table is then sound. Only and as are those of [backup.Restoring].
func (h Host) Restore(ctx context.Context, from io.Reader, only, as string) ([]backup.Restored, error) {
	verify := func(tx journal.Store, table journal.Table) error {
		err := Host{Systems: h.Systems, Store: tx}.Verify(ctx, table)
		if isFlaw(err) {
			return nil // It cannot be mended until it is restored.
		}
		return err
	}
	how := backup.Restoring{Only: only, As: strings.TrimSpace(as), Check: verify}
	tables, err := backup.Restore(ctx, h.Store, from, how)
	if damage, ok := errors.AsType[*journal.Damage](err); ok { // It is no fault of the database.
		return nil, errors.New("the backup is damaged: " + damage.Cause)
	}
	for _, table := range tables {
		if table.Outcome == backup.Updated && h.Appended != nil {
			h.Appended(table.ID, table.Entries)
		}
	}
	return tables, err
}

// RandomDice returns dice that nobody can predict.
func RandomDice() dice.Source { return rand.New(cryptoSource{}) }

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // It never fails.
	return binary.LittleEndian.Uint64(b[:])
}
