package api_test

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/show/seen"
)

func wants(t *testing.T, c apitest.Client, method, path string, body any, status int, text string, headers ...string) {
	t.Helper()
	if got, reply := c.Call(method, path, body, headers...); got != status || !strings.Contains(reply, text) {
		t.Errorf("%s %s %.80v: got %d %.300s, want %d with %q", method, path, body, got, reply, status, text)
	}
}

func line(text string) api.Command { return api.Command{Line: text} }

func TestErrorsAreProblemsAndARefusalNamesItsRule(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara\nadd Thug")
	ann := gm.Seat("Ann", "mara")
	commands := gm.Table + "/commands"
	wants(t, ann, "POST", commands, line("attack Thug Mara"), 422, `"rule":"table.seat"`)
	wants(t, ann, "POST", commands, line("atack Mara Thug"), 400, "did you mean attack")
	wants(t, ann, "POST", commands, `{"line":7}`, 400, "body.line")
	wants(t, ann, "POST", commands, `{"line":`, 400, `"status":400`)
	wants(t, gm, "POST", commands, line("load /etc/passwd"), 400, "files cannot be read")
	upload := `{"line":"load a.yaml","file":{"name":"a.yaml","text":"willpower: 7"}}`
	wants(t, gm, "POST", commands, upload, 200, "Loaded a.yaml")
	wants(t, gm, "POST", "/tables", api.NewTable{Name: "T", System: "w20"}, 400, "already a table")
	ben := api.NewSeat{Name: "Ben", Characters: []string{"Thug", "Nobody"}}
	wants(t, gm, "POST", gm.Table+"/seats", ben, 400, "Nobody")
	gm.Do("expect Thug player=none")
	wants(t, gm, "GET", "/tables/99", nil, 404, "no such table")
	wants(t, gm, "GET", "/nothing", nil, 404, "no such route")

	response, err := ann.Send(t.Context(), "POST", commands, line("end"))
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	h := response.Header
	if h.Get("Content-Type") != "application/problem+json" || h.Get("Referrer-Policy") != "no-referrer" ||
		!strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';") ||
		!strings.Contains(h.Get("Content-Security-Policy"), "; manifest-src 'self';") {
		t.Errorf("headers %v", h)
	}
}

func TestARepeatedRequestActsOnceEvenAfterARestart(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("t", "w20", "add Mara willpower=9")
	ann := gm.Seat("Ann", "Mara")
	command := api.Command{Line: "roll Mara wits willpower", RequestID: "1"}
	_, first := ann.Call("POST", gm.Table+"/commands", command)
	server.Stop()
	server.Start()
	wants(t, ann, "POST", gm.Table+"/commands", command, 200, first)
	gm.Do("expect Mara willpower=8")
	gm.Call("POST", gm.Table+"/commands", command) // Each seat has its own request ids.
	gm.Do("expect Mara willpower=7")
}

func TestTheLogPagesBackAndIsSearched(t *testing.T) {
	const notes = "note one\nsecret note two wolves\nnote three wolves\nnote four\nnote five Wolves"
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "larp", notes)
	read := func(c apitest.Client, search string) (texts []string) {
		for before := ""; ; {
			page := apitest.Must[play.LogPage](c, "GET", c.Table+"/log?limit=2&search="+search+"&before="+before, nil)
			for _, e := range page.Entries {
				texts = append(texts, strings.Fields(e.Notes[0].Text)[1])
			}
			if page.Next == "" {
				return texts
			}
			before = page.Next
		}
	}
	ann := gm.Seat("Ann")
	got := fmt.Sprint(read(gm, ""), read(ann, ""), read(gm, "WOLVES"), read(ann, "wolves"))
	if got != "[five four three two one] [five four three one] [five three two] [five three]" {
		t.Error(got)
	}
}

func TestAStreamResumesByIDAndHearsOtherProcesses(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("t", "w20", "note before")
	ann := gm.Seat("Ann")
	stream := ann.Follow("")
	gm.Do("note howl")
	heard := stream.Until("howl")
	_ = stream.Close()
	if strings.Contains(fmt.Sprint(heard), "before") {
		t.Errorf("a new stream starts from now, but gave %v", heard)
	}
	for i := range 250 {
		gm.Do(fmt.Sprint("note missed ", i))
	}
	stream = ann.Follow(heard[len(heard)-1].ID)
	missed := stream.Until("missed 249")
	other := gm
	other.URL = apitest.Serve(t, server.DB, apitest.Generous).URL
	other.Do("note from elsewhere")
	events := slices.Concat(missed, stream.Until("elsewhere"))
	entries := slices.DeleteFunc(events, func(e apitest.Event) bool { return e.Name != "entry" })
	if len(entries) != 251 || !strings.Contains(entries[0].Data, "missed 0") {
		t.Errorf("got %d entries, from %v", len(entries), entries[0])
	}
}

func TestTokensAreHashedUnloggedAndRevocable(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	gm := server.NewTable("t", "w20", "add Mara")
	ann, ben := gm.Seat("Ann", "Mara"), gm.Seat("Ben")
	typed := ann
	typed.Token = strings.ToUpper(strings.NewReplacer("-", "", "0", "o", "1", "l").Replace(ann.Token))
	wants(t, typed, "GET", "/session", nil, 200, `"name":"Ann"`)

	stream := ann.Follow("")
	stream.Next()
	wants(t, gm, "DELETE", gm.Table+"/seats/ann", nil, 204, "")
	gm.Do("note after")
	if rest := stream.Until("after"); len(rest) > 0 {
		t.Errorf("a revoked stream gave %v", rest)
	}
	wants(t, ann, "GET", gm.Table, nil, 401, "taken back")
	wants(t, ben, "DELETE", "/session", nil, 204, "")
	wants(t, ben, "GET", gm.Table, nil, 401, "taken back")

	server.Stop()
	stored, err := os.ReadFile(server.DB)
	logged := server.Log.String()
	for _, token := range []string{gm.Token, ann.Token, strings.ReplaceAll(gm.Token, "-", "")} {
		if err != nil || strings.Contains(string(stored)+logged, token) || !strings.Contains(logged, "status=401") {
			t.Errorf("%s is in the database or the log, or nothing was logged (%v)", token, err)
		}
	}
}

func TestLimitsRefuseQuickly(t *testing.T) {
	server := apitest.Serve(t, "", api.Limits{Rate: 3, Streams: 2})
	gm := server.NewTable("t", "w20", "")
	ann := gm.Seat("Ann")
	wants(t, gm, "POST", gm.Table+"/commands", line(strings.Repeat("x", 400<<10)), 413, "too large")
	wants(t, gm, "POST", gm.Table+"/commands", line("note x"), 403, "other sites", "Origin", "http://other.example")
	wants(t, gm, "GET", gm.Table, nil, 403, "other sites", "Sec-Fetch-Site", "cross-site")
	gm.Follow("")
	gm.Follow("")
	wants(t, gm, "GET", gm.Table+"/events", nil, 429, "streams")

	guesser := ann
	guesser.Token = "a guess"
	for _, c := range []apitest.Client{ann, guesser} {
		status := 0
		for tries := 0; tries < 1000 && status != 429; tries++ {
			status, _ = c.Call("GET", gm.Table, nil)
		}
		if status != 429 {
			t.Errorf("1,000 requests ended with %d", status)
		}
	}
	wants(t, gm, "GET", gm.Table, nil, 200, "") // Each token has its own allowance.
}

// An exposure is one route, and what a player sends to it in the hope of a secret.
type exposure struct {
	route  string
	tries  []string
	body   any
	status int
}

// opening asks for an offer with its odds. Its values come in pairs of a name and a value.
func opening(verb string, pairs ...string) api.Opening {
	values := map[string]any{}
	for pair := range slices.Chunk(pairs, 2) {
		values[pair[0]] = pair[1]
	}
	return api.Opening{Selection: seen.Selection{Verb: verb, Values: values}, Odds: true}
}

var exposures = []exposure{
	{route: "GET /systems", status: 200},
	{route: "GET /odds", tries: []string{"?roll=2d6"}, status: 200},
	{route: "GET /odds/pools", tries: []string{"", "?willpower=true"}, status: 200},
	{route: "GET /rules/{rule}", status: 200},
	{route: "GET /session", status: 200},
	{route: "GET /tables", status: 200},
	{route: "POST /tables", body: api.NewTable{Name: "Other", System: "w20"}, status: 403},
	{route: "GET /tables/{id}", tries: []string{"", "?odds=true"}, status: 200},
	{route: "GET /tables/{id}/log", status: 200, tries: []string{
		"", "?search=Lurker", "?search=kinfolk", "?search=Foe",
	}},
	{route: "GET /tables/{id}/character", tries: []string{"?name=Mara", "?name=Foe", "?name=L", "?name=Lurkre"}},
	{route: "GET /tables/{id}/sheet", tries: []string{"?name=Mara", "?name=Foe", "?name=L", "?name=Lurkre"}},
	{route: "GET /tables/{id}/offers", tries: []string{"", "?name=Mara", "?name=Foe", "?name=L", "?name=Lurker"}},
	{route: "POST /tables/{id}/offers", body: opening("attack", "who", "Mara"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("attack", "who", "Mara", "target", "Foe"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("attack", "who", "Mara", "target", "Lurker"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("attack", "who", "Foe", "target", "Mara"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("use", "who", "Foe"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("set", "who", "Foe"), status: 200},
	{route: "POST /tables/{id}/offers", body: opening("hurt", "who", "Foe"), status: 422},
	{route: "GET /tables/{id}/fields", tries: []string{"", "?name=Mara", "?name=Foe", "?name=L"}},
	{route: "GET /tables/{id}/options", status: 200},
	{route: "GET /tables/{id}/completions", status: 200, tries: []string{
		"?line=attack+Mara+", "?line=show+L", "?line=attack+Foe+Mara+with%3D", "?line=use+Foe+",
		"?line=odds+attack+Mara+",
	}},
	{route: "POST /tables/{id}/odds", status: 200, body: api.Lines{Lines: []string{
		"attack Mara Foe", "attack Foe Mara", "roll Foe strength", "attack Mara L",
	}}},
	{route: "POST /tables/{id}/simulations", body: api.Simulation{}, status: 403},
	{route: "POST /tables/{id}/commands", body: line("show Lurkre"), status: 400},
	{route: "POST /tables/{id}/commands", body: line("show Foe"), status: 200},
	{route: "POST /tables/{id}/commands", body: line("log 50"), status: 200},
	{route: "POST /tables/{id}/commands", body: line("expect Foe strength=1"), status: 422},
	{route: "POST /tables/{id}/commands", body: line("undo 4"), status: 400},
	{route: "POST /tables/{id}/imports", body: "name: Spy", status: 403},
	{route: "GET /tables/{id}/export", status: 200, tries: []string{
		"", "?format=csv", "?format=sheets", "?format=cards", "?format=log-md", "?format=log-html&players=true",
	}},
	{route: "GET /tables/{id}/export", tries: []string{"?name=Foe", "?name=L", "?format=sheets&name=Foe"}},
	{route: "GET /tables/{id}/seats", status: 403},
	{route: "POST /tables/{id}/seats", body: api.NewSeat{Name: "Ann", Characters: []string{"Foe"}}, status: 403},
	{route: "POST /tables/{id}/invitations", body: api.NewSeats{Seats: []api.NewSeat{{Name: "Ann"}}}, status: 403},
	{route: "DELETE /tables/{id}/seats/{name}", status: 403},
	{route: "PUT /tables/{id}/seats/{name}", body: api.Assignment{Characters: []string{"Lurker"}}, status: 403},
	{route: "GET /tables", tries: []string{"?deleted=true"}, status: 403},
	{route: "PATCH /tables/{id}", body: api.Renaming{Name: "Elsewhere"}, status: 403},
	{route: "DELETE /tables/{id}", status: 403},
	{route: "POST /tables/{id}/undelete", status: 403},
	{route: "GET /tables/{id}/backup", status: 403},
	{route: "POST /backups", body: `{"snarl_backup":2}`, status: 403},
}

// Two tables differ only in secrets. Whatever a player asks of them, the answers must be the same.
func TestNoRouteGivesAPlayerASecret(t *testing.T) {
	t.Parallel()
	var heard [2][]string
	for i, secrets := range []string{"", `
		add Lurker hidden strength=5
		set Foe strength=7 stamina=6 willpower=9/9 weapons=silver-knife gifts=red-second notes=weak-knee
		secret note Foe is kinfolk.
		roll Lurker strength
		roll Mara perception secret`} {
		server := apitest.Serve(t, "", apitest.Generous)
		gm := server.NewTable("t", "w20", "add Mara player=Ann\nadd Foe kind=human")
		elsewhere := server.NewTable("Elsewhere", "w20", "").Seat("Eve")
		ann := gm.Seat("Ann")
		nobody := apitest.Client{TB: t, URL: gm.URL}
		stream := ann.Follow("0")
		stream.Until(`"facts"`)
		for line := range strings.Lines(strings.TrimSpace(secrets)) {
			gm.Do(strings.TrimSpace(line))
		}
		gm.Do("note the end")
		live := stream.Until("the end")
		replayed := ann.Follow("0").Until(`"facts"`)
		heard[i] = append(heard[i], fmt.Sprint(len(live)), fmt.Sprint(replayed))

		for _, e := range exposures {
			method, route, _ := strings.Cut(e.route, " ")
			path := strings.NewReplacer("/tables/{id}", gm.Table, "{rule}", "w20.pool", "{name}", "Ann").Replace(route)
			for _, try := range append(e.tries, "")[:max(len(e.tries), 1)] {
				status, text := ann.Call(method, path+try, e.body)
				heard[i] = append(heard[i], fmt.Sprint(e.route, try, status, text))
				if e.status != 0 && status != e.status {
					t.Errorf("%s%s: got %d %s, want %d", e.route, try, status, text, e.status)
				}
				if strings.Contains(route, "{id}") {
					wants(t, elsewhere, method, path+try, e.body, 404, "no such table")
					wants(t, nobody, method, path+try, e.body, 401, "token")
				}
			}
		}
		wants(t, elsewhere, "GET", gm.Table+"/events", nil, 404, "no such table")
		wants(t, nobody, "GET", gm.Table+"/events?"+url.Values{"token": {ann.Token}}.Encode(), nil, 401, "token")
	}
	for i := range heard[0] {
		plain := idsAndTimes.ReplaceAllString(heard[0][i], "")
		other := idsAndTimes.ReplaceAllString(heard[1][i], "")
		if plain != other {
			t.Errorf("Ann gets\n%s\nand with secrets\n%s", plain, other)
		}
	}
}

// idsAndTimes matches what differs between any two tables.
var idsAndTimes = regexp.MustCompile(`"id":"\w+"|"at":"[^"]+"|entry \w+ |(\d{4}-\d\d-\d\d )?\d\d:\d\d`)

func TestEveryRouteIsDescribedAndTriedForSecrets(t *testing.T) {
	nobody := apitest.Client{TB: t, URL: apitest.Serve(t, "", apitest.Generous).URL}
	spec := apitest.Must[struct{ Paths map[string]map[string]any }](nobody, "GET", "/openapi.json", nil)
	untried := []string{"GET /tables/{id}/events", "DELETE /session"} // These have tests of their own.
	for path, methods := range spec.Paths {
		for method := range methods {
			route := strings.ToUpper(method) + " " + strings.TrimPrefix(path, "/api/v1")
			if i := slices.Index(untried, route); i >= 0 {
				untried = slices.Delete(untried, i, i+1)
			} else if !slices.ContainsFunc(exposures, func(e exposure) bool { return e.route == route }) {
				t.Errorf("%s is not among the exposures", route)
			}
		}
	}
	if len(untried) > 0 {
		t.Errorf("%v are not described", untried)
	}
}

// One die at difficulty 6 shows 6 or more half of the time. Willpower adds a success that a 1 cannot take away.
func TestPoolOddsTakeWillpower(t *testing.T) {
	nobody := apitest.Client{TB: t, URL: apitest.Serve(t, "", apitest.Generous).URL}
	for query, want := range map[string]odds.PoolRow{
		"":                {Dice: 1, Difficulty: 6, Botch: 0.1, Success: 0.5, Mean: 0.5},
		"?willpower=true": {Dice: 1, Difficulty: 6, Willpower: true, Success: 1, Mean: 1.5},
	} {
		if rows := apitest.Must[[]odds.PoolRow](nobody, "GET", "/odds/pools"+query, nil); rows[4] != want {
			t.Errorf("%q gives %+v, want %+v", query, rows[4], want)
		}
	}
}
