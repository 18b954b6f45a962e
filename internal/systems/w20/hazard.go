package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A hazard is a power that nobody has. The GM brings it on someone, who then counts as its user.

type hazardArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who suffers it."`
	Hazard string     `arg:"HAZARD" words:"hazard" help:"One from the table's data."`
	Feet   int        `key:"feet" label:"Height in feet" range:"1..10000" help:"How far a fall is."`
	Choice string     `key:"choice" label:"What sort" words:"hazard-choice" help:"Which of the hazard's ways, if not the usual one."`
}

func (g *Game) hazards() (list []*power) {
	for i := range g.data.Powers {
		if p := &g.data.Powers[i]; p.Kind == hazard {
			list = append(list, p)
		}
	}
	return list
}

func (g *Game) bringHazard(t *rules.Table, a *hazardArgs) {
	c, p := a.Who, g.data.power(a.Hazard)
	if p == nil || p.Kind != hazard {
		unknown := words.Unknown("hazard", display.Words(g.hazardMeanings()), a.Hazard)
		t.Stop(words.InKey("hazard", words.Frame("", unknown, " (include starter brings falls and fires)")))
		return
	}
	switch {
	case c.Dead:
		t.Refuse(ruleHealth, "%s is dead", c)
	case p.Boost.Given() && a.Feet == 0:
		t.RejectField("feet", "say how far, with feet=", "say how far")
	case !p.Boost.Given() && a.Feet > 0:
		t.RejectField("feet", "feet= is for a fall", "only a fall has a height")
	}
	r := g.Referee()
	use := r.Prepare(t, &p.Power, c, nil, effects.Ways{Choice: a.Choice, Boost: a.Feet})
	t.Tell(p.Rule, "%s suffers a hazard: %s.", c, p)
	use.Lend()
	use.Resolve(func(effects.Character) rules.Outcome { return effects.Sure })
	r.TakeBack(c)
}

func (g *Game) hazardMeanings() (list []display.Meaning) {
	for _, p := range g.hazards() {
		meaning := p.meaning(cmp.Or(p.Text, g.ExplainPower(&p.Power)))
		meaning.Group = ""
		if p.Boost.Given() {
			meaning.Takes = append(meaning.Takes, "feet")
		}
		if len(p.Choices.Words) > 0 {
			meaning.Takes = append(meaning.Takes, "choice")
		}
		list = append(list, meaning)
	}
	return list
}

func (g *Game) hazardChoiceMeanings() (list []display.Meaning) {
	for _, p := range g.hazards() {
		for _, choice := range p.Choices.Words {
			if !slices.Contains(display.Words(list), choice) {
				list = append(list, display.Meaning{Word: choice, Help: "Says what sort of hazard it is."})
			}
		}
	}
	return list
}
