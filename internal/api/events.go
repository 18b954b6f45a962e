package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"hash/maphash"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/watch"
)

const (
	// heartbeat lets both ends notice a lost connection.
	heartbeat = 15 * time.Second
	// writeWait is how long a client may leave a write unread before its stream is dropped.
	writeWait = 10 * time.Second
	// rest is how long a stream of changes waits after it has spoken. Commands that come faster are sent together.
	rest = 100 * time.Millisecond
)

func (s *server) eventRoutes() {
	op := operation(http.MethodGet, "/tables/{id}/events", "follow", "Follow the table, as server-sent events.")
	op.Description = "Each entry that the caller may read is an event named entry, with its id. " +
		"The table as the caller sees it is an event named view, sent first and whenever it changes. " +
		"With changes=true it is sent only first, and after that an event named change holds what differs."
	schemas := s.api.OpenAPI().Components.Schemas
	data := &huma.Schema{Description: "The data of an event."}
	for _, event := range []any{seen.Entry{}, seen.View{}, seen.Change{}} {
		data.AnyOf = append(data.AnyOf, schemas.Schema(reflect.TypeOf(event), true, ""))
	}
	content := map[string]*huma.MediaType{"text/event-stream": {Schema: data}}
	op.Responses = map[string]*huma.Response{"200": {Description: "The stream.", Content: content}}
	register(s, tokenHolder, op, s.follow)
}

func (s *server) follow(ctx context.Context, in *struct {
	At
	LastEventID string `header:"Last-Event-ID" doc:"Resume after this entry. 0 starts from the first."`
	After       string `query:"after" doc:"The same, for a first request."`
	Changes     bool   `query:"changes" doc:"After the first view, send only what changes."`
}) (*huma.StreamResponse, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	from, err := table.After(ctx, seat, cmp.Or(in.LastEventID, in.After))
	if err != nil {
		return nil, err
	}
	events := &stream{hall: s.hall, table: table.ID(), guest: guestOf(ctx), changes: in.Changes}
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		r, w := humago.Unwrap(ctx)
		admitted := s.countStream(events.guest.Holder, 1)
		if !admitted {
			tooMany.write(w)
			return
		}
		defer s.countStream(events.guest.Holder, -1)
		events.follower = s.hall.Follow(events.table, seat, from)
		defer events.follower.Stop()
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no")
		events.run(r.Context(), w)
	}}, nil
}

// A stream sends one client the events of one table.
type stream struct {
	hall     *hall.Hall
	table    int64
	guest    hall.Guest
	follower *hall.Follower
	// viewHash is that of the last view sent. One that has not changed is not sent, or a secret would show.
	viewHash uint64
	// changes is set for a client that wants only those. The watcher then starts with its first view.
	changes bool
	watcher *watch.Watcher
}

// run ends when the client fails or loses its seat. If the database fails, it waits for it.
func (s *stream) run(ctx context.Context, w http.ResponseWriter) {
	err := http.NewResponseController(w).SetReadDeadline(time.Time{})
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	var again <-chan time.Time
	for err == nil {
		var out []byte
		select {
		case <-ctx.Done():
			return
		case <-s.hall.Closed():
			return
		case <-beats.C:
			err = s.beat(ctx, w)
		case <-s.follower.Woken:
			out, err = s.read(ctx)
		case <-again:
			out, err = s.read(ctx)
		}
		if journal.Failed(err) {
			again = time.After(time.Second)
			err = nil
		}
		if err != nil || len(out) == 0 {
			continue
		}
		err = sendEvents(w, out)
		if s.watcher != nil {
			time.Sleep(rest)
			if s.watcher.HasDoubts() {
				again = time.After(0)
			}
		}
	}
}

// comment is a line that clients pass over.
var comment = []byte(":\n\n")

func (s *stream) beat(ctx context.Context, w http.ResponseWriter) error {
	if _, err := s.hall.Readmit(ctx, s.guest); err != nil && !journal.Failed(err) {
		return err
	}
	return send(w, comment)
}

// sendEvents follows events with a chunk of its own, since Safari can hold a stream's last chunk until the next
// (WebKit bug 322545).
func sendEvents(w http.ResponseWriter, events []byte) error {
	if err := send(w, events); err != nil {
		return err
	}
	return send(w, comment)
}

func send(w http.ResponseWriter, out []byte) error {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(writeWait)) // If this fails, so does the write.
	if _, err := w.Write(out); err != nil {
		return err
	}
	return control.Flush()
}

// read returns the events that are due. Finding what is stale takes time, so it gives way to commands.
func (s *stream) read(ctx context.Context) (out []byte, err error) {
	if !s.changes || s.guest.Seat.GM {
		return s.readNow(ctx)
	}
	table, err := s.hall.Table(ctx, s.table)
	if err != nil {
		return nil, err
	}
	err = table.Aside(ctx, func() (err error) {
		out, err = s.readNow(ctx)
		return err
	})
	return out, err
}

// readNow checks the token last, so that nothing is sent that came after it was taken back.
func (s *stream) readNow(ctx context.Context) ([]byte, error) {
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
	var out eventWriter
	for _, entry := range news.Entries {
		out.write("entry", entry.ID, entry)
	}
	switch {
	case s.watcher != nil:
		change := s.watcher.Next(news.Now, len(news.Entries))
		if !change.Empty() {
			out.write("change", "", change)
		}
	case s.changes:
		s.watcher = watch.Start(news.Now)
		out.write("view", "", news.Now.View())
	default:
		s.writeViewIfChanged(&out, news.Now.View())
	}
	return out.Bytes(), out.err
}

func (s *stream) writeViewIfChanged(out *eventWriter, view *seen.View) {
	start := out.Len()
	out.write("view", "", view)
	hash := maphash.Bytes(viewSeed, out.Bytes()[start:])
	if hash == s.viewHash {
		out.Truncate(start)
	}
	s.viewHash = hash
}

// An eventWriter gathers server-sent events, and keeps its first error.
type eventWriter struct {
	bytes.Buffer
	err error
}

func (w *eventWriter) write(name, id string, data any) {
	w.WriteString("event: " + name + "\n")
	if id != "" {
		w.WriteString("id: " + id + "\n")
	}
	w.WriteString("data: ")
	w.err = cmp.Or(w.err, json.NewEncoder(w).Encode(data))
	w.WriteByte('\n')
}
