package api_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

type values = map[string]any

func problemOf(t *testing.T, c apitest.Client, command api.Command) (p api.Problem) {
	t.Helper()
	status, text := c.Call("POST", c.Table+"/commands", command)
	if err := json.Unmarshal([]byte(text), &p); err != nil || status < http.StatusBadRequest {
		t.Fatalf("%+v gave %d %s", command, status, text)
	}
	return p
}

var mistakes = []struct {
	verb         string
	values       values
	field, plain string
}{
	{"add", values{"name": "Kesh", "keys": values{"brawl": 33}}, "brawl", "Brawl must be from 0 to 10, not 33."},
	{"add", values{"name": "Kesh", "count": 101}, "count", "How many must be from 1 to 100, not 101."},
	{"add", values{"name": "Mara"}, "name", "There is already a character called Mara."},
	{"set", values{"who": "Mara", "keys": values{"brawl": values{"add": 9}}},
		"brawl", "Brawl must be from 0 to 10, not 12."},
	{"set", values{"who": "Mara", "keys": values{"gnosis": values{"current": 5, "permanent": 2}}},
		"gnosis", "Gnosis cannot be 5 while its permanent rating is 2."},
	{"set", values{"who": "Mara", "keys": values{"gnosis": values{"current": 5}}},
		"gnosis", "Gnosis (permanent) is missing."},
	{"set", values{"who": "Mara"}, "keys", "Choose something to change."},
	{"option", values{"keys": values{"open-odds": "ajar"}}, "open-odds", `Open odds must be off or on, not "ajar".`},
	{"shift", values{"who": "Mara", "form": "crinso"},
		"form", `There is no form called "crinso"; did you mean crinos?`},
	{"attack", values{"who": "Mara", "target": "Nobody"}, "target", `There is no character called "Nobody".`},
	{"attack", values{"who": "Mara", "target": "Thug", "with": "kik"},
		"with", `There is no weapon called "kik"; did you mean kick?`},
	{"attack", values{"who": "Mara", "target": "Thug", "mod": 101},
		"mod", "Modifier must be from -100 to 100, not 101."},
	{"define", values{"power": "howl", "keys": values{"level": 33}}, "level", "Level must be from 1 to 6, not 33."},
	{"load", values{"file": values{"name": "house.yaml", "text": "\nwillpower: 33"}},
		"file", "On line 2 of house.yaml, Willpower must be from 0 to 10, not 33."},
}

func TestACommandAndItsOpenedOfferGiveTheSamePlainProblem(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara brawl=3\nadd Thug")
	for _, m := range mistakes {
		sent := problemOf(t, gm, api.Command{Verb: m.verb, Values: m.values})
		if sent.Plain != m.plain || sent.Field != m.field {
			t.Errorf("%s %v: got %q in %q, want %q in %q", m.verb, m.values, sent.Plain, sent.Field, m.plain, m.field)
		}
		chosen := seen.Selection{Verb: m.verb, Values: m.values}
		opened := apitest.Must[offers.Offer](gm, "POST", gm.Table+"/offers", chosen)
		if opened.Problem != m.plain || opened.ProblemField != m.field || opened.Ready {
			t.Errorf("%s %v opens with %q in %q", m.verb, m.values, opened.Problem, opened.ProblemField)
		}
	}
	gm.Do("expect table characters=2")
}

func TestTheDetailStillShowsTheSyntax(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara")
	const want = `set: brawl: must be a whole number from 0 to 10, not "33" (example: set Mara rage=2/5 xp+=3)`
	if got := problemOf(t, gm, line("set Mara brawl=33")).Detail; got != want {
		t.Error(got)
	}
	refusal := problemOf(t, gm, line("spend Mara rage=1"))
	if !strings.Contains(refusal.Detail, "stress=yes") || strings.Contains(refusal.Plain, "=") {
		t.Errorf("%+v", refusal)
	}
}

func TestABlockedUndoNamesWhatIsInTheWayAndItsSuggestionCanBeSent(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara\nset Mara xp=2\nset Mara xp=5")
	blocked := problemOf(t, gm, line("undo 2"))
	const want = `A later action changed Mara's xp; first take back entry 3 ` +
		`("On Mara's sheet, the GM changes Unspent XP from 2 to 5").`
	if blocked.Plain != want || !strings.HasSuffix(blocked.Detail, "undo 2 unwind") {
		t.Fatalf("%+v", blocked)
	}
	apitest.Must[seen.Result](gm, "POST", gm.Table+"/commands", blocked.Suggestion)
	gm.Do("expect Mara xp=0")
}

func TestAnUndoThatAQuestionBlocksNamesItsEntry(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("t", "w20", "add Mara rolls=physical\nroll Mara wits")
	if blocked := problemOf(t, gm, line("undo 1")); !strings.Contains(blocked.Plain, "cancel entry 2") {
		t.Errorf("%+v", blocked)
	}
}

func TestAProblemOfTheRequestItselfIsPlainToo(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	wants(t, apitest.Client{TB: t, URL: server.URL}, "GET", "/tables", nil, 401, `"plain":"Open your link`)
	wants(t, server.Client, "GET", "/tables/9", nil, 404, `"plain":"There is no such table."`)
	wants(t, server.Client, "POST", "/tables", `{"name":7}`, 400, `"plain":"Snarl could not read`)
	wants(t, server.Client, "POST", "/tables", api.NewTable{System: "w20"}, 400, `"field":"name"`)
}
