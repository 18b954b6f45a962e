package hall

import (
	"context"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
)

// A Store is what a hall needs of the place where its tables are kept.
type Store interface {
	journal.Store
	journal.Housekeeper
	Passes
}

// Passes say who may sit where.
type Passes interface {
	// Grant stores all the passes or none, each in place of any that its holder has at that table.
	Grant(ctx context.Context, passes ...seating.Pass) error
	PassesOf(ctx context.Context, holder string) ([]seating.Pass, error)
	PassesAt(ctx context.Context, table int64) ([]seating.Pass, error)
	// RevokeSeat takes back every pass to a seat, and reports whether there were any.
	RevokeSeat(ctx context.Context, table int64, seat rules.Seat) (bool, error)
	RevokeHolders(ctx context.Context, holders ...string) error
}

// A database is a store that other processes can write to, and that can fail while nobody is using it.
type database interface {
	Watch(ctx context.Context, appended func(table, seq int64))
	WatchFile(ctx context.Context) error
	CheckHealth(ctx context.Context) error
}

// CheckHealth says why a command could not be stored now, if that is known.
func (h *Hall) CheckHealth(ctx context.Context) error {
	if db, ok := h.Store.(database); ok {
		return db.CheckHealth(ctx)
	}
	return nil
}

func (h *Hall) watchFile(ctx context.Context, db database) {
	if err := db.WatchFile(ctx); err != nil {
		h.Log.Error("play has stopped", "error", err)
	}
}
