package journal

import (
	"bytes"
	"context"
	"iter"
	"strings"
)

const (
	// spanBytes is how much of a log is read at a time. One record may go over it.
	spanBytes = 1 << 20
	// spanEntries is the most entries that are read at a time.
	spanEntries = 256
)

// A Span is some of a log: the records after one number, up to and including another.
type Span struct {
	After, Last int64
	NewestFirst bool
	// Bytes ends it early, with the record that brings the bodies to this size.
	Bytes int
}

// Page is [Reader.Between], but it ends early if the entries are large. It gives at least one, if there is one.
func (r Reader) Page(ctx context.Context, after, last int64) ([]Entry, error) {
	records, err := r.log.Within(ctx, Span{After: after, Last: last, Bytes: spanBytes})
	if err != nil {
		return nil, err
	}
	return r.decodeAll(records, after)
}

// Forward yields the entries after one number, up to and including another, reading only as far as it is followed.
func (r Reader) Forward(ctx context.Context, after, last int64) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for after < last {
			entries, err := r.Page(ctx, after, min(last, after+spanEntries))
			if err == nil && len(entries) == 0 {
				err = r.missing(after + 1)
			}
			if err != nil {
				yield(Entry{}, err)
				return
			}
			for _, e := range entries {
				if goOn := yield(e, nil); !goOn {
					return
				}
			}
			after += int64(len(entries))
		}
	}
}

// Backward yields the entries from seq down to the first, reading only as far as it is followed.
// It passes over any that are lost, so that the rest of a damaged log can still be read.
func (r Reader) Backward(ctx context.Context, seq int64) iter.Seq2[Entry, error] {
	return r.Search(ctx, seq, nil)
}

// Search is [Reader.Backward], but it skips most entries that lack any of the wanted words, which are in lower case.
// That saves decoding them. The caller must still check the entries that it is given.
func (r Reader) Search(ctx context.Context, seq int64, wanted []string) iter.Seq2[Entry, error] {
	pieces := plainPieces(wanted)
	return func(yield func(Entry, error) bool) {
		for record, err := range r.recordsBackward(ctx, seq) {
			if err != nil {
				yield(Entry{}, err)
				return
			}
			if !mayHold(record.Body, pieces) {
				continue
			}
			e, err := r.decode(record)
			if !yield(e, err) || err != nil {
				return
			}
		}
	}
}

// recordsBackward reads few records at first, since most callers want only the latest.
func (r Reader) recordsBackward(ctx context.Context, seq int64) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for count := int64(8); seq > 0; count = min(2*count, spanEntries) {
			records, err := r.log.Within(ctx, Span{After: seq - count, Last: seq, NewestFirst: true, Bytes: spanBytes})
			if err != nil {
				yield(Record{}, err)
				return
			}
			seq -= count
			for _, record := range records {
				if goOn := yield(record, nil); !goOn {
					return
				}
				seq = record.Seq - 1
			}
		}
	}
}

// plainPieces splits words at the characters that JSON may write after a backslash.
func plainPieces(wanted []string) (pieces [][]byte) {
	isEscaped := func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r == '/' }
	for _, word := range wanted {
		for piece := range strings.FieldsFuncSeq(word, isEscaped) {
			pieces = append(pieces, []byte(piece))
		}
	}
	return pieces
}

// mayHold reports false only if a record surely lacks one of the pieces. A \u escape could hide any letter.
func mayHold(body []byte, pieces [][]byte) bool {
	if len(pieces) == 0 || bytes.Contains(body, []byte(`\u`)) {
		return true
	}
	lower := bytes.ToLower(body)
	for _, piece := range pieces {
		if !bytes.Contains(lower, piece) {
			return false
		}
	}
	return true
}
