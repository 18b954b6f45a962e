package promise

import (
	"bufio"
	"encoding/json"
	"os"
	"path"
	"strings"
	"testing"
)

// listEvents covers the stream. An entry or a view is the same value that a route gives, so it is given that
// route's schema, less any field that the route gives and a real event lacks.
func listEvents(t *testing.T, all facts, s *server) {
	t.Helper()
	tb := s.newTable(t, "events", "w20")
	scene, err := os.ReadFile(input("waiting.snarl"))
	must(t, err)
	for _, line := range splitLines(string(scene)) {
		if !strings.HasPrefix(line, "#") {
			tb.do(t, line)
		}
	}
	var view any
	s.call(t, tb.path, nil, &view)
	var log struct{ Entries []any }
	s.call(t, tb.path+"/log", nil, &log)

	doc := readDocument(t, s)
	stream := s.open(t, tb.path+"/events?after=0", nil)
	events := readEvents(t, all, bufio.NewReader(stream), "view")
	must(t, stream.Close())
	for _, kind := range []struct {
		name, route, field string
		routeGives         []any
	}{
		{"view", "/tables/{id}", "", []any{view}},
		{"entry", "/tables/{id}/log", ".entries[]", log.Entries},
	} {
		if len(events[kind.name]) == 0 {
			continue
		}
		subject := "event " + kind.name + " $"
		inRoute := samplePaths(subject, kind.routeGives)
		inEvent := samplePaths(subject, events[kind.name])
		body := doc.Paths[apiRoot+kind.route]["get"].Responses["200"].Content["application/json"]
		doc.walk("", body.Schema, nil, func(at string, field *schema) {
			rest, inside := strings.CutPrefix(at, kind.field)
			at = subject + rest
			if inside && (inEvent[at] || !inRoute[at]) {
				all.addGiven(at, field)
			}
		})
		for _, event := range events[kind.name] {
			listSample(all, subject, event)
		}
	}
	listChange(t, all, doc, tb)
}

// listChange covers the change event, which no other route gives. The document lists the data of all events
// together, and that of a change is the one that can mark a sheet as stale.
func listChange(t *testing.T, all facts, doc *document, tb table) {
	t.Helper()
	const subject = "event change $"
	data := doc.Paths[apiRoot+"/tables/{id}/events"]["get"].Responses["200"].Content["text/event-stream"].Schema
	for _, kind := range data.AnyOf {
		if doc.Components.Schemas[path.Base(kind.Ref)].Properties["stale"] != nil {
			doc.walk(subject, kind, nil, all.addGiven)
		}
	}

	stream := tb.server.open(t, tb.path+"/events?changes=true", nil)
	lines := bufio.NewReader(stream)
	readEvents(t, all, lines, "view")
	tb.do(t, "hurt Kesh 1L")
	for _, event := range readEvents(t, all, lines, "change")["change"] {
		listSample(all, subject, event)
	}
	must(t, stream.Close())
}

// readEvents returns the data of each event by its name, up to the first that has the name last.
func readEvents(t *testing.T, all facts, stream *bufio.Reader, last string) map[string][]any {
	t.Helper()
	events := map[string][]any{}
	name := ""
	for len(events[last]) == 0 {
		line, err := stream.ReadString('\n')
		if err != nil {
			t.Errorf("the stream gave no %s: %v", last, err)
			break
		}
		field, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch field {
		case "event":
			name = value
		case "id":
			all.addf("event %s has an id", name)
		case "data":
			var data any
			must(t, json.Unmarshal([]byte(value), &data))
			events[name] = append(events[name], data)
		}
	}
	return events
}
