package play_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
)

const maraAndThug = "add Mara player=Ann dex=2 brawl=1 rage=5\nadd Thug kind=human\n"

func TestAPlayersModifierIsFreeUnlessTheTableSaysOtherwise(t *testing.T) {
	table := playtest.New(t, "w20", 1, maraAndThug)
	table.Must(ann, "attack Mara Thug mod=+100 difficulty=2 successes=0")
	table.GM("expect last dice=103 difficulty=2")
}

func TestAPlayersModifierCanBeRefused(t *testing.T) {
	for _, system := range []string{"w20", "tainted-web", "larp", "kaiju"} {
		table := playtest.New(t, system, 1, "add Mara player=Ann\nadd Thug\noption player-modifiers=off")
		table.Fails(ann, "attack Mara Thug mod=+100", "only the GM gives a modifier of +100 [table.modifier]")
		table.Fails(ann, "attack Mara Thug difficulty=2", "only the GM gives a difficulty of 2")
		table.GM("attack Mara Thug mod=+1")
	}
}

func TestAPlayersModifierCanWaitForTheGM(t *testing.T) {
	table := playtest.New(t, "w20", 1, maraAndThug+"option player-modifiers=ask")
	table.Fails(ann, "attack Mara Mara mod=+1", "cannot attack themselves")

	table.Must(ann, "attack Mara Thug mod=+100 permit=yes willpower")
	wantAsked(t, table.GM("pending"), "the GM:permit")
	const asked = "Ann asks for a modifier of +100 on Attack (Mara, Thug, permit yes, willpower). Allow it?"
	if got := table.GM("pending").Pending[0].Text; got != asked {
		t.Errorf("the GM is asked: %s", got)
	}
	table.Fails(ann, "answer yes", "no question waits for you")
	table.Fails(ann, "attack Mara Thug", "Mara must wait until the GM has answered")
	table.GM("answer no")
	table.GM("expect last dice=none")
	table.GM("expect Mara willpower=3")
	if got := logOf(table, ann); !strings.Contains(got, "does not allow a modifier of +100, so nothing is done") {
		t.Errorf("Ann reads %s", got)
	}

	table.Must(ann, "attack Mara Thug mod=+2 difficulty=4 successes=0")
	table.Restart()
	table.GM("answer yes")
	table.GM("expect last dice=5 difficulty=4")
}

func TestAPlainRollsDifficultyIsAlwaysThePlayers(t *testing.T) {
	for _, setting := range []string{"ask", "off"} {
		table := playtest.New(t, "w20", 1, maraAndThug+"option player-modifiers="+setting)
		table.Must(ann, "roll Mara dex+brawl difficulty=4")
		table.GM("expect last difficulty=4")
	}
}

func TestAPlayerCannotChangeADifficultyThatARuleFixes(t *testing.T) {
	for _, c := range []struct{ system, setup, line string }{
		{"w20", "add Mara rage=5 lethal=7", "remain-active Mara"},
		{"w20", "add Mara rage=5", "rage-roll Mara"},
		{"w20", "add Mara", "shift Mara crinos"},
		{"tainted-web", "add Mara gnosis=3", "step-sideways Mara gauntlet=7"},
		{"kaiju", "add Mara state=rampaging primal=30", "steer Mara"},
		{"kaiju", "add Mara state=steering primal=30", "come-down Mara"},
	} {
		table := playtest.New(t, c.system, 1, c.setup+"\nset Mara player=Ann")
		table.Fails(ann, c.line+" difficulty=2", "the rules fix the difficulty")
	}
}

func TestAPlayersModifierNeverReachesAnothersRoll(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Thug dex=3 wits=3\nadd Mara player=Ann\nfight Thug Mara dice=9/1")
	table.GM("begin")
	table.GM("next")
	table.Must(ann, "next mod=-100")
	if got := logOf(table, gm); strings.Contains(got, "Wits 3 - mod 100") {
		t.Errorf("the GM reads %s", got)
	}
}

func TestFlightPastAGuardNeedsTheGMsLeave(t *testing.T) {
	for answer, want := range map[string]string{"no": "Zed does not get past", "yes": "Zed gets there"} {
		table := playtest.New(t, "kaiju", 1, `add Roy state=steering primal=9
			add Zed player=Ann state=steering primal=9
			guard Roy the bridge`)
		wantTold(t, table.Must(ann, "approach Zed the tower by=flying"), "Zed gets there")
		table.Must(ann, "approach Zed the bridge by=flying")
		wantAsked(t, table.GM("pending"), "the GM:permit")
		wantTold(t, table.GM("answer "+answer), want)
	}
}

func TestPrimalOnARollAgainstNobodyNeedsTheGMsLeave(t *testing.T) {
	for answer, want := range map[string]string{"no": "primal=9", "yes": "primal=1"} {
		table := playtest.New(t, "kaiju", 1, "add Roy player=Ann primal=9")
		table.Must(ann, "roll Roy str difficulty=0 primal=8")
		wantAsked(t, table.GM("pending"), "the GM:permit")
		table.GM("answer " + answer)
		table.GM("expect Roy " + want)
	}
}

func TestAPlayerCannotChangeTheDifficultyOfARageRoll(t *testing.T) {
	for _, line := range []string{
		"roll Mara rage", "roll Mara rage target=5", "roll Mara rage vs=Thug", "act Mara rage",
	} {
		table := playtest.New(t, "w20", 1, maraAndThug)
		table.Fails(ann, line+" difficulty=10", "only the GM changes it [table.modifier]")
		table.GM(line + " difficulty=10")
	}
	table := playtest.New(t, "w20", 1, maraAndThug)
	table.Must(ann, "roll Mara dex task=brood target=50 difficulty=10")
	table.Fails(ann, "roll Mara rage task=brood", "[table.modifier]")
	table.Must(ann, "roll Mara dex vs=Thug against=rage difficulty=4")
}

func TestPrimalOnARollThatNobodyElseOpposesNeedsTheGMsLeave(t *testing.T) {
	for _, line := range []string{
		"use Roy mothers-touch Roy primal=8", "roll Roy wil vs=Pet primal=8", "roll Pet wil vs=Roy Roy.primal=8",
		"intimidate Roy Pet primal=8",
	} {
		t.Run(line, func(t *testing.T) {
			table := playtest.New(t, "kaiju", 1, `add Roy player=Ann primal=19 powers=mothers-touch
				add Pet player=Ann`)
			table.Must(ann, line)
			wantAsked(t, table.GM("pending"), "the GM:permit")
			wantTold(t, table.GM("answer no"), "so Roy keeps it")
		})
	}
	table := playtest.New(t, "kaiju", 1, "add Roy player=Ann primal=9\nadd Zed")
	table.Must(ann, "roll Roy wil vs=Zed primal=8")
	table.GM("expect Roy primal=1")
}
