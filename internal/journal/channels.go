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

// Channels lists every channel.
func (s *Store) Channels(ctx context.Context) ([]Channel, error) { return s.channels(ctx, "") }

// Channel looks one up. Its Table is 0 if there is none.
func (s *Store) Channel(ctx context.Context, id string) (Channel, error) {
	found, err := s.channels(ctx, "WHERE id = $1", id)
	return append(found, Channel{})[0], err
}

// Bind adds a channel, and reports false if it has a table already.
func (s *Store) Bind(ctx context.Context, c Channel) (bool, error) {
	return s.change(ctx, "INSERT INTO channels (id, table_id, posted) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", c.ID, c.Table, string(c.Posted))
}

// Unbind forgets a channel.
func (s *Store) Unbind(ctx context.Context, id string) error {
	_, err := s.change(ctx, "DELETE FROM channels WHERE id = $1", id)
	return err
}

// MarkPosted stores how far a channel has been told, and reports false if it has changed since c was read.
func (s *Store) MarkPosted(ctx context.Context, c Channel, posted json.RawMessage) (bool, error) {
	return s.change(ctx, "UPDATE channels SET posted = $1 WHERE id = $2 AND table_id = $3 AND posted = $4", string(posted), c.ID, c.Table, string(c.Posted))
}
