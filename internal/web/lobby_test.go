package web_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems"
)

// longTableName has 44 characters.
const longTableName = "The Sept of the Three Waters, Second Evening"

// layTable makes a table from the host's lobby, with the starter set, and waits for its screen.
// The game is a system's name, such as w20, or its title.
func (s *screen) layTable(name, game string) {
	s.t.Helper()
	for _, system := range systems.All() {
		if system.Name == game {
			game = system.Title
		}
	}
	s.write("Table name", name)
	s.tap(game, "Make the table")
	s.until("document.querySelector('[data-seen] h1')?.firstChild.textContent === " + playtest.JSON(name))
}

// importRoster brings in a spreadsheet of new characters, from the GM's screen.
func (s *screen) importRoster(csv string) {
	s.t.Helper()
	s.tap("GM’s desk", "Import characters")
	s.choose("roster.csv", csv)
	s.tap("Add ")
	s.until("!document.querySelector('dialog')")
}

// saves taps a control that downloads a file. It returns the file's name, and leaves the file in the page's `saved`.
func (s *screen) saves(label string) string {
	s.t.Helper()
	s.eval(`window.savedAs = '';
		URL.createObjectURL = (file) => { window.saved = file; return 'blob:saved' };
		HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download }`)
	s.tap(label)
	return s.until("savedAs")
}

// tablesNamed lists the names of a server's tables.
func tablesNamed(server *apitest.Server) string {
	var names []string
	for _, table := range apitest.Must[[]api.Table](server.Client, "GET", "/tables", nil) {
		names = append(names, table.Name)
	}
	return strings.Join(names, ", ")
}

func TestTheHostLaysATableOnAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	server := apitest.Serve(t, "", apitest.Generous)
	host := visit(t, api.Link(server.URL, server.Token), phone)
	host.sees("A new table")
	host.look("lobby empty")
	host.within(2, "a new table", func() { host.layTable("Friday", "larp") })
	host.importRoster("Name,Player,Gifts\nAsh,Ann,Calm\n")

	table := server.Client
	table.Table = "/tables/1"
	table.Do("expect Ash player=Ann")
	_, options := table.Call("GET", table.Table+"/options", nil)
	if !strings.Contains(options, `"name":"player-modifiers","value":"ask"`) {
		t.Errorf("players' modifiers are not asked about: %s", options)
	}
	host.tap("Log")
	host.sees("The table has the starter set")

	host.tap("Snarl, all tables")
	host.write("Table name", "Friday")
	host.tap("Make the table")
	host.sees("already")
	host.write("Table name", "Bare")
	host.tap("Include the starter set", "Make the table")
	host.tap("Log")
	host.sees("House rule")
	host.lacks("The table has the starter set")
}

func TestTheHostRenamesDeletesAndRestoresATable(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara rage=4")
	e.server.NewTable(longTableName, "kaiju", "")
	host := visit(t, api.Link(e.server.URL, e.server.Token), phone)
	host.tap("Manage Tonight")
	host.look("lobby manage")
	host.write("Its name", "Friday")
	host.tap("Rename", "Manage Friday")
	if name := host.saves("Download a backup"); name != "Friday.backup" {
		t.Errorf("the backup is saved as %q", name)
	}
	host.sees("Look for the file in your downloads.")
	host.tap("Delete this table")
	host.sees("“Friday” is deleted")
	host.look("lobby")
	if got := tablesNamed(e.server); got != longTableName {
		t.Errorf("the tables are %s", got)
	}
	host.tap("Bring back Friday", "Restore a backup")
	e.expect("Mara rage=4")

	host.chooseMade("Friday.backup", "saved")
	host.tap("Restore it")
	host.sees("it has everything that is in the backup")
	host.look("lobby restore")
	host.write("Another name", "Copy")
	host.tap("Restore it", "Done", "Copy")
	host.sees("Mara")

	// A server's own backups have every table.
	host.tap("Snarl, all tables", "Restore a backup")
	// PowerShell saves one in UTF-16.
	units := utf16.Encode([]rune("\ufeff" + backupOf(t, e.server)))
	host.chooseMade("2030-01-01-180000.backup", "new Uint16Array("+playtest.JSON(units)+")")
	host.tap("Only Friday")
	host.write("Another name", "Last week")
	host.look("lobby restore one")
	host.tap("Restore it", "Done", "Last week")
	host.sees("Mara")
}

func TestTheHostBringsATableHomeAndKeepsACopyIfBothHaveMovedOn(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara")
	e.server.NewTable(longTableName, "kaiju", "")
	away := apitest.Serve(t, "", apitest.Generous)
	if _, err := away.Hall.Restore(t.Context(), strings.NewReader(backupOf(t, e.server)), "", ""); err != nil {
		t.Fatal(err)
	}
	playAt := func(server *apitest.Server, line string) {
		table, err := server.Hall.Open(t.Context(), "Tonight")
		if err == nil {
			_, err = table.Do(t.Context(), play.Request{Seat: rules.GM, Line: line})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	playAt(away, "set Mara xp=3")
	playAt(away, "note We met in the park.")
	host := visit(t, api.Link(e.server.URL, e.server.Token), phone)
	host.tap("Restore a backup")
	host.choose("park.backup", backupOf(t, away))
	host.tap("Restore it")
	host.sees("“Tonight” is up to date, with 2 new entries")
	host.sees("was passed over")
	host.look("lobby brought home")
	e.expect("Mara xp=3")

	playAt(away, "set Mara xp=4")
	playAt(e.server, "set Mara xp=5")
	host.tap("Done", "Restore a backup")
	host.choose("park.backup", backupOf(t, away))
	host.tap("Restore it")
	host.sees("have both moved on")
	host.look("lobby both moved on")
	host.tap("Keep it as a copy called “Tonight 2”")
	host.sees("“Tonight 2” has been added.")
	host.look("lobby copy kept")
	e.expect("Mara xp=5")
	host.tap("Restore another of its tables", "Restore it")
	host.sees("it has everything that is in the backup")
	host.look("lobby nothing new")
}

func backupOf(t testing.TB, server *apitest.Server) string {
	t.Helper()
	var all strings.Builder
	if _, err := backup.Write(t.Context(), server.Hall.Store, &all, nil); err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestAPlayerTypesACodeAndForgetsTheSeat(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann\nadd Kesh player=Ben")
	shared := visit(t, e.server.URL, phone)
	shared.write("Seat code", "aaaa-bbbb"+kb.Enter)
	shared.until("!!document.querySelector('.panel .problem')")
	if correcting := shared.eval("document.activeElement.getAttribute('autocorrect')"); correcting != "off" {
		t.Errorf("the code's autocorrect is %q", correcting)
	}
	shared.look("lobby code")
	for _, name := range []string{"Ann", "Ben"} {
		shared.write("Seat code", e.table.Seat(name).Token)
		shared.tap("Sit down", "Menu", "Leave")
	}
	shared.lacks("Manage")
	shared.tap("Ann at Tonight")
	shared.until("document.querySelector('[data-seen] h1 small')?.textContent === 'Ann'")
	shared.tap("Menu", "Leave", "Forget Ben at Tonight", "Forget Ann at Tonight")
	shared.do(chromedp.Reload())
	shared.sees("Take your seat")
	shared.lacks("Tonight")
}

func TestASeatIsToldThatItIsRevokedOrItsTableDeleted(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann\nadd Kesh player=Ben")
	ann, ben := sit(t, e.table.Seat("Ann"), phone), sit(t, e.table.Seat("Ben"), phone)
	e.table.Call("DELETE", e.table.Table+"/seats/Ann", nil)
	ann.sees("Take your seat")
	ann.sees("has been taken back")
	e.table.Call("DELETE", e.table.Table, nil)
	ben.sees("Take your seat")
	ben.sees("deleted")
	ben.do(chromedp.Reload())
	ben.sees("deleted")
	apitest.Must[api.Table](e.table, "POST", e.table.Table+"/undelete", nil)
	ben.tap("Ben at Tonight")
	ben.sees("Kesh")
}

// One die at difficulty 6 succeeds on 5 faces of 10. Two dice at 10 succeed on 17 pairs of 100: a 10, and no 1.
func TestTheOddsPageNeedsNoSeatAndItsGridFollowsWillpower(t *testing.T) {
	t.Parallel()
	server := apitest.Serve(t, "", apitest.Generous)
	guest := visit(t, server.URL, phone)
	succeeds := func(figure string) {
		t.Helper()
		guest.until("document.querySelector('.figures dd')?.textContent === " + playtest.JSON(figure))
	}
	guest.tap("Odds", "1 against 6: 50%")
	succeeds("50%")
	guest.do(chromedp.KeyEvent(kb.ArrowDown + strings.Repeat(kb.ArrowRight, 5)))
	succeeds("17%")
	if focused := guest.eval("document.activeElement.ariaLabel"); focused != "2 against 10: 17%" {
		t.Errorf("the keys have led to %q", focused)
	}
	guest.tap("Raise Dice", "Raise Dice", "Raise Dice", "Lower Difficulty")
	guest.sees("5 dice at difficulty 9")
	guest.look("odds")
	guest.tap("Willpower")
	guest.find("2 against 10: 100%")
	guest.write("Any dice", "2d6+3")
	succeeds("10.0")
}
