package larp_test

import (
	"maps"
	"slices"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/larp"
)

// A game runs the GM's lines straight on the rules, with no journal.
type game struct {
	ruleset.Game
	tb testing.TB
}

var system = larp.System()

func newGame(tb testing.TB, lines ...string) game {
	tb.Helper()
	g := game{system.New(), tb}
	for _, line := range lines {
		g.run(line)
	}
	return g
}

// tieAndDefault ties every throw, and takes every default answer.
type tieAndDefault struct{}

func (tieAndDefault) Roll(*rules.Table, *rules.Roll) rules.Outcome { return rules.Outcome{} }
func (tieAndDefault) Ask(*rules.Table, []*rules.Question)          {}
func (tieAndDefault) Engage(*rules.Table, rules.Character)         {}

// stopAtOnce stops at the first roll or question, as a trial does.
type stopAtOnce struct{ tieAndDefault }

func (stopAtOnce) Ask(t *rules.Table, _ []*rules.Question) { t.Stop(rules.ErrWaiting) }

func (stopAtOnce) Roll(t *rules.Table, _ *rules.Roll) rules.Outcome {
	t.Stop(rules.ErrWaiting)
	return rules.Outcome{}
}

func (g game) find(name string) rules.Character {
	g.tb.Helper()
	c, err := rules.ByName(g.Cast(), name)
	if err != nil {
		g.tb.Fatal(err)
	}
	return c
}

func (g game) bind(text string) *ruleset.Call {
	g.tb.Helper()
	line, err := syntax.ParseLine(text)
	if err != nil {
		g.tb.Fatal(err)
	}
	i := slices.IndexFunc(system.Commands, func(c *ruleset.Command) bool { return c.Name == line.Verb })
	byName := func(typed string) (rules.Character, error) { return rules.ByName(g.Cast(), typed) }
	call, err := system.Commands[i].Bind(line, grammar.Scope{Character: byName})
	if err != nil {
		g.tb.Fatal(err)
	}
	return call
}

func (g game) run(line string) {
	g.tb.Helper()
	t := rules.NewTable(tieAndDefault{}, rules.Terms{Author: rules.GM, Worded: true, Live: true})
	g.bind(line).Run(g.Game, t)
	if t.Stopped() {
		g.tb.Fatalf("%s: %v", line, t.Err())
	}
	if err := g.Validate(); err != nil {
		g.tb.Fatalf("after %s: %v", line, err)
	}
}

func TestATrialShowsWhatACommandCosts(t *testing.T) {
	type costs = map[string]int
	rageRound := []string{"fight", "next", "next"}
	for _, test := range []struct {
		name   string
		before []string
		line   string
		want   costs
	}{
		{"an attack outside a fight is free", nil, "attack Ash Bram", costs{}},
		{"an attack takes the action", []string{"fight"}, "attack Ash Bram", costs{"action": 1}},
		{"a held action", []string{"fight", "hold Ash"}, "attack Ash Bram", costs{"held-action": 1}},
		{"a Rage action", rageRound, "attack Ash Bram", costs{"action": 1, "rage": 1}},
		{"an extra action costs no Rage", append([]string{"set Ash extra-actions=1"}, rageRound...),
			"attack Ash Bram", costs{"action": 1, "extra-action": 1}},
		{"a short move keeps the action", []string{"fight"}, "move Ash 3", costs{"steps": 3}},
		{"a long move takes it", []string{"fight"}, "move Ash 4", costs{"action": 1, "steps": 4}},
		{"a step in a Rage round", rageRound, "move Ash 1", costs{"rage": 1, "steps": 1}},
		{"a shift with Rage", []string{"fight"}, "shift Ash crinos rage", costs{"rage": 1}},
		{"a Personal Activation", []string{"fight"}, "use Ash bramble-hide personal",
			costs{"personal-activation": 1, "gnosis": 1}},
		{"a talen that may not wake is kept", nil, "use Ash moss-poultice", costs{}},
		{"a talen that is sure is used up", nil, "use Ash moss-poultice gnosis", costs{"gnosis": 1, "talen": 1}},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(t, "add Ash physical=9 rage=3 gifts=bramble-hide talens=moss-poultice", "add Bram")
			for _, line := range test.before {
				g.run(line)
			}
			table := rules.NewTable(stopAtOnce{}, rules.Terms{Author: rules.GM, Live: true, Trial: true})
			g.bind(test.line).Run(g.Game, table)
			verdict := table.Verdict()
			got := costs{}
			for _, charge := range verdict.Charges {
				got[charge.Of] += charge.Amount
			}
			if verdict.Refusal != nil || !maps.Equal(got, test.want) {
				t.Errorf("it costs %v, want %v; refusal: %v", got, test.want, verdict.Refusal)
			}
		})
	}
}

func TestACommandLeavesAloneThoseItDoesNotChange(t *testing.T) {
	for line, changed := range map[string][]string{
		"wait 5m":                nil,
		"refresh":                nil,
		"set Ash near=Bram":      nil,
		"set Ash physical=3/3":   nil,
		"always Ash resist=soak": nil,
		"always Ash cancel=ask":  nil,
		"set Cole near=Dara":     {"Cole", "Dara"},
		"remove Dara":            {"Dara"},
		"attack Cole Dara":       {"Dara"},
	} {
		t.Run(line, func(t *testing.T) {
			g := newGame(t, "add Ash physical=strong:2,tough brawl=2 fetishes=hare-foot-charm", "add Bram",
				"add Cole physical=9", "add Dara", "set Ash near=Bram", "always Ash resist=soak",
				"use Ash hare-foot-charm gnosis")
			var want []rules.ID
			for _, name := range changed {
				want = append(want, g.find(name).Who().ID)
			}
			before := g.Clone()
			g.run(line)
			if got := g.Touched(before).IDs; !slices.Equal(got, want) {
				t.Errorf("it touched %v, want %v", got, want)
			}
		})
	}
}

func TestCheckingSheetsAllocatesNothing(t *testing.T) {
	g := newGame(t, "add Extra count=50 physical=strong:2,tough brawl=2 weapons=great-sword")
	allocations := testing.AllocsPerRun(5, func() {
		if err := g.Validate(); err != nil {
			t.Error(err)
		}
	})
	if allocations != 0 {
		t.Errorf("it made %v allocations", allocations)
	}
}

func TestACrowdSkipsTheNumbersThatAreTaken(t *testing.T) {
	g := newGame(t, "add thug-2", "add Thug count=2", "add Thug count=1")
	var names []string
	for _, c := range g.Cast() {
		names = append(names, c.Who().Name)
	}
	if want := []string{"thug-2", "Thug1", "Thug3", "Thug4"}; !slices.Equal(names, want) {
		t.Errorf("the cast is %v, want %v", names, want)
	}
}
