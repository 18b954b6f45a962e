package memstore

import (
	"context"
	"slices"

	"snarl.example/snarl/internal/journal"
)

type log struct {
	store *Store
	place int64
}

func (l log) table() table { return l.store.now()[l.place] }

func (l log) Append(ctx context.Context, record journal.Record, state []byte) error {
	return l.store.write(ctx, func(tables []table) ([]table, error) {
		t := &tables[l.place]
		if state != nil {
			t.snapshot = journal.Snapshot{Seq: record.Seq, State: state}
		}
		return tables, t.add(record)
	})
}

func (l log) Load(ctx context.Context, records []journal.Record) error {
	return l.store.write(ctx, func(tables []table) ([]table, error) {
		for _, record := range records {
			if err := tables[l.place].add(record); err != nil {
				return nil, err
			}
		}
		return tables, nil
	})
}

func (t *table) add(record journal.Record) error {
	if !t.isInPlay() {
		return journal.ErrNoTable
	}
	if record.Seq != t.Entries+1 || t.byRequest(record.Request) != nil {
		return journal.ErrHeadMoved
	}
	t.records = append(t.records, record)
	t.Entries++
	return nil
}

func (t table) byRequest(request string) *journal.Record {
	if request == "" {
		return nil
	}
	if i := slices.IndexFunc(t.records, func(r journal.Record) bool { return r.Request == request }); i >= 0 {
		return &t.records[i]
	}
	return nil
}

func (l log) ByRequest(_ context.Context, request string) (*journal.Record, error) {
	return l.table().byRequest(request), nil
}

func (l log) Between(_ context.Context, after, last int64) ([]journal.Record, error) {
	t := l.table()
	end := min(max(last, 0), t.Entries)
	return t.records[min(max(after, 0), end):end:end], nil
}

func (l log) Within(ctx context.Context, span journal.Span) ([]journal.Record, error) {
	records, err := l.Between(ctx, span.After, span.Last)
	records = slices.Clone(records)
	if span.NewestFirst {
		slices.Reverse(records)
	}
	size := 0
	for i, record := range records {
		size += len(record.Body)
		if size >= span.Bytes {
			return records[:i+1], err
		}
	}
	return records, err
}

func (l log) Snapshot(context.Context) (journal.Snapshot, error) { return l.table().snapshot, nil }

func (l log) First(context.Context) ([]byte, error) { return l.table().first, nil }
