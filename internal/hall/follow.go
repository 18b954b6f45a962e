package hall

import (
	"context"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
)

// A Follower reads a table's news as it comes. A slow follower only falls behind, and holds nobody up.
type Follower struct {
	// Woken is ready when there may be news. It is ready at first.
	Woken  chan struct{}
	Cursor play.Cursor

	hall  *Hall
	room  *room
	table int64
	seat  rules.Seat
}

// Follow starts following a table from a cursor. Stop must be called.
func (h *Hall) Follow(table int64, seat rules.Seat, from play.Cursor) *Follower {
	h.mu.Lock()
	defer h.mu.Unlock()
	f := &Follower{Woken: make(chan struct{}, 1), Cursor: from, hall: h, room: h.room(table), table: table, seat: seat}
	f.room.followers[f] = struct{}{}
	// Zero means unknown, so the first read asks the store for the latest entry.
	f.room.latest = 0
	f.wake()
	return f
}

// Stop ends the following.
func (f *Follower) Stop() {
	f.hall.mu.Lock()
	defer f.hall.mu.Unlock()
	delete(f.room.followers, f)
}

// wake makes Woken ready.
func (f *Follower) wake() {
	select {
	case f.Woken <- struct{}{}:
	default:
	}
}

// Read returns the news, and moves the cursor past it.
func (f *Follower) Read(ctx context.Context) (play.News, error) {
	table, err := f.hall.Table(ctx, f.table)
	if err != nil {
		return play.News{}, err
	}
	f.hall.mu.Lock()
	latest := f.room.latest
	f.hall.mu.Unlock()
	news, err := table.News(ctx, f.seat, f.Cursor, latest)
	f.Cursor = news.Next
	if news.More {
		f.wake()
	}
	return news, err
}

// wake is called for each append, perhaps twice. Table 0 means every table, and seq 0 means an unknown change.
func (h *Hall) wake(table, seq int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[table]; r != nil && (seq == 0 || seq > r.latest) {
		r.wake(seq)
	} else if table == 0 {
		for _, r := range h.rooms {
			r.wake(0)
		}
	}
}

func (r *room) wake(seq int64) {
	r.latest = seq
	if seq == 0 {
		r.doubts++
	}
	for f := range r.followers {
		f.wake()
	}
}
