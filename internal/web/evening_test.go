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
func lay(t testing.TB, system, setup string) evening {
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

// begin starts an evening on an empty database, by touch. The roster is a spreadsheet, which gives Ann and Ben their
// characters.
func begin(t *testing.T, system, roster string) evening {
	t.Helper()
	e := evening{server: apitest.Serve(t, "", apitest.Generous)}
	e.gm = visit(t, api.Link(e.server.URL, e.server.Token), desk)
	e.gm.layTable("Tonight", system)
	e.table = e.server.Client
	e.table.Table = "/tables/" + e.gm.eval("location.hash.split('/')[1]")
	e.gm.importRoster(roster)
	e.ann = visit(t, e.gm.invite("Ann"), phone)
	e.ben = visit(t, e.gm.invite("Ben"), phone)
	t.Cleanup(func() {
		for _, s := range []*screen{e.gm, e.ann, e.ben} {
			if lines := s.eval("thumb.commands.flatMap((command) => command.line ?? [])"); lines != "" {
				t.Errorf("the evening needed typed commands: %s", lines)
			}
		}
	})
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
