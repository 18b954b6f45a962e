package sim

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// Live play asks and checks more than a simulation does, so a tactic could be refused there and nowhere else.
func TestTheSimulatedFightsCanBePlayedLiveByTactics(t *testing.T) {
	for _, name := range []string{"w20", "w20-powers", "tainted-web", "larp", "larp-powers", "kaiju"} {
		t.Run(name, func(t *testing.T) {
			system, lines := strings.TrimSuffix(name, "-powers"), linesOf(t, name)
			for seed := range uint64(3) {
				table := playtest.New(t, system, seed, lines)
				for range 30 {
					playByTactics(t, table)
				}
				if err := ruleset.Check(table.Copy()); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

// playByTactics takes a table's fight through its declarations, or one go.
func playByTactics(t *testing.T, table *playtest.Table) {
	t.Helper()
	give := func(line string) {
		result, err := table.Try(rules.GM, line)
		if err != nil && strings.Contains(err.Error(), "play this go by hand") {
			result = table.GM("next")
		} else if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		for len(result.Pending) > 0 {
			result = table.GM("answer prompt=" + result.Pending[0].ID)
		}
	}
	g := table.Copy()
	autoplay := func(id rules.ID) { give("autoplay " + syntax.Typed(g.Character(id).Who().Name)) }
	fight := g.Fights()[0]
	if fight.Go != 0 {
		autoplay(fight.Go)
		return
	}
	isOut := func(id rules.ID) bool { return !g.StillFights(g.Character(id)) }
	for _, id := range slices.DeleteFunc(fight.IDs(), isOut) {
		autoplay(id)
	}
	give("begin")
}
