package discord_test

import (
	"fmt"
	"strings"
	"testing"
)

func (g *guild) keptFromTheChannel(secrets ...string) {
	g.t.Helper()
	all := g.settled()
	for _, secret := range secrets {
		if strings.Contains(all, secret) {
			g.t.Errorf("the channel is told %q:\n%s", secret, all)
		}
	}
}

func TestANewcomerMakesACharacterByPost(t *testing.T) {
	g := gather(t, "w20", "include starter")
	g.gm.slash("make a character with /snarl build", "table seat", "user", g.eve)
	if help := g.eve.say("help build", "auspice"); strings.Contains(help.text(), "\n…\n") {
		t.Errorf("the help does not fit in a message: %s", help.text())
	}
	saved := g.eve.say("build name=Wren auspice=theurge tribe=Uktena wits=4", "Not spent: ")
	g.eve.slash("Wits 4", "sheet")
	draft := g.eve.press(saved, "See the draft", "Wits 4")
	g.eve.press(draft, "Send to the GM", "sends Wren to the GM")

	first := g.sees(g.gm.ID, "Wits 4")
	g.ann.press(first, "Approve Eve's draft", "settled")
	g.eve.press(first, "Approve Eve's draft", "GM")
	g.gm.say(`send-back Wren reason="**ask** @everyone"`, "sends back")
	if back := g.sees(g.eve.ID, `\*\*ask\*\*`); len(back.pinged()) > 0 {
		t.Errorf("the reason pings %v", back.pinged())
	}
	g.eve.say("build wits=5", "saved")
	g.eve.say("submit", "")
	second := g.sees(g.gm.ID, "Wits 5")
	g.gm.press(first, "Approve Eve's draft", "has changed since")
	g.keptFromTheChannel("Wren", "Eve")

	g.gm.press(second, "Approve Eve's draft", "Wren joins the table")
	g.sees(g.eve.ID, "The GM approves Wren")
	g.sees(general, "Wren joins the table")
	g.keptFromTheChannel("Wits", "Not spent")
	if told := g.transcript(g.ann.ID); told != "" {
		t.Errorf("Ann is told %s", told)
	}
}

func TestAwardsAndRequestsReachTheirPlayersAlone(t *testing.T) {
	g := gather(t, "w20", `
		option approve-xp=on
		add Mara player=Ann brawl=2
		add Kesh player=Ben
		add Thug`)
	g.gm.say(`end-session xp=9 reason="the raid" Mara.glory=2 Mara.reason="held the door"`, "Session 1 ends")
	g.sees(g.ann.ID, "held the door")
	if told := g.sees(g.ben.ID, "the raid"); strings.Contains(told.text(), "door") {
		t.Errorf("Ben is told %s", told.text())
	}
	g.gm.say("award Kesh,Thug wisdom=1", "")
	g.sees(g.ben.ID, "1 Wisdom")

	g.ann.say("advance Mara brawl", "waits for the GM")
	g.ben.say("advance Kesh occult", "waits for the GM")
	g.gm.press(g.sees(g.gm.ID, "Kesh asks to"), "Send back", "does not let Kesh")
	g.sees(g.ben.ID, "does not let Kesh")
	g.gm.say("show", "Mara asks to raise Brawl")
	g.gm.press(g.gm.slash("", "pending"), "Approve Mara brawl", "Brawl is now 3")
	g.sees(g.ann.ID, "Brawl is now 3")

	g.ann.say("ledger Mara", "4 XP")
	g.ben.say("ledger Mara", "not yours")
	if recap := g.ben.say("recap back=1", "Kesh gained"); strings.Contains(recap.text(), "Mara") {
		t.Errorf("Ben's recap reads %s", recap.text())
	}
	g.keptFromTheChannel("9 XP", "raid", "Brawl", "Wisdom")
}

func TestDowntimeReachesEachPlayerAlone(t *testing.T) {
	for _, system := range []string{"w20", "tainted-web"} {
		t.Run(system, func(t *testing.T) {
			g := gather(t, system, "add Mara player=Ann\nadd Kesh player=Ben")
			g.gm.say("downtime players 3d", "3 days")
			g.sees(g.ann.ID, "Mara's downtime is 3 days")
			if told := g.sees(g.ben.ID, "Kesh's downtime is 3 days"); strings.Contains(told.text(), "Mara") {
				t.Errorf("Ben is told %s", told.text())
			}
			g.keptFromTheChannel("downtime")
		})
	}
}

func TestAProjectIsSharedByPost(t *testing.T) {
	g := gather(t, "w20", "add Mara player=Ann crafts=3\nadd Kesh player=Ben crafts=3")
	g.ann.say("project Mara wall pool=strength+crafts target=90 with=Kesh", "Waiting for Kesh")
	g.ben.press(g.asked(g.ben, "**Kesh** is asked"), "Yes", "Kesh starts on wall")
	g.sees(g.ann.ID, "Mara starts on wall")
	g.ben.say("work Kesh", "of 90")
	g.ann.slash("after 1 hour", "sheet")
}

func TestLongLedgersAndListsFitAMessage(t *testing.T) {
	g := gather(t, "w20", "option approve-xp=on\nadd Mara xp=99")
	for i := range 40 {
		g.web.Do(fmt.Sprintf(`award Mara glory=1 reason="deed %d %s"`, i, strings.Repeat("*_", 60)))
	}
	g.web.Do("set Mara player=Ann")
	g.ann.say("ledger Mara", "deed 39")
	g.ann.slash("deed 39", "sheet")
	for _, trait := range []string{"brawl", "melee", "occult", "law", "drive", "crafts", "stealth"} {
		g.ann.say("advance Mara "+trait, "waits")
	}
	list := g.gm.say("requests", "More are waiting")
	list = g.gm.press(list, "Approve Mara brawl", "Brawl is now 1")
	g.gm.press(list, "Approve Mara crafts", "Crafts is now 1")
}
