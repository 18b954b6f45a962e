package web_test

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
)

// An evening is a GM at a desk, and Ann and Ben on phones.
type evening struct {
	server       *apitest.Server
	table        apitest.Client
	gm, ann, ben *screen
}

func gather(browser context.Context, t *testing.T, system, setup string) evening {
	t.Helper()
	e := evening{server: apitest.Serve(t, "", apitest.Generous)}
	e.table = e.server.NewTable("Tonight", system, setup)
	e.gm = open(browser, t, e.table, desk)
	e.ann = open(browser, t, e.table.Seat("Ann"), phone)
	e.ben = open(browser, t, e.table.Seat("Ben"), phone)
	e.gm.tap("Tonight")
	return e
}

func TestAnEveningInEachSystem(t *testing.T) {
	browser := browse(t)
	t.Run("w20, with real dice and a restart in mid-question", func(t *testing.T) { w20(browser, t) })
	t.Run("larp, with a sealed throw", func(t *testing.T) { larp(browser, t) })
	t.Run("kaiju, with a lost signal", func(t *testing.T) { kaiju(browser, t) })
	t.Run("tainted-web, with the GM's desk", func(t *testing.T) { taintedWeb(browser, t) })
	t.Run("a phone fetches only what is its own", func(t *testing.T) { ownThings(browser, t) })
	t.Run("Gifts and conditions, by touch", func(t *testing.T) { gifts(browser, t) })
	t.Run("a new table has the starter set", func(t *testing.T) { newTable(browser, t) })
	t.Run("an import, with its preview", func(t *testing.T) { upload(browser, t) })
}

func upload(browser context.Context, t *testing.T) {
	table := apitest.Serve(t, "", apitest.Generous).NewTable("Tonight", "w20", "add Mara")
	gm := open(browser, t, table, phone)
	choose := func(text string) {
		gm.until("!!document.querySelector('input[type=file]')")
		gm.eval(`{ const input = document.querySelector('input[type=file]'), files = new DataTransfer();
			files.items.add(new File([` + playtest.JSON(text) + `], 'pack.csv'));
			input.files = files.files; input.dispatchEvent(new Event('change')) }`)
	}
	gm.tap("Tonight", "Desk", "Import characters")
	choose("Name,Str\nMara,lots")
	gm.sees("Line 2, column B")
	choose("Name,Str,<b>Hair\nMara,4\nKesh,3,red")
	gm.sees("strength 2 → 4")
	gm.sees("<b>Hair: red")
	table.Do("expect table characters=1")
	gm.tap("Add 1 · Update 1")
	gm.sees("Kesh")
	gm.until("!document.querySelector('dialog')")
	table.Do("expect Mara strength=4")
}

func ownThings(browser context.Context, t *testing.T) {
	e := gather(browser, t, "w20", `
		add Mara player=Ann side=pack
		add Kesh player=Ben side=pack
		add Thug count=2 kind=human side=wyrm
		fight Mara Kesh Thug1 Thug2 dice=10/1/1/1
		begin`)
	// The odds of a move are the last thing that a page fetches.
	e.ann.until("[...document.querySelectorAll('.move small')].some((e) => e.innerText.includes('%'))")
	e.ann.eval(`window.fetched = []; window.real = fetch;
		window.fetch = (url, o) => (fetched.push(url), real(url, o))`)

	for _, name := range []string{"Kesh", "Thug1"} {
		e.table.Do("hurt " + name + " 1B")
		e.ann.until("document.querySelector('.latest').innerText.includes('" + name + "')")
	}
	e.ben.until("!!document.querySelector('.sheet .track .bashing')")
	// A page draws and fetches in the order of events, so by this note it has done all that the wounds call for.
	e.table.Do("note all quiet")
	e.ann.sees("all quiet")
	if fetched := e.ann.eval("fetched"); fetched != "" {
		t.Errorf("when others were hurt, Ann's phone fetched %s", fetched)
	}

	// A death that nobody is told of marks nothing stale, so only the dialog's own fetch can drop that target.
	e.table.Do("set Thug2 dead=yes")
	e.ann.tap("Attack…")
	targets := e.ann.until("[...document.querySelectorAll('dialog h3')].map((e) => e.textContent)")
	if targets != "Thug1" {
		t.Errorf("Mara is offered %s", targets)
	}
	e.ann.tap("Close")

	e.ann.eval("fetched.length = 0")
	e.table.Do("set Mara notes=limping")
	e.ann.sees("limping")
	e.ann.until("fetched.filter((url) => url.includes('/character')).length === 1")
}

func w20(browser context.Context, t *testing.T) {
	e := gather(browser, t, "w20", `
		add Mara player=Ann rage=3 dexterity=1 rolls=physical
		add Kesh player=Ben dexterity=1 rolls=physical
		add Lurker hidden
		fight Mara Kesh dice=10/1`)
	e.gm.tap("Begin")
	e.ann.tap("Shift…", "Hispo")
	e.ann.tap("1", "Take the last die back", "6", "2", "Enter 2 dice")
	e.ann.sees("Mara takes Glabro form")
	e.table.Do("set Mara form=homid")
	e.table.Do("round dice=10/1")
	// The page takes the same tap within 600 ms for a double tap, and a test can be that quick.
	e.gm.eval("setTimeout(() => { window.rested = true }, 700)")
	e.gm.until("window.rested")
	e.gm.tap("Begin")
	// Ben's question arrives, but its odds do not.
	e.ben.eval(`window.real = fetch; window.fetch = (url, o) => url.includes('odds=true')
		? (window.missed = true, Promise.reject(new TypeError())) : real(url, o)`)
	e.ann.tap("Attack…", "Punch", "8", "Enter 1 die")
	e.ben.sees("How does Kesh defend?")
	e.ben.until("window.missed")
	e.ann.sees("Waiting for Kesh")

	e.server.Stop()
	e.ben.sees("The signal is lost")
	e.server.Start()
	e.ben.eval("window.fetch = real")
	e.ben.until("!document.body.innerText.includes('The signal is lost')")
	e.ben.until("document.querySelector('.stakes')?.innerText.includes('%')")
	e.ben.tap("Dodge", "9", "Enter 1 die")
	e.ann.sees("Kesh turns the attack aside")
	e.ben.until("buzzed > 0")
	e.ann.tap("End go")
	e.gm.sees("Turn 3")
	e.table.Do("set Mara rage=2")
	e.ann.until("document.querySelectorAll('.sheet .rage .held').length === 2")
	seen := e.ann.eval("document.body.textContent + location.href")
	if strings.Contains(seen, "Lurker") || strings.Contains(seen, "join/") {
		t.Errorf("Ann's page holds %s", seen)
	}
}

func larp(browser context.Context, t *testing.T) {
	e := gather(browser, t, "larp", "option throws=sealed\nadd Ash player=Ann\nadd Bram player=Ben")
	e.ann.tap("Attack…", "Fist")
	e.ben.tap("Dodge")
	e.ann.tap("Rock")
	e.gm.sees("Ash's answer is sealed")
	log := e.gm.eval("document.querySelector('.log').innerText")
	log += e.ben.eval("document.querySelector('.log').textContent")
	if strings.Contains(strings.ToLower(log), "rock") {
		t.Errorf("before both are in, the logs read %s", log)
	}
	e.ben.tap("Scissors")
	e.ann.sees("rock against scissors")
	e.table.Do("expect Bram bashing=1")
}

func kaiju(browser context.Context, t *testing.T) {
	e := gather(browser, t, "kaiju", `
		option first-resist=off
		add Roy player=Ann kaiju.wil=40 primal=5
		add June player=Ben kind=human`)
	e.ben.tap("Log")
	e.ben.write("Command", "note half a thou")
	e.ann.sees("Primal")

	// Ann's phone alone loses its signal.
	e.ann.eval(`window.real = fetch; window.fetch = () => Promise.reject(new TypeError());
		dispatchEvent(new Event('offline'))`)
	e.ann.sees("The signal is lost")
	e.gm.write("Command", "gain R")
	e.gm.until("document.querySelector('[role=option]')?.innerText.trim() === 'Roy'")
	e.gm.do(chromedp.KeyEvent(kb.Tab + "primal=2 trigger" + kb.Enter))
	e.gm.sees("Roy is losing control")
	e.ann.eval("window.fetch = real")
	e.ann.tap("Let go")

	e.ben.sees("Roy is steering")
	e.ben.do(chromedp.KeyEvent("ght <img src=x>" + kb.Enter))
	e.gm.sees("Ben: half a thought <img src=x>")

	// A double tap, whose first reply is lost on its way back, acts once.
	e.ann.tap("WIL")
	e.ann.eval(`window.fetch = async (url, o) => {
		const reply = await real(url, o);
		if (!url.endsWith('commands')) return reply;
		window.fetch = real;
		throw new TypeError();
	}`)
	x, y := e.ann.find("Roll")
	e.ann.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y))
	e.ann.until("!document.querySelector('.tray')")
	log := e.table.Do("log search=difficulty=10").Log
	if len(log) != 1 {
		t.Errorf("Roy rolled %d times", len(log))
	}
}

func taintedWeb(browser context.Context, t *testing.T) {
	e := gather(browser, t, "tainted-web", `
		add Kit player=Ann resources=2 computer=3
		add Mara player=Ben resources=2
		store Kit water size=60
		hack Kit security=30 network=relay`)
	e.ann.tap("Intelligence", "Computer", "Real dice", "7", "7", "2", "2", "1", "Enter 5 dice")
	e.ann.tap("Kit Intelligence + Computer")
	e.ann.sees("Intelligence 2 + Computer 3")
	e.ann.sees("Each die that meets it is a success")
	e.ann.tap("Log")
	e.ann.write("Command", "trade Kit Mara give=water:10 credit"+kb.Enter)
	e.ben.tap("Yes")
	e.gm.sees("50/100")

	e.gm.tap("Add a character")
	e.gm.until("!!document.querySelector('[name=strength]')")
	e.gm.eval("document.querySelector('[name=name]').focus()")
	e.gm.do(chromedp.KeyEvent("Black Spiral" + kb.Enter))
	e.gm.tap("Black Spiral", "Hide")
	e.gm.sees("hidden")
	e.table.Do(`expect "Black Spiral" hidden`)
	e.gm.write("Command", "store Kit rope size=90"+kb.Enter)
	e.gm.write("Why you force it", "a big shed"+kb.Enter)
	e.gm.sees("140/100")
	e.gm.tap("Undo")
	e.gm.sees("50/100")
	e.gm.tap("Start a fight", "Start a fight", "Simulate")
	e.gm.sees("2,000 fights")
	e.gm.tap("Close", "Invite players", "Revoke Ben")
	e.ben.sees("taken back")
	e.ben.tap("Odds", "Lower dice")
	e.ben.sees("6 vs 6")
}
