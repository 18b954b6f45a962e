package play

import (
	"context"
	"runtime"
)

// newPlacesAside makes the semaphore for [Table.Aside]. It leaves one core free, so that a table's commands never
// wait behind its screens.
func newPlacesAside() chan struct{} { return make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)) }

// Aside runs work that only looks at the table, but takes long enough to matter when every screen wants
// it at once. It waits for a free place, unless the context ends first. The work must not call Aside.
func (t *Table) Aside(ctx context.Context, work func() error) error {
	select {
	case t.aside <- struct{}{}:
		defer func() { <-t.aside }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}
