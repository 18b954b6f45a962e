package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
)

type standByArgs struct {
	Who     *Character   `arg:"NAME" help:"Who stands by."`
	Targets []*Character `arg:"[TARGET...]" param:"target" label:"Beside whom" help:"All those close enough to step in for. With no names, nobody."`
}

func (g *Game) standBy(t *rules.Table, a *standByArgs) {
	c := a.Who
	var ids []rules.ID
	for _, target := range a.Targets {
		switch {
		case target == c:
			t.Refuse(ruleActive, "%s cannot stand by themselves", c)
		case !slices.Contains(ids, target.ID):
			ids = append(ids, target.ID)
			t.Whisper(c, ruleActive, "%s stands by %s, ready to step in.", c, target)
		}
	}
	if len(ids) == 0 {
		t.Whisper(c, ruleActive, "%s stands by nobody.", c)
	}
	replaceList(&c.StandsBy, ids)
}

// isBeside reports whether c is known to be close enough to step in for another.
// To ask one who is hidden, or about one who is, would give them away.
func (c *Character) isBeside(other *Character) bool {
	standsBy := slices.Contains(c.StandsBy, other.ID) && !other.Hidden
	return !c.Hidden && c.In == other.In && (standsBy || slices.Contains(c.Near, other.ID))
}

// stopStandingBy has nobody stand by c any more.
func (g *Game) stopStandingBy(c *Character) {
	for _, other := range g.Characters {
		if i := slices.Index(other.StandsBy, c.ID); i >= 0 {
			other.StandsBy = slices.Concat(other.StandsBy[:i], other.StandsBy[i+1:])
		}
	}
}

// addStandingBy lists those whom c stands by, unless they have since been hidden.
func (g *Game) addStandingBy(sheet *display.Sheet, c *Character) {
	var names []string
	for _, id := range c.StandsBy {
		if other := g.character(id); other != nil && !other.Hidden {
			names = append(names, other.Name)
		}
	}
	sheet.AddList("Standing by", names...)
}
