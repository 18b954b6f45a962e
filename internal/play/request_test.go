package play_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

var cleo = rules.Seat{Name: "Cleo"}

// seasoned has two Garou with XP to spend, and Mara with the Renown of a Fostern Ahroun.
func seasoned(tb testing.TB) *playtest.Table {
	tb.Helper()
	return playtest.New(tb, "w20", 1, `
		option approve-xp=on
		add Mara player=Ann auspice=ahroun rank=1 xp=20 brawl=2 glory=12/4 honor=0/1 wisdom=0/1
		add Kesh player=Ben xp=20 occult=1`)
}

func wantRequests(t *testing.T, table *playtest.Table, seat rules.Seat, want ...string) {
	t.Helper()
	var got []string
	for _, r := range table.Must(seat, "show").Table.Requests {
		got = append(got, r.Key)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s has the requests %q, want %q", seat.Name, got, want)
	}
}

func TestXPIsSpentAtOnceUnlessTheTableApprovesIt(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.GM("expect Mara brawl=2 xp=20")
	table.Fails(ann, "advance Mara brawl", "already asked")
	table.Fails(ann, "approve", "GM")
	table.Fails(ann, "send-back", "GM")
	table.Restart()
	table.GM("approve")
	table.GM("expect Mara brawl=3 xp=16")
	wantRequests(t, table, gm)

	table.GM("option approve-xp=off")
	table.Must(ann, "advance Mara brawl")
	table.GM("expect Mara brawl=4 xp=10")
}

func TestRankAndPermanentRenownAlwaysWaitForTheGM(t *testing.T) {
	table := seasoned(t)
	table.GM("option approve-xp=off")
	table.Must(ann, "advance Mara rank")
	table.Must(ann, "advance Mara glory")
	table.Fails(ann, "advance Mara honor", "10 temporary")
	table.GM("expect Mara rank=1 glory=12/4")
	table.GM("approve Mara rank")
	table.GM("approve Mara glory")
	table.GM("expect Mara rank=2 glory=0/5 xp=20")
}

func TestApprovingChecksAfresh(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.Must(ann, "advance Mara rank")
	table.GM("set Mara xp=3 glory=0/3")
	table.Fails(gm, "approve Mara brawl", "costs 4 XP")
	table.Fails(gm, "approve Mara rank", "Glory")
	wantRequests(t, table, ann, "Mara brawl", "Mara rank")
}

func TestApprovingSpendsNoMoreThanWasAskedFor(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.GM("set Mara brawl=4")
	table.Fails(gm, "approve", "raise Brawl to 5 for 8 XP")
}

func TestGoodsWaitForTheGMIfTheTableSaysSo(t *testing.T) {
	table := playtest.New(t, "tainted-web", 1, "add Mara player=Ann resources=3\noption approve-goods=on")
	table.Must(ann, "store Mara water size=2")
	wantNoWordOf(t, "the sheet", table.Must(ann, "show Mara").Sheet.Groups, "water")
	wantTold(t, table.GM("approve"), "holds 2 of")
	table.GM("option approve-goods=off")
	wantTold(t, table.Must(ann, "store Mara water size=2"), "holds 4 of")
}

func TestARequestEndsWhenItsStepIsTakenInAnotherWay(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.Must(ann, "advance Mara rank")
	table.GM("advance Mara brawl")
	table.GM("advance Mara rank")
	wantRequests(t, table, gm)
}

func TestHelpAndCompletionGiveADraftsOwnChoices(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter")
	table.Must(cleo, "build auspice=theurge")
	help := strings.Join(linesOf(table.Must(cleo, "help build")), "\n")
	for _, want := range []string{"auspice=", "ahroun", "strength, dexterity, stamina", "spirit-speech"} {
		if !strings.Contains(help, want) {
			t.Errorf("no %q in %s", want, help)
		}
	}
	if got := playtest.JSON(table.Complete(cleo, "build gifts+=spirit-sp")); !strings.Contains(got, "spirit-speech") {
		t.Errorf("completion gives %s", got)
	}
	if got := playtest.JSON(table.Complete(gm, "approve Cl")); !strings.Contains(got, `"word":"Cleo"`) {
		t.Errorf("completion gives %s", got)
	}
}

func TestARequestCanBeWithdrawnUndoneAndRedone(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.Must(ben, "advance Kesh occult")
	table.Must(cleo, "build name=Wren")
	table.Must(ann, "undo")
	wantRequests(t, table, gm, "Kesh occult", "Cleo's draft")
	table.Must(ann, "redo")
	wantRequests(t, table, ann, "Mara brawl")
	table.Must(ann, "withdraw")
	wantRequests(t, table, ann)
	table.Must(ann, "undo")

	table.GM("approve Mara")
	table.GM("undo")
	table.GM("expect Mara brawl=2 xp=20")
	wantRequests(t, table, ann, "Mara brawl")
	table.GM("redo")
	table.GM("expect Mara brawl=3 xp=16")
	if _, err := table.Try(ann, "undo"); err == nil {
		t.Error("Ann took back a request that has been granted")
	}
}

func TestARequestFollowsItsCharacter(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, "advance Mara brawl")
	table.Must(ben, "advance Kesh occult")
	table.GM(`set Mara name="Mara the Red"`)
	table.GM("remove Kesh")
	wantRequests(t, table, gm, "Mara the Red brawl")
	table.GM("undo")
	wantRequests(t, table, ben, "Kesh occult")
	table.GM("approve Mara the Red")
	table.GM("expect Mara brawl=3")
}

func TestUndoingACharacterLeavesNoRequestAboutNobody(t *testing.T) {
	table := seasoned(t)
	added := table.GM("add Tam player=Cleo xp=9")
	table.Must(cleo, "advance Tam brawl")
	_, _ = table.Try(gm, "undo "+added.ID) // It may be refused, but the table must stay whole.
	table.Restart()
	table.GM("requests")
}

func TestNobodySeesAnothersDraftOrRequest(t *testing.T) {
	table := seasoned(t)
	before, err := table.SeenBy(t.Context(), ben)
	if err != nil {
		t.Fatal(err)
	}
	table.Must(cleo, `build name=Wren notes="a foundling"`)
	table.Must(cleo, "submit")
	table.GM(`send-back Wren reason="too quiet"`)
	table.Must(ann, "advance Mara brawl")
	table.Must(ann, "undo")
	table.Must(ann, "redo")

	secrets := []string{"Wren", "Cleo", "foundling", "too quiet", "asks to", "Mara brawl"}
	after, _ := table.SeenBy(t.Context(), ben)
	if change := after.ChangeSince(before.Moment, after.Affected(before.Moment)); !change.Empty() {
		t.Errorf("Ben's screen is told %s", playtest.JSON(change))
	}
	for _, line := range []string{"show", "show Mara", "log 100", "requests", "recap", "moves Kesh"} {
		wantNoWordOf(t, line, table.Must(ben, line), secrets...)
	}
	for _, line := range []string{"requests ", "withdraw ", "build "} {
		wantNoWordOf(t, "completing "+line, table.Complete(ben, line), secrets...)
	}
	offered, err := table.Outlines(t.Context(), ben)
	if err != nil {
		t.Fatal(err)
	}
	wantNoWordOf(t, "the offers", offered, secrets...)
	table.Must(ben, "build name=Wren")
	for _, verb := range []string{"build", "submit", "withdraw", "requests"} {
		opened, err := table.OpenOffer(t.Context(), ben, seen.Selection{Verb: verb}, offers.NoOdds)
		if err != nil {
			t.Fatal(err)
		}
		wantNoWordOf(t, "the offer of "+verb, opened, secrets[1:]...)
	}
	table.Fails(ben, "requests Cleo", "unknown request")
	table.Fails(ben, "withdraw Mara brawl", "unknown request")
	table.Fails(ben, "build player=Cleo wits=3", "GM")
	table.Fails(ben, "submit player=Cleo", "GM")
	table.Must(ben, "withdraw Wren")
	wantRequests(t, table, cleo, "Cleo's draft")
}

func TestADraftsNameGivesNoHiddenCharacterAway(t *testing.T) {
	table := seasoned(t)
	table.GM("add Wren hidden")
	table.Must(cleo, "build name=Wren")
	table.Must(cleo, "submit")
	table.Fails(gm, "approve", "Wren")
}

func TestARequestHoldsNobodyUp(t *testing.T) {
	table := seasoned(t)
	wantAsked(t, table.Must(ann, "advance Mara brawl"))
	table.Must(cleo, "build name=Wren")
	wantAsked(t, table.Must(cleo, "submit"))
	table.Must(ann, "roll Mara wits")
	for _, line := range []string{"fight Mara Kesh", "end", "wait 30d", "end-session xp=1"} {
		wantAsked(t, table.GM(line))
	}
	wantRequests(t, table, gm, "Mara brawl", "Cleo's draft")
}

func TestADraftThatChangesMustBeSentInAgain(t *testing.T) {
	table := seasoned(t)
	table.Must(cleo, "build name=Wren")
	table.Must(cleo, "submit")
	table.Must(cleo, "build strength=5")
	table.Fails(gm, "approve", "has not sent this draft in")
	table.Must(cleo, "submit")
	table.GM("approve")
	table.GM("expect Wren player=Cleo strength=5")
}

func linesOf(result seen.Result) (lines []string) {
	for _, list := range result.Lists {
		for _, item := range list.Items {
			lines = append(lines, item.Name+" "+item.Value)
		}
	}
	return lines
}

func TestALedgerIsItsPlayersToReadAndNobodysToWrite(t *testing.T) {
	table := seasoned(t)
	table.GM(`end-session xp=3 reason="the raid" Mara.wisdom=2`)
	table.Must(ann, "advance Mara brawl")
	table.GM("approve")
	table.GM("award Mara xp=9")
	table.GM("undo")
	want := []string{"Session 2: -4 XP (Brawl 3)", "Session 1: +2 Wisdom", "Session 1: +3 XP (the raid)"}
	if got := linesOf(table.Must(ann, "ledger Mara")); !slices.Equal(got, want) {
		t.Errorf("the ledger reads %q", got)
	}
	table.Fails(ben, "ledger Mara", "not yours")
	wantNoWordOf(t, "Ben's log", logOf(table, ben), "Wisdom", "Brawl")
	wantNoWordOf(t, "Mara's sheet", table.Must(ben, "show Mara"), "raid", "Wisdom")
	for _, keys := range []string{"ledger=none", "xp=99", "glory=9/9", "rank=5", "pack=Other", "mending=9d"} {
		if _, err := table.Try(ann, "set Mara "+keys); err == nil {
			t.Errorf("Ann set %s", keys)
		}
	}
}

func TestAPlayerKeepsTheirOwnGearAndNotes(t *testing.T) {
	table := seasoned(t)
	table.Must(ann, `set Mara gear+=rope notes="owes Kesh"`)
	table.GM("expect Mara gear=rope")
	table.Fails(ben, "set Mara gear-=rope", "not yours")
	wantNoWordOf(t, "Ben's log", logOf(table, ben), "rope", "owes")
}
