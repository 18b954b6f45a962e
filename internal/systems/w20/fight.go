package w20

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Fight is one of a table's fights.
type Fight struct {
	ID rules.ID `json:"id"`
	// Members is in the order named, which is the order of their dice. Order is by initiative.
	Members []rules.ID `json:"members"`
	Order   []rules.ID `json:"order"`
	Turn    int        `json:"turn"`
	// Pass is 0 for normal actions, then counts the passes of Rage actions.
	Pass int `json:"pass,omitempty"`
	// Go is whose go it is. It is nobody's during declarations.
	Go rules.ID `json:"go,omitempty"`
}

func (f *Fight) declaring() bool { return f.Go == 0 }

func (g *Game) fightOf(c *Character) *Fight {
	for _, f := range g.Battles {
		if slices.Contains(f.Members, c.ID) {
			return f
		}
	}
	return nil
}

// whichFight finds a character's fight, or with no character the author's only one. If it is nil the table has stopped.
func (g *Game) whichFight(t *rules.Table, c *Character) *Fight {
	if c != nil {
		f := g.fightOf(c)
		if f == nil {
			t.Refuse(rules.RuleTurn, "%s is in no fight", c)
		}
		return f
	}
	var found *Fight
	for _, f := range g.Battles {
		if !slices.ContainsFunc(f.Members, func(id rules.ID) bool { return t.Author.Plays(g.character(id)) }) {
			continue
		}
		if found != nil {
			t.Reject("several fights are on; name someone in the one you mean")
			return nil
		}
		found = f
	}
	if found == nil {
		t.Refuse(rules.RuleTurn, "there is no fight")
	}
	return found
}

type fightArgs struct {
	Who []*Character `arg:"[NAME...]" help:"Who fights, in the order of their initiative dice. With no names, all who can."`
}

func (g *Game) fight(t *rules.Table, a *fightArgs) {
	who := a.Who
	if len(who) == 0 {
		who = slices.DeleteFunc(slices.Clone(g.Characters), func(c *Character) bool { return g.down(c) || g.fightOf(c) != nil })
	}
	if len(who) == 0 {
		t.Refuse(rules.RuleTurn, "there is nobody to fight")
		return
	}
	f := &Fight{ID: g.NewID()}
	g.Battles = append(g.Battles, f)
	g.enlist(t, f, who)
	g.startTurn(t, f)
	if t.Worded {
		g.suggestConfrontation(t, who)
	}
}

func (g *Game) enlist(t *rules.Table, f *Fight, who []*Character) {
	for _, c := range who {
		if g.fightOf(c) != nil {
			t.Refuse(rules.RuleTurn, "%s is in a fight already", c)
			return
		}
		t.Require(!c.Dead, ruleHealth, "%s is dead", c)
		t.Engage(c)
		c.Turn, c.Rested = Turn{}, 0
		f.Members, f.Order = append(f.Members, c.ID), append(f.Order, c.ID)
	}
}

func (g *Game) suggestConfrontation(t *rules.Table, who []*Character) {
	var names []string
	for _, c := range who {
		if c.Rage.Current < maxRating && t.Allows(func() { g.mayGainRage(t, c, ruleAward) }) {
			names = append(names, rules.Typed(c.Name))
		}
	}
	if len(names) > 0 {
		t.Advise(ruleAward, "The confrontation may earn: award-rage %s reason=confrontation", strings.Join(names, " "))
	}
}

type joinArgs struct {
	Who []*Character `arg:"NAME..." help:"Who joins. If several fights are on, also name someone in the one you mean."`
}

func (g *Game) join(t *rules.Table, a *joinArgs) {
	var inside *Character
	newcomers := slices.DeleteFunc(slices.Clone(a.Who), func(c *Character) bool {
		if inside == nil && g.fightOf(c) != nil {
			inside = c
		}
		return c == inside
	})
	if len(newcomers) == 0 {
		t.Refuse(rules.RuleTurn, "%s is in a fight already", inside)
	}
	f := g.whichFight(t, inside)
	if f == nil {
		return
	}
	g.enlist(t, f, newcomers)
	for _, c := range newcomers {
		t.Tell(rules.RuleTurn, "%s joins the fight.", c)
		g.rollInitiative(t, c)
	}
	g.sortOrder(f)
}

type leaveArgs struct {
	Who []*Character `arg:"NAME..." help:"Who leaves."`
}

func (g *Game) leave(t *rules.Table, a *leaveArgs) {
	for _, c := range a.Who {
		g.whichFight(t, c)
		t.Engage(c)
	}
	for _, c := range a.Who {
		if f := g.fightOf(c); f != nil {
			t.Tell(rules.RuleTurn, "%s leaves the fight.", c)
			g.letGo(t, c)
			g.withdraw(t, f, c)
		}
	}
}

func (g *Game) withdraw(t *rules.Table, f *Fight, c *Character) {
	gone := func(id rules.ID) bool { return id == c.ID }
	f.Members, f.Order, c.Turn = slices.DeleteFunc(f.Members, gone), slices.DeleteFunc(f.Order, gone), Turn{}
	switch {
	case len(f.Members) == 0:
		g.close(t, f)
	case f.Go == c.ID:
		g.passOn(t, f)
	}
}

// inFight is the argument of the verbs that are about a whole fight.
type inFight struct {
	Who *Character `arg:"[NAME]" help:"Anyone in the fight, if several are on."`
}

func (g *Game) end(t *rules.Table, a *inFight) {
	if f := g.whichFight(t, a.Who); f != nil {
		g.engageAll(t, f)
		g.close(t, f)
	}
}

func (g *Game) close(t *rules.Table, f *Fight) {
	g.announce(t, f, rules.RuleTurn, "The fight is over.")
	for _, id := range f.Members {
		g.character(id).Turn = Turn{}
	}
	g.Battles = slices.DeleteFunc(g.Battles, func(other *Fight) bool { return other == f })
}

func (g *Game) engageAll(t *rules.Table, f *Fight) {
	for _, id := range f.Members {
		t.Engage(g.character(id))
	}
}

// announce tells of a fight, unless all in it are hidden.
func (g *Game) announce(t *rules.Table, f *Fight, rule *rules.Rule, format string, args ...any) {
	if t.Worded && slices.ContainsFunc(f.Members, func(id rules.ID) bool { return !g.character(id).Hidden }) {
		t.Tell(rule, format, args...)
	} else {
		t.Advise(rule, format, args...)
	}
}

func allies(a, b *Character) bool {
	return a == b || a.Side != "" && (a.Side == b.Side || words.Same(a.Side, b.Side))
}

// decided reports whether all who are still standing are on one side.
func (g *Game) decided(f *Fight) bool {
	var first *Character
	for _, id := range f.Members {
		switch c := g.character(id); {
		case g.down(c):
		case first == nil:
			first = c
		case !allies(first, c):
			return false
		}
	}
	return true
}
