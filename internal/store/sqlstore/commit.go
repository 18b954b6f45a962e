package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"snarl.example/snarl/internal/journal"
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
		err := s.write(ctx, w)
		return cmp.Or(err, w.err)
	}
	s.queueLock.Lock()
	s.queue = append(s.queue, w)
	s.queueLock.Unlock()

	s.turn.Lock()
	defer s.turn.Unlock()
	for !w.done {
		s.gather()
		s.commitSome(ctx)
	}
	return w.err
}

// gather lets the commands that are ready to run go first, for as long as they add to the queue.
// A busy server would otherwise spend its time on many small transactions. A lone write does not wait.
func (c *committer) gather() {
	for known := 1; ; runtime.Gosched() {
		c.queueLock.Lock()
		queued := len(c.queue)
		c.queueLock.Unlock()
		if queued <= known || queued >= maxBatch {
			return
		}
		known = queued
	}
}

func (s *Store) commitSome(ctx context.Context) {
	s.queueLock.Lock()
	n := min(len(s.queue), maxBatch)
	batch := s.queue[:n]
	s.queue = s.queue[n:]
	s.queueLock.Unlock()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitWait)
	defer cancel()
	// Taking tables in order keeps two processes from each waiting for the other. A restore takes them in its
	// file's order, so a batch can still lose a deadlock to one.
	slices.SortStableFunc(batch, func(a, b *write) int {
		return cmp.Or(cmp.Compare(a.table, b.table), cmp.Compare(a.seq, b.seq))
	})
	err := s.transactUntilSettled(ctx, func(tx *Store) error { return tx.write(ctx, batch...) })
	for _, each := range batch {
		each.done = true
		each.err = cmp.Or(err, each.err)
	}
}

// write stores entries with their snapshots, and tells other processes.
func (s *Store) write(ctx context.Context, batch ...*write) error {
	stored, err := s.insert(ctx, batch)
	if err != nil || stored == nil {
		return err
	}
	for _, w := range stored {
		if w.snapshot == "" {
			continue
		}
		const update = "UPDATE snapshots SET seq = $1, state = $2 WHERE table_id = $3"
		if _, err := s.change(ctx, update, w.seq, w.snapshot, w.table); err != nil {
			return err
		}
	}
	return s.explain(s.announce(ctx, s.q, stored))
}

// insert adds entries in one statement, and returns those that went in.
// It leaves a clash in its write, since that is no failure of the transaction.
func (s *Store) insert(ctx context.Context, batch []*write) (stored []*write, err error) {
	var args []any
	var rows []string
	first := map[place]*write{}
	for _, w := range batch {
		w.err = journal.ErrHeadMoved
		if first[w.place] != nil {
			continue
		}
		first[w.place] = w
		n := len(args)
		args = append(args, w.table, w.seq, w.request, w.body)
		const row = "(CAST($%d AS BIGINT), CAST($%d AS BIGINT), $%d, $%d, %d)"
		rows = append(rows, fmt.Sprintf(row, n+1, n+2, n+3, n+4, journal.Format))
	}
	// A process may not have heard yet that a table is deleted, so the statement itself leaves those out.
	statement := `INSERT INTO entries (table_id, seq, request, body, writer_format)
		SELECT * FROM (VALUES ` + strings.Join(rows, ", ") + `) AS given
		WHERE (SELECT deleted_at FROM game_tables WHERE id = given.column1) IS NULL
		ON CONFLICT DO NOTHING RETURNING table_id, seq`
	inserted, err := queryAll(ctx, s, func(rows *sql.Rows) (p place, err error) {
		err = rows.Scan(&p.table, &p.seq)
		return p, err
	}, statement, args...)
	for _, p := range inserted {
		first[p].err = nil
		stored = append(stored, first[p])
	}
	if err != nil {
		return nil, err
	}
	return stored, s.markDeleted(ctx, batch)
}

// markDeleted tells apart, among the writes that did not go in, those whose table is deleted.
func (s *Store) markDeleted(ctx context.Context, batch []*write) error {
	for _, w := range batch {
		if w.err == nil {
			continue
		}
		_, err := s.ByID(ctx, w.table)
		if errors.Is(err, journal.ErrNoTable) {
			w.err = err
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Watch reports appends by any process, until the context ends. Table 0 means that any table may have changed.
// Seq 0 means that the table's name or its being there may have changed too.
func (s *Store) Watch(ctx context.Context, appended func(table, seq int64)) {
	s.watch(ctx, s, appended)
}
