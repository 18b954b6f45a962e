package web_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// floorRound reads the scene of twelve fighters: the lines that start its fight, and those of its round.
func floorRound(t testing.TB) (setup string, round []string) {
	t.Helper()
	text, err := os.ReadFile("../systems/testdata/larp/floor-round.snarl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		switch {
		case !scene.IsCommand(line), strings.HasPrefix(line, "system "):
		case strings.HasPrefix(line, "add "), strings.HasPrefix(line, "fight "):
			setup += line
		default:
			round = append(round, strings.TrimSpace(line))
		}
	}
	return setup, round
}

// record taps what follows the verb in a line such as "attack Ash Grim result=hit retested".
func (s *screen) record(attack []string) {
	s.t.Helper()
	attacker, target := attack[0], attack[1]
	s.sees(attacker + "’s go")
	s.tap(target)
	s.fitsTheFloor()
	for _, retest := range attack[3:] {
		if ability, isDefence := strings.CutPrefix(retest, "defender-retested="); isDefence {
			s.tap(target + "’s " + words.Capital(ability))
		} else {
			s.tap(attacker + " retested")
		}
	}
	s.tap(words.Capital(strings.TrimPrefix(attack[2], "result=")))
}

// callIn answers a roll call, tapping only those whose tick is wrong.
func (s *screen) callIn(names []string) {
	s.t.Helper()
	s.sees("Who is in?")
	list := "[...document.querySelectorAll('.floor [aria-pressed=true] b')].map((b) => b.textContent).join(' ')"
	ticked := strings.Fields(s.eval(list))
	for _, name := range slices.Concat(ticked, names) {
		if slices.Contains(ticked, name) != slices.Contains(names, name) {
			s.tap(name)
		}
	}
	s.fitsTheFloor()
	s.tap("Go with")
}

func (s *screen) fitsTheFloor() {
	s.t.Helper()
	extra := s.eval("{ const pane = document.querySelector('.floor-body'); pane.scrollHeight - pane.clientHeight }")
	if extra != "0" {
		s.t.Errorf("the floor scrolls by %s px", extra)
	}
}

func (e evening) nobodyIsAsked() {
	e.table.TB.Helper()
	waiting := apitest.Must[seen.View](e.table, "GET", e.table.Table, nil).Pending
	if len(waiting) > 0 {
		e.table.TB.Fatalf("%s is asked: %s", waiting[0].For, waiting[0].Text)
	}
}

func TestARoundOfTwelveOnTheFloorTakesAtMostSeventyTaps(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	setup, round := floorRound(t)
	e := lay(t, "larp", setup+"set Cole player=Ann")
	gm := sit(t, e.table, phone)
	gm.find("Run it on the floor")
	gm.shoot("floor invitation")
	gm.tap("Run it on the floor")
	gm.sees("Ash’s go with Claw")
	gm.look("floor targets")
	gm.do(chromedp.EmulateViewport(phone, short))
	gm.fitsTheFloor()
	gm.shoot("floor targets small")
	gm.do(chromedp.EmulateViewport(phone, height))

	before := gm.taps
	gm.within(70, "a round of 23 attacks", func() {
		for _, line := range round {
			switch said := strings.Fields(line); said[0] {
			case "attack":
				gm.record(said[1:])
			case "rage-round":
				gm.callIn(said[1:])
			default:
				e.table.Do(line)
			}
			e.nobodyIsAsked()
			gm.fitsTheFloor()
		}
	})
	t.Logf("the round took %d taps", gm.taps-before)
	gm.sees("Round 2, Normal Actions")
	gm.sees("Latest: Grim attacks Cole with their claw. Cole takes 1 aggravated")

	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.sees("Ash’s go")
	ann.until(`!!document.querySelector('.sheet .track[aria-label$="4 aggravated"]')`)
	ann.lacks("Floor")
	ann.shoot("floor player")
}

const smallFight = `include starter
	add Ash player=Ann side=pack form=crinos physical=9 rage=3 gnosis=3 weapons=great-sword gifts=falling-touch
	add Bram player=Ben side=pack physical=8 rage=2
	add Grim side=wyrm physical=7 rage=0
	add Hex side=wyrm kind=human physical=6
	fight Ash Bram Grim Hex`

func TestTheFloorAndTheFullFlowMixInOneFight(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "larp", smallFight)
	gm, ann := sit(t, e.table, phone), sit(t, e.table.Seat("Ann"), phone)
	gm.tap("Floor", "Hex", "Weapon", "Great")
	gm.look("floor how")
	gm.tap("Done")
	gm.sees("Ash’s go with Great")
	gm.tap("Hit", "Undo")
	e.expect("Hex lethal=0 physical=6")

	// Grim has no Rage to tumble with. Stepping in costs him his Normal Action.
	gm.tap("Grim")
	gm.look("floor results")
	gm.tap("Rarer")
	gm.until(`document.querySelector('dialog .tile.dim')?.textContent.includes('Rage')`)
	gm.look("floor rarer")
	gm.tap("Close", "Back", "Hex", "Rarer", "Grim", "Countered")
	e.expect("Ash bashing=1")
	e.expect("table go=Bram")
	gm.tap("Hold")

	gm.tap("Ask in full")
	e.server.Dice.Load(attackerWins...)
	gm.tap("Attack…", "Ash", "Fist")
	ann.tap("Relent")
	e.expect("Ash bashing=2")

	// Only Bram's held action is left, and he is not asked about it.
	gm.tap("Floor", "End go")
	e.nobodyIsAsked()
	gm.sees("Bram’s go")
	gm.shoot("floor held")
	gm.tap("Move on")
	e.nobodyIsAsked()
	gm.look("floor roll call")
	gm.within(1, "a Rage round with nobody in", func() { gm.tap("Nobody") })
	e.expect("table round=2 go=Ash")

	gm.do(chromedp.Reload())
	gm.sees("Ash’s go with Great sword")
	gm.tap("Hold", "Ash cuts in")
	gm.shoot("floor cut in")
	gm.tap("Grim", "Dodged")
	e.expect("Ash holding=no")
	e.expect("table go=Bram")

	gm.tap("Other…")
	gm.look("floor other")
	gm.tap("Challenge", "Grim", "Won")
	gm.look("floor challenge")
	gm.tap("Physical")
	e.nobodyIsAsked()
	e.expect("Grim physical=6")
	e.expect("table go=Grim")

	// The next fight opens on the floor, and one who is held cannot have dodged the holder.
	gm.tap("Other…", "End the fight", "Start a fight", "Start a fight")
	gm.tap("Bram", "Weapon", "Claw", "Grapple, no damage", "Done", "Hit")
	gm.tap("Other…", "Escape", "Lost", "Escape", "Pass", "Pass", "Ash", "Go with", "Bram")
	gm.sees("Dodged Bram cannot dodge the one who holds them.")
	gm.shoot("floor barred")
	e.nobodyIsAsked()
}

func TestAGMRecordsResultsAndHasMobsTheMoonAndRageHealing(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "larp", smallFight)
	gm := sit(t, e.table, phone)
	gm.tap("No, thanks", "Attack as a mob", "Hex", "All of Pack")
	gm.look("larp mob")
	gm.tap("Attack as a mob", "Relent")
	e.expect("Hex aggravated=1 bashing=1")
	e.table.Do("end")

	gm.tap("Frenzy test", "Lost")
	gm.look("larp frenzy")
	gm.tap("Frenzy test")
	e.expect("Ash frenzy=yes")
	gm.tap("End the frenzy", "Falling Touch", "Grim", "Lost")
	gm.look("larp use")
	gm.tap("Use it")
	e.nobodyIsAsked()
	e.expect("Ash gnosis=2")
	gm.tap("Step sideways", "7", "Won", "Step sideways")
	e.expect("Ash realm=umbra")

	gm.tap("GM’s desk", "Set the moon", "Full")
	gm.sees("The moon is full")
	e.table.Do("hurt Ash 8A")
	gm.tap("Skip")
	gm.find("Heal by Rage")
	gm.look("larp down")
	e.server.Dice.Load(attackerLoses...)
	gm.tap("Heal by Rage", "Heal by Rage")
	e.expect("Ash rage=2")
}

func TestTheFloorShowsOnlyWhatBearsOnTheFight(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "larp", `include starter
		add Ash player=Ann physical=9 rage=3
		add Bram player=Ben physical=8 rage=3 gifts=razor-claws
		add Cole player=Cy
		add Grim physical=7 rage=0
		sign-in Ash Bram`)
	gm, ann := sit(t, e.table, phone), sit(t, e.table.Seat("Ann"), phone)

	// Cole's player has not come.
	gm.tap("Start a fight", "Start a fight with 3", "Run it on the floor", "Other…", "Attack as a mob")
	gm.find("Grim")
	gm.until("!document.querySelector('dialog').textContent.includes('Cole')")

	gm.do(chromedp.EmulateViewport(phone, short))
	gm.tap("Close", "Grim", "Countered")
	gm.sees("Ash takes 1 bashing damage")
	gm.until(`{
		const news = document.querySelector('.floor .ticker-text');
		news.scrollHeight <= news.clientHeight + 2
	}`)
	gm.shoot("floor counter")

	gm.tap("Other…", "Razor Claws")
	gm.find("Use it")
	gm.lacks("Lost")
	gm.lacks("Spend Gnosis to be sure")
	gm.shoot("floor gift")
	gm.tap("Use it")

	gm.sees("Who is in?")
	ann.sees("Tell the GM if you are in")
	ann.lacks("Your go")
	ann.lacks("End go")
	ann.shoot("floor player roll call")
	gm.tap("Ash", "Go with")
	ann.sees("Your go, Ash")

	// The suggestion throws nothing before the storyteller has said how it is settled.
	e.table.Do("hurt Bram 8A")
	gm.sees("Succeeds")
	gm.shoot("floor suggestion")
	gm.until(`{
		const label = document.querySelector('.suggestion b');
		label.scrollWidth <= label.clientWidth
	}`)
	gm.tap("Heal by Rage")
	gm.sees("Bram: Heal by Rage")
	e.expect("Bram rage=2")
}
