// Package seating says who may sit at a table, and where else it is played. A server's store keeps these
// beside the journals, and a backup carries them. The JSON names are the file format.
package seating

import (
	"context"
	"encoding/json"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// A Pass lets its holder take a seat at a table. With table 0, it is the host's, who is GM of all.
type Pass struct {
	// Holder is the hash of a token, or a user of another service. It is never a secret itself.
	Holder string     `json:"holder"`
	Table  int64      `json:"-"`
	Seat   rules.Seat `json:"seat"`
}

// TokenPrefix starts each holder that is the hash of a token.
const TokenPrefix = "token:"

// IsToken reports whether a token holds the pass.
func (p Pass) IsToken() bool { return strings.HasPrefix(p.Holder, TokenPrefix) }

// A Channel is a place on another service where a table is played.
type Channel struct {
	ID    string `json:"id"`
	Table int64  `json:"-"`
	// Posted is how far the table has been told there, in that front end's own terms.
	Posted json.RawMessage `json:"posted"`
}

// A Keeper is a store that keeps passes and channels.
type Keeper interface {
	// Regrant stores a pass from a backup, unless it is a token that leads to another table in play.
	Regrant(ctx context.Context, p Pass) error
	PassesAt(ctx context.Context, table int64) ([]Pass, error)
	// Bind adds a channel, and reports false if it has a table already.
	Bind(ctx context.Context, c Channel) (bool, error)
	ChannelsAt(ctx context.Context, table int64) ([]Channel, error)
}
