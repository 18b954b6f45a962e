package larp

import (
	"fmt"

	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

const realMoon = "today"

type moonArgs struct {
	When string `arg:"PHASE..." param:"when" label:"Phase" words:"moon" help:"A phase, or today for the real moon of each night."`
}

func (g *Game) setMoon(t *rules.Table, a *moonArgs) {
	g.Moon = nil
	if !words.Same(a.When, realMoon) {
		g.Moon = new(moon.Phase)
		t.Stop(words.InKey("when", g.Moon.UnmarshalText([]byte(a.When))))
	}
	phase := g.moonNow(t)
	t.Tell(ruleRageHeal, "The moon is %s: Rage-healing is against %d.",
		words.Spaced(phase.String()), g.data.Moons[phase].Difficulty)
}

func (g *Game) moonMeanings() (list []display.Meaning) {
	for _, row := range g.data.Moons {
		help := fmt.Sprintf("Rage-healing is against %d.", row.Difficulty)
		list = append(list, display.Meaning{Word: row.Name, Label: words.Label(row.Name), Help: help})
	}
	return append(list, display.Meaning{Word: realMoon, Label: "The real moon", Help: "Follows the real moon."})
}
