package apitest

import (
	"bufio"
	"io"
	"net/http"
	"strings"
)

// An Event is one of a stream's.
type Event struct{ Name, ID, Data string }

// A Stream is a table's events.
type Stream struct {
	lines *bufio.Scanner
	io.Closer
}

// Follow opens the table's stream of whole views, after an entry unless that is "".
func (c Client) Follow(after string) *Stream {
	c.TB.Helper()
	return c.follow("/events", after)
}

// FollowChanges is Follow for the stream that sends one view, and then what changes.
func (c Client) FollowChanges(after string) *Stream {
	c.TB.Helper()
	return c.follow("/events?changes=true", after)
}

func (c Client) follow(route, after string) *Stream {
	c.TB.Helper()
	//nolint:bodyclose // The body is the stream.
	response, err := c.Send(c.TB.Context(), "GET", c.Table+route, nil, "Last-Event-ID", after)
	c.must(err)
	if response.StatusCode != http.StatusOK {
		c.TB.Fatalf("following %s: %s", c.Table, response.Status)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<24)
	return &Stream{lines, response.Body}
}

// Next waits for an event. It is false at the end of the stream.
func (s *Stream) Next() (e Event, ok bool) {
	for s.lines.Scan() {
		field, value, _ := strings.Cut(s.lines.Text(), ": ")
		switch {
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
	for {
		e, ok := s.Next()
		if !ok {
			return events
		}
		events = append(events, e)
		if strings.Contains(e.Data, text) {
			return events
		}
	}
}
