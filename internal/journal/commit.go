package journal

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

// commitWait bounds a transaction of appends. No one caller may cancel it, since it holds others' entries.
const commitWait = 30 * time.Second

// maxBatch keeps a statement, and PostgreSQL's notice of it, within their limits.
const maxBatch = 128

type place struct{ table, seq int64 }

// A write is one entry on its way to disk.
type write struct {
	place
	request sql.NullString
	body    string
	// snapshot is empty unless one is due.
	snapshot string

	done bool
	err  error
}

// A committer lets appends that arrive together share one transaction, and so one wait for the disk.
type committer struct {
	queueLock, turn sync.Mutex
	queue           []*write
}

// commit returns once w is on disk, or has failed. Whoever gets the turn commits for all who wait.
func (s *Store) commit(ctx context.Context, w *write) error {
	if s.inTransaction() {
		return cmp.Or(s.write(ctx, w), w.err)
	}
	s.queueLock.Lock()
	s.queue = append(s.queue, w)
	s.queueLock.Unlock()

	s.turn.Lock()
	defer s.turn.Unlock()
	for !w.done {
		s.commitSome(ctx)
	}
	return w.err
}

func (s *Store) commitSome(ctx context.Context) {
	s.queueLock.Lock()
	n := min(len(s.queue), maxBatch)
	batch := s.queue[:n]
	s.queue = s.queue[n:]
	s.queueLock.Unlock()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitWait)
	defer cancel()
	// Taking tables in order keeps two processes from each waiting for the other.
	slices.SortStableFunc(batch, func(a, b *write) int { return cmp.Or(cmp.Compare(a.table, b.table), cmp.Compare(a.seq, b.seq)) })
	err := s.Atomically(ctx, func(tx *Store) error { return tx.write(ctx, batch...) })
	for _, each := range batch {
		each.done, each.err = true, cmp.Or(err, each.err)
	}
}

// write inserts entries in one statement. It leaves a clash in its write, since that is no failure of the transaction.
func (s *Store) write(ctx context.Context, batch ...*write) error {
	var args []any
	var rows []string
	first := map[place]*write{}
	for _, w := range batch {
		if w.err = ErrHeadMoved; first[w.place] != nil {
			continue
		}
		first[w.place] = w
		n := len(args)
		args, rows = append(args, w.table, w.seq, w.request, w.body), append(rows, fmt.Sprintf("($%d, $%d, $%d, $%d)", n+1, n+2, n+3, n+4))
	}
	inserted, err := queryAll(ctx, s, func(rows *sql.Rows) (p place, err error) {
		err = rows.Scan(&p.table, &p.seq)
		return p, err
	}, "INSERT INTO entries (table_id, seq, request, body) VALUES "+strings.Join(rows, ", ")+" ON CONFLICT DO NOTHING RETURNING table_id, seq", args...)
	var stored []*write
	for _, p := range inserted {
		w := first[p]
		if w.err, stored = nil, append(stored, w); w.snapshot != "" && err == nil {
			_, err = s.change(ctx, "UPDATE snapshots SET seq = $1, state = $2 WHERE table_id = $3", w.seq, w.snapshot, w.table)
		}
	}
	if err != nil || stored == nil {
		return err
	}
	return s.explain(s.announce(ctx, s.q, stored))
}

// Watch reports appends by any process, until the context ends. Table 0 means that any table may have changed.
func (s *Store) Watch(ctx context.Context, appended func(table, seq int64)) {
	s.watch(ctx, s, appended)
}
