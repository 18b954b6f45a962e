package web_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/api"
)

const (
	isStored = "works with no signal"

	parkRoster = "Name,Player,Side,Kind,Form,Physical,Rage\n" +
		"Ash,Ann,pack,garou,crinos,9,0\nHex,,wyrm,human,,6,\n"
)

// The pocket's dice cannot be loaded, so the fight is settled by hand, and no die lets WIL 1 resist 30 Primal.
func TestAnOutingWithNoSignalComesHome(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	home := lay(t, "kaiju", "add Roy player=Ann kind=kaiju emotion=anger primal=29 wil=1")
	ann := sit(t, home.table.Seat("Ann"), phone)
	host := hostPocket(t)

	gm := switchOn(t, t.TempDir(), host.address)
	gm.sees(isStored)
	gm.look("pocket lobby")
	if host.downloads != 1 {
		t.Errorf("the engine was downloaded %d times", host.downloads)
	}
	host.Close()
	gm = gm.reopen()

	gm.layTable("Park", "larp")
	gm.look("pocket new table")
	gm.importRoster(parkRoster)
	gm.tap("Table", "Start a fight", "Start a fight")
	gm.look("pocket floor invitation")
	gm.tap("Run it on the floor")
	gm.record([]string{"Ash", "Hex", "result=hit"})
	gm.sees("Hex takes 1 aggravated")
	gm.look("pocket floor")

	gm.tap("Snarl, all tables")
	gm.restore(backupOf(t, home.server))
	gm.tap("Tonight", "Stress", "Trigger: anger", "Bad news")
	gm.find("Repress")
	gm = gm.killAndReopen()
	gm.tap("Tonight", "Repress")
	gm.sees("Rampaging")
	gm.look("pocket eruption")

	gm.tap("Snarl, all tables")
	gm.sees("“Park” has no backup yet.")
	gm.look("pocket reminders")
	atHome := visit(t, api.Link(home.server.URL, home.server.Token), phone)
	for _, name := range []string{"Tonight", "Park"} {
		gm.saves("Save a backup of " + name)
		atHome.restore(gm.eval("saved.text()"))
	}
	gm.lacks("no backup")

	// Ann's seat is as it was, and her phone catches up.
	ann.sees("Rampaging")
	home.expect("Roy state=rampaging")
	home.table.Table = "/tables/2"
	home.expect("Hex aggravated=1")
	tables, err := home.server.Store.Tables(t.Context())
	if len(tables) != 2 {
		t.Fatalf("the server has %v: %v", tables, err)
	}
	for _, table := range tables {
		if err := home.server.Hall.Verify(t.Context(), table); err != nil {
			t.Error(err)
		}
	}
}

// restore brings a backup in from the host's lobby.
func (s *screen) restore(backup string) {
	s.t.Helper()
	s.tap("Restore a backup")
	s.choose("table.backup", backup)
	s.tap("Restore it", "Done")
}

// inPocket opens the pocket on a new device, at a table that was laid out from lines.
func inPocket(t *testing.T, host *staticHost, system, setup string) *screen {
	t.Helper()
	gm := visit(t, host.address, phone)
	gm.sees(isStored)
	gm.restore(backupOf(t, lay(t, system, setup).server))
	gm.tap("Tonight")
	return gm
}

func TestThePocketHasTheDeskAndSaysWhatNeedsAServer(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	gm := inPocket(t, host, "tainted-web", "add Mara side=pack\nadd Thug kind=human side=foes\nfight Mara Thug")
	host.Close()

	gm.tap("Table", "Seats")
	gm.sees("These need a server")
	gm.look("pocket needs a server")
	gm.tap("Close", "Simulate")
	gm.sees("2,000 fights")
	// A run that is left behind must end, or it would slow every tap.
	gm.eval(`thumb.network = (request) => { if (request.url.endsWith('/simulations')) window.run = request;
		return thumb.realFetch(request) }`)
	gm.tap("Run 20,000")
	gm.until("window.run")
	gm.tap("Close")
	gm.until("run.signal.aborted")
	gm.eval("thumb.network = thumb.realFetch")

	gm.tap("GM’s desk", "Import characters")
	gm.choose("roster.xlsx", "PK\x03\x04")
	gm.sees("workbook needs a server")
	gm.choose("notes.txt", "Kesh\nBreed: Homid\nAuspice: Ahroun\nStrength 3, Dexterity 4, Stamina 3\nRage 5\n")
	gm.tap("Add ")

	gm.tap("GM’s desk", "Print and download", "Everyone")
	gm.saves("Sheets")
	if page := gm.eval("saved.text()"); !strings.Contains(page, "<h1>Kesh</h1>") {
		t.Errorf("the sheets are %s", page)
	}
	// One die at difficulty 6 succeeds on 5 faces of 10.
	gm.tap("Close", "GM’s desk", "Odds")
	gm.find("1 against 6: 50%")
}
