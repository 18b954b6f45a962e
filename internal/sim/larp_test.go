package sim

import (
	"reflect"
	"testing"
)

func TestALiveActionFightWithPowersEndsAlikeWithAnyWorkers(t *testing.T) {
	setup := setUp(t, "larp", linesOf(t, "larp-powers"))
	one := mustPlay(t, setup, Run{Fights: 300, Workers: 1})
	five := mustPlay(t, setup, Run{Fights: 300, Workers: 5})
	if !reflect.DeepEqual(one, five) {
		t.Errorf("one worker %+v, five %+v", one, five)
	}
}

func TestLiveActionTacticsUsePowersAndReactions(t *testing.T) {
	const duel = `include starter
		define second-wind reactions="{on: losing, do: {reroll: yes}}"
		define flinch reactions="{on: before-damage, limit: 3 a scene, do: {amount: 0}}"
		add Ash physical=7 rage=3 form=crinos
		add Bram like=Ash
		`
	for tactic, gifts := range map[string]string{
		"powers": "razor-claws,resist-pain", "reactions": "flinch", "retest": "second-wind",
	} {
		ashWins := func(keys string) float64 {
			lines := duel + "set Ash gifts=" + gifts + keys + "\nfight"
			return mustPlay(t, setUp(t, "larp", lines), Run{Fights: 2000}).Sides[0].Share.P
		}
		if used, unused := ashWins(""), ashWins(" tactics-="+tactic); used < unused+0.05 {
			t.Errorf("with %s, Ash wins %v by the tactic %s, and %v without it", gifts, used, tactic, unused)
		}
	}
}

// BenchmarkLiveActionPowers plays one fight with the starter set's Gifts, and without them.
func BenchmarkLiveActionPowers(b *testing.B) {
	for _, name := range []string{"larp", "larp-powers"} {
		b.Run(name, func(b *testing.B) {
			bout := newBout(setUp(b, "larp", linesOf(b, name)))
			tally := newTally(bout)
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				_ = tally.play(bout, n%200) // The tests look for errors.
			}
		})
	}
}
