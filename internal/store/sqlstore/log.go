package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"snarl.example/snarl/internal/journal"
)

// A log is one table's rows.
type log struct {
	store *Store
	table int64
}

// Log returns a table's log.
func (s *Store) Log(table journal.Table) journal.Log { return log{s, table.ID} }

func (l log) writeOf(record journal.Record) *write {
	request := sql.NullString{String: record.Request, Valid: record.Request != ""}
	return &write{place: place{l.table, record.Seq}, request: request, body: string(record.Body)}
}

// Append returns once the record is on disk, unless the store is inside a transaction.
func (l log) Append(ctx context.Context, record journal.Record, state []byte) error {
	w := l.writeOf(record)
	w.snapshot = string(state)
	return l.store.commit(ctx, w)
}

func (l log) Load(ctx context.Context, records []journal.Record) error {
	for some := range slices.Chunk(records, maxBatch) {
		var batch []*write
		for _, record := range some {
			batch = append(batch, l.writeOf(record))
		}
		stored, err := l.store.insert(ctx, batch)
		if err != nil {
			return err
		}
		if len(stored) < len(batch) {
			return journal.ErrHeadMoved
		}
	}
	return nil
}

const selectRecords = "SELECT seq, coalesce(request, ''), body FROM entries WHERE table_id = $1 "

func scanRecord(rows *sql.Rows) (r journal.Record, err error) {
	err = rows.Scan(&r.Seq, &r.Request, &r.Body)
	return r, err
}

func (l log) Between(ctx context.Context, after, last int64) ([]journal.Record, error) {
	const query = selectRecords + "AND seq > $2 AND seq <= $3 ORDER BY seq"
	return queryAll(ctx, l.store, scanRecord, query, l.table, after, last)
}

func (l log) ByRequest(ctx context.Context, request string) (*journal.Record, error) {
	records, err := queryAll(ctx, l.store, scanRecord, selectRecords+"AND request = $2", l.table, request)
	if len(records) == 0 {
		return nil, err
	}
	return &records[0], nil
}

func (l log) Snapshot(ctx context.Context) (snapshot journal.Snapshot, err error) {
	row := l.store.r.QueryRowContext(ctx, "SELECT state, seq FROM snapshots WHERE table_id = $1", l.table)
	err = row.Scan(&snapshot.State, &snapshot.Seq)
	if errors.Is(err, sql.ErrNoRows) {
		return snapshot, nil
	}
	return snapshot, l.store.explain(err)
}

func (l log) First(ctx context.Context) (first []byte, err error) {
	err = l.store.r.QueryRowContext(ctx, "SELECT first_state FROM game_tables WHERE id = $1", l.table).Scan(&first)
	return first, l.store.explain(err)
}
