//go:build linux

package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
)

// testdata/format2.sh has the lines that made these tables. Every value below is worked out from those.
var format2 = format{
	name: "format2", tables: []string{"docks", "mill", "sept", "uplink"}, entries: 120,
	// A deleted table is purged after 30 days, so each copy has it deleted just now.
	adjust: fmt.Sprint("UPDATE game_tables SET deleted_at = ", time.Now().UnixMilli(), " WHERE deleted_at IS NOT NULL"),
}

// A step is a line that a seat gives, with its stored token. With no seat, the host gives it.
type step struct {
	seat, line string
	// The reply must hold shows, and must not hold hides.
	shows, hides string
	isRefused    bool
}

var millSteps = []step{
	// The sheets, the pack and the ledger are as they were left.
	{line: "expect Mara crafts=3 xp=5 glory=8/2 honor=2/0 willpower=5/5"},
	{line: "expect Mara conditions=dazed task.total=3 downtime=1d16h"},
	{line: "expect Kesh xp=9 gnosis=2/4 current.stamina=4 seamanship=2 pack.totem=falcon pack.pool=3 pack.boon=yes"},
	{line: "expect Bane kind=spirit essence=16/18 realm=umbra charms=materialize"}, // An hour gave it 1.
	{line: "expect Lurker hidden=yes lethal=1 conditions=rotting"},
	{seat: "Ann", line: "ledger Mara", shows: "held the door"},

	// Secrets are still kept.
	{seat: "Ann", line: "show", shows: "Kesh", hides: "Lurker"},
	{seat: "Ann", line: "log 100", shows: "under the millstone", hides: "Lurker"},
	{seat: "Ben", line: "log 100", shows: "Salt Blood", hides: "under the millstone"},

	{seat: "Ben", line: "redo"},
	{line: "expect Kesh gear=lantern"},

	// Mara dodges with Dexterity 3 and Athletics 2, less 1 for being dazed.
	{seat: "Ann", line: "answer dodge successes=2"},
	{line: "expect last purpose=dodge dice=4"},
	{line: "expect Mara bashing=0"},

	// The second turn ends both conditions, and the rot does its count of 2 first.
	{line: "round dice=1/10"},
	{line: "expect Mara conditions=none"},
	{line: "expect Lurker lethal=3 conditions=none"},
	{line: "end"},

	// Kesh dodges without being asked.
	{line: "attack Lurker Kesh with=punch successes=1/1"},
	{line: "expect last purpose=dodge"},

	// Salt Blood had 15 of its 20 minutes left, and Iron Hide 55 of its 60.
	{line: "wait 14m"},
	{line: "expect Kesh effects=2"},
	{line: "wait 1m"},
	{line: "expect Kesh effects=1 current.stamina=2"},
	{seat: "Ben", line: "use Kesh salt-blood", isRefused: true}, // It is once a day.
	{line: "wait 39m"},
	{line: "expect Kesh effects=1"},
	{line: "wait 1m"},
	{line: "expect Kesh effects=0"},
	{line: "expect Mara effects=1"},
	{line: "scene"},
	{line: "expect Mara effects=0"},
	{line: "expect Kesh pack.boon=no"},

	// The request, the draft and the project can each be finished.
	{line: "approve Mara"},
	{line: "expect Mara athletics=3 xp=1"},
	{seat: "Cy", line: "submit"},
	{line: "approve Wren"},
	{line: "expect Wren player=Cy auspice=ragabash dexterity=4 stealth=3"},
	{seat: "Ann", line: "work Mara until=done successes=3/4"},
	{line: "expect Mara task.count=0 downtime=1d"},
}

var septSteps = []step{
	{line: "expect table scenes=3 requests=2"},
	{line: "expect Ash rage=3/4 willpower=3/4 nights=1 xp=2 glory=1/0"},
	{line: "expect Bram willpower=2/3 armour-left=2 other-abilities=lore-rivers:2"},
	{line: "expect Thug physical=3 bashing=1"},
	{line: "show", shows: "pick a tribe"},
	{line: "approve Dara"},
	{line: "expect Dara player=Dee brawl=2"},

	// Each scene has its own log.
	{seat: "Ann", line: "log 100", shows: "Dancer", hides: "Thug"},
	{seat: "Tom", line: "log 100", shows: "Thug", hides: "Dancer"},

	// Ann's sealed rock breaks scissors. A claw does 1 aggravated level, and Razor Claws adds 1.
	{seat: "Sue", line: "answer scissors"},
	{line: "expect Dancer aggravated=2"},
	{seat: "Sue", line: "end"},

	// The fight at the bridge goes on with the Thug's go. Chain takes the blow.
	{seat: "Tom", line: "attack Thug Bram result=hit"},
	{line: "expect Bram armour-left=1 bashing=0"},
	{seat: "Tom", line: "end"},

	// At the mill, 20 minutes had passed of the Dancer's 30 and of Ash's hour. None had at the bridge.
	{seat: "Sue", line: "wait 9m"},
	{line: "expect Dancer conditions=dazed"},
	{seat: "Sue", line: "wait 1m"},
	{line: "expect Dancer conditions=none"},
	{seat: "Sue", line: "wait 29m"},
	{line: "expect Ash effects=1"},
	{seat: "Sue", line: "wait 1m"},
	{line: "expect Ash effects=0"},
	{line: "expect Bram effects=1"},
	{seat: "Tom", line: "close-scene"},
	{line: "expect Bram effects=0"},

	// Only those who signed in are rewarded.
	{line: "end-session xp=1"},
	{line: "expect Ash xp=3"},
	{line: "expect Cole xp=0"},
}

var docksSteps = []step{
	{line: "expect Roy state=human primal=10 xp=3 kp=1"},
	{line: "expect Dredger primal=8"},
	{line: "show Dredger", shows: `"of":"basalt-hide"`},
	{line: "expect Zed state=rampaging primal=20"},

	// Roy gains his 2 Primal, and pays 1 to let go. He steers with WIL 15 + 3 + 5, against Primal 11 + 5.
	{seat: "Ann", line: "answer let-go dice=5,5"},
	{line: "expect last total=23 against=16"},
	{line: "expect Roy state=steering primal=11"},

	// Basalt Hide was for a fight, so it ends as the clock moves. June is blind for 5 minutes.
	{line: "wait 4m"},
	{line: "show Dredger", hides: `"of":"basalt-hide"`},
	{line: "expect June conditions=blinded"},
	{line: "wait 1m"},
	{line: "expect June conditions=none"},

	// Zed still has the 3 for letting go: WIL 10 + 3 + 10, against Primal 19 + 1.
	{line: "steer Zed dice=10,1"},
	{line: "expect last total=23 against=20"},

	// Stone Skin lasts 10 minutes.
	{line: "wait 4m"},
	{line: "show Dredger", shows: `"of":"stone-skin"`},
	{line: "wait 1m"},
	{line: "show Dredger", hides: `"of":"stone-skin"`},
}

var uplinkSteps = []step{
	{line: "expect Kit willpower=4/5 current.intelligence=5 stored=10 viruses=0"},

	// The virus needs 5 successes, and the roll that was entered before gave 2.
	{seat: "Ann", line: "answer successes=3"},
	{line: "expect Kit viruses=1"},

	{line: "approve Kit"},
	{line: "expect Kit stored=15"},
	{line: "scene"},
	{line: "expect Kit current.intelligence=4"},
}

var scrappedSteps = []step{
	{line: "expect Ghost rage=3"},
	{seat: "Ann", line: "show Ghost"},
}

func TestFormat2OpensWhole(t *testing.T) {
	t.Parallel()
	format2.opensWhole(t, func(p program, isRestored bool) {
		server := serve(p.T, p.db)
		wantRequestRemembered(server.at("docks"))
		server.take("mill", millSteps)
		server.take("sept", septSteps)
		server.take("docks", docksSteps)
		server.take("uplink", uplinkSteps)
		// A backup holds no deleted table.
		if !isRestored {
			p.run("undelete", "scrapped")
			server.take("scrapped", scrappedSteps)
		}
		server.stop()
	})
}

// wantRequestRemembered repeats a stored request's id, which must give its first result and do nothing.
func wantRequestRemembered(host apitest.Client) {
	host.TB.Helper()
	_, reply := host.Call("POST", host.Table+"/commands", api.Command{Line: "note Again.", RequestID: "once"})
	if !strings.Contains(reply, "The tide turns.") {
		host.TB.Errorf("the repeated request gives %s", reply)
	}
}

// take gives the steps at a table of format 2, and leaves no question open there.
func (n *node) take(table string, steps []step) {
	n.TB.Helper()
	host := n.at(table)
	for _, s := range steps {
		client := host
		if s.seat != "" {
			client.Token = format2Token(table, s.seat)
		}
		want := http.StatusOK
		if s.isRefused {
			want = http.StatusUnprocessableEntity
		}
		status, reply := client.Call("POST", client.Table+"/commands", api.Command{Line: s.line})
		tellsSecret := s.hides != "" && strings.Contains(reply, s.hides)
		if status != want || !strings.Contains(reply, s.shows) || tellsSecret {
			n.TB.Errorf("%s: %+v gives %d %s", table, s, status, reply)
		}
	}
	if pending := host.Do("show").Table.Pending; len(pending) > 0 {
		n.TB.Errorf("%s still asks %+v", table, pending)
	}
}

func format2Token(table, seat string) string {
	_, rest, _ := strings.Cut(fixture("format2.seats"), table+" "+seat+" ")
	token, _, _ := strings.Cut(rest, "\n")
	return token
}
