// Package snarl lets a Go program referee a game: open tables, give them lines
// of the command language, follow them, and ask for odds and simulations.
//
// The result types are those of the HTTP API and of --json, field for field.
// Their fields are kept from release to release. Any methods that they have are not for callers, and nor is any
// field that JSON leaves out, except the ID of a character or a fight.
package snarl

import (
	"cmp"
	"context"
	"iter"
	"log/slog"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/sim"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
)

type (
	// A Result is what a seat sees of its own command: its Notes, and the questions now Pending.
	Result = seen.Result
	// A View is the table as a seat sees it: its Facts, Fights, Others and Pending questions.
	View = seen.View
	// An Entry is one command of the log: its ID, Author, Line and Notes.
	Entry = seen.Entry
	// An Offer is a verb that a seat may give now: its Label, its Cost, what it is Barred by, and its Params.
	Offer = offers.Offer
	// Odds has Rows of Chances, one for each answer of the other side, and its Assumptions.
	Odds = odds.Report
	// A Simulation counts each of the Sides' Wins, with Rounds and the Fighters' fates.
	Simulation = sim.Report
	// A Refusal is the error of a Rule saying no, with its Text. Any other error is bad input or the database's.
	Refusal = rules.Refusal
)

// GM is the player's name that stands for the game master.
const GM = "GM"

// A Host holds the tables of one database. It is safe for concurrent use, and other processes may share the database.
type Host struct {
	hall  *hall.Hall
	store *sqlstore.Store
}

// Open opens a SQLite file or a postgres:// URL. With "", nothing is kept.
func Open(ctx context.Context, database string) (*Host, error) {
	store, err := openStore(ctx, database)
	if err != nil {
		return nil, err
	}
	return &Host{hall.Open(play.Host{Systems: systems.All()}, store, slog.Default()), store}, nil
}

func openStore(ctx context.Context, database string) (*sqlstore.Store, error) {
	if database == "" {
		return sqlstore.OpenScratch(ctx)
	}
	return sqlstore.Open(ctx, database)
}

// Close ends all watching, and closes the database.
func (h *Host) Close() error {
	h.hall.Close()
	return h.store.Close()
}

// Create makes a table for a system: w20, tainted-web, larp or kaiju.
func (h *Host) Create(ctx context.Context, name, system string) (*Table, error) {
	if _, err := h.hall.Create(ctx, name, system); err != nil {
		return nil, err
	}
	return h.Table(ctx, name)
}

// Table finds a table by its name.
func (h *Host) Table(ctx context.Context, name string) (*Table, error) {
	record, err := journal.Find(ctx, h.hall.Store, name)
	if err != nil {
		return nil, err
	}
	return &Table{h.hall, record.ID}, nil
}

// A Table is one game. Its methods take the name of a player, or [GM].
type Table struct {
	hall *hall.Hall
	id   int64
}

func (t *Table) sit(ctx context.Context, player string) (*play.Table, rules.Seat, error) {
	seat, err := rules.SeatOf(player)
	table, openErr := t.hall.Table(ctx, t.id)
	return table, seat, cmp.Or(err, openErr)
}

// Do gives one line. It returns once the command is on disk, and on an error nothing has changed.
func (t *Table) Do(ctx context.Context, player, line string) (Result, error) {
	table, seat, err := t.sit(ctx, player)
	if err != nil {
		return Result{}, err
	}
	return table.Do(ctx, play.Request{Seat: seat, Line: line})
}

// Offers lists what a player may do now for the character with a name or an id. With "", it lists every verb.
func (t *Table) Offers(ctx context.Context, player, character string) ([]Offer, error) {
	table, seat, err := t.sit(ctx, player)
	if err != nil {
		return nil, err
	}
	return table.Offers(ctx, seat, character)
}

// OpenOffer works out a verb's choices, with the cost, bar and odds of each, given the values chosen so far.
// Values go by the names of the offer's Params and Extras, in the shapes that the HTTP API takes.
func (t *Table) OpenOffer(ctx context.Context, player, verb string, values map[string]any) (Offer, error) {
	table, seat, err := t.sit(ctx, player)
	if err != nil {
		return Offer{}, err
	}
	return table.OpenOffer(ctx, seat, seen.Selection{Verb: verb, Values: values}, offers.AllOdds)
}

// TakeOffer is [Table.Do] for a verb and its values. Snarl writes the line for the log.
func (t *Table) TakeOffer(ctx context.Context, player, verb string, values map[string]any) (Result, error) {
	table, seat, err := t.sit(ctx, player)
	if err != nil {
		return Result{}, err
	}
	return table.Do(ctx, play.Request{Seat: seat, Selection: &seen.Selection{Verb: verb, Values: values}})
}

// View returns the table as a player sees it.
func (t *Table) View(ctx context.Context, player string) (*View, error) {
	result, err := t.Do(ctx, player, "show")
	return result.Table, err
}

// Odds gives the chances of what a command would do, and changes nothing.
// They are nil for bare dice notation, whose odds are in package dice.
func (t *Table) Odds(ctx context.Context, player, line string) (*Odds, error) {
	result, err := t.Do(ctx, player, "odds "+line)
	return result.Odds, err
}

// Simulate plays the table's oldest fight out so many times, on all cores, and changes nothing.
func (t *Table) Simulate(ctx context.Context, fights int, seed uint64) (*Simulation, error) {
	table, _, err := t.sit(ctx, GM)
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Seed: seed, Rounds: sim.UsualRounds}
	setup.Game, setup.Fight, err = table.Rehearsal("")
	if err != nil {
		return nil, err
	}
	return sim.Play(ctx, setup, sim.Run{Fights: fights})
}

// Watch yields each entry that a player may read, from any process, after the one with
// the given id: "0" is the start, and "" is now. It ends after an error, or with the context or the host.
func (t *Table) Watch(ctx context.Context, player, after string) iter.Seq2[Entry, error] {
	table, seat, startErr := t.sit(ctx, player)
	var from play.Cursor
	if startErr == nil {
		from, startErr = table.After(ctx, seat, after)
	}
	return func(yield func(Entry, error) bool) {
		follower := t.hall.Follow(t.id, seat, from)
		defer follower.Stop()
		err := startErr
		for err == nil {
			select {
			case <-ctx.Done():
				return
			case <-t.hall.Closed():
				return
			case <-follower.Woken:
			}
			var news play.News
			news, err = follower.Read(ctx)
			for _, entry := range news.Entries {
				if !yield(entry, nil) {
					return
				}
			}
		}
		yield(Entry{}, err)
	}
}
