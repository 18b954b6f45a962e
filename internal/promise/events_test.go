package promise

import (
	"bufio"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// listEvents covers the stream, whose data the OpenAPI document does not describe. An event carries the same value
// as a route, so it is given that route's schema, less any field that the route gives and a real event lacks.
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
	events := readEvents(t, all, tb)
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
			path := subject + rest
			if inside && (inEvent[path] || !inRoute[path]) {
				all.addGiven(path, field)
			}
		})
		for _, event := range events[kind.name] {
			listSample(all, subject, event)
		}
	}
}

// readEvents returns the data of each event by its name, from the table's first entry to the view that follows them.
func readEvents(t *testing.T, all facts, tb table) map[string][]any {
	t.Helper()
	stream := tb.server.open(t, tb.path+"/events?after=0", nil)
	events := map[string][]any{}
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, 1<<24)
	name := ""
	for len(events["view"]) == 0 && lines.Scan() {
		field, value, _ := strings.Cut(lines.Text(), ": ")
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
	if err := lines.Err(); err != nil {
		t.Errorf("the stream gave no view: %v", err)
	}
	must(t, stream.Close())
	return events
}
