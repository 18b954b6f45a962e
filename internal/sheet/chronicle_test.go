package sheet_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// betweenSessions is a pack with a past, a half-built wall, and reasons that a file might take for its own syntax.
const betweenSessions = `
	include starter
	add Mara player=Ann auspice=ahroun rank=2 totem=3 crafts=3 glory=0/4 wisdom=0/1
	add Kesh player=Ben totem=3 crafts=1
	pack Rust members=Mara,Kesh totem=fenris
	pack Rust totem=falcon rage=2 gnosis=3 willpower=3
	award Mara xp=3
	end-session xp=3 reason="=1+1, (a) [b]; {c}: 'd' #e" Kesh.honor=1 Kesh.reason="- none"
	award Mara wisdom=-1 reason="it's ‘lost’ \ é | x=y"
	set Mara willpower=1/4
	draw Mara 3
	downtime Rust 3d
	project Mara "a wall, (high): x=1" pool=strength+crafts target=90 each=4h with=Kesh
	work Mara successes=2
	hurt Mara 1L
	rest Mara 2h`

func TestAChronicleSurvivesEveryFormat(t *testing.T) {
	for _, system := range []string{"w20", "tainted-web"} {
		for _, format := range []string{"yaml", "json", "csv"} {
			t.Run(system+"/"+format, func(t *testing.T) {
				table := playtest.New(t, system, 1, betweenSessions)
				text := write(t, table, format, rules.GM)
				other := playtest.New(t, system, 1, "include starter")
				bring(t, other, text)
				if got := write(t, other, format, rules.GM); got != text {
					t.Errorf("got\n%s\nwant\n%s", got, text)
				}
				for _, into := range []*playtest.Table{table, other} {
					if again := bring(t, into, text); again.Count(ruleset.Unchanged) != 2 {
						t.Errorf("importing again gives %s", playtest.JSON(again))
					}
				}
				got, want := playtest.JSON(other.GM("ledger Mara")), playtest.JSON(table.GM("ledger Mara"))
				if got != want {
					t.Errorf("the ledger reads %s", got)
				}
				other.GM("expect Mara rank=2 xp=6 glory=2/4 honor=2 wisdom=9/0")
				other.GM("expect Mara pack.totem=falcon pack.pool=1 mending=2h")
				other.GM("expect Kesh honor=3 downtime=3d progress=2")
				other.GM("work Kesh successes=3")
				other.GM("expect Mara progress=5")
				other.GM("pack Rust totem=fenris")
				other.GM("expect Mara glory=2/4")
			})
		}
	}
}

func TestAReasonKeepsItsQuotationMarks(t *testing.T) {
	const line = `session 2: +1 XP (said "no", twice)`
	table := playtest.New(t, "w20", 1, "")
	bring(t, table, "name: Mara\nledger: ['"+line+"']")
	for _, format := range []string{"yaml", "json", "csv"} {
		other := playtest.New(t, "w20", 1, "")
		bring(t, other, write(t, table, format, rules.GM))
		if got := other.GM("ledger Mara").Lists[0].Items[0].Value; !strings.HasSuffix(line, got) {
			t.Errorf("%s gives %s", format, got)
		}
	}
}

func TestARosterThatJoinsAPackGivesItsRenownOnce(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\nadd Mara totem=5\npack Rust members=Mara totem=falcon")
	for range 2 {
		bring(t, table, "Name,Pack\nMara,Rust\nKesh,Rust")
		table.GM("expect Mara honor=2")
		table.GM("expect Kesh honor=2")
	}
}

func TestRenownIsReadUnderPeoplesOwnHeadings(t *testing.T) {
	for roster, want := range map[string]string{
		"Glory,Honour,Wisdom\n3,2/1,4":                       "glory=3/7 honor=2/1 wisdom=4/0",
		"Permanent Glory,Temporary Glory\n2,5":               "glory=5/2",
		"Glory,Permanent Glory\n5,2":                         "glory=5/2",
		"Temp. Honour,Honour\n5,●●○○":                        "honor=5/2",
		"Glory (perm),Wisdom (Temp),wisdom_permanent\n2,3,1": "glory=6/2 wisdom=3/1",
		"Temp Glory\n1":                                      "glory=1/7",
		"Permanent Glory,Permanent Address,Temper\nlots,4,4": "glory=6/7",
		"Glory,Temp Glory,Perm Glory,Perm Honor\n99,1,0,3":   "glory=1/0 honor=0/3",
	} {
		table := playtest.New(t, "w20", 1, "add Mara glory=6/7")
		bring(t, table, "Name,"+strings.Replace(roster, "\n", "\nMara,", 1))
		table.GM("expect Mara " + want)
	}
}

func TestAColumnThatMeansSomethingElseIsOnlyNoted(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	report := bring(t, table, "Name,Ledger,Honour,Projects,Downtime\nMara,owes Kesh,spotless,a boat,weekends")
	table.GM("expect Mara downtime=unlimited honor=0")
	if noted := report.Characters[0].NotUnderstood; len(noted) != 4 || noted[3] != "ledger: owes Kesh" {
		t.Errorf("the notes are %q", noted)
	}
}

func TestASharedProjectsFileNamesNoHiddenLeader(t *testing.T) {
	table := playtest.New(t, "w20", 1, `
		add Mara player=Ann
		add Shade hidden
		project Shade tunnel pool=strength target=20 with=Mara`)
	if text := write(t, table, "yaml", rules.Seat{Name: "Ann"}); strings.Contains(text, "Shade") {
		t.Errorf("Ann's file reads %s", text)
	}
}

func TestPaperShowsTheChronicle(t *testing.T) {
	table := playtest.New(t, "w20", 1, betweenSessions)
	for _, format := range []string{"sheets", "cards"} {
		paper := write(t, table, format, rules.Seat{Name: "Ann"})
		for _, want := range []string{"Glory", "of Rust", "Falcon", "a wall", "2/90", "‘lost’"} {
			if !strings.Contains(paper, want) {
				t.Errorf("no %q on the %s", want, format)
			}
		}
		if hasOldLine := strings.Contains(paper, "following Fenris"); hasOldLine != (format == "sheets") {
			t.Errorf("only a sheet has room for the ledger's older lines, and the %s read %s", format, paper)
		}
	}
}
