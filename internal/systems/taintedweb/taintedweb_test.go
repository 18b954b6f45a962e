package taintedweb_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/taintedweb"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/systems/w20/w20test"
)

var ann, ben = rules.Seat{Name: "Ann"}, rules.Seat{Name: "Ben"}

func traders(t *testing.T) *playtest.Table {
	t.Helper()
	return playtest.New(t, "tainted-web", 1, `
		add Kit player=Ann resources=3 intelligence=3 computer=3 willpower=4
		add Mara player=Ben resources=2
		store Kit water size=60
		store Mara fuel size=20`)
}

func TestATradeWaitsForConsentAndIsWholeOrNothing(t *testing.T) {
	table := traders(t)
	table.Must(ann, "trade Kit Mara give=water:10 get=fuel:15")
	table.Fails(ann, "answer yes", "no question waits for you")
	table.Restart()
	table.GM("expect Kit stored=60")
	table.Must(ben, "yes")
	table.Fails(ann, "undo", "only the GM")
	table.GM("expect Kit stored=65")
	table.GM("expect Mara stored=15")

	// The fuel goes while the offer waits.
	table.Must(ann, "trade Kit Mara give=water:10 get=fuel:5")
	table.GM(`discard Mara fuel force why="it leaked"`)
	table.Must(ben, "yes")
	table.Must(ben, "no")
	table.GM("expect Kit stored=65")
	table.GM("expect Mara stored=10")
}

func TestOnlyThoseWhoKnowOfAStoreSeeIt(t *testing.T) {
	table := traders(t)
	table.Must(ann, "cache Kit culvert size=30")
	table.Must(ann, "store Kit insulin size=5 in=culvert")
	seen := func() string {
		return playtest.JSON([]any{table.Must(ben, "show Mara"), table.Must(ben, "show Kit"), table.Must(ben, "log")})
	}
	if got := seen(); strings.Contains(got, "insulin") || strings.Contains(got, "culvert") {
		t.Errorf("before he is shown, Ben reads %s", got)
	}
	table.Must(ann, "reveal Kit Mara in=culvert")
	if got := seen(); !strings.Contains(got, "5/30 sq ft (insulin 5)") || strings.Contains(got, "water") {
		t.Errorf("after it, Ben reads %s", got)
	}
}

func TestShowGivesAProjectsBarHoursAndNextBreak(t *testing.T) {
	table := traders(t)
	table.Must(ann, "virus Kit encryption=5 potency=3 speed=5 intelligence=4 countermeasures=2")
	table.Must(ann, "work Kit successes=3")
	table.Must(ann, "work Kit successes=2")
	got := playtest.JSON(table.Must(ann, "show Kit"))
	wanted := []string{
		"█████░░░░░░░░░░░░░░░ 5/20", `"spent","value":"2 hours"`, `"a break of 1 hour is due","value":"in 3 hours"`,
	}
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestEachGroupCanBeSwitchedOffAlone(t *testing.T) {
	lines := map[string]string{
		"gauntlet":  "step-sideways Kit gauntlet=3 mindset",
		"merits":    "equip Kit knife points=1 origin=found traits=sharp",
		"hacking":   "hack Mara security=5",
		"viruses":   "virus Kit encryption=1 potency=1 speed=1 intelligence=1 countermeasures=1",
		"resources": "store Kit rope size=1",
	}
	for off := range lines {
		for group, line := range lines {
			table := traders(t)
			table.GM("set Mara computer=1")
			table.GM("option " + off + "=off")
			if group == off {
				table.Fails(rules.GM, line, "plays without "+off)
			} else {
				table.GM(line)
			}
		}
	}
	table := traders(t)
	table.GM("option pregnancy=off languages=off")
	table.GM("set Kit languages=a,b,c pregnant=metis trimester=3 form=crinos")
	table.GM("shift Kit homid")
	table.GM("expect Kit aggravated=0 form=homid")
}

func TestAnOfferThatCannotBeMetLooksLikeAnyOther(t *testing.T) {
	for _, amount := range []string{"20", "21"} {
		got := traders(t).Must(ann, "trade Kit Mara get=fuel:"+amount)
		if len(got.Pending) != 1 || len(got.Notes) > 0 {
			t.Errorf("asking for %s gives %s", amount, playtest.JSON(got))
		}
	}
}

func TestAHackIsItsPlayersSecretAndTheGMsToAdjust(t *testing.T) {
	table := traders(t)
	table.GM("hack Kit security=8 admin=Mara")
	table.Fails(ann, "work Kit difficulty=2", "only the GM")
	table.Must(ann, "work Kit")
	if log := playtest.JSON(table.Must(ben, "log 1")); strings.Contains(log, "Kit, hacking") {
		t.Errorf("Ben reads %s", log)
	}
}

func TestTheOddsOfWorkCountIgnoredPainOnEveryPath(t *testing.T) {
	// There is time for one roll, in which an admin who feels no wound has the dice of one who is unhurt.
	const setup = `
		add Kit intelligence=2 computer=1
		add Root rage=5 intelligence=3 computer=3
		set table stress=yes
		downtime Kit 20m
		hack Kit security=2 admin=Root`
	unhurt := playtest.New(t, "tainted-web", 1, setup)
	numbed := playtest.New(t, "tainted-web", 1, setup+"\nhurt Root 4L\nignore-pain Root 3")
	want, got := playtest.JSON(unhurt.GM("odds work Kit").Odds), playtest.JSON(numbed.GM("odds work Kit").Odds)
	if got != want {
		t.Errorf("ignoring the pain gives\n%s\nand having none gives\n%s", got, want)
	}
}

func TestTheOddsOfWorkInAFightBuyASuccessOnEveryPath(t *testing.T) {
	table := playtest.New(t, "tainted-web", 1, "add Kit computer=3\nhack Kit security=2")
	want := playtest.JSON(table.GM("odds work Kit willpower").Odds)
	table.GM("fight Kit")
	if got := playtest.JSON(table.GM("odds work Kit willpower").Odds); got != want {
		t.Errorf("in a fight the odds are\n%s\nand outside one\n%s", got, want)
	}
}

func TestAnActionThatTheGMDoesNotAllowIsNotSpent(t *testing.T) {
	table := traders(t)
	table.GM("fight Kit")
	table.GM("begin")
	table.Must(ann, "act Kit intelligence+law")
	table.GM("answer no")
	table.GM("expect Kit actions=1")
}

func TestAPageRefersOnlyToOthersAtTheTable(t *testing.T) {
	const gone = 99
	cases := []struct {
		name     string
		change   func(*taintedweb.Page)
		possible bool
	}{
		{"a debt to nobody", func(p *taintedweb.Page) { p.Debts = []taintedweb.Debt{{To: gone}} }, false},
		{"a debt to oneself", func(p *taintedweb.Page) { p.Debts = []taintedweb.Debt{{To: p.ID}} }, false},
		{"an admin who is gone", func(p *taintedweb.Page) { p.Project.Hack.Admin = gone }, false},
		{"an admin whom format 1 removed", func(p *taintedweb.Page) {
			p.Project.Hack = taintedweb.Hack{Admin: gone}
		}, true},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := w20test.New(t, taintedweb.System(), "add Kit\nadd Root\nhack Kit security=5 admin=Root")
			c.change(g.Game.(*w20.Game).Variant.(*taintedweb.Chronicle).Pages[0])
			if err := g.Validate(); (err == nil) != c.possible {
				t.Errorf("Validate gives %v", err)
			}
		})
	}
}
