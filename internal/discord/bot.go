// Package discord makes a channel or thread a seat at a table. It parses and presents, and holds no rule.
package discord

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/disgoorg/disgo/gateway"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"
	"github.com/gorilla/websocket"

	"snarl.example/snarl/internal/fair"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/store/sqlstore"
)

// Of the processes on one database, only the one with the lease talks to Discord.
const (
	leaseName   = "discord"
	leaseLength = 20 * time.Second
	closeWait   = 5 * time.Second
)

// gatewayWait allows three tries to connect. With the longest wait between sessions,
// that stays under Discord's limit of 1,000 connections a day.
const gatewayWait = 14 * time.Second

var errNoGateway = errors.New("the gateway does not answer")

// A Config is how a bot is run.
type Config struct {
	Token string
	// Link makes a seat's link from its token. It is nil if the pages' address is not known.
	Link func(token string) string
	// Ready, if set, is given the link that adds the bot to a server.
	Ready func(invitation string)

	// API and Dial, if set, take the place of Discord's address and of the network.
	API  string
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Tick is the time between renewals of the lease. Zero means five seconds.
	Tick time.Duration
}

type bot struct {
	Config
	hall *hall.Hall
	// store is the hall's. It also keeps the channels and the lease.
	store *sqlstore.Store
	// client is for the library and for downloads.
	client *http.Client
	rest   rest.Rest
	// app is the application's id, and user is the id of its bot user.
	app, user snowflake.ID
	// holder is this process's name for the lease.
	holder string
	// fail ends the run. It is for errors that trying again cannot mend.
	fail      context.CancelCauseFunc
	computing fair.Queues
	notices   *noticeboard
	previews  *previews
}

var errBadToken = errors.New("the bot's token was refused by Discord; in the Developer Portal, open Bot, " +
	"choose Reset Token, and put the new one in SNARL_DISCORD_TOKEN")

// Run runs a bot until the context ends, or its token is refused. The store must be the hall's.
func Run(parent context.Context, h *hall.Hall, store *sqlstore.Store, config Config) error {
	ctx, fail := context.WithCancelCause(parent)
	defer fail(nil)
	b := &bot{Config: config, hall: h, store: store, holder: rand.Text(), fail: fail}
	if b.Dial == nil {
		b.Dial = (&net.Dialer{Timeout: 10 * time.Second}).DialContext
	}
	if b.Tick == 0 {
		b.Tick = leaseLength / 4
	}
	b.notices, b.previews = newNoticeboard(), &previews{}
	b.client = b.newClient()
	b.rest = b.newREST()
	defer b.rest.Close(cancelledContext())

	var wait time.Duration
	for {
		if err := pause(ctx, wait); err != nil {
			break
		}
		start := time.Now()
		held, err := store.Lease(ctx, leaseName, b.holder, leaseLength)
		if held {
			err = b.lead(ctx)
		} else if err == nil && wait == 0 {
			h.Log.Info("another process is the bot, or was a moment ago; this one stands by")
		}
		if time.Since(start) > 10*time.Minute {
			wait = 0 // It ran well for a long time, so earlier failures no longer count.
		}
		if err == nil || ctx.Err() != nil {
			wait = b.Tick
			continue
		}
		wait = min(max(2*wait, b.Tick), 5*time.Minute)
		h.Log.Warn("the bot is not connected, and will try again", "in", wait, "error", explain(err))
	}
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

// lead does the bot's work for as long as it has the lease and the gateway.
func (b *bot) lead(parent context.Context) error {
	ctx, stop := context.WithCancelCause(parent)
	s := &session{bot: b, stop: stop, posters: map[string]*poster{}, rebound: make(chan struct{}, 1)}
	s.work(func() { stop(b.keepLease(ctx)) })
	stop(s.run(ctx))
	s.wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeWait)
	defer cancel()
	_, _ = b.store.Lease(last, leaseName, b.holder, 0) // If giving it up fails, the lease runs out by itself.
	return context.Cause(ctx)
}

// keepLease renews the lease. If it cannot, it returns before any other process can take the lease.
func (b *bot) keepLease(ctx context.Context) error {
	safe := time.Now().Add(leaseLength - closeWait)
	for {
		if ended := pause(ctx, b.Tick); ended != nil {
			return nil
		}
		asked := time.Now()
		within, cancel := context.WithDeadline(ctx, safe)
		held, err := b.store.Lease(within, leaseName, b.holder, leaseLength)
		cancel()
		switch {
		case held:
			safe = asked.Add(leaseLength - closeWait)
		case err == nil:
			return errors.New("another process has taken over")
		case time.Until(safe) < b.Tick:
			return err
		}
	}
}

// failIfFatal ends the whole run if the gateway's error says that trying again is no use. It returns the error.
func (b *bot) failIfFatal(err error) error {
	switch closing, ok := errors.AsType[*websocket.CloseError](err); {
	case ok && closing.Code == gateway.CloseEventCodeAuthenticationFailed.Code:
		b.fail(errBadToken)
	case ok && !gateway.CloseEventCodeByCode(closing.Code).Reconnect:
		b.fail(fmt.Errorf("the connection was refused by Discord: %w", err))
	}
	return err
}

// silentLog discards the library's log, which would hold tokens and secrets.
var silentLog = slog.New(slog.DiscardHandler)

// pause waits for a time, and returns the context's error if that has ended.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}

func cancelledContext() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}
