package discord_test

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/discord"
	"snarl.example/snarl/internal/playtest"
)

// TestMain runs more tests at once than there are cores, since the library sleeps for a second before it connects.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // The flag exists, and the command line can still change it.
	os.Exit(m.Run())
}

const tick = 200 * time.Millisecond

// A guild is a GM and two players, with a bot that runs inside a server.
type guild struct {
	*standIn
	server *apitest.Server
	// web is the GM, on the web.
	web               apitest.Client
	gm, ann, ben, eve person
	stopBot           func()
}

func (g *guild) config(token string) discord.Config {
	return discord.Config{
		Token: token, API: g.standIn.server.URL, Dial: g.dial, Tick: tick,
		Link: func(token string) string { return api.Link(g.server.URL, token) },
	}
}

func (g *guild) runBot(server *apitest.Server) (stop func()) {
	ctx, cancel := context.WithCancel(g.t.Context())
	var running sync.WaitGroup
	h, store := server.Hall, server.Store
	config := g.config(goodToken)
	running.Go(func() {
		if err := discord.Run(ctx, h, store, config); err != nil {
			g.t.Error(err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	g.t.Cleanup(stop)
	return stop
}

func (g *guild) startBot() {
	g.t.Helper()
	g.until("the last connection's end", func() bool { return g.socket == nil })
	g.stopBot = g.runBot(g.server)
	g.until("a connection", func() bool { return g.socket != nil })
}

func gather(t *testing.T, system, setup string) *guild {
	t.Helper()
	t.Parallel()
	g := &guild{standIn: newStandIn(t), server: apitest.Serve(t, "", apitest.Generous)}
	someone := func(id, name string) person { return person{g.standIn, user{id, name}, general, 0, botsUsual} }
	g.gm, g.ann, g.ben, g.eve = someone("10", "Gail"), someone("11", "Ann"), someone("12", "Ben"), someone("13", "Eve")
	g.gm.rights = manageChannels
	g.startBot()
	g.gm.slash("you are its GM", "table create", "name", "Tonight", "system", system)
	g.gm.slash("the seat **Ann**", "table seat", "user", g.ann)
	g.gm.slash("the seat **Ben**", "table seat", "user", g.ben)
	g.web = g.server.Client
	g.web.Table = "/tables/1"
	for line := range strings.Lines(strings.TrimSpace(setup)) {
		g.web.Do(strings.TrimSpace(line))
	}
	return g
}

// settled waits for the channel to catch up, and returns all of it.
func (g *guild) settled() string {
	g.t.Helper()
	mark := fmt.Sprint("mark", time.Now().UnixNano())
	g.web.Do("note " + mark)
	g.sees(general, mark)
	return g.transcript(general)
}

func (g *guild) asked(who person, text string) message {
	g.t.Helper()
	m := g.sees(general, "<@"+who.ID+"> "+text)
	if got := m.pinged(); len(got) != 1 {
		g.t.Errorf("%s pings %v", m.text(), got)
	}
	return m
}

func TestW20WithAWrongClickAndARestartInMidQuestion(t *testing.T) {
	g := gather(t, "w20", `
		add Mara player=Ann dexterity=5 brawl=4
		add Kesh player=Ben rolls=physical
		add Lurker hidden
		fight Mara Kesh Lurker dice=10/5/1`)
	tracker := g.sees(general, "Turn 1, declarations")
	g.gm.say("begin", "Mara's go")
	g.ben.say("attack Mara Kesh", "not yours to play")
	g.ann.say("attack Mara Kesh dice=9,8,7,2,2,2,2,2,1",
		"**9** **8** **7** 2 2 2 2 2 ~~1~~ → **2 successes**\n-# 9 dice at difficulty 6 · Dexterity 5 + Brawl 4")
	question := g.asked(g.ben, "**Kesh** is asked")
	g.ann.press(question, "Dodge", "does not wait for you")
	g.eve.press(question, "Dodge", "no seat")

	g.stopBot()
	g.server.Stop()
	g.server.Start()
	g.web.Do("note Said during the outage.")
	g.startBot()
	g.ben.press(question, "Details and odds", "**Dodge**: ")
	g.ben.press(question, "Dodge", "Give real dice")
	g.ben.say("answer 9,9", "turns the attack aside")
	g.ben.press(question, "Dodge", "it is settled")
	g.ann.press(g.sees(general, "Mara, attack: 2 successes"), "As I see it", "Dexterity 5")
	g.ann.say("next", "")
	if moved := g.sees(general, "Turn 1, actions**\n▫ **Mara**"); moved.ID != tracker.ID {
		t.Error("the tracker was posted again")
	}
	g.gm.say("end", "")
	g.sees(general, "This fight is over")
	all := g.settled()
	if strings.Contains(all, "Lurker") || strings.Contains(all, "Dexterity") || strings.Contains(all, "is asked") ||
		strings.Count(all, "during the outage") != 1 || strings.Count(all, "Mara attacks") != 1 {
		t.Errorf("the channel reads\n%s", all)
	}
}

func TestASettledQuestionGoesWhileTheChannelIsBehind(t *testing.T) {
	g := gather(t, "w20", "add Kesh player=Ben\nadd Imp")
	g.gm.say("attack Imp Kesh successes=1", "")
	question := g.asked(g.ben, "**Kesh** is asked")
	g.with(func() {
		g.trouble = func(w http.ResponseWriter, _ *message) bool { return refuse(w, 502, 0) == nil }
	})
	g.ben.press(question, "None", "")
	g.until("the question's removal", func() bool {
		return !slices.ContainsFunc(g.in(general), func(m *message) bool { return m.ID == question.ID })
	})
}

func TestAQuestionWithNoPublicWordsIsOneSentence(t *testing.T) {
	g := gather(t, "w20", "add Kesh player=Ben rolls=physical\nadd Imp")
	g.gm.say("attack Imp Kesh successes=1", "")
	g.ben.say("answer dodge", "Give real dice")
	g.until("a question of one sentence", func() bool {
		return slices.ContainsFunc(g.in(general), func(m *message) bool {
			return m.text() == "<@"+g.ben.ID+"> **Kesh** is asked."
		})
	})
}

func TestLarpWithSealedThrows(t *testing.T) {
	g := gather(t, "larp", `
		add Ash player=Ann
		add Bram player=Ben
		option throws=sealed
		add Imp
		always Bram resist=dodge`)
	card := g.ann.say("attack Ash Bram", "❓")
	question := g.asked(g.ben, "**Bram** is asked")
	if got := playtest.JSON(question.Components); strings.Contains(got, "Rock") {
		t.Errorf("a sealed throw has public buttons: %s", got)
	}
	g.ann.press(card, "Scissors", "sealed")
	shown := g.settled() + g.gm.say("log", "sealed").text()
	if strings.Contains(strings.ToLower(shown), "scissors") {
		t.Errorf("the throw shows in %s", shown)
	}
	g.ben.press(g.ben.press(question, "Answer in private", "❓"), "Paper", "")
	g.sees(general, "scissors")
	g.web.Do("expect Bram bashing=1")

	g.ann.say("attack Ash Imp", "Waiting for the GM")
	g.gm.press(g.asked(g.gm, "A question waits for the GM"), "Answer in private", "Imp")
}

func TestKaijuThroughA429AndADroppedGateway(t *testing.T) {
	g := gather(t, "kaiju", "add Roy player=Ann\nadd Sue player=Ben")
	g.settled()
	g.with(func() {
		g.trouble = func(w http.ResponseWriter, _ *message) bool {
			g.trouble = nil
			g.limitedUntil = time.Now().Add(600 * time.Millisecond)
			w.Header().Set("Retry-After", "0.6")
			w.Header().Set("X-RateLimit-Global", "true")
			return refuse(w, 429, 0) == nil
		}
	})
	g.gm.say("attack Roy Sue", "")
	question := g.asked(g.ben, "**Sue** is asked")

	g.with(func() {
		_ = g.socket.NetConn().Close()
		g.socket = nil
	})
	missed := g.ann.send(2, command("snarl", "line", "note Sent while the line was down."), nil)
	g.until("a resume", func() bool {
		missed.sent = time.Now()
		return g.resumed == 1
	})
	g.ann.reply(missed, "line was down")
	g.ben.press(question, "Dodge", "Sue")
	all := g.settled()
	pending := g.web.Do("pending").Pending
	if strings.Count(all, "Roy attacks") != 1 || len(pending) > 0 && pending[0].Key == "defence" {
		t.Errorf("the channel reads\n%s", all)
	}
}

func TestTaintedWebWithATradeAndALongResult(t *testing.T) {
	g := gather(t, "tainted-web", `
		add Kit player=Ann resources=2 intelligence=5 computer=5 willpower=10
		add Mara player=Ben resources=2
		store Kit water size=20
		store Mara fuel size=5`)
	stream := g.web.Follow("")
	g.ann.say("trade Kit Mara give=water:10 get=fuel", "Waiting for Mara")
	g.ben.press(g.asked(g.ben, "**Mara** is asked"), "Yes", "water")
	stream.Until("consent=yes")
	g.web.Do("expect Mara stored=10")
	g.ben.slash("water", "sheet")
	shown := g.settled() + g.ben.slash("**Kit**", "sheet", "name", "Kit").text()
	if strings.Contains(shown, "Computer") {
		t.Errorf("Ben sees %s", shown)
	}
	if help := g.gm.say("rule a", "…"); !strings.Contains(help.file, "tw.") || len(help.file) < len(help.text()) {
		t.Errorf("the file holds %s", help.file)
	}
}

func TestDiceAreReadInTheDialectOfTheChannelsTable(t *testing.T) {
	g := gather(t, "w20", "option dice-dialect=dice-maiden")
	if reply := g.eve.slash("1, 1 ", "roll", "dice", "2 1d1"); reply.Flags != 0 {
		t.Errorf("the roll is private: %+v", reply)
	}
	g.eve.slash("**2**: 25%", "odds", "of", "-d2")
	g.eve.inChannel("3").slash("reroll once", "roll", "dice", "1d8r1")
}

func TestDiceNeedNoTableAndAThousandAreAttached(t *testing.T) {
	g := gather(t, "w20", "")
	eve := g.eve.inChannel("3")
	roll := eve.slash("1000 dice · ", "roll", "dice", "1000d10>=6")
	faces, _, _ := strings.Cut(roll.file[strings.Index(roll.file, ": ")+2:], " →")
	if len(strings.Fields(faces)) != 1000 || roll.Flags != 0 {
		t.Errorf("%+v", roll)
	}
	replies := []message{
		eve.slash("→", "roll", "dice", "d6", "secret", true),
		eve.slash("", "roll", "dice", "banana"),
		eve.slash("no table", "odds", "of", "attack A B"),
	}
	for _, private := range replies {
		if private.Flags != ephemeral {
			t.Errorf("%s is public", private.text())
		}
	}
	eve.slash("**4**: 25%, and at least that 25%", "odds", "of", "d4")
	g.ann.say("roll 1000d1000", "1000 dice")
	if posted := g.sees(general, "1000 dice"); len(posted.file) < 2000 {
		t.Errorf("the channel has only %s", posted.file)
	}
	g.ann.say("roll 1000d6!>=3", " dice, of which ")
}

func TestTextPingsNobodyAndBreaksNothing(t *testing.T) {
	g := gather(t, "w20", "add A*_b` player=Ann")
	g.ann.say("note @everyone <@10> **a** ||b|| [c](https://d) `e", "")
	m := g.sees(general, "\\@everyone \\<\\@10\\> \\*\\*a\\*\\* \\|\\|b\\|\\| \\[c\\](https\\://d) \\`e")
	g.ann.slash("**A\\*\\_b\\`**", "sheet")
	if m.pinged() != nil {
		t.Errorf("it pings %v", m.pinged())
	}
	if long := g.ann.say("note "+strings.Repeat("*é", 1990), "…"); strings.Count(long.file, "*é") != 1990 {
		t.Error("a long note was cut short")
	}
	g.settled()
}

func TestAnInteractionActsOnceOrNotAtAll(t *testing.T) {
	g := gather(t, "w20", "add Mara")
	i := g.gm.send(2, command("snarl", "line", "set Mara xp+=1"), nil)
	g.gm.reply(i, "from 0 to 1")
	g.with(func() { g.dispatch("INTERACTION_CREATE", i.payload) })
	g.until("a second acknowledgement", func() bool { return i.refused == 1 })

	late := &interaction{payload: object{}}
	g.with(func() {
		for k, v := range i.payload {
			late.payload[k] = v
		}
		late.payload["id"], late.payload["token"] = g.newID(), "late"
		g.interactions["late"] = late
		g.dispatch("INTERACTION_CREATE", late.payload)
	})
	g.until("a late acknowledgement", func() bool { return late.refused == 1 })
	g.stopBot()
	g.web.Do("expect Mara xp=1")
	if strings.Contains(g.server.Log.String(), "token-") {
		t.Errorf("the log holds a token: %s", g.server.Log.String())
	}
}

func TestPostingLosesAndRepeatsNothing(t *testing.T) {
	g := gather(t, "w20", "")
	g.settled()
	g.with(func() { g.lose = true })
	g.web.Do("note one")
	g.settled()

	g.with(func() {
		g.trouble = func(w http.ResponseWriter, _ *message) bool { return refuse(w, 403, 50013) == nil }
	})
	barred := g.ann
	barred.botRights &^= 1 << 14
	barred.say("note two", "until its role has Embed Links")
	g.until("advice in the log", func() bool {
		return strings.Contains(g.server.Log.String(), "give its role View Channel")
	})
	g.with(func() {
		g.trouble = func(w http.ResponseWriter, m *message) bool {
			return strings.Contains(m.text(), "rude") && refuse(w, 400, 200000) == nil
		}
	})
	g.ann.say("note rude", "")
	g.ann.say("note three", "")
	got := regexp.MustCompile(`one|two|three|would not show`).FindAllString(g.settled(), -1)
	if fmt.Sprint(got) != "[one two would not show three]" {
		t.Errorf("got %v", got)
	}
}

func TestASecretQuestionComesByDirectMessage(t *testing.T) {
	g := gather(t, "w20", "add Kesh player=Ben\nadd Imp")
	g.gm.say("attack Imp Kesh successes=1 secret", "")
	question := g.ben.press(g.sees(g.ben.ID, "A secret question"), "Answer in private", "How does Kesh defend")
	g.ben.press(question, "None", "")
	g.ben.say("attack Kesh Imp successes=1 secret", "Waiting for the GM")
	g.gm.press(g.sees(g.gm.ID, "A secret question"), "Answer in private", "How does Imp defend")
	if all := g.settled(); strings.Contains(all, "attack") || strings.Contains(all, "<@") {
		t.Errorf("the channel reads\n%s", all)
	}
}

func TestAWhisperAndASecretWoundComeByDirectMessage(t *testing.T) {
	g := gather(t, "w20", "add Kesh player=Ben\nadd Mara player=Ann")
	g.ann.slash("whispers to Kesh", "whisper", "to", "Kesh", "text", `Mind the "cop" # twice`)
	g.sees(g.ben.ID, "twice")
	g.ben.say("whisper gm I pocket the key.", "")
	g.sees(g.gm.ID, "pocket the key")
	g.gm.say("secret hurt Kesh 1L", "")
	g.sees(g.ben.ID, "Something happens to Kesh")
	if all := g.settled(); regexp.MustCompile("twice|pocket|happens").MatchString(all) {
		t.Errorf("the channel reads\n%s", all)
	}
}

func TestOnlyTheRightPeopleSetATableUp(t *testing.T) {
	g := gather(t, "w20", "add Mara player=Ann\nadd Marten hidden\nadd \"Old Tom\"")
	g.eve.inChannel("3").slash("Manage Channel", "table create", "name", "Mine", "system", "w20")
	g.gm.slash("has a table already", "table create", "name", "Another", "system", "w20")
	g.ann.slash("Only the table's GM", "table seat", "user", g.eve)
	g.ann.slash("Only the table's GM", "table unbind")
	g.eve.Name = "ann"
	g.gm.slash("There is a seat called ann", "table seat", "user", g.eve)
	g.gm.slash("**Eve**", "table seat", "user", g.eve, "name", "Eve", "characters", "Old Tom")
	g.eve.inChannel(thread).slash("**Old Tom**", "sheet")

	token := regexp.MustCompile(`#join/([\w-]+)`).FindStringSubmatch(g.eve.slash("#join/", "table link").text())[1]
	phone := apitest.Client{TB: t, URL: g.server.URL, Token: token, Table: g.web.Table}
	phone.Do("note From the phone.")
	g.sees(general, "Eve: From the phone.")
	stranger := g.eve.inChannel("3")
	stranger.rights = manageChannels
	stranger.slash("is yours to bind", "table bind", "name", "Tonight", "code", token)
	g.gm.slash("taken back", "table unseat", "user", g.eve)
	g.eve.say("show", "no seat")
	status, _ := phone.Call("GET", phone.Table, nil)
	tables := apitest.Must[[]api.Table](g.web, "GET", "/tables", nil)
	if status != 401 || len(tables) != 1 {
		t.Errorf("the link gives %d, or a table was left half made", status)
	}

	stranger.slash("you are its GM", "table bind", "name", "tonight", "code", api.Link(g.server.URL, g.web.Token))
	g.gm.slash("no longer played here", "table unbind")
	g.web.Do("note Moved.")
	g.sees("3", "Moved.")
	if strings.Contains(g.transcript("3"), "phone") {
		t.Error("a new channel was told the past")
	}
}

func TestADeletedTableIsGoneFromItsChannelUntilItIsBack(t *testing.T) {
	g := gather(t, "w20", "add Mara player=Ann")
	g.web.Call("DELETE", g.web.Table, nil)
	g.ann.say("show", "has no table")
	g.gm.slash("is yours to bind", "table bind", "name", "Tonight", "code", g.web.Token)
	g.web.Call("POST", g.web.Table+"/undelete", nil)
	g.ann.slash("**Mara**", "sheet")
	g.settled()
}

func TestASeatCannotBeKeptByALinkOrTakenByANickname(t *testing.T) {
	g := gather(t, "w20", "add Mara player=Eve")
	g.gm.slash("There is a seat called Eve", "table seat", "user", g.eve)
	g.gm.slash("as a GM", "table seat", "user", g.ben, "gm", true)
	link := strings.Trim(regexp.MustCompile(`<http.*>`).FindString(g.ben.slash("", "table link").text()), "<>")
	ben := g.ben.inChannel("3")
	ben.rights = manageChannels
	ben.slash("you are its GM", "table bind", "name", "Tonight", "code", link)
	g.gm.slash("the seat **Ben**.", "table seat", "user", g.ben, "gm", false)
	ben.channel = "4"
	ben.slash("is yours to bind", "table bind", "name", "Tonight", "code", link)
	g.gm.say("show Mara", "Strength")
}

func TestCompletionOffersWhatTheSeatCanSee(t *testing.T) {
	g := gather(t, "w20", "add Mara player=Ann\nadd Marten hidden\nadd \"Old Tom\"")
	for _, c := range []struct {
		got  []string
		want string
	}{
		{g.ann.completes("snarl", "line", "attack Mar"), "[attack Mar attack Mara]"},
		{g.gm.completes("snarl", "line", "attack Mar"), "[attack Mar attack Mara attack Marten]"},
		{g.ann.completes("snarl", "line", "attack"), `[attack attack Mara attack "Old Tom"]`},
		{g.ann.completes("sheet", "name", "old t"), "[Old Tom]"},
		{g.eve.completes("snarl", "line", "show M"), "[]"},
		{g.ann.completes("snarl", "line", "note "+strings.Repeat("a", 200)), "[]"},
	} {
		if fmt.Sprint(c.got) != c.want {
			t.Errorf("got %v, want %s", c.got, c.want)
		}
	}
	if verbs := g.gm.completes("snarl", "line", ""); len(verbs) != 25 || !slices.Contains(verbs, "add") {
		t.Errorf("got %v", verbs)
	}
}

func TestOfTwoProcessesOnlyOneIsTheBot(t *testing.T) {
	g := gather(t, "w20", "")
	second := apitest.Serve(t, g.server.DB, apitest.Generous)
	g.runBot(second)
	g.web.URL = second.URL
	g.web.Do("note one")
	g.settled()
	g.stopBot()
	g.web.Do("note two")
	all := g.settled()
	g.with(func() {
		if strings.Count(all, "one") != 1 || strings.Count(all, "two") != 1 || g.identified != 2 {
			t.Errorf("after %d connections the channel reads\n%s", g.identified, all)
		}
	})
}

func TestAChannelFromFormat1GoesOn(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("../../cmd/snarl/testdata/format1.db")
	if err != nil {
		t.Fatal(err)
	}
	db := filepath.Join(t.TempDir(), "snarl.db")
	if err := os.WriteFile(db, stored, 0o600); err != nil {
		t.Fatal(err)
	}
	g := &guild{standIn: newStandIn(t), server: apitest.Serve(t, db, apitest.Generous)}
	g.startBot()
	ann := person{g.standIn, user{"11", "Ann"}, general, 0, botsUsual}
	ann.press(g.asked(ann, "**Mara** is asked"), "None", "")
	if all := g.transcript(general); strings.Contains(all, "joins the table") {
		t.Errorf("the past was posted again:\n%s", all)
	}
}

func TestABadTokenSaysWhatToDo(t *testing.T) {
	g := &guild{standIn: newStandIn(t), server: apitest.Serve(t, "", apitest.Generous)}
	err := discord.Run(t.Context(), g.server.Hall, g.server.Store, g.config("stale"))
	if err == nil || !strings.Contains(err.Error(), "Reset Token") {
		t.Errorf("got %v", err)
	}
}

func TestTheDeliriumAndASprayArePlayedInAChannel(t *testing.T) {
	g := gather(t, "w20", `
		include starter
		add Mara player=Ann
		add Pica player=Ben fera=corax`)
	g.gm.say("encounter trooper", "Trooper joins the table")
	g.gm.say("shift Mara crinos forced", "delirium Trooper sees=Mara")
	g.gm.say("delirium Trooper sees=Mara", "afraid but in control")
	g.gm.say("attack Trooper Mara fire=spray also=Pica successes=1", "fires a spray")
	g.asked(g.gm, "A question waits for the GM")
	g.gm.say("answer Pica", "1 success on Pica")
	g.asked(g.ben, "**Pica** is asked")
}

func TestOddsThatAreMostlyUnexploredSaySo(t *testing.T) {
	g := gather(t, "kaiju", "add Roy parry=20 player=Ann\nadd Zed parry=20\noption open-odds=on")
	g.ann.slash("Too little was explored", "odds", "of", "attack Roy Zed")
}
