package journal

import (
	"context"
	"errors"
	"time"
)

// KeepDeleted is how long a deleted table can be brought back.
const KeepDeleted = 30 * 24 * time.Hour

// A Housekeeper is a [Store] whose tables can be renamed and deleted. Its transactions are housekeepers too.
// An id is never given to a second table, since old links and buttons would then lead there.
type Housekeeper interface {
	// ByID finds a table that is in play. It may fail with [ErrNoTable].
	ByID(ctx context.Context, id int64) (Table, error)
	// Rename gives a table another name. It may fail with [ErrNameTaken].
	Rename(ctx context.Context, id int64, name string) (Table, error)
	// Delete takes a table out of play, and frees its name. It returns the table as it was.
	Delete(ctx context.Context, id int64, now time.Time) (Table, error)
	// Deleted lists the tables that can still be brought back, the latest to go first.
	Deleted(ctx context.Context, now time.Time) ([]Table, error)
	// Undelete brings a deleted table back. If its name has been taken, it gets a number after it.
	Undelete(ctx context.Context, id int64, now time.Time) (Table, error)
	// Purge erases the tables that were deleted too long ago. If there are none, it writes nothing.
	Purge(ctx context.Context, now time.Time) error
}

// UnderFreeName tries a name, and then the same with 2, 3 and so on after it, until one is not taken.
func UnderFreeName(name string, try func(name string) (Table, error)) (Table, error) {
	table, err := try(name)
	for n := 2; errors.Is(err, ErrNameTaken); n++ {
		table, err = try(Numbered(name, n))
	}
	return table, err
}
