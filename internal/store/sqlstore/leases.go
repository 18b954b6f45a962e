package sqlstore

import (
	"context"
	"time"
)

// Lease takes or renews a job that only one process may do, and reports whether the holder has it now.
// A length of 0 gives it up. The database's clock decides, so the processes' own need not agree.
func (s *Store) Lease(ctx context.Context, name, holder string, length time.Duration) (bool, error) {
	return s.change(ctx, `INSERT INTO leases (name, holder, expires) VALUES ($1, $2, `+s.now()+` + $3)
		ON CONFLICT (name) DO UPDATE SET holder = $2, expires = excluded.expires
		WHERE leases.holder = $2 OR leases.expires <= `+s.now(),
		name, holder, length.Milliseconds())
}
