package odds_test

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
)

// scoresAt is the chance that some dice show more successes than 1s.
func scoresAt(dice, difficulty int) (p float64) {
	success := float64(11-difficulty) / 10
	net := map[int]float64{0: 1}
	for range dice {
		next := map[int]float64{}
		for n, q := range net {
			next[n+1] += q * success
			next[n-1] += q * 0.1
			next[n] += q * (0.9 - success)
		}
		net = next
	}
	for n, q := range net {
		if n > 0 {
			p += q
		}
	}
	return p
}

func TestTheOddsOfAShotFollowItsFireModeAndCover(t *testing.T) {
	table := playtest.New(t, "w20", 1, `include starter
		add Cop kind=human firearms=2 weapons=submachine-gun player=Ann
		add Thug count=2 kind=human
		take-cover Thug2 wall`)
	for line, want := range map[string]float64{
		"Thug1":                       scoresAt(4, 6),
		"Thug1 fire=burst":            scoresAt(4+3, 6+1),
		"Thug2":                       scoresAt(4, 6+2),
		"Thug2 fire=burst":            scoresAt(4+3, 6+1+2),
		"Thug1 fire=spray also=Thug2": scoresAt(4+10, 6+2+2),
	} {
		line = "odds attack Cop " + line
		near(t, line, chance(t, table.GM(line).Odds, "none", "Cop hit").P, want)
		near(t, "Ann's "+line, chance(t, table.Must(ann, line).Odds, "", "Cop successes").P, want)
	}
	table.GM("expect Cop rounds=30")
}

func TestTheOddsOfASweepGiveTheKnockdown(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\nadd Mara brawl=3\nadd Thug kind=human")
	report := table.GM("odds attack Mara Thug with=sweep").Odds
	near(t, "the knockdown", chance(t, report, "none", "Thug knockdown").P, scoresAt(5, 8))
}
