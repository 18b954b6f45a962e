package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
)

const (
	// heartbeat lets both ends notice a lost connection.
	heartbeat = 15 * time.Second
	// writeWait is how long a client may leave a write unread before its stream is dropped.
	writeWait = 10 * time.Second
)

func (s *server) eventRoutes() {
	op := operation(http.MethodGet, "/tables/{id}/events", "follow", "Follow the table, as server-sent events.")
	op.Description = "Each entry that the caller may read is an event named entry, with its id. " +
		"The table as the caller sees it is an event named view, sent first and whenever it changes."
	op.Responses = map[string]*huma.Response{"200": {Description: "The stream.", Content: map[string]*huma.MediaType{"text/event-stream": {}}}}
	register(s, tokenHolder, op, s.follow)
}

func (s *server) follow(ctx context.Context, in *struct {
	At
	LastEventID string `header:"Last-Event-ID" doc:"Resume after this entry. 0 starts from the first."`
	After       string `query:"after" doc:"The same, for a first request."`
}) (*huma.StreamResponse, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	from, err := table.After(ctx, seat, cmp.Or(in.LastEventID, in.After))
	id, guest := table.ID(), guestOf(ctx)
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		r, w := humago.Unwrap(ctx)
		if !s.countStream(guest.Holder, 1) {
			tooMany.write(w)
			return
		}
		defer s.countStream(guest.Holder, -1)
		follower := s.hall.Follow(id, seat, from)
		defer follower.Stop()
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no")
		(&stream{server: s, guest: guest, follower: follower, w: w}).run(r.Context())
	}}, err
}

type stream struct {
	*server
	guest    hall.Guest
	follower *hall.Follower
	w        http.ResponseWriter
	// view is the hash of the last one sent. One that has not changed is not sent, or a secret would show.
	view uint64
}

// run ends when the client fails or loses its seat. If the database fails, it waits for it.
func (s *stream) run(ctx context.Context) {
	control, beats := http.NewResponseController(s.w), time.NewTicker(heartbeat)
	defer beats.Stop()
	var again <-chan time.Time
	for err := control.SetReadDeadline(time.Time{}); err == nil; {
		out := []byte(":\n\n")
		select {
		case <-ctx.Done():
			return
		case <-s.hall.Closed():
			return
		case <-beats.C:
			_, err = s.hall.Readmit(ctx, s.guest)
		case <-s.follower.Woken:
			out, err = s.read(ctx)
		case <-again:
			out, err = s.read(ctx)
		}
		if journal.Failed(err) {
			again, err = time.After(time.Second), nil
		}
		if err == nil && len(out) > 0 {
			_ = control.SetWriteDeadline(time.Now().Add(writeWait)) // the write fails too, if this does
			_, err = s.w.Write(out)
			err = cmp.Or(err, control.Flush())
		}
	}
}

// read checks the token last, so that nothing is sent that came after it was taken back.
func (s *stream) read(ctx context.Context) ([]byte, error) {
	from := s.follower.Cursor
	news, err := s.follower.Read(ctx)
	if err == nil {
		_, err = s.hall.Readmit(ctx, s.guest)
	}
	if err != nil {
		s.follower.Cursor = from
		return nil, err
	}
	return s.events(news)
}

var viewSeed = maphash.MakeSeed()

func (s *stream) events(news play.News) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	for _, entry := range news.Entries {
		fmt.Fprintf(&out, "event: entry\nid: %s\ndata: ", entry.ID)
		if err := encoder.Encode(entry); err != nil {
			return nil, err
		}
		out.WriteByte('\n')
	}
	entries := out.Len()
	out.WriteString("event: view\ndata: ")
	err := encoder.Encode(news.View)
	out.WriteByte('\n')
	before := s.view
	if s.view = maphash.Bytes(viewSeed, out.Bytes()[entries:]); s.view == before {
		out.Truncate(entries)
	}
	return out.Bytes(), err
}
