// Package apitest runs a server on loopback, and calls it, for tests.
package apitest

import (
	"bytes"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/web"
)

// A Server can be stopped, and started again at the same address on the same database.
type Server struct {
	// Client holds the host's token.
	Client
	Hall   *hall.Hall
	Store  *sqlstore.Store
	DB     string
	Limits api.Limits
	Log    Log
	Dice   Dice
	Stop   func()
}

// A Log is what a server has logged.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Generous limits are for tests that are not about limits.
var Generous = api.Limits{Rate: 1 << 20, Streams: 1 << 20}

// Serve starts a server on a database, or with "" on a new file.
func Serve(tb testing.TB, db string, limits api.Limits) *Server {
	tb.Helper()
	if db == "" {
		db = filepath.Join(tb.TempDir(), "snarl.db")
	}
	s := &Server{Client: Client{TB: tb, URL: "http://127.0.0.1:0"}, DB: db, Limits: limits}
	s.Start()
	var err error
	s.Token, err = s.Hall.Invite(tb.Context(), 0, rules.GM)
	s.must(err)
	return s
}

// Start starts the server.
func (s *Server) Start() {
	s.TB.Helper()
	store, err := sqlstore.Open(s.TB.Context(), s.DB)
	s.must(err)
	listener, err := new(net.ListenConfig).Listen(s.TB.Context(), "tcp", strings.TrimPrefix(s.URL, "http://"))
	s.must(err)
	logger := slog.New(slog.NewTextHandler(&s.Log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	h := hall.Open(play.Host{Systems: systems.All(), Dice: &s.Dice}, store, logger)
	server := &http.Server{Handler: api.Handler(h, api.Config{Limits: s.Limits, Pages: web.Handler()})}
	go func() { _ = server.Serve(listener) }() // It ends when it is closed.
	s.URL = "http://" + listener.Addr().String()
	s.Hall, s.Store = h, store
	s.Stop = sync.OnceFunc(func() {
		h.Close()
		_ = server.Close() // A test has no use for an error in stopping.
		_ = store.Close()
	})
	s.TB.Cleanup(s.Stop)
}
