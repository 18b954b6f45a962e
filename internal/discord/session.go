package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/disgoorg/disgo/gateway"
	"github.com/disgoorg/disgo/rest"
	"github.com/gorilla/websocket"
)

// A session is one period in which this process holds the lease, and so is connected to Discord.
type session struct {
	*bot
	stop context.CancelCauseFunc
	// rebound is signalled when a channel has gained or lost a table.
	rebound chan struct{}

	mu      sync.Mutex
	posters map[string]*poster
	ending  bool
	working sync.WaitGroup
}

func (s *session) work(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ending {
		s.working.Go(do)
	}
}

func (s *session) wait() {
	s.mu.Lock()
	s.ending = true
	s.mu.Unlock()
	s.working.Wait()
}

func (s *session) run(ctx context.Context) error {
	connection, err := s.connect(ctx)
	if err != nil {
		return err
	}
	defer func() {
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeWait)
		defer cancel()
		connection.Close(last)
	}()
	s.hall.Log.Info("the bot is connected")
	if s.Ready != nil {
		const invitation = "https://discord.com/oauth2/authorize" +
			"?client_id=%d&scope=bot+applications.commands&permissions=%d"
		s.Ready(fmt.Sprintf(invitation, s.app, invitedPermissions))
		s.Ready = nil
	}
	lastReady := time.Now()
	for ctx.Err() == nil {
		// The library would try to resume for ever, and say nothing.
		if connection.Status() == gateway.StatusReady {
			lastReady = time.Now()
		} else if time.Since(lastReady) > gatewayWait {
			return errNoGateway
		}
		s.startPosters(ctx)
		select {
		case <-ctx.Done():
		case <-s.rebound:
		case <-time.After(s.Tick): // Restoring a backup may add channels too, with no signal.
		}
	}
	return nil
}

func (s *session) connect(ctx context.Context) (gateway.Gateway, error) {
	app, err := s.rest.GetCurrentApplication(rest.WithCtx(ctx))
	if err != nil {
		return nil, err
	}
	s.app, s.user = app.ID, app.ID
	if app.Bot != nil {
		s.user = app.Bot.ID
	}
	if _, err := s.rest.SetGlobalCommands(s.app, Commands(s.hall.Systems), rest.WithCtx(ctx)); err != nil {
		return nil, err
	}
	address, err := s.rest.GetGateway(rest.WithCtx(ctx))
	if err != nil {
		return nil, err
	}
	// The library goes on reconnecting after Close, unless it cannot dial.
	dial := func(_ context.Context, network, address string) (net.Conn, error) {
		return s.Dial(ctx, network, address)
	}
	onEvent := func(_ gateway.Gateway, _ gateway.EventType, _ int, event gateway.EventData) {
		if created, ok := event.(gateway.EventInteractionCreate); ok {
			s.work(func() { s.handle(ctx, created.Interaction) })
		}
	}
	dialer := &websocket.Dialer{
		NetDialContext: dial, Proxy: http.ProxyFromEnvironment, HandshakeTimeout: 30 * time.Second,
	}
	connection := gateway.New(s.Token, onEvent,
		gateway.WithURL(address.URL),
		gateway.WithIntents(gateway.IntentsNone),
		gateway.WithCompression(gateway.CompressionNone),
		gateway.WithLogger(silentLog),
		gateway.WithDialer(dialer),
		gateway.WithCloseHandler(func(_ gateway.Gateway, err error, _ bool) { s.stop(s.failIfFatal(err)) }),
	)
	opening, cancel := context.WithTimeout(ctx, gatewayWait)
	defer cancel()
	err = s.failIfFatal(connection.Open(opening))
	if errors.Is(err, context.DeadlineExceeded) {
		err = errNoGateway
	}
	return connection, err
}
