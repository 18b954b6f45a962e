package journal

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// snapshotEvery bounds the entries that opening a table must read.
const snapshotEvery = 16

// ErrHeadMoved says that someone else appended first. Catch up and try again.
var ErrHeadMoved = errors.New("the table has moved on")

// A Log is one table's entries.
type Log struct {
	Table
	store *Store
}

// Log returns a table's journal.
func (s *Store) Log(table Table) *Log { return &Log{table, s} }

// Append stores the entry, if its Seq is the next. State is the document after it.
// Once Append returns nil the entry is on disk, unless the store is inside [Store.Atomically].
func (l *Log) Append(ctx context.Context, e *Entry, state []byte) error {
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	w := &write{place: place{l.ID, e.Seq}, request: requestKey(e.Author, e.Request), body: string(body)}
	if e.Seq%snapshotEvery == 0 {
		w.snapshot = string(state)
	}
	return l.store.commit(ctx, w)
}

// requestKey keeps each seat's request ids apart from the others'.
func requestKey(author rules.Seat, request string) sql.NullString {
	return sql.NullString{String: fmt.Sprintf("%t,%s,%s", author.GM, words.Fold(author.Name), request), Valid: request != ""}
}

// Snapshot returns a recent state, and the Seq of the entry that left it.
func (l *Log) Snapshot(ctx context.Context) (state []byte, seq int64, err error) {
	err = l.store.r.QueryRowContext(ctx, "SELECT state, seq FROM snapshots WHERE table_id = $1", l.ID).Scan(&state, &seq)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, 0, l.Damaged("no state")
	}
	return state, seq, l.store.explain(err)
}

// Since returns the entries after seq, oldest first.
func (l *Log) Since(ctx context.Context, seq int64) ([]Entry, error) {
	return l.Page(ctx, seq, math.MaxInt32)
}

// Page returns at most so many entries after seq, oldest first.
func (l *Log) Page(ctx context.Context, seq int64, most int) ([]Entry, error) {
	entries, err := l.query(ctx, "AND seq > $2 ORDER BY seq LIMIT $3", seq, most)
	for i, e := range entries {
		if want := seq + int64(i) + 1; e.Seq != want {
			return nil, l.Damaged("entry %d is missing", want)
		}
	}
	return entries, err
}

// Backward yields the entries from seq down to the first, reading only as far as it is followed.
func (l *Log) Backward(ctx context.Context, seq int64) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for page := 8; seq > 0; page = min(2*page, 256) {
			entries, err := l.query(ctx, "AND seq <= $2 ORDER BY seq DESC LIMIT $3", seq, page)
			if err != nil {
				yield(Entry{}, err)
			}
			seq = 0
			for _, e := range entries {
				if seq = e.Seq - 1; !yield(e, nil) {
					return
				}
			}
		}
	}
}

// ByRequest returns the entry that a seat's request made, or nil.
func (l *Log) ByRequest(ctx context.Context, author rules.Seat, request string) (*Entry, error) {
	entries, err := l.query(ctx, "AND request = $2", requestKey(author, request))
	if len(entries) == 0 {
		return nil, err
	}
	return &entries[0], nil
}

func (l *Log) query(ctx context.Context, condition string, args ...any) ([]Entry, error) {
	scan := func(rows *sql.Rows) (e Entry, err error) {
		var body []byte
		if err = rows.Scan(&e.Seq, &body); err == nil && json.Unmarshal(body, &e) != nil {
			err = l.Damaged("entry %d cannot be read", e.Seq)
		}
		return e, err
	}
	return queryAll(ctx, l.store, scan, "SELECT seq, body FROM entries WHERE table_id = $1 "+condition, append([]any{l.ID}, args...)...)
}

// Damaged is the error for something in this table that makes no sense.
func (l *Log) Damaged(format string, args ...any) error {
	return l.store.explain(damaged("table %s: %s", l.Name, fmt.Sprintf(format, args...)))
}
