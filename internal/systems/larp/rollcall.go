package larp

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// awaitsRollCall reports whether a fight on the floor is at the start of a Rage round, with nobody called in yet.
func (g *Game) awaitsRollCall(f *Fight) bool {
	hasBegun := func(id rules.ID) bool { return g.character(id).Round.Gone >= f.Turn }
	return f.OnFloor && f.Turn > 1 && f.Called < f.Turn && !slices.ContainsFunc(f.Members, hasBegun)
}

type rageRoundArgs struct {
	In []*Character `arg:"[NAME...]" param:"in" label:"Who is in" able:"yes" help:"All who buy an action in it. With no names, nobody does."`
	Of *Character   `key:"fight-of" label:"In the fight of" detail:"yes" help:"If several fights are on and nobody is in: anyone in the one that is meant."`
}

// rageRound is the roll call of a Rage round. Those who are in pay when they act, as they do without one.
func (g *Game) rageRound(t *rules.Table, a *rageRoundArgs) {
	anyone := a.Of
	if anyone == nil && len(a.In) > 0 {
		anyone = a.In[0]
	}
	f := turnorder.Which(t, g.Characters, g.Battles, anyone)
	if f == nil {
		return
	}
	if f.Turn == 1 {
		t.Refuse(ruleRageAction, "the Rage rounds come after the Normal Actions")
		return
	}
	for _, c := range a.In {
		g.requireCanBeIn(t, f, c)
	}
	turnorder.EngageAll(t, g.Characters, &f.Lineup)
	f.OnFloor, f.Called = true, f.Turn
	for _, id := range f.Order {
		c := g.character(id)
		if g.isDueToGo(f, c) && c.Round.Paid < f.Turn {
			c.Round.Out = !slices.Contains(a.In, c)
		}
	}
	g.tellWhoIsIn(t, f, a.In)
	g.passOn(t, f)
}

func (g *Game) requireCanBeIn(t *rules.Table, f *Fight, c *Character) {
	if !f.Has(c.ID) {
		t.Refuse(rules.RuleTurn, "%s is not in this fight", c)
		return
	}
	g.requireAlert(t, c)
	t.Require(g.isDueToGo(f, c), ruleRageAction, "%s has no action left in this Rage round", c)
	if c.Round.Paid < f.Turn {
		g.requireCanBuyAction(t, c)
	}
}

func (g *Game) tellWhoIsIn(t *rules.Table, f *Fight, in []*Character) {
	var names []string
	for _, c := range rules.Distinct(in) {
		if !c.Hidden {
			names = append(names, c.Name)
		}
	}
	turnorder.Announce(t, g.Characters, &f.Lineup, ruleRageAction, "In for Rage round %d: %s.",
		f.Turn-1, cmp.Or(words.And(names), "nobody"))
}

// mayBeIn lists those who could answer a roll call. It asks the rule's own check, on a table that nobody reads.
func (g *Game) mayBeIn(f *Fight) (ids []rules.ID) {
	t := rules.NewTable(nil, rules.Terms{})
	for _, id := range f.Order {
		if t.Allows(func() { g.requireCanBeIn(t, f, g.character(id)) }) {
			ids = append(ids, id)
		}
	}
	return ids
}
