// Package pocket runs Snarl on one device, with no server. It is the server's own API, over tables that are kept
// on a [memstore.Disk]. The package engine joins it to a browser, and site builds the files that bring it there.
package pocket

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/memstore"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/systems"
)

// noLimits suits a device on which there is nobody to slow down but oneself.
var noLimits = api.Limits{Rate: math.MaxInt32, Streams: math.MaxInt32}

// Open reads a disk, and returns the API of its tables. It runs until the context ends.
func Open(ctx context.Context, disk memstore.Disk, log *slog.Logger) (http.Handler, error) {
	tables, err := memstore.Open(ctx, disk)
	if err != nil {
		return nil, err
	}
	h := hall.Open(play.Host{Systems: systems.All()}, seatless{tables}, log)
	context.AfterFunc(ctx, h.Close)
	return asHost(api.Handler(h, api.Config{Limits: noLimits, OneUser: true})), nil
}

// asHost gives each request a token, since whoever holds the device needs none.
func asHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer device")
		next.ServeHTTP(w, r)
	})
}

var errNeedsServer = errors.New("seats need a server, since this Snarl runs on one device")

// A seatless store has one user. So any token is the host's, and there are no others.
type seatless struct{ *memstore.Store }

func (seatless) PassesOf(_ context.Context, holder string) ([]seating.Pass, error) {
	return []seating.Pass{{Holder: holder, Seat: rules.GM}}, nil
}

func (seatless) PassesAt(context.Context, int64) ([]seating.Pass, error) { return nil, nil }

func (seatless) Grant(context.Context, ...seating.Pass) error { return errNeedsServer }

func (seatless) RevokeSeat(context.Context, int64, rules.Seat) (bool, error) {
	return false, errNeedsServer
}

func (seatless) RevokeHolders(context.Context, ...string) error { return errNeedsServer }
