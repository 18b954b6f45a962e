package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

var (
	gm  = rules.GM
	ann = rules.Seat{Name: "Ann"}
	ben = rules.Seat{Name: "Ben"}
)

// brawl seats two players. Mara is so skilled that her attacks all but never miss.
func brawl(tb testing.TB) *playtest.Table {
	tb.Helper()
	return playtest.New(tb, "w20", 1, `
		add Mara player=Ann dexterity=10 brawl=10 rage=5
		add Kesh player=Ben rage=3 athletics=1
		add Thug kind=human weapons=pistol`)
}

func asked(result seen.Result) (list []string) {
	for _, q := range result.Pending {
		list = append(list, q.For+":"+q.Key)
	}
	return list
}

func wantAsked(t *testing.T, result seen.Result, want ...string) {
	t.Helper()
	if got := asked(result); !slices.Equal(got, want) {
		t.Errorf("asked %q, want %q", got, want)
	}
}

func wantTold(t *testing.T, result seen.Result, want string) {
	t.Helper()
	if !slices.ContainsFunc(result.Notes, func(n seen.Note) bool { return strings.Contains(n.Text, want) }) {
		t.Errorf("nothing says %q in %s", want, playtest.JSON(result.Notes))
	}
}

func TestAQuestionGoesToItsPlayerAndTheActionWaits(t *testing.T) {
	table := brawl(t)
	wantAsked(t, table.Must(ann, "attack Mara Kesh willpower"), "Kesh:")
	wantAsked(t, table.Must(ben, "pending"), "Kesh:defence")
	table.GM("expect Mara willpower=3")
	table.Fails(ann, "answer Kesh none", "[table.seat]")
	table.Fails(ann, "answer none", "[table.answer]")
	table.Fails(ann, "roll Mara wits", "[table.busy]")
	table.Fails(ben, "step-sideways Kesh gauntlet=2", "[table.busy]")
	table.Fails(gm, "remove Kesh", "[table.busy]")
	table.Fails(ben, "answer doge", "did you mean dodge?")
	table.Must(ben, "dodge willpower")
	table.GM("expect Mara willpower=2")
	table.GM("expect Kesh willpower=2")
	table.Fails(ben, "attack Kesh Mara silver", "[w20.silver]")
}

func TestAShownRollIsFinalWhateverTheGMEdits(t *testing.T) {
	table := brawl(t)
	table.GM("attack Mara Thug successes=9")
	table.GM("set Mara dexterity=1 brawl=0 name=Zoe")
	table.GM("add Mara")
	table.Restart()
	result := table.GM("answer none successes=0")
	wantTold(t, result, "Zoe, bashing damage: 10 dice")
	if strings.Contains(playtest.JSON(result.Notes), "attacks") {
		t.Errorf("told twice: %s", playtest.JSON(result.Notes))
	}
}

func TestAStaleAnswerIsRefused(t *testing.T) {
	table := brawl(t)
	first := table.GM("attack Mara Thug").Pending[0].ID
	table.GM("cancel Mara")
	second := table.GM("attack Mara Thug").Pending[0].ID
	table.Fails(gm, "answer dodge prompt="+first, "[table.answer]")
	wantAsked(t, table.GM("answer dodge prompt="+second))
}

func TestSeveralActionsWaitAtOnce(t *testing.T) {
	table := brawl(t)
	table.GM("rage-roll Mara successes=4")
	table.GM("set Kesh rage=4/4")
	table.GM("rage-roll Kesh successes=4")
	table.Fails(gm, "answer fox", "Mara and Kesh are asked")
	table.Must(ben, "answer fox")
	table.GM("answer Mara.frenzy=resist")
	table.GM("expect Kesh frenzy=fox")
	table.GM("expect Mara frenzy=none willpower=2")
}

func TestABarredAnswerIsNeverAFreeReroll(t *testing.T) {
	table := brawl(t)
	table.GM("set Mara rage=10/10 willpower=0")
	table.Fails(gm, "rage-roll Mara successes=4 frenzy=resist", "[rage.frenzy]")
	for range 20 {
		result := table.GM("rage-roll Mara difficulty=6 frenzy=resist")
		if len(result.Pending) > 0 {
			wantTold(t, result, ", given for frenzy, is set aside")
			wantTold(t, table.GM("why"), "needs 1 Willpower")
			return
		}
		table.GM("undo")
	}
	t.Error("twenty Rage rolls of ten dice never had four or five successes")
}

func TestAPlayerAnswersAheadOnlyForTheirOwn(t *testing.T) {
	table := brawl(t)
	table.Fails(ann, "attack Mara Kesh Kesh.defence=none", "[table.seat]")
	table.Must(ann, "attack Mara Kesh defence=none")
	wantAsked(t, table.GM("pending"), "Kesh:defence")
}

func TestAReactionSharesTheCard(t *testing.T) {
	table := brawl(t)
	table.GM("set table stress=yes")
	wantAsked(t, table.GM("attack Thug Kesh successes=1"), "Kesh:defence", "Kesh:react")
	wantAsked(t, table.Must(ben, "answer shift Kesh crinos rage"), "Kesh:defence")
	wantAsked(t, table.GM("answer none successes=1/1"))
	table.GM("expect Kesh form=crinos rage=2")
	table.GM("attack Thug Mara successes=1")
	wantAsked(t, table.Must(ann, "answer none"))
	table.GM("expect Mara form=homid rage=5")
}

func TestEnteredDiceMustFit(t *testing.T) {
	table := brawl(t)
	table.Fails(gm, "attack Thug Kesh with=punch defence=none dice=6,6/6",
		"Thug, bashing damage (3 dice at difficulty 6): wanted 3 faces, got 1")
	table.Fails(gm, "roll Thug wits dice=6,6/7", `dice="7" is one roll too many: the last roll was Thug, Wits (2 dice`)
	table.Fails(gm, "roll Thug wits dice=6,11", "from 1 to 10")
	table.Fails(gm, "roll Thug wits successes=3", "from 0 to 2")
	table.GM("option entered-dice=gm-only")
	table.Fails(ben, "roll Kesh wits dice=6,6", "[table.dice]")
}

func TestAPlayersDiceSkipOthersRollsAndCannotUndoThem(t *testing.T) {
	table := brawl(t)
	table.GM("always Thug defence=dodge")
	result := table.Must(ann, "attack Mara Thug successes=9 dice=6")
	wantTold(t, result, "Thug, dodge")
	wantTold(t, result, ", given for dice, is set aside")
	wantAsked(t, result, "Mara:dice")
}

func TestPhysicalRollsAreAskedFor(t *testing.T) {
	table := brawl(t)
	table.Must(ben, "set Kesh rolls=physical")
	table.Fails(ben, "set Kesh rage=5/5", "[table.seat]")
	for _, answer := range []string{"6,7", "answer Kesh 6 7", "answer dice=6,7", "successes=2"} {
		wantAsked(t, table.Must(ben, "roll Kesh wits"), "Kesh:dice")
		table.Fails(ben, "answer 6", "wanted 2 faces")
		table.Must(ben, answer)
		table.GM("expect last successes=2 entered=yes")
	}
	table.Must(ben, "roll Kesh wits")
	table.Must(ben, "answer roll")
	table.GM("expect last dice=2 entered=no")
}

func TestTheGMGivesLeaveForAKnowledge(t *testing.T) {
	table := brawl(t)
	wantAsked(t, table.Must(ann, "roll Mara int+law"), "the GM:")
	table.Fails(ann, "answer yes", "[table.answer]")
	table.GM("answer no")
	table.GM("expect last dice=none")
	table.Must(ann, "roll Mara int+law")
	table.GM("answer GM yes")
	table.GM("expect last dice=2")
}

func TestAQuestionTimesOut(t *testing.T) {
	table := brawl(t)
	table.GM("option prompt-timeout=12h")
	table.GM("rage-roll Mara successes=4")
	table.Now = table.Now.Add(12*time.Hour - time.Second)
	wantAsked(t, table.GM("pending"), "Mara:frenzy")
	table.Now = table.Now.Add(time.Second)
	if result := table.Must(ann, "pending"); len(result.Meanwhile) != 1 || len(result.Pending) != 0 {
		t.Errorf("got %s", playtest.JSON(result))
	}
	table.GM("expect Mara frenzy=berserk")
}

func TestAnActionThatCanNoLongerGoOnCanBeForced(t *testing.T) {
	table := brawl(t)
	table.Must(ann, "attack Mara Kesh willpower")
	table.GM("set Mara willpower=0")
	table.Fails(ben, "answer none", "ask the GM")
	table.Fails(gm, "answer none", "needs 1 Willpower")
	table.Fails(ben, `answer none force why=please`, "[table.force]")
	table.Fails(gm, `answer none force`, "go together")
	wantTold(t, table.GM(`answer none force why="it was paid"`), "The GM forces this: it was paid")
}
