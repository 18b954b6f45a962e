package play_test

import (
	"slices"
	"testing"
	"time"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems"
)

func TestSilenceNeverConsentsSpendsOrKills(t *testing.T) {
	for name, c := range map[string]struct {
		system, setup string
		seat          rules.Seat
		line, asked   string
		want          string
	}{
		"a trade": {
			"tainted-web",
			"add Kit player=Ann resources=2\nadd Mara player=Ben resources=2\n" +
				"store Mara fuel size=10\nstore Kit rags size=1",
			ann, "trade Kit Mara give=rags get=fuel", "Mara:consent", "discard Mara fuel size=10",
		},
		"a shift that hurts": {
			"tainted-web", "add Mara player=Ann form=crinos pregnant=metis trimester=3 rage=5",
			ann, "shift Mara homid rage", "Mara:proceed", "expect Mara form=crinos aggravated=0 rage=5",
		},
		"a grapple": {
			"w20", "add Mara player=Ann\nadd Thug kind=human\nalways Thug defence=none",
			ann, "attack Mara Thug with=grapple successes=1", "Mara:grapple", "expect Thug held-by=Mara bashing=0",
		},
		"a coup de grace": {
			"kaiju", "add Roy player=Ann state=steering primal=9 powers=giant-size\nadd Zed state=out",
			ann, "coup-de-grace Roy Zed", "Roy:proceed", "expect Zed state=out",
		},
		"Celestial that does not fit": {
			"kaiju", "add Roy player=Ann primal=5 celestial=10",
			gm, "gain Roy celestial=2", "Roy:overflow", "expect Roy primal=5",
		},
		"the GM's word on a frenzy": {
			"w20", "add Mara player=Ann rage=2 willpower=9\nrage-roll Mara successes=4 frenzy=berserk mod=2",
			ann, "calm Mara", "the GM:cause-gone", "expect Mara frenzy=berserk",
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := playtest.New(t, c.system, 1, c.setup+"\noption prompt-timeout=1h")
			table.Must(c.seat, c.line)
			wantAsked(t, table.GM("pending"), c.asked)
			table.Now = table.Now.Add(time.Hour)
			wantAsked(t, table.GM("pending"))
			table.GM(c.want)
		})
	}
}

func TestEveryQuestionWhoseDefaultIsYesSaysWhatSilenceMeans(t *testing.T) {
	for _, system := range systems.All() {
		for _, prompt := range system.Prompts {
			if slices.Equal(prompt.Choices, rules.YesNo) && prompt.Unanswered == nil {
				t.Errorf("%s: silence would say yes to %s", system.Name, prompt.Key)
			}
			for _, word := range prompt.Unanswered {
				if _, err := prompt.Spell(word); err != nil {
					t.Errorf("%s: %v", system.Name, err)
				}
			}
		}
	}
}
