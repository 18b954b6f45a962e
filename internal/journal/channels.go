package journal

import (
	"context"
	"database/sql"
	"encoding/json"
)

// A Channel is a place on another service where a table is played.
type Channel struct {
	ID    string `json:"id"`
	Table int64  `json:"-"`
	// Posted is how far the table has been told there, in that front end's own terms.
	Posted json.RawMessage `json:"posted"`
}

func (s *Store) channels(ctx context.Context, condition string, args ...any) ([]Channel, error) {
	return queryAll(ctx, s, func(rows *sql.Rows) (c Channel, err error) {
		err = rows.Scan(&c.ID, &c.Table, (*[]byte)(&c.Posted))
		return c, err
	}, "SELECT id, table_id, posted FROM channels "+condition+" ORDER BY id", args...)
}
