package web_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

// An evening is a GM at a desk, and Ann and Ben on phones.
type evening struct {
	server *apitest.Server
	// table is for checking what the screens did, and for laying out a scene that a test is not about.
	table        apitest.Client
	gm, ann, ben *screen
}

// lay makes a table from lines, and opens no screen.
func lay(t *testing.T, system, setup string) evening {
	t.Helper()
	e := evening{server: apitest.Serve(t, "", apitest.Generous)}
	e.table = e.server.NewTable("Tonight", system, setup)
	return e
}

// gather makes a table from lines, and seats everyone.
func gather(t *testing.T, system, setup string) evening {
	t.Helper()
	e := lay(t, system, setup)
	e.gm = sit(t, e.table, desk)
	e.ann = sit(t, e.table.Seat("Ann"), phone)
	e.ben = sit(t, e.table.Seat("Ben"), phone)
	return e
}

// begin starts an evening on an empty database. The roster is a spreadsheet, which gives Ann and Ben their characters.
func begin(t *testing.T, system, roster string) evening {
	t.Helper()
	e := lay(t, system, "option player-modifiers=ask\ninclude starter")
	status, text := e.table.Call("POST", e.table.Table+"/imports", roster, "Content-Type", "application/octet-stream")
	if status != 200 {
		t.Fatal(text)
	}
	e.gm = sit(t, e.table, desk)
	e.ann = sit(t, e.table.Seat("Ann"), phone)
	e.ben = sit(t, e.table.Seat("Ben"), phone)
	return e
}

// sit opens a client's link, and goes to its table.
func sit(t *testing.T, c apitest.Client, width int64) *screen {
	t.Helper()
	s := visit(t, api.Link(c.URL, c.Token), width)
	s.until("!location.hash.startsWith('#join')")
	s.goTo(c)
	return s
}

// goTo turns a screen to a client's table.
func (s *screen) goTo(c apitest.Client) {
	s.t.Helper()
	name := apitest.Must[seen.View](c, "GET", c.Table, nil).Name
	s.eval("location.hash = '#table/" + strings.TrimPrefix(c.Table, "/tables/") + "'")
	s.until("document.querySelector('[data-seen] h1')?.firstChild.textContent === " + playtest.JSON(name))
}

// expect checks the table, in the words of the verb.
func (e evening) expect(what string) {
	e.table.TB.Helper()
	e.table.Do("expect " + what)
}
