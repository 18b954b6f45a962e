package journal

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync"
	"time"
)

// commitWait bounds a transaction of appends. No one caller may cancel it, since it holds others' entries.
const commitWait = 30 * time.Second

// A write is one entry on its way to disk.
type write struct {
	table, seq int64
	request    sql.NullString
	body       string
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
		return cmp.Or(s.explain(s.write(ctx, w)), w.err)
	}
	s.queueLock.Lock()
	s.queue = append(s.queue, w)
	s.queueLock.Unlock()

	s.turn.Lock()
	defer s.turn.Unlock()
	if w.done {
		return w.err
	}
	s.queueLock.Lock()
	batch := s.queue
	s.queue = nil
	s.queueLock.Unlock()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitWait)
	defer cancel()
	// Taking tables in order keeps two processes from each waiting for the other.
	slices.SortStableFunc(batch, func(a, b *write) int { return cmp.Compare(a.table, b.table) })
	err := s.Atomically(ctx, func(tx *Store) (err error) {
		for i := 0; i < len(batch) && err == nil; i++ {
			err = tx.write(ctx, batch[i])
		}
		return s.explain(err)
	})
	for _, each := range batch {
		each.done, each.err = true, cmp.Or(err, each.err)
	}
	return w.err
}

// write leaves a clash in w, since that is no failure of the transaction.
func (s *Store) write(ctx context.Context, w *write) error {
	inserted, err := s.change(ctx, "INSERT INTO entries (table_id, seq, request, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", w.table, w.seq, w.request, w.body)
	if err != nil || !inserted {
		w.err = ErrHeadMoved
		return err
	}
	if w.snapshot != "" {
		if _, err := s.change(ctx, "UPDATE snapshots SET seq = $1, state = $2 WHERE table_id = $3", w.seq, w.snapshot, w.table); err != nil {
			return err
		}
	}
	return s.announce(ctx, s.q, w.table, w.seq)
}

// Watch reports appends by any process, until the context ends. Table 0 means that any table may have changed.
func (s *Store) Watch(ctx context.Context, appended func(table, seq int64)) {
	s.watch(ctx, s, appended)
}
