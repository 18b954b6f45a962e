package sheet_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestATroupesFilesFillItsSheets(t *testing.T) {
	for _, c := range []struct{ name, text, expect, noted string }{
		{
			name: "Grapevine", text: sample(t, "moot.gex"),
			expect: `Wren auspice=theurge tribe=Uktena pack="Night Owls" rank=3 xp=12 glory=7/2 honor=1/3 wisdom=4/3
				Wren pure-breed=2 kinfolk=3 rites=3 totem=1 known-rites="Moot Rite" scars="Missing Ear"
				Wren merits=Lucky:3 flaws="Enemy,Phobia - Fire:2"
				Odd glory=0/0 wisdom=0/0 xp=0 allies=0
				Tom kind=kinfolk
				Maya kind=human`,
			noted: "totem: Owl|Fame: 1|a sister|Quirk: Hums|Enemy 1-5|earned: 40|" +
				"auspice: Dawn|glory: 3/lots|wisdom: 2/99|xp: 2.5|allies: 40",
		},
		{
			name: "a roster", text: sample(t, "troupe.csv"),
			expect: `Zoë auspice=theurge tribe="Get of Fenris" pack="Night Owls" rank=3 xp=12 wears=chain
				Zoë glory=7/4 honor=2/1 wisdom=5/0 pure-breed=2 rites=3 known-rites=2 merits=Lucky:3 flaws=Curious:2
				Tom kind=kinfolk resources=3`,
		},
		{
			name: "a roster with other things under the same headings",
			text: "Name,Auspice,XP,Exp,Totem,Fetish,Glory,Armour,Kinfolk,Merits & Flaws,Pack\n" +
				"Ash,Full Moon?,3,lots,Falcon,Klaive,high,a coat,yes,Lucky; Curious,all",
			expect: "Ash xp=3 totem=0 merits=none",
			noted:  "Full Moon?|Exp: lots|Falcon|Klaive|glory: high|a coat|kinfolk: yes|Lucky; Curious",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := playtest.New(t, "larp", 1, "")
			var noted []string
			for _, character := range bring(t, table, c.text).Characters {
				noted = append(noted, character.NotUnderstood...)
			}
			for line := range strings.Lines(c.expect) {
				table.GM("expect " + strings.TrimSpace(line))
			}
			for want := range strings.SplitSeq(c.noted, "|") {
				if !strings.Contains(strings.Join(noted, "\n"), want) || want == "" && noted != nil {
					t.Errorf("want %q noted, and got %q", want, noted)
				}
			}
		})
	}
}

func TestATroupeSurvivesEveryFormat(t *testing.T) {
	table := playtest.New(t, "larp", 1, "")
	for _, file := range []string{"elder.yaml", "moot.gex"} {
		bring(t, table, sample(t, file))
	}
	for _, format := range []string{"yaml", "json", "csv"} {
		again := playtest.New(t, "larp", 1, "")
		bring(t, again, write(t, table, format, rules.GM))
		again.GM("expect Speaks rank=5 xp=23 nights=61 glory=7/9 wisdom=0/9 ancestors=5 rites=5 known-rites=5 " +
			"auspice=galliard merits=lucky:3,true-friend:2 flaws=2 scars=1 wears=chain armour-lost=1")
		if got, want := write(t, again, "sheets", rules.GM), write(t, table, "sheets", rules.GM); got != want {
			t.Errorf("through %s, the sheets differ:\n%s", format, write(t, again, "yaml", rules.GM))
		}
	}
}

var tagsAndSpaces = regexp.MustCompile(`(<[^>]*>|[\s\x{a0}])+`)

func TestPaperShowsAllOfAnElder(t *testing.T) {
	table := playtest.New(t, "larp", 1, "")
	bring(t, table, sample(t, "elder.yaml"))
	for _, format := range []string{"sheets", "cards"} {
		paper := tagsAndSpaces.ReplaceAllString(html.UnescapeString(write(t, table, format, rules.GM)), " ")
		for _, want := range []string{
			"Galliard", "Children of Gaia", "23 XP", "Elder", "Rage", "Gnosis", "Willpower", "Mortally Wounded",
			"Abilities and retests Brawl 5/5", "quick ×3 (2 lost)", "wise ×4", "forgetful", "Ancestors 5",
			"Ash on the Wind", "Yew Heart", "Rite of Waking", "True friend 2", "Old enemy 4", "Chain 1/2",
			"Glory 9 (7 temporary)",
		} {
			if !strings.Contains(paper, want) {
				t.Errorf("%s: no %q in %s", format, want, paper)
			}
		}
	}
}

func TestAnExportedLogNamesSideScenes(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Ash")
	table.GM("open-scene Bawn with=Ash")
	table.GM("hurt Ash 1 lethal")
	for _, format := range []string{"log-md", "log-html"} {
		if log := write(t, table, format, rules.GM); !strings.Contains(log, ", in “Bawn”: ") {
			t.Errorf("%s reads %s", format, log)
		}
	}
}
