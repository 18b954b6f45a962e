package w20

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Fight is one of a table's fights.
type Fight struct {
	turnorder.Lineup
	Turn int `json:"turn"`
	// Pass is 0 for normal actions, then counts the passes of Rage actions.
	Pass int `json:"pass,omitempty"`
	// Departures holds one for each who has left and not come back. It is replaced, never changed in place.
	Departures []Departure `json:"departures,omitempty"`
}

func (f *Fight) isDeclaring() bool { return f.Go == 0 }

func (g *Game) fightOf(c *Character) *Fight {
	for _, f := range g.Battles {
		if f.Has(c.ID) {
			return f
		}
	}
	return nil
}

// isWith reports whether c is in the same world as another, and in the same fight or likewise in none.
func (g *Game) isWith(c, other *Character) bool {
	return c.Realm == other.Realm && !c.betweenWorlds() && g.fightOf(c) == g.fightOf(other)
}

// fightsByMember takes the place of [Game.fightOf] in a loop over the cast, which that would make quadratic.
func (g *Game) fightsByMember() map[rules.ID]*Fight {
	fights := map[rules.ID]*Fight{}
	for _, f := range g.Battles {
		for _, id := range f.Members {
			fights[id] = f
		}
	}
	return fights
}

func (g *Game) whichFight(t *rules.Table, c *Character) *Fight {
	return turnorder.Which(t, g.Characters, g.Battles, c)
}

type fightArgs struct {
	turnorder.Starting[*Character]
	Surprised []*Character `key:"surprised" label:"Taken by surprise" help:"Those who add no die to the first turn's initiative."`
}

func (g *Game) fight(t *rules.Table, a *fightArgs) {
	fights := g.fightsByMember()
	free := func(c *Character) bool { return !g.isDown(c) && !c.betweenWorlds() && fights[c.ID] == nil }
	who := turnorder.Gather(t, g.Characters, a.Who, free)
	f := &Fight{Lineup: turnorder.Lineup{ID: g.NewID()}}
	g.Battles = append(g.Battles, f)
	g.enlist(t, f, who)
	for _, c := range a.Surprised {
		if !f.Has(c.ID) {
			t.Refuse(ruleAmbush, "%s is not among the fighters, and so cannot be surprised", c)
			return
		}
		c.Turn.Surprised = true
	}
	g.startTurn(t, f)
	if t.Live {
		g.suggestConfrontation(t, who)
		g.suggestDelirium(t, who...)
	}
}

func (g *Game) enlist(t *rules.Table, f *Fight, who []*Character) {
	for _, c := range who {
		t.Require(!c.Dead, ruleHealth, "%s is dead", c)
		turnorder.Enlist(t, g.Battles, f, c)
		c.Turn = Turn{}
		c.Rested = 0
	}
}

func (g *Game) suggestConfrontation(t *rules.Table, who []*Character) {
	var names []string
	for _, c := range who {
		if c.Rage.Current < maxRating && t.Allows(func() { g.requireCanGainRage(t, c, ruleAward) }) {
			names = append(names, syntax.Typed(c.Name))
		}
	}
	if len(names) > 0 {
		line := "award-rage " + strings.Join(names, " ") + " reason=confrontation"
		t.Suggest(nil, ruleAward, "The confrontation may earn Rage", line)
	}
}

func (g *Game) join(t *rules.Table, a *turnorder.Arriving[*Character]) {
	f, newcomers := turnorder.Joining(t, g.Characters, g.Battles, a.Who)
	if f == nil {
		return
	}
	g.enlist(t, f, newcomers)
	for _, c := range newcomers {
		t.Tell(rules.RuleTurn, "%s joins the fight.", c)
		g.resumeTurn(t, f, c)
		if !c.Turn.Rolled && !g.isDown(c) {
			g.rollInitiative(t, c)
		}
	}
	g.sortOrder(f)
	if t.Live {
		g.suggestDelirium(t, g.membersOf(f)...)
	}
}

func (g *Game) membersOf(f *Fight) []*Character {
	members := make([]*Character, len(f.Members))
	for i, id := range f.Members {
		members[i] = g.character(id)
	}
	return members
}

// clearFightState clears all that counts only in a fight, or just before one.
func (c *Character) clearFightState() {
	c.Turn, c.Cover, c.Aim, c.Ambush = Turn{}, "", Aim{}, Ambush{}
}

func (g *Game) leave(t *rules.Table, a *turnorder.Leaving[*Character]) {
	turnorder.Leave(t, g.Characters, g.Battles, a.Who)
	for _, c := range a.Who {
		if f := g.fightOf(c); f != nil {
			f.noteDeparture(c)
		}
	}
	g.withdraw(t, a.Who...)
}

func (g *Game) withdraw(t *rules.Table, who ...*Character) {
	for _, c := range who {
		g.letGo(t, c)
		c.clearFightState()
	}
	turnorder.Withdraw(g.Battles, who, func(f *Fight) { g.close(t, f) }, func(f *Fight) { g.passOn(t, f) })
	g.endAllLapsedEffects(t)
}

func (g *Game) end(t *rules.Table, a *turnorder.Any[*Character]) {
	f := turnorder.Whole(t, g.Characters, g.Battles, a)
	if f != nil {
		g.close(t, f)
	}
}

func (g *Game) close(t *rules.Table, f *Fight) {
	g.announce(t, f, rules.RuleTurn, "The fight is over.")
	for _, id := range f.Members {
		c := g.character(id)
		c.clearFightState()
		g.wearOff(t, c, effects.Elapsed{Fight: true})
	}
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
}

func (g *Game) engageAll(t *rules.Table, f *Fight) { turnorder.EngageAll(t, g.Characters, &f.Lineup) }

func (g *Game) announce(t *rules.Table, f *Fight, rule *rules.Rule, format string, args ...any) {
	turnorder.Announce(t, g.Characters, &f.Lineup, rule, format, args...)
}
