package journal

import (
	"context"
	"time"
)

// Format is the version of the schema, of backups, and of the JSON inside them.
const Format = 2

// A Store holds any number of tables.
type Store interface {
	// Name is what errors call the store.
	Name() string
	// Create adds a table, with the state that it started from and its snapshot. It may fail with [ErrNameTaken].
	Create(ctx context.Context, table Table, first []byte, snapshot Snapshot) (Table, error)
	// Tables lists the tables by name.
	Tables(ctx context.Context) ([]Table, error)
	// Named finds a table by its name, in any letter case. It may fail with [ErrNoTable].
	Named(ctx context.Context, name string) (Table, error)
	Log(table Table) Log
	// Atomically runs do in a transaction. If do fails, nothing that it wrote through tx is kept.
	Atomically(ctx context.Context, do func(tx Store) error) error
	// Consistently lets do read the store as it is at one moment, and holds up no writer.
	Consistently(ctx context.Context, do func(tx Store) error) error
}

// A Log keeps one table's records. It need not understand them.
type Log interface {
	// Append stores a record, unless its number or its request is taken: then it fails with [ErrHeadMoved].
	// If the table has been deleted, it fails with [ErrNoTable].
	// The state, unless it is nil, becomes the snapshot at the same time. Once Append has returned nil, both are safe.
	Append(ctx context.Context, record Record, state []byte) error
	// Load stores a backup's records, in a table that nobody plays at yet.
	Load(ctx context.Context, records []Record) error
	// Between returns the records after one number, up to and including another, oldest first.
	Between(ctx context.Context, after, last int64) ([]Record, error)
	// Within returns the records of a span, and never holds many more than those.
	Within(ctx context.Context, span Span) ([]Record, error)
	// ByRequest returns the record of a request, or nil.
	ByRequest(ctx context.Context, request string) (*Record, error)
	// Snapshot returns a recent state. Its State is nil if that is lost.
	Snapshot(ctx context.Context) (Snapshot, error)
	// First returns the state that the table started from. It is nil for a table of format 1, which kept none.
	First(ctx context.Context) ([]byte, error)
}

// A Table is one game's record in a store.
type Table struct {
	ID     int64  `json:"-"`
	Name   string `json:"name"`
	System string `json:"system"`
	// Entries is how long its journal was when it was looked up.
	Entries int64 `json:"entries"`
	// Salt is a secret for disguising the numbers of entries and characters.
	Salt int64 `json:"-"`
	// DeletedAt is set only in a list of deleted tables.
	DeletedAt time.Time `json:"deleted_at,omitzero"`
}

// A Record is an entry as a log keeps it.
type Record struct {
	Seq int64
	// Request is unique in its log, unless it is empty.
	Request string
	Body    []byte
}

// A Snapshot is a whole state, and the number of the entry that left it.
type Snapshot struct {
	Seq   int64
	State []byte
}
