package api_test

import (
	"encoding/json"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

// nextEvent decodes a stream's next event, which must have the name.
func nextEvent[T any](t *testing.T, stream *apitest.Stream, name string) (data T) {
	t.Helper()
	event, _ := stream.Next()
	if event.Name != name {
		t.Fatalf("got %v, want an event named %s", event, name)
	}
	if err := json.Unmarshal([]byte(event.Data), &data); err != nil {
		t.Fatal(err)
	}
	return data
}

func wantView(t *testing.T, c apitest.Client, view seen.View) {
	t.Helper()
	got := playtest.JSON(view)
	want := playtest.JSON(apitest.Must[seen.View](c, "GET", c.Table, nil))
	if got != want {
		t.Errorf("the stream gives %s\nwant %s", got, want)
	}
}

func TestAWoundAmongFiftySendsOneGlanceAndMarksOnlyItsOwner(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add P count=50\nfight P1 P2 P3")
	hurt, near, far := gm.Seat("Ann", "P1"), gm.Seat("Ben", "P2"), gm.Seat("Cal", "P50")
	var streams []*apitest.Stream
	for _, c := range []apitest.Client{gm, hurt, near, far} {
		stream := c.FollowChanges("")
		nextEvent[seen.View](t, stream, "view")
		streams = append(streams, stream)
	}
	gm.Do("hurt P1 1B")
	wounded := gm.Do("show P1").Sheet.Glance
	for _, stream := range streams {
		nextEvent[seen.Entry](t, stream, "entry")
	}

	forGM := seen.Change{AllStale: true}
	forOwner := seen.Change{Stale: []string{wounded.Code}}
	for i, want := range []seen.Change{forGM, forOwner} {
		want.Characters = append(want.Characters, wounded)
		got := nextEvent[seen.Change](t, streams[i], "change")
		if playtest.JSON(got) != playtest.JSON(want) {
			t.Errorf("got %s\nwant %s", playtest.JSON(got), playtest.JSON(want))
		}
	}
	// The others cannot see a wound, so the next thing that they are sent is the next entry.
	gm.Do("note after")
	for _, stream := range streams[2:] {
		nextEvent[seen.Entry](t, stream, "entry")
	}
}

func TestAStreamOfChangesResumesWithWhatWasMissedAndAWholeView(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("t", "w20", "add Mara\nadd Thug")
	ann := gm.Seat("Ann", "Mara")
	stream := ann.FollowChanges("")
	nextEvent[seen.View](t, stream, "view")
	gm.Do("note howl")
	last := nextEvent[seen.Entry](t, stream, "entry")
	server.Stop()
	server.Start()
	gm.Do("hurt Mara 1B")
	gm.Do("secret note unheard")
	gm.Do("note missed")

	stream = ann.FollowChanges(last.ID)
	for _, want := range []string{"Mara", "missed"} {
		entry := nextEvent[seen.Entry](t, stream, "entry")
		if !strings.Contains(entry.Notes[0].Text, want) {
			t.Errorf("got %v, want an entry with %q", entry, want)
		}
	}
	view := nextEvent[seen.View](t, stream, "view")
	wantView(t, ann, view)

	elsewhere := gm
	elsewhere.URL = apitest.Serve(t, server.DB, apitest.Generous).URL
	elsewhere.Do("fight Mara Thug")
	nextEvent[seen.Entry](t, stream, "entry")
	change := nextEvent[seen.Change](t, stream, "change")
	wantView(t, ann, apitest.Apply(view, change))
	if !slices.Equal(change.Stale, []string{view.Others[0].Code}) {
		t.Errorf("when Mara enters a fight, the stale are %v", change.Stale)
	}
}

func TestAStreamOfChangesSendsNothingForASecret(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara\nadd Thug")
	stream := gm.Seat("Ann", "Mara").FollowChanges("")
	nextEvent[seen.View](t, stream, "view")
	for _, secret := range []string{"add Lurker hidden", "set Thug strength=5", "roll Mara perception secret"} {
		gm.Do(secret)
	}
	gm.Do("note the end")
	heard := stream.Until("the end")
	gm.Do("note after")
	heard = append(heard, stream.Until("after")...)
	if len(heard) != 2 {
		t.Errorf("Ann is sent %v, want only the two notes", heard)
	}
}

func TestAPlainStreamSendsWholeViewsAndOnlyWhenTheyChange(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara\nadd Thug")
	ann := gm.Seat("Ann", "Mara")
	stream := ann.Follow("")
	wantView(t, ann, nextEvent[seen.View](t, stream, "view"))
	gm.Do("hurt Thug 1B")
	nextEvent[seen.Entry](t, stream, "entry")
	gm.Do("hurt Mara 1B")
	nextEvent[seen.Entry](t, stream, "entry")
	wantView(t, ann, nextEvent[seen.View](t, stream, "view"))
	gm.Do("note after")
	nextEvent[seen.Entry](t, stream, "entry")
}

// A flushRecorder hands over each chunk of a response as it is flushed.
type flushRecorder struct {
	*httptest.ResponseRecorder
	chunks chan string
}

func (r flushRecorder) Flush() {
	r.chunks <- r.Body.String()
	r.Body.Reset()
}

func (flushRecorder) SetReadDeadline(time.Time) error { return nil }

func TestEachBatchOfEventsIsFollowedByACommentInAChunkOfItsOwn(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("t", "w20", "")
	request := httptest.NewRequestWithContext(t.Context(), "GET", "/api/v1"+gm.Table+"/events", nil)
	request.Header.Set("Authorization", "Bearer "+gm.Token)
	response := flushRecorder{httptest.NewRecorder(), make(chan string, 10)}
	go api.Handler(server.Hall, api.Config{}).ServeHTTP(response, request)
	for _, name := range []string{"view", "entry"} {
		events, next := <-response.chunks, <-response.chunks
		if !strings.HasPrefix(events, "event: "+name) || next != ":\n\n" {
			t.Fatalf("got %q and then %q", events, next)
		}
		gm.Do("note howl")
	}
}
