package w20_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

// A scene cannot expect words, so these are the lines whose wording matters.
func TestTheChronicleIsToldPlainly(t *testing.T) {
	const bear = "include starter\nadd Mara totem=5 pack=Rust\npack Rust totem=bear"
	for _, c := range []struct{ before, line, want string }{
		{"add Mara honor=0/2", "award Mara honor=-1", "-1 Honor, which comes to +9 Honor and -1 permanent Honor."},
		{bear, "award Mara honor=1", "Mara gets +1 Honor, which comes to nothing."},
		{bear, "set Mara pack=Ash", "Nobody is left in Rust"},
		{"add Mara honor=9/2", "set Mara honor=7/1", "from 9 (permanent 2) to 7 (permanent 1)"},
		{"add Mara", "roll Mara str+brawl target=9 successes=2", "2 of 9 on Strength + Brawl."},
		{"add Mara", "project Mara a drum for Kesh pool=wits target=9", "starts on a drum for Kesh,"},
		{"add Mara xp=9", `advance Mara "Long Stride" level=1`, "Mara learns Long stride."},
		{"add Mara", "downtime Mara 0s", "Mara's downtime is used up."},
		{"add Kin kind=human lethal=4", "wait 1d", "they worsen by a level a day"},
		{"include starter\nadd Mara known-rites=summoning", "use Mara summoning gauntlet=6", "wait 20m"},
		{"add Mara", "step-sideways Mara gauntlet=6 successes=1", "Mara's crossing takes 5 minutes: wait 5m"},
		{
			"include starter\nadd Mara known-rites=summoning\nadd Kesh",
			"use Mara summoning gauntlet=6 with=Kesh", "Kesh joins Mara for Rite of Summoning.",
		},
	} {
		told := playtest.JSON(playtest.New(t, "w20", 1, c.before).GM(c.line).Notes)
		if !strings.Contains(told, c.want) {
			t.Errorf("%s does not say %q:\n%s", c.line, c.want, told)
		}
	}
}

func TestOnlyAHumanPastInjuredIsSaidToWorsen(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Kin kind=human lethal=3\nadd Ben kind=human bashing=6\nadd Mara lethal=5")
	if told := playtest.JSON(table.GM("wait 1d").Notes); strings.Contains(told, "worsen") {
		t.Error(told)
	}
}

func TestARiteWithTooFewGarouWaitsForTheGM(t *testing.T) {
	const cast = "include starter\nadd Mara player=Ann pack=Rust rituals=1 known-rites=contrition\nadd Elder\n" +
		"add Kesh player=Ann pack=Rust\nadd Third player=Ann pack=Rust kind="
	for kind, want := range map[string]int{"garou": 0, "kinfolk": 1} {
		table := playtest.New(t, "w20", 1, cast+kind)
		table.Must(rules.Seat{Name: "Ann"}, "use Mara contrition Elder with=Rust")
		if got := len(table.GM("pending").Pending); got != want {
			t.Errorf("with a third who is %s, %d questions wait, not %d", kind, got, want)
		}
	}
}

// Each sheet spends every dot, so each further choice costs just its price in freebies.
func TestFreebiesPayForWhatPassesTheBudgets(t *testing.T) {
	const garou = "build name=Mara auspice=ahroun tribe=fianna str=4 dex=3 sta=3 cha=3 man=3 app=2 per=2 int=2 " +
		"brawl=3 athletics=3 alertness=3 empathy=3 leadership=1 melee=3 stealth=3 survival=3 occult=3 enigmas=2 " +
		"wits=2 allies=5 manoeuvres=taunt gifts=master-of-fire,razor-claws,persuasion"
	const kinfolk = "build name=Kin kind=kinfolk str=3 dex=3 sta=3 cha=3 man=2 app=2 per=2 int=2 wits=2 " +
		"brawl=3 athletics=3 alertness=3 empathy=2 melee=3 stealth=3 survival=1 occult=3 enigmas=1 allies=5"
	for _, c := range []struct {
		sheet, more string
		left        int
	}{
		{garou, "", 15},
		{garou, "str=5", 10},
		{garou, "leadership=2", 13},
		{garou, "brawl=4 leadership=0", 13},
		{garou, "totem=1", 14},
		{garou, "gifts+=falling-touch", 8},
		{garou, "rage=6", 14},
		{garou, "gnosis=2", 13},
		{garou, "willpower=4", 14},
		{garou, "flaws=cursed:4,hunted:4", 22},
		{garou, "breed=lupus gifts-=master-of-fire survival=2 drive=1", 13},
		{kinfolk, "", 21},
		{kinfolk, "willpower=5 cha=4", 14},
	} {
		table := playtest.New(t, "w20", 1, "include starter\n"+c.sheet)
		told := playtest.JSON(table.GM("build " + c.more).Notes)
		want := fmt.Sprintf("Freebies %d.", c.left)
		if c.more == "" {
			want = "Not spent: " + want
		}
		if !strings.Contains(told, want) {
			t.Errorf("%s does not leave %q:\n%s", c.more, want, told)
		}
	}
}

// One die at difficulty 6 succeeds half the time, and a botch has nothing to take from a target of 1.
func TestAProjectHasOddsOfBeingFinished(t *testing.T) {
	const cast = "add Mara str=1\nadd Kesh str=1\ndowntime Mara 3h\ndowntime Kesh 1h\n" +
		"project Mara gate pool=strength target=1"
	for line, want := range map[string]float64{
		"odds work Mara until=done":           1 - 1.0/8,
		"odds work Mara until=done with=Kesh": 1 - 1.0/16,
	} {
		got := -1.0
		for _, chance := range playtest.New(t, "w20", 1, cast).GM(line).Odds.Rows[0].Chances {
			if chance.Event == "win" {
				got = chance.P
			}
		}
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("%s gives %v, not %v", line, got, want)
		}
	}
}

func TestARiteOutOfTurnAsksNoHelpers(t *testing.T) {
	table := playtest.New(t, "w20", 1, `
		define chant kind=rite action=yes
		add Mara player=Ann known-rites=chant
		add Kesh player=Ben
		add Thug
		fight Mara Thug dice=1/10`)
	ann := rules.Seat{Name: "Ann"}
	table.Fails(ann, "use Mara chant with=Kesh", "still being declared")
	table.GM("begin")
	table.Fails(ann, "use Mara chant with=Kesh", "it is Thug's go")
	table.GM("next")
	told := playtest.JSON(table.Must(ann, "use Mara chant with=Kesh").Notes)
	if !strings.Contains(told, "Mara asks Kesh to join in.") {
		t.Error(told)
	}
}

func TestTheGMIsToldInASentenceThatADraftWaits(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	ann := rules.Seat{Name: "Ann"}
	table.Must(ann, "build name=Mara")
	table.Must(ann, "submit")
	if told := playtest.JSON(table.GM("log").Log); !strings.Contains(told, "Mara, by Ann, waits for approval") {
		t.Error(told)
	}
}
