package odds_test

import (
	"testing"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestMergingChangesNoChance(t *testing.T) {
	// With no ripostes, the trees are small enough to walk whole.
	const twoGuards = `
		guard Roy June
		guard Rock June
		always Zed riposte=no defence=parry
		always Roy riposte=no defence=parry guard=yes strike=yes
		always Rock riposte=no defence=parry guard=yes strike=yes`
	const kit = "add Kit intelligence=2 computer=1 stamina=1 willpower="
	const virus = "virus Kit encryption=3 potency=3 speed=1 intelligence=1 countermeasures=1 fewer=5"
	for _, c := range []struct{ name, system, setup, line string }{
		{"human guards", "kaiju", "add June\nadd Zed\nadd Roy\nadd Rock" + twoGuards, "attack Zed June"},
		{
			"guards in a fight, who run dry", "kaiju",
			"add June\nadd Zed state=steering primal=9 wounds=1\nadd Roy state=steering primal=2\nadd Rock like=Roy\n" +
				"fight\nalways Roy primal=1" + twoGuards,
			"attack Zed June",
		},
		{"a virus with fatigue", "tainted-web", kit + "1\ndowntime Kit 7h", virus},
		{"a virus with sleep", "tainted-web", kit + "1\ndowntime Kit 13h", virus},
		{"a hack", "tainted-web", kit + "3\ndowntime Kit 1h", "hack Kit security=4 defences=2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := playtest.New(t, c.system, 1, c.setup)
			ask := func(how func(odds.Query) odds.Query) *odds.Report {
				g, call := bind(t, table, c.line)
				terms := rules.Terms{Author: rules.GM, Forced: c.system == "kaiju"}
				query := odds.Query{Game: g, Run: call.Run, Terms: terms, Reader: rules.GM, Budget: 1 << 40}
				report, err := odds.Of(how(query))
				if err != nil {
					t.Fatal(err)
				}
				return report
			}
			merged, plain := ask(func(q odds.Query) odds.Query { return q }), ask(odds.Unmerged)
			for i, row := range plain.Rows {
				near(t, "unresolved without merging", row.Unresolved, 0)
				near(t, "unresolved", merged.Rows[i].Unresolved, 0)
				for _, want := range row.Chances {
					sameChance(t, chance(t, merged, row.Answer, want.Who+" "+want.Event), want)
				}
				if len(row.Chances) < 2 || len(row.Chances) != len(merged.Rows[i].Chances) {
					t.Errorf("got %s, want %s", playtest.JSON(merged), playtest.JSON(plain))
				}
			}
		})
	}
}

func sameChance(t *testing.T, got, want odds.Chance) {
	t.Helper()
	near(t, want.Title(), got.P, want.P)
	gaps := map[float64]float64{}
	for _, amount := range got.Spread {
		gaps[amount.Value] += amount.P
	}
	for _, amount := range want.Spread {
		gaps[amount.Value] -= amount.P
	}
	for _, gap := range gaps {
		near(t, "the spread of "+want.Title(), gap, 0)
	}
}

func TestLargeTreesAreExploredNearlyWhole(t *testing.T) {
	for _, c := range []struct{ system, setup, line string }{
		{"kaiju", guarded + "\nadd Rock like=Roy\nguard Rock June", "attack Zed June"},
		{"tainted-web", "add Kit intelligence=2 computer=2 willpower=5", longVirus},
	} {
		for _, row := range playtest.New(t, c.system, 1, c.setup).GM("odds " + c.line).Odds.Rows {
			if row.Unresolved > 0.01 { // Above this, a report warns that it is only a lower bound.
				t.Errorf("%s leaves %v", c.line, row.Unresolved)
			}
		}
	}
}
