package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/words"
)

func (g *Game) requireCanBeScarred(t *rules.Table, c *Character) {
	n := g.natureOf(c)
	t.Require(n.Scars, ruleScar, "%s is of the kind %s, which earns no battle scar or Glory", c, n)
}

var askScar = &rules.Prompt{Key: "scar", Rule: ruleScar, Help: "For the GM: which battle scar is left."}

func (g *Game) askForScar(t *rules.Table, c *Character) {
	q := t.Question(askScar, nil, "Which battle scar does %s bear?", c)
	for i := range g.data.Scars {
		q.Offer(g.data.Scars[i].Name)
	}
	if t.Worded {
		for _, meaning := range g.scarMeanings() {
			q.Describe(meaning)
		}
	}
	g.scar(t, c, &g.data.Scars[q.Ask()])
}

func (g *Game) scar(t *rules.Table, c *Character, scar *scarRow) {
	c.Scars = g.scratch.scars.Append(slices.Clip(c.Scars), scar.Name)
	ruleset.Post(t, g, c, "a battle scar", func() { chronicle.AddUpTo(&c.Glory, scar.Glory) })
	c.ScarredIn = g.Scene
	t.Tell(ruleScar, "%s bears a battle scar (%s), worth %d Glory.", c, scar, scar.Glory)
}

type scarArgs struct {
	Who  *Character `arg:"NAME" help:"Who is scarred."`
	Scar string     `arg:"SCAR..." words:"scar" help:"One from the table's data."`
}

func (g *Game) scarCommand(t *rules.Table, a *scarArgs) {
	scar, err := FindRow("scar", g.data.Scars, a.Scar)
	if err != nil {
		t.Stop(err)
		return
	}
	g.requireCanBeScarred(t, a.Who)
	g.scar(t, a.Who, scar)
}

func (g *Game) scarMeanings() (list []display.Meaning) {
	for _, scar := range g.data.Scars {
		help := fmt.Sprintf("Earns %d Glory.", scar.Glory)
		list = append(list, display.Meaning{Word: scar.Name, Label: words.Label(scar.Name), Help: help})
	}
	return list
}
