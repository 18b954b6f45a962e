// Package hall keeps a store's tables open for a server: it knows who is let
// in, wakes those who follow a table, and lets idle tables go.
package hall

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
)

// sweepEvery is how often the tables are looked over, and usualIdle is how long one may stay open unused.
const (
	sweepEvery = 5 * time.Second
	usualIdle  = 5 * time.Minute
)

// A Hall is the open tables of one process. It is safe for concurrent use.
type Hall struct {
	play.Host
	// Store is the same store as the host's. It also keeps the seats.
	Store Store
	Log   *slog.Logger

	// jobs hands work to the workers of [Hall.InTurn].
	jobs chan job

	mu     sync.Mutex
	rooms  map[int64]*room
	guests map[string]knownGuest
	// revoked is when a pass was last taken back. Passes read before then may be out of date.
	revoked time.Time
	closed  chan struct{}
	stop    func()
}

// A room is a table that is in use, or followed.
type room struct {
	// opening keeps two callers from opening the table twice.
	opening sync.Mutex

	// The hall's lock guards the rest. Table is nil while it is idle.
	table     *play.Table
	used      time.Time
	latest    int64
	followers map[*Follower]struct{}
	// doubts counts the times that the table may have been renamed or deleted, and checked those looked into.
	doubts, checked int
}

// Open starts a hall for a host's systems, on a store. Close stops it, and leaves the store open.
func Open(host play.Host, store Store, log *slog.Logger) *Hall {
	host.Store = store
	h := &Hall{
		Host: host, Store: store, Log: log, jobs: make(chan job),
		rooms: map[int64]*room{}, guests: map[string]knownGuest{}, closed: make(chan struct{}),
	}
	h.Appended = h.wake
	h.startWorkers()
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	if db, ok := store.(database); ok {
		running.Go(func() { db.Watch(ctx, h.wake) })
		running.Go(func() { h.watchFile(ctx, db) })
	}
	running.Go(func() {
		h.purge(ctx)
		sweeps, purges := time.Tick(sweepEvery), time.Tick(purgeEvery)
		for {
			select {
			case <-ctx.Done():
				return
			case <-sweeps:
				h.Sweep(ctx, usualIdle)
			case <-purges:
				h.purge(ctx)
			}
		}
	})
	h.stop = sync.OnceFunc(func() {
		close(h.closed)
		cancel()
		running.Wait()
	})
	return h
}

// Close ends all following.
func (h *Hall) Close() { h.stop() }

// Closed is closed once the hall is.
func (h *Hall) Closed() <-chan struct{} { return h.closed }

// room finds or makes a table's room, and marks it as used. The caller holds the lock.
func (h *Hall) room(id int64) *room {
	if h.rooms[id] == nil {
		h.rooms[id] = &room{followers: map[*Follower]struct{}{}}
	}
	h.rooms[id].used = time.Now()
	return h.rooms[id]
}

// find returns a table's room, and the table if it is open and its record is not in doubt.
func (h *Hall) find(id int64) (*room, *play.Table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.room(id)
	if r.checked != r.doubts {
		return r, nil
	}
	return r, r.table
}

// Table returns a table, and opens it if need be.
func (h *Hall) Table(ctx context.Context, id int64) (*play.Table, error) {
	r, table := h.find(id)
	if table != nil {
		return table, nil
	}
	r.opening.Lock()
	defer r.opening.Unlock()
	_, table = h.find(id) // Another caller may have opened it while this one waited.
	if table != nil {
		return table, nil
	}
	h.mu.Lock()
	table, doubts := r.table, r.doubts
	h.mu.Unlock()
	table, err := h.current(ctx, id, table)
	if err != nil && !errors.Is(err, journal.ErrNoTable) {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	r.table, r.checked = table, doubts
	return table, err
}

// current returns the table that is open if it still fits its record, and else opens it afresh.
func (h *Hall) current(ctx context.Context, id int64, open *play.Table) (*play.Table, error) {
	record, err := h.Store.ByID(ctx, id)
	if err != nil {
		return nil, err
	}
	if open != nil && open.Name() == record.Name {
		return open, nil
	}
	return h.OpenRecord(ctx, record)
}

// Sweep answers the questions whose time is up, and lets go of the tables that have been idle so long.
func (h *Hall) Sweep(ctx context.Context, idle time.Duration) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.rooms))
	maps.DeleteFunc(h.guests, func(_ string, g knownGuest) bool { return time.Since(g.checked) > trustFor })
	h.mu.Unlock()
	for _, id := range ids {
		h.sweepRoom(ctx, id, idle)
	}
}

// sweepRoom keeps a table open while a question's timeout is running, since nothing else watches that clock.
func (h *Hall) sweepRoom(ctx context.Context, id int64, idle time.Duration) {
	h.mu.Lock()
	r := h.rooms[id]
	if r == nil {
		h.mu.Unlock()
		return
	}
	table := r.table
	h.mu.Unlock()

	timing := false
	if table != nil {
		var err error
		timing, err = table.Expire(ctx)
		overtaken := err == journal.ErrHeadMoved //nolint:errorlint // It is never wrapped.
		if errors.Is(err, journal.ErrNoTable) {
			timing = false
		} else if err != nil && ctx.Err() == nil && !overtaken {
			h.Log.Warn("a question could not be timed out", "table", id, "error", err)
		}
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if timing || time.Since(r.used) < idle {
		return
	}
	r.table = nil
	if len(r.followers) == 0 {
		delete(h.rooms, id)
	}
}
