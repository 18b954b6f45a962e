package api_test

import (
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/show/seen"
)

func tableNames(c apitest.Client, query string) (names []string) {
	for _, table := range apitest.Must[[]api.Table](c, "GET", "/tables"+query, nil) {
		names = append(names, table.Name)
	}
	return names
}

// through returns the same client, calling a second server on the same database.
func through(t *testing.T, server *apitest.Server, c apitest.Client) apitest.Client {
	t.Helper()
	c.URL = apitest.Serve(t, server.DB, apitest.Generous).URL
	return c
}

func tableGM(host apitest.Client) apitest.Client {
	seat := api.NewSeat{Name: "Gil", GM: true}
	host.Token = apitest.Must[api.Invitation](host, "POST", host.Table+"/seats", seat).Token
	return host
}

func TestARenameReachesOpenViewsInEveryProcess(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	host := server.NewTable("Friday", "w20", "add Mara")
	server.NewTable("Monday", "w20", "")
	ann := host.Seat("Ann", "Mara")
	changes, views := through(t, server, ann).FollowChanges(""), ann.Follow("")
	nextEvent[seen.View](t, changes, "view")
	nextEvent[seen.View](t, views, "view")

	wants(t, tableGM(host), "PATCH", host.Table, api.Renaming{Name: "Mine"}, 403, "only the host")
	wants(t, host, "PATCH", host.Table, api.Renaming{Name: "monday"}, 400, `"field":"name"`)
	wants(t, host, "PATCH", host.Table, api.Renaming{Name: " "}, 400, `"field":"name"`)
	wants(t, host, "PATCH", "/tables/99", api.Renaming{Name: "Sunday"}, 404, "no such table")
	wants(t, host, "PATCH", host.Table, api.Renaming{Name: "Sunday"}, 200, `"name":"Sunday"`)
	wants(t, ann, "GET", host.Table, nil, 200, `"name":"Sunday"`)
	if change, _ := changes.Next(); change.Data != `{"name":"Sunday"}` {
		t.Errorf("the other process sends %v", change)
	}
	if view := nextEvent[seen.View](t, views, "view"); view.Name != "Sunday" {
		t.Errorf("the view is of %s", view.Name)
	}
}

func TestADeletedTableIsGoneUntilItIsBroughtBack(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	host := server.NewTable("Friday", "w20", "add Mara xp=3")
	ann := host.Seat("Ann", "Mara")
	far := through(t, server, ann)
	streams := []*apitest.Stream{ann.FollowChanges(""), far.Follow("")}
	for _, stream := range streams {
		nextEvent[seen.View](t, stream, "view")
	}
	wants(t, tableGM(host), "DELETE", host.Table, nil, 403, "only the host")
	wants(t, host, "DELETE", host.Table, nil, 204, "")
	wants(t, far, "POST", host.Table+"/commands", line("note too late"), 404, "no such table")
	for _, stream := range streams {
		if event, open := stream.Next(); open {
			t.Errorf("a stream goes on with %v", event)
		}
	}
	for _, e := range exposures {
		method, route, _ := strings.Cut(e.route, " ")
		if strings.Contains(route, "{id}") && !strings.HasSuffix(route, "/undelete") {
			path := strings.NewReplacer("/tables/{id}", host.Table, "{name}", "Ann").Replace(route)
			wants(t, host, method, path, e.body, 404, "no such table")
		}
	}
	wants(t, ann, "GET", "/session", nil, 404, "no such table")
	wants(t, host, "GET", "/tables?deleted=true", nil, 200, `"name":"Friday","system":"w20","deleted_at":"2`)
	if listed := append(tableNames(host, ""), tableNames(ann, "")...); len(listed) > 0 {
		t.Errorf("%v are still listed", listed)
	}

	server.NewTable("Friday", "larp", "")
	wants(t, host, "POST", host.Table+"/undelete", nil, 200, `"name":"Friday 2","system":"w20"}`)
	wants(t, host, "POST", host.Table+"/undelete", nil, 404, "no such table")
	far.Do("note back again")
	host.Do("expect Mara xp=3")
	if got := fmt.Sprint(tableNames(host, ""), tableNames(host, "?deleted=true")); got != "[Friday Friday 2] []" {
		t.Error(got)
	}
}

func TestABackupIsTheProgramsOwnFileAndIsRestoredWithItsSeats(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	host := server.NewTable("Friday", "w20", "add Mara xp=3")
	other := server.NewTable("Monday", "w20", "")
	ann, gm := host.Seat("Ann", "Mara"), tableGM(host)
	var want strings.Builder
	if _, err := backup.Write(t.Context(), server.Hall.Store, &want, []string{"Friday"}); err != nil {
		t.Fatal(err)
	}
	_, file := gm.Call("GET", host.Table+"/backup", nil)
	if file != want.String() {
		t.Fatalf("got %s\nwant %s", file, &want)
	}
	wants(t, gm, "GET", other.Table+"/backup", nil, 404, "no such table")
	wants(t, gm, "POST", "/backups", file, 403, "only the host")
	wants(t, host, "POST", "/backups", file, 400,
		`"plain":"There is already a table called Friday; it has everything that is in the backup.","field":"name"`)
	wants(t, host, "POST", "/backups?name=Copy", file, 201,
		`[{"id":"3","name":"Copy","system":"w20","outcome":"added","new_entries":2}]`)

	// A token stays with its table while that is in play, and moves to the restored one if it is not.
	wants(t, host, "PATCH", host.Table, api.Renaming{Name: "Sunday"}, 200, "")
	wants(t, host, "POST", "/backups", file, 201, `"id":"4"`)
	wants(t, ann, "GET", "/tables", nil, 200, `"name":"Sunday"`)
	wants(t, host, "DELETE", "/tables/4", nil, 204, "")
	wants(t, host, "DELETE", host.Table, nil, 204, "")
	wants(t, host, "POST", "/backups", file, 201, `"id":"5"`)
	ann.Table, gm.Table = "/tables/5", "/tables/5"
	ann.Do("note restored")
	gm.Do("expect Mara xp=3")
}

func TestABadBackupRestoresNothing(t *testing.T) {
	host := apitest.Serve(t, "", apitest.Generous).NewTable("Friday", "w20", "add Mara xp=3\nset Mara xp=41")
	_, file := host.Call("GET", host.Table+"/backup", nil)
	for body, want := range map[string]string{
		"name: Mara":        `"plain":"This is not a Snarl backup."`,
		file[:len(file)-20]: "cut off",
		strings.Replace(file, `"seq":2,"body":{`, `"seq":2,"body":{"at":7,`, 1): "the backup is damaged",
	} {
		wants(t, host, "POST", "/backups?name=Copy", body, 400, want)
	}
	if got := fmt.Sprint(tableNames(host, "")); got != "[Friday]" {
		t.Error(got)
	}
}

func TestABackupMayBeLargerThanAnImportButNotThan64MiB(t *testing.T) {
	host := apitest.Serve(t, "", apitest.Generous).NewTable("Friday", "w20", "")
	_, file := host.Call("GET", host.Table+"/backup", nil)
	padded := func(size int) string { return file + strings.Repeat(" ", size-len(file)) }
	wants(t, host, "POST", "/backups?name=Copy", padded(9<<20), 201, "Copy")
	wants(t, host, "POST", "/backups?name=Huge", padded(64<<20+1), 413, "too large", "Expect", "100-continue")
}

func TestASeatsCharactersAreSetExactlyAndAllOrNothing(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", `
		add Mara player=Ann,Ben,ann
		add "Old Tom" player=Ann
		add Kesh`)
	plays := func(names ...string) api.Assignment { return api.Assignment{Characters: append([]string{}, names...)} }
	seat := gm.Table + "/seats/Ann"
	wants(t, gm, "PUT", seat, plays("Kesh", "Nobody"), 400, `"field":"characters"`)
	wants(t, gm, "PUT", seat, `{}`, 400, "characters")
	wants(t, gm, "PUT", gm.Table+"/seats/7", plays("Kesh"), 400, `"field":"name"`)
	gm.Do("expect Kesh player=none")

	wants(t, gm, "PUT", seat, plays("kesh", "Old Tom", "Kesh"), 200, `"characters":["Old Tom","Kesh"],"passes":0`)
	gm.Do("expect Mara player=Ben")
	wants(t, gm, "PUT", seat, plays("Kesh", "Old Tom"), 200, "") // It changes nothing, so it leaves no entry.
	gm.Do("undo")
	gm.Do("expect Mara player=Ann,Ben,ann")
	gm.Do("expect Kesh player=none")

	ann := gm.Seat("Ann")
	wants(t, gm, "PUT", seat, plays(), 200, `"characters":[],"passes":1`)
	wants(t, ann, "POST", gm.Table+"/commands", line("roll Mara wits"), 422, "not yours")
}
