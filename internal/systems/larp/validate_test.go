package larp_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/larp"
)

func TestValidateNamesWhatIsImpossible(t *testing.T) {
	const nobody rules.ID = 99
	type table struct {
		ash, bram, cole *larp.Character
		fight           *larp.Fight
	}
	for _, test := range []struct {
		name  string
		spoil func(table)
		want  string
	}{
		{"a holder who is gone", func(s table) { s.ash.HeldBy = nobody }, "held by someone who is not"},
		{"a hold on oneself", func(s table) { s.ash.HeldBy = s.ash.ID }, "holding themselves"},
		{"a neighbour who is gone", func(s table) { s.cole.Near = []rules.ID{nobody} }, "near someone who is not"},
		{"standing by one who is gone", func(s table) { s.cole.StandsBy = []rules.ID{nobody} }, "or by someone"},
		{"nearness to oneself", func(s table) { s.cole.Near = []rules.ID{s.cole.ID} }, "near themselves"},
		{"one-sided nearness", func(s table) { s.bram.Near = nil }, "but not Bram near Ash"},
		{"a round outside any fight", func(s table) { s.cole.Round.RageSpent = 1 }, "of no fight"},
		{"leaving a fight that is over", func(s table) { s.cole.Round.LeftFight = nobody }, "of no fight"},
		{"a fighter who has left", func(s table) { s.ash.Round.LeftFight = s.fight.ID }, "and out of it"},
		{"negative spending", func(s table) { s.ash.Round.RageSpent = -1 }, "less than none"},
		{"a fourth Rage action", func(s table) { s.ash.Round.Paid = 5 }, "a turn that no round has"},
		{"a fifth turn", func(s table) { s.fight.Turn = 5 }, "which no fight has"},
		{"a late surprise round", func(s table) { s.fight.Round, s.fight.Surprise = 2, true }, "after its first"},
		{"cutting in from outside", func(s table) { s.fight.CutIn = s.cole.ID }, "cutting in"},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(t, "add Ash", "add Bram near=Ash", "add Cole", "fight Ash Bram").Game.(*larp.Game)
			if err := g.Validate(); err != nil {
				t.Fatal(err)
			}
			test.spoil(table{g.Characters[0], g.Characters[1], g.Characters[2], g.Battles[0]})
			if err := g.Validate(); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}
