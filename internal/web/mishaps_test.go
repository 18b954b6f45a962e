package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snarl.example/snarl/internal/api"
)

const brawl = `
	add Mara player=Ann side=pack rage=5 dexterity=3
	add Kesh player=Ben side=pack
	add Thug count=2 kind=human side=wyrm
	fight Mara Kesh Thug1 Thug2 dice=10/8/2/1`

// Scripts that stand between a page and its server.
const (
	loseSignal   = "thumb.network = () => Promise.reject(new TypeError()); dispatchEvent(new Event('offline'))"
	regainSignal = "thumb.network = thumb.realFetch"
)

func TestOfflineOneTapWaitsAndTheNextDoesNothing(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl)
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.find("+2")
	ann.eval(loseSignal)
	ann.sees("The signal is lost")
	ann.tap("+2")
	ann.sees("“Buy extra actions” waits for a signal")
	ann.tap("+1")
	ann.eval(regainSignal)
	ann.sees("2 extra actions")
	ann.lacks("signal")
	e.expect("Mara rage=3")
}

func TestATapWhoseReplyIsLostActsOnce(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	gm := sit(t, e.table, desk)
	gm.settle()
	gm.eval(`thumb.network = async (request) => {
		const reply = await thumb.realFetch(request);
		if (!request.url.endsWith('commands')) return reply;
		thumb.network = thumb.realFetch;
		throw new TypeError();
	}`)
	gm.tap("End go")
	gm.until("thumb.commands.length === 2")
	gm.settle()
	e.expect("table go=Kesh")
}

func TestTheServerRefusesATapFromAScreenThatIsBehind(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	gm := sit(t, e.table, desk)
	gm.settle()
	// Commands get through, but the stream does not.
	gm.eval(`thumb.network = (request) =>
		request.url.includes('/events') ? new Promise(() => {}) : thumb.realFetch(request);
		dispatchEvent(new Event('offline'))`)
	gm.until("thumb.fetched.filter((url) => url.includes('/events')).length === 2")
	e.table.Do("next")
	gm.tap("End go")
	gm.sees("The table has changed")
	e.expect("table go=Kesh")
}

func TestATapOnAButtonThatHasJustComeIsDropped(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	ben := sit(t, e.table.Seat("Ben"), phone)
	ben.settle()
	ben.pass(thought)
	e.table.Do("attack Mara Kesh successes=1")
	ben.settle()
	landed := ben.click(ben.find("Dodge"))
	if landed {
		t.Error("Ben dodged before he could have read the question")
	}
	ben.sees("The screen changed just as you tapped")
}

func TestThreeQuickUndosUndoThree(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara\nhurt Mara 1L\nhurt Mara 1L\nhurt Mara 1L\nhurt Mara 1L")
	gm := sit(t, e.table, desk)
	undo := gm.find("Undo")
	// The server is slow: it answers no command until all three taps are in.
	gm.eval(`const slow = new Promise((resolve) => { thumb.hurry = resolve });
		thumb.network = (request) => slow.then(() => thumb.realFetch(request))`)
	for range 3 {
		gm.pass(400)
		gm.click(undo)
	}
	gm.eval("thumb.hurry(); " + regainSignal)
	gm.until("thumb.commands.length === 3")
	gm.settle()
	e.expect("Mara lethal=1")
}

func TestAnUndoThatIsBlockedNamesWhatIsInTheWayAndOffersToUnwind(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara\nhurt Mara 1L\nhurt Mara 2L")
	gm := sit(t, e.table, desk)
	gm.tap("Undo: Mara takes 1")
	gm.until("document.querySelector('dialog')?.innerText.includes('Mara takes 2')")
	gm.look("refusal")
	gm.tap("Unwind to there")
	e.expect("Mara lethal=0")
}

func TestAQuestionOutlivesARestartAndItsOddsCatchUp(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	ben := sit(t, e.table.Seat("Ben"), phone)
	ben.tap("Log")
	ben.eval(`thumb.network = async (request) =>
		(await request.clone().text()).includes('"odds":true')
			? Promise.reject(new TypeError()) : thumb.realFetch(request)`)
	e.table.Do("attack Mara Kesh successes=1")
	ben.sees("How does Kesh defend?")
	ben.until("thumb.buzzes > 0")
	e.server.Stop()
	ben.sees("The signal is lost")
	e.server.Start()
	ben.eval(regainSignal)
	ben.until("document.querySelector('.stakes').innerText.includes('%')")
	e.server.Dice.Load(8)
	ben.tap("Dodge")
	ben.sees("Kesh turns the attack aside")
}

func TestAnInvitationSurvivesAFailedRequest(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl)
	ann := visit(t, e.server.URL, phone)
	ann.until("!!document.querySelector('.brand')")
	ann.eval(loseSignal)
	ann.eval("location.href = '" + api.Link(e.server.URL, e.table.Seat("Ann").Token) + "'")
	ann.sees("cannot be reached")
	ann.eval(regainSignal)
	ann.sees("Turn 1, declarations")
	if address := ann.eval("location.href"); strings.Contains(address, "join") {
		t.Errorf("the code is still in the address %s", address)
	}
	ann.do(chromedp.Reload())
	ann.sees("Turn 1, declarations")
}

func TestASeatSavedByTheFirstReleaseStillOpens(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl)
	ann := visit(t, e.server.URL, phone)
	ann.eval(`localStorage['snarl.seats'] = '[{"code":"` + e.table.Seat("Ann").Token + `","label":"Ann at Tonight"}]'`)
	ann.do(chromedp.Reload())
	ann.sees("Turn 1, declarations")
}

func TestATabOutOfSightGivesUpItsStream(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl)
	ann := sit(t, e.table.Seat("Ann"), phone)
	const hide = `Object.defineProperty(document, 'hidden', { value: HIDDEN, configurable: true });
		document.dispatchEvent(new Event('visibilitychange'))`
	ann.eval(strings.Replace(hide, "HIDDEN", "true", 1))
	e.table.Do("note while you were away")
	// The page has had its chance to redial by the time that another request has gone there and back.
	ann.eval("thumb.realFetch('api/v1/systems')")
	if streams := ann.eval("thumb.streams.map((request) => request.signal.aborted)"); streams != "true" {
		t.Errorf("the hidden tab's streams are closed: %s", streams)
	}
	ann.eval(strings.Replace(hide, "HIDDEN", "false", 1))
	ann.sees("while you were away")
}

func TestBackClosesADialogAndItsFormKeepsItsWork(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann")
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("All actions")
	ann.look("all actions")
	ann.tap("Spend points", "Raise Willpower", "Raise Willpower")
	ann.look("general form")
	ann.eval("history.back()")
	ann.until("!document.querySelector('dialog')")
	ann.tap("All actions", "Spend points", "Spend points")
	e.expect("Mara willpower=1")
}

func TestAPhoneFetchesOnlyWhatIsItsOwn(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin\nadd Lurker hidden")
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.settle()
	ann.eval("thumb.fetched.length = 0")
	for _, name := range []string{"Kesh", "Thug1"} {
		e.table.Do("hurt " + name + " 1B")
		ann.settle()
	}
	if fetched := ann.eval("thumb.fetched"); fetched != "" {
		t.Errorf("when others were hurt, Ann's phone fetched %s", fetched)
	}
	e.table.Do("set Mara notes=limping")
	ann.sees("imping")
	ann.lacks("Lurker")
}

func TestTheCommandBarCompletesAndMarkupStaysText(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara")
	gm := sit(t, e.table, desk)
	gm.tap("Type a command")
	gm.write("Command", "hurt M")
	gm.until("!!document.querySelector('.completion')")
	gm.do(chromedp.KeyEvent(kb.Tab + "2L" + kb.Enter))
	gm.sees("Mara takes 2")
	gm.write("Command", "note <img src=x>"+kb.Enter)
	gm.sees("GM: <img src=x>")
}

func TestTheGMForcesAMoveThatIsBarred(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	e.server.Dice.Load(8)
	gm := sit(t, e.table, tablet)
	gm.tap("Thug1", "Attack", "Thug2", "Punch")
	gm.sees("It is Mara's go")
	gm.write("Your reason", "he is quicker")
	gm.tap("Force it", "Take the hit", "Log")
	gm.sees("he is quicker")
	// Strength 2 and a second success do three levels, and Stamina 2 soaks two.
	e.expect("Thug2 bashing=1")
	gm.sees("Thug1 attacks Thug2")
}

func TestASuggestedRollLeavesEndGoWhereItIs(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", brawl+"\nbegin")
	e.server.Dice.Load(2)
	gm := sit(t, e.table, desk)
	gm.settle()
	endGo := gm.find("End go")
	e.table.Do("hurt Kesh 3L")
	gm.sees("Roll Rage: Kesh")
	gm.look("suggestion")
	gm.clickAfter(thought, endGo)
	gm.settle()
	e.expect("table go=Kesh")
	gm.tap("Roll Rage")
	e.expect("last successes=0")
	gm.lacks("Roll Rage: Kesh")
}

func TestAPlayerWhoseBrowserBlocksStorageCanStillSitDown(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann")
	const block = `for (const name of ['localStorage', 'sessionStorage']) {
		Object.defineProperty(window, name, { get() { throw new DOMException('It is blocked.', 'SecurityError') } })
	}`
	ann := visit(t, "about:blank", phone)
	ann.beforeEachPage(block)
	ann.do(chromedp.Navigate(api.Link(e.server.URL, e.table.Seat("Ann").Token)))
	ann.find("Strength")
}
