package common

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

type autoplayArgs struct {
	Who rules.Character `arg:"NAME" help:"Whose go it is."`
}

func autoplay(g Game, t *rules.Table, a *autoplayArgs) {
	c := a.Who
	foes := requireFoes(g, t, c)
	t.Engage(c)
	if t.Stopped() {
		return
	}
	plan := ruleset.PlanOf(g, c)
	told := len(t.Notes())
	act := func(rules.Character) {
		plan.Act(g, t, c, foes)
		if len(t.Notes()) == told {
			t.Whisper(c, rules.RuleTactics, "%s's tactics find nothing to do.", c)
		}
	}
	answer := func(q *rules.Question) { plan.Answer(g, q) }
	t.StandIn(c, answer, func() { g.PlayGo(t, c, act) })
}

// requireFoes lists c's foes in the order of the cast, as a simulation does. It refuses if there are none.
func requireFoes(g Game, t *rules.Table, c rules.Character) []rules.Character {
	fights := g.Fights()
	i := slices.IndexFunc(fights, func(f display.Fight) bool { return slices.Contains(f.IDs(), c.Who().ID) })
	if i < 0 {
		t.Refuse(rules.RuleTurn, "%s is in no fight", c)
		return nil
	}
	var foes []rules.Character
	for _, id := range slices.Sorted(slices.Values(fights[i].IDs())) {
		if other := g.Character(id); ruleset.IsFoe(c, other) {
			foes = append(foes, other)
		}
	}
	switch {
	case c.Who().Side == "":
		t.Refuse(rules.RuleTactics,
			"%s has no side, so tactics cannot tell friend from foe; give each fighter a side", c)
	case len(foes) == 0:
		t.Refuse(rules.RuleTactics, "%s has no foe in sight in this fight; put each foe on another side", c)
	}
	return foes
}
