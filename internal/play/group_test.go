package play_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// twoPacks has a pack of the players' with a hidden member, and a pack of foes on another side.
func twoPacks(tb testing.TB) *playtest.Table {
	tb.Helper()
	return playtest.New(tb, "w20", 1, `
		include starter
		add Mara player=Ann side=wolves pack=Rust crafts=2 gnosis=5 rituals=3 known-rites=rite-of-cleansing
		add Kesh player=Ben side=wolves pack=Rust crafts=1
		add Shade side=wolves pack=Rust hidden
		add Fomor1 kind=human side=wyrm pack=Blight
		add Fomor2 kind=human side=wyrm pack=Blight
		add Fomor3 kind=human side=wyrm pack=Blight hidden`)
}

func wantNoWordOf(t *testing.T, what string, value any, secrets ...string) {
	t.Helper()
	text := playtest.JSON(value)
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%s gives away %q: %s", what, secret, text)
		}
	}
}

// rollers lists the characters whose rolls a result shows in full, in order.
func rollers(result seen.Result) (names []string) {
	for _, note := range result.Notes {
		if note.Roll != nil {
			name, _, _ := strings.Cut(note.Text, ",")
			names = append(names, name)
		}
	}
	return names
}

func TestAPlayerKnowsOnlyTheirOwnGroups(t *testing.T) {
	table := twoPacks(t)
	table.Fails(ann, "show Rust", "could be Mara or Kesh")
	table.Fails(ann, "show wolves", "could be Mara or Kesh")
	table.Fails(ann, "show Fomor", "Fomor1 or Fomor2")
	table.Fails(ann, "show everyone", "Mara, Kesh, Fomor1 or Fomor2")
	for _, word := range []string{"wyrm", "Blight", "players", "Shade"} {
		table.Fails(ann, "show "+word, "unknown character")
		table.Fails(ann, "roll Mara wits with="+word, "unknown character")
	}
	wantNoWordOf(t, "the view", table.Must(ann, "show"), "Blight", "Shade", "Fomor3")
	wantNoWordOf(t, "a foe's sheet", table.Must(ann, "show Fomor1"), "Blight")
	table.Fails(gm, "show Blight", "Fomor1, Fomor2 or Fomor3")
}

func TestAGroupIsCompletedForThoseWhoKnowIt(t *testing.T) {
	table := twoPacks(t)
	completions := func(seat rules.Seat, line string) (list []string) {
		for _, c := range table.Complete(seat, line) {
			list = append(list, c.Word)
		}
		return list
	}
	own := completions(ann, "roll ")
	for _, want := range []string{"Rust", "wolves", "everyone"} {
		if !slices.Contains(own, want) {
			t.Errorf("no %s in %q", want, own)
		}
	}
	wantNoWordOf(t, "completion", own, "Blight", "wyrm", "players", "Shade")
	wantNoWordOf(t, "a place for one name", completions(gm, "show "), "Rust", "everyone")
	if got := completions(gm, "hurt Bl"); !slices.Equal(got, []string{"Blight"}) {
		t.Errorf("the GM is offered %q", got)
	}
}

func TestAPlayerCannotActForAGroup(t *testing.T) {
	table := twoPacks(t)
	table.Fails(ann, "roll Rust wits", "Kesh is not yours to play")
	table.Fails(ann, "rest everyone", "is not yours to play")
}

func TestAWordThatNamesOneCharacterKeepsThatMeaning(t *testing.T) {
	table := twoPacks(t)
	table.GM("add Rusty")
	if got := rollers(table.GM("roll Rust wits")); !slices.Equal(got, []string{"Rusty"}) {
		t.Errorf("%q rolled", got)
	}
}

func TestAWaitingActionKeepsItsGroupsMembers(t *testing.T) {
	table := twoPacks(t)
	wantAsked(t, table.Must(ann, "project Mara wall pool=strength+crafts target=9 with=Rust"), "Kesh:")
	table.GM("set Kesh name=Ash")
	table.GM("add Kesh pack=Rust player=Cleo")
	table.GM("add Rusty")
	table.GM("set Shade hidden=no")
	table.Restart()
	wantAsked(t, table.Must(ben, "answer yes"))
	want := map[string]bool{"Mara": true, "Ash": true, "Kesh": false, "Rusty": false, "Shade": false}
	for name, shares := range want {
		sheet := playtest.JSON(table.GM("show " + name))
		if strings.Contains(sheet, `"wall"`) != shares {
			t.Errorf("that %s shares the wall should be %v", name, shares)
		}
	}
}

func TestAMemberWhoHasAnsweredCannotBeRemovedFromUnderAnAction(t *testing.T) {
	table := twoPacks(t)
	table.GM("add Tam player=Cleo pack=Rust")
	table.Must(ann, "roll Mara wits with=Rust")
	table.Must(ben, "answer no")
	if _, err := table.Try(gm, "remove Kesh"); err == nil {
		table.Restart()
	}
	wantAsked(t, table.Must(cleo, "answer yes"))
}

func TestNobodyTakesPartWithoutConsent(t *testing.T) {
	for _, line := range []string{
		"roll Mara wits with=Rust",
		"use Mara rite-of-cleansing Mara with=Rust",
		"step-sideways Mara gauntlet=2 with=Rust",
	} {
		for _, answer := range []string{"yes", "no"} {
			t.Run(line+"/"+answer, func(t *testing.T) {
				table := twoPacks(t)
				table.Must(ann, line)
				if table.Dice.Rolled > 0 {
					t.Error("dice were rolled before Kesh was asked")
				}
				wantAsked(t, table.Must(ben, "pending"), "Kesh:join-in")
				if _, err := table.Try(ann, "answer Kesh yes"); err == nil {
					t.Error("Ann answered for Kesh")
				}
				table.Must(ben, "answer "+answer)
				if stays := strings.Contains(logOf(table, ann), "Kesh stays out"); stays != (answer == "no") {
					t.Errorf("the log reads %s", logOf(table, ann))
				}
				wantNoWordOf(t, "Ann's log", logOf(table, ann), "Shade")
			})
		}
	}
}

func TestConsentCannotBeGivenAheadForAnother(t *testing.T) {
	for _, ahead := range []string{"join-in=yes", "Kesh.join-in=yes"} {
		table := twoPacks(t)
		_, _ = table.Try(ann, "step-sideways Mara gauntlet=2 with=Kesh "+ahead) // A refusal would do as well as a wait.
		table.GM("expect Kesh realm=material")
	}
}

func TestThoseWhoAgreeCrossOnOneRoll(t *testing.T) {
	for answer, realm := range map[string]string{"yes": "umbra", "no": "material"} {
		table := twoPacks(t)
		table.GM("set Mara gnosis=10/10")
		table.Must(ann, "step-sideways Mara gauntlet=2 with=Rust")
		table.Must(ben, "answer "+answer)
		table.GM("expect Mara realm=umbra")
		table.GM("expect Kesh realm=" + realm)
		table.GM("expect Shade realm=material")
	}
}

func TestRestThatNobodyCountsNeedsTheGMsLeave(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Cop kind=human player=Ann bashing=2")
	table.Must(ann, "rest Cop 1h")
	table.GM("answer no")
	table.GM("expect Cop bashing=2")
	table.Must(ann, "rest Cop 1h")
	if _, err := table.Try(ann, "answer yes"); err == nil {
		t.Error("Ann gave herself leave")
	}
	table.GM("answer yes")
	table.GM("expect Cop bashing=1")

	table.GM("downtime Cop 1h")
	table.Fails(ann, "rest Cop 2h", "1 hour of downtime left")
	table.Fails(ann, "downtime Cop 9d", "GM")
	table.Fails(ann, "set Cop downtime=unlimited", "GM")
	wantAsked(t, table.Must(ann, "rest Cop 1h"))
	table.GM("expect Cop bashing=0")
}
