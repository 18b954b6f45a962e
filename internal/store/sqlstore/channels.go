package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"

	"snarl.example/snarl/internal/store/seating"
)

// channels passes over those of deleted tables.
func (s *Store) channels(ctx context.Context, condition string, args ...any) ([]seating.Channel, error) {
	return queryAll(ctx, s, func(rows *sql.Rows) (c seating.Channel, err error) {
		err = rows.Scan(&c.ID, &c.Table, (*[]byte)(&c.Posted))
		return c, err
	}, "SELECT id, table_id, posted FROM channels WHERE table_id NOT IN "+deletedIDs+condition+" ORDER BY id", args...)
}

// Channels lists every channel.
func (s *Store) Channels(ctx context.Context) ([]seating.Channel, error) { return s.channels(ctx, "") }

// ChannelsAt lists a table's channels.
func (s *Store) ChannelsAt(ctx context.Context, table int64) ([]seating.Channel, error) {
	return s.channels(ctx, " AND table_id = $1", table)
}

// Channel looks one up. Its Table is 0 if there is none.
func (s *Store) Channel(ctx context.Context, id string) (seating.Channel, error) {
	found, err := s.channels(ctx, " AND id = $1", id)
	return append(found, seating.Channel{})[0], err
}

// Bind adds a channel, and reports false if it has a table already. One that is deleted gives way.
func (s *Store) Bind(ctx context.Context, c seating.Channel) (bool, error) {
	return s.change(ctx, `INSERT INTO channels (id, table_id, posted) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET table_id = $2, posted = $3 WHERE channels.table_id IN `+deletedIDs,
		c.ID, c.Table, string(c.Posted))
}

// Unbind forgets a channel.
func (s *Store) Unbind(ctx context.Context, id string) error {
	_, err := s.change(ctx, "DELETE FROM channels WHERE id = $1", id)
	return err
}

// MarkPosted stores how far a channel has been told, and reports false if it has changed since c was read.
func (s *Store) MarkPosted(ctx context.Context, c seating.Channel, posted json.RawMessage) (bool, error) {
	return s.change(ctx, "UPDATE channels SET posted = $1 WHERE id = $2 AND table_id = $3 AND posted = $4",
		string(posted), c.ID, c.Table, string(c.Posted))
}
