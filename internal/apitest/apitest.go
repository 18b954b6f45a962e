// Package apitest runs a server on loopback, and calls it, for tests.
package apitest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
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
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/web"
)

// A Server can be stopped, and started again at the same address on the same database.
type Server struct {
	// Client holds the host's token.
	Client
	Hall   *hall.Hall
	DB     string
	Limits api.Limits
	Log    Log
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
	h := hall.Open(play.Host{Systems: systems.All()}, store, slog.New(slog.NewTextHandler(&s.Log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	server := &http.Server{Handler: api.Handler(h, api.Config{Limits: s.Limits, Pages: web.Handler()})}
	go func() { _ = server.Serve(listener) }() // it ends when it is closed
	s.URL, s.Hall = "http://"+listener.Addr().String(), h
	s.Stop = sync.OnceFunc(func() {
		h.Close()
		_, _ = server.Close(), store.Close()
	})
	s.TB.Cleanup(s.Stop)
}

// A Client calls a server with one token. Its failures fail the test.
type Client struct {
	TB         testing.TB
	URL, Token string
	// Table is the route of its table: "/tables/1".
	Table string
}

func (c Client) must(err error) {
	c.TB.Helper()
	if err != nil {
		c.TB.Fatal(err)
	}
}

var caller = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 128}}

// Send makes a request of the API. A body that is no string is sent as JSON. Headers come in pairs.
func (c Client) Send(ctx context.Context, method, path string, body any, headers ...string) (*http.Response, error) {
	text, isText := body.(string)
	if !isText && body != nil {
		text = playtest.JSON(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+"/api/v1"+path, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if request.Header.Set("Content-Type", "application/json"); c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return caller.Do(request)
}

// Try is Send, with the response read.
func (c Client) Try(method, path string, body any, headers ...string) (status int, text string, err error) {
	response, err := c.Send(c.TB.Context(), method, path, body, headers...)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close() //nolint:errcheck // it has been read
	read, err := io.ReadAll(response.Body)
	return response.StatusCode, string(read), err
}

// Call is Try, for a server that must answer.
func (c Client) Call(method, path string, body any, headers ...string) (status int, text string) {
	c.TB.Helper()
	status, text, err := c.Try(method, path, body, headers...)
	c.must(err)
	return status, text
}

// Must makes a call that must succeed, and decodes its result.
func Must[T any](c Client, method, path string, body any) (result T) {
	c.TB.Helper()
	status, text := c.Call(method, path, body)
	if status >= 300 {
		c.TB.Fatalf("%s %s %v: %d %s", method, path, body, status, text)
	}
	c.must(json.Unmarshal([]byte(text), &result))
	return result
}

// NewTable makes a table, gives it the GM's lines, and returns a client that sits there.
func (c Client) NewTable(name, system, lines string) Client {
	c.TB.Helper()
	c.Table = "/tables/" + Must[api.Table](c, "POST", "/tables", api.NewTable{Name: name, System: system}).ID
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		c.Do(strings.TrimSpace(line))
	}
	return c
}

// Seat returns a player's client.
func (c Client) Seat(name string, characters ...string) Client {
	c.TB.Helper()
	c.Token = Must[api.Invitation](c, "POST", c.Table+"/seats", api.NewSeat{Name: name, Characters: characters}).Token
	return c
}

// Do gives a line that must go through.
func (c Client) Do(line string) seen.Result {
	c.TB.Helper()
	return Must[seen.Result](c, "POST", c.Table+"/commands", api.Command{Line: line})
}

// An Event is one of a stream's.
type Event struct{ Name, ID, Data string }

// A Stream is a table's events.
type Stream struct {
	lines *bufio.Scanner
	io.Closer
}

// Follow opens the table's stream, after an entry unless that is "".
func (c Client) Follow(after string) *Stream {
	c.TB.Helper()
	response, err := c.Send(c.TB.Context(), "GET", c.Table+"/events", nil, "Last-Event-ID", after) //nolint:bodyclose // it is the stream
	if c.must(err); response.StatusCode != http.StatusOK {
		c.TB.Fatalf("following %s: %s", c.Table, response.Status)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<24)
	return &Stream{lines, response.Body}
}

// Next waits for an event. It is false at the end of the stream.
func (s *Stream) Next() (e Event, ok bool) {
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); {
		case field == "event":
			e.Name = value
		case field == "id":
			e.ID = value
		case field == "data":
			e.Data = value
		case e.Name != "":
			return e, true
		}
	}
	return e, false
}

// Until returns the events up to the first that holds some text, or to the end.
func (s *Stream) Until(text string) (events []Event) {
	for e, ok := s.Next(); ok; e, ok = s.Next() {
		if events = append(events, e); strings.Contains(e.Data, text) {
			break
		}
	}
	return events
}
