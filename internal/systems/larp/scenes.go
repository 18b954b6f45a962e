package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// requireSameScene refuses even under force, since a fight or a hold across two scenes could not be followed.
func requireSameScene(t *rules.Table, c, other *Character) {
	if c.In != other.In {
		t.Refuse(rules.RuleScenes, "%s and %s are in different scenes", c, other)
	}
}

// Moved refuses to part a fight or a grapple. Those who go are near nobody whom they leave behind.
func (g *Game) Moved(t *rules.Table, cast []rules.Character) {
	for _, who := range cast {
		c := who.(*Character)
		isLeftBehind := func(id rules.ID) bool { return g.character(id).In != c.In }
		if f := g.fightOf(c); f != nil && slices.ContainsFunc(f.Members, isLeftBehind) {
			t.Refuse(rules.RuleScenes, "%s must first leave the fight", c)
		}
		holdsOneBehind := slices.ContainsFunc(g.heldBy(c), func(held *Character) bool { return held.In != c.In })
		if holdsOneBehind || c.HeldBy != 0 && isLeftBehind(c.HeldBy) {
			t.Refuse(ruleGrapple, "%s is in a grapple", c)
		}
		if !t.Author.GM {
			g.requireConscious(t, c)
		}
		g.setNear(c, slices.DeleteFunc(slices.Clone(c.Near), isLeftBehind))
	}
}

// BringForward makes all that lasts by the clock end a span sooner for c.
func (*Game) BringForward(c rules.Character, span rules.Span) { c.(*Character).BringForward(span) }
