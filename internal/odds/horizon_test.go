package odds_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func questionOdds(t *testing.T, table *playtest.Table, seat rules.Seat) *odds.Report {
	t.Helper()
	result, err := table.Do(t.Context(), play.Request{Seat: seat, Line: "pending", Odds: true})
	if err != nil {
		t.Fatal(err)
	}
	return result.Pending[0].Odds
}

func eventsOf(report *odds.Report) (events string) {
	for _, c := range report.Rows[0].Chances {
		events += c.Event + " "
	}
	return strings.TrimSpace(events)
}

func TestAPlayerIsShownNoFigureThatRestsOnAnothersSheet(t *testing.T) {
	for _, c := range []struct{ system, setup, line, events string }{
		{"kaiju", "add Mara kind=human\nadd Roy state=rampaging primal=18", "talk-down Mara Roy", ""},
		{"kaiju", "add Mara\nadd Zed pro=20", "attack Mara Zed", ""},
		{"kaiju", "add Mara\nadd Zed", "roll Mara wil vs=Zed", ""},
		{"larp", "add Mara\nadd Bram physical=12", "attack Mara Bram", ""},
		{"w20", "add Mara\nadd Thug stamina=5", "attack Mara Thug", "successes botch"},
		{"w20", "add Mara\nadd Thug wits=5", "roll Mara wits vs=Thug", "successes botch"},
		{"tainted-web", "add Mara computer=2\nhack Mara security=5 defences=9", "work Mara", ""},
	} {
		table := playtest.New(t, c.system, 1, c.setup+"\nset Mara player=Ann")
		report := table.Must(ann, "odds "+c.line).Odds
		if eventsOf(report) != c.events || !report.Partial || len(report.Rows) != 1 {
			t.Errorf("%s: Ann is shown %s", c.line, playtest.JSON(report))
		}
		table.GM("option open-odds=on")
		open, truth := playtest.JSON(table.Must(ann, "odds "+c.line).Odds), playtest.JSON(table.GM("odds "+c.line).Odds)
		if open != truth {
			t.Errorf("%s with open odds: Ann is shown %s\nand the GM %s", c.line, open, truth)
		}
	}
}

func TestAPlayerIsShownWhatHerOwnAttackRollMakes(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann dex=1 brawl=0\nadd Thug")
	report := table.Must(ann, "odds attack Mara Thug with=punch").Odds
	near(t, "one die at difficulty 6", chance(t, report, "", "Mara successes").P, 0.5)
	near(t, "its 1", chance(t, report, "", "Mara botch").P, 0.1)
}

func TestAPlayerIsShownWhetherHerDodgeBeatsTheSuccesses(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann dex=2 athletics=1\nadd Thug dex=3 str=5")
	table.GM("attack Thug Mara successes=3 mod=+2")
	report := questionOdds(t, table, ann)
	near(t, "no defence", chance(t, report, "none", "Thug hit").P, 1)
	near(t, "three dice at difficulty 5, which must all succeed", chance(t, report, "dodge", "Thug hit").P, 1-0.216)
	if got := eventsOf(report); got != "hit" || report.Rows[0].Summary != "Thug hits 100%" {
		t.Errorf("Ann is shown %s", playtest.JSON(report))
	}
}

func TestAPlayerIsShownAllOfWhatIsHerOwn(t *testing.T) {
	for _, c := range []struct{ system, sheet, line string }{
		{"w20", "rage=7", "rage-roll Mara"},
		{"larp", "mental=5", "challenge Mara mental static=4"},
		{"kaiju", "", "roll Mara awa difficulty=12"},
		{"tainted-web", "computer=3", "virus Mara encryption=1 potency=1 speed=1 intelligence=1 countermeasures=1"},
	} {
		table := playtest.New(t, c.system, 1, "add Other\nadd Mara player=Ann "+c.sheet)
		hers, truth := table.Must(ann, "odds "+c.line).Odds, table.GM("odds "+c.line).Odds
		if !hers.HasFigures() || playtest.JSON(hers) != playtest.JSON(truth) {
			t.Errorf("%s: Ann is shown %s\nand the GM %s", c.line, playtest.JSON(hers), playtest.JSON(truth))
		}
	}
}

func TestAPlayerIsShownTheOddsOfRepressingOrLettingGo(t *testing.T) {
	for _, more := range []string{"", " cause=Boss"} {
		table := playtest.New(t, "kaiju", 1, "add Roy player=Ann wil=10 primal=8 powers=roar\nadd Boss kind=human")
		table.GM("gain Roy primal=2 trigger dice=1,10" + more)
		report := questionOdds(t, table, ann)
		if report == nil {
			t.Fatalf("Ann is shown no odds with %q", more)
		}
		// Will 10 against Primal 10: of 100 pairs of dice, 45 beat it.
		near(t, "repressing", chance(t, report, "repress", "Roy eruption").P, 0.55)
		near(t, "letting go", chance(t, report, "let-go", "Roy eruption").P, 1)
	}
}

func TestADefenderIsShownHerOddsAgainstAHiddenOrSecretAttack(t *testing.T) {
	const mara = "add Mara player=Ann dex=2 athletics=1\n"
	const attack = "attack Thug Mara successes=2"
	plain := playtest.New(t, "w20", 1, mara+"add Thug")
	plain.GM(attack)
	usual := playtest.JSON(questionOdds(t, plain, ann))
	veiled := strings.NewReplacer(`"Thug"`, `"someone unseen"`, "Thug", "Someone unseen").Replace(usual)
	for _, c := range []struct{ setup, line, want string }{
		{"add Thug hidden", attack, veiled},
		{"add Thug hidden", "secret " + attack, veiled},
		{"add Thug", "secret " + attack, usual},
		{"add Thug\noption open-odds=on", "secret " + attack, usual},
	} {
		table := playtest.New(t, "w20", 1, mara+c.setup)
		table.GM(c.line)
		if got := playtest.JSON(questionOdds(t, table, ann)); got != c.want {
			t.Errorf("%s, %s: Ann is shown %s\nwant %s", c.setup, c.line, got, c.want)
		}
	}
}

func TestASecretCommandShowsNoOtherOdds(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann,Ben rage=9")
	table.Must(rules.Seat{Name: "Ben"}, "secret roll Mara rage target=9 successes=4")
	if report := questionOdds(t, table, ann); report != nil {
		t.Errorf("Ann is shown %s", playtest.JSON(report))
	}
}

func TestAHalfRoundsAlikeForThePlayerAndTheGM(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann dex=3\nadd Thug")
	table.GM("attack Thug Mara successes=2")
	for _, seat := range []rules.Seat{ann, rules.GM} {
		rows := questionOdds(t, table, seat).Rows
		if parry := rows[len(rows)-1]; !strings.Contains(parry.Summary, "Thug hits 58%") {
			t.Errorf("%s reads %s: %s", seat.Name, parry.Answer, parry.Summary)
		}
	}
}

func TestAnAttackRollsFigureDoesNotPassForTheChanceToHit(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara player=Ann\nadd Thug")
	for line, want := range map[string]string{
		"attack Mara Thug": "scores before defence", "roll Mara dex": "succeeds",
	} {
		if got := chance(t, table.Must(ann, "odds "+line).Odds, "", "Mara successes").Text; got != want {
			t.Errorf("%s reads %q, want %q", line, got, want)
		}
	}
}
