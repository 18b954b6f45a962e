// Package taintedweb is the Tainted Web chronicle's house rules, as a variant of w20.
// Each group of them has its own file and its own switch.
package taintedweb

import (
	_ "embed"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/w20"
)

//go:embed data.yaml
var dataYAML string

// System returns the game.
func System() *ruleset.System {
	return w20.Vary(w20.Additions{
		Name: "tainted-web", Title: "The Tainted Web", Rules: book, Commands: commands(),
		Prompts: []*rules.Prompt{askTrade, askProceed, askWithstand, askConsent},
		Data:    []rules.File{{Name: "data.yaml", Text: dataYAML}},
		New: func() w20.Variant {
			return &Chronicle{House: HouseRules{Gauntlet: true, Healing: true, Pregnancy: true, Languages: true, Merits: true, Hacking: true, Viruses: true, Resources: true}}
		},
	})
}

// define makes a command of one of the chronicle's own rules.
func define[A any](run func(*Chronicle, *rules.Table, *w20.Game, *A), use grammar.Use, name, summary, example string) *ruleset.Command {
	return ruleset.Define(func(g *w20.Game, t *rules.Table, a *A) { run(g.Variant.(*Chronicle), t, g, a) }, grammar.Verb{Name: name, Use: use, Summary: summary, Example: example})
}

func commands() []*ruleset.Command {
	return []*ruleset.Command{
		define((*Chronicle).roll, grammar.Acts, "roll", "Roll a character's traits, or any dice. It takes no action and needs no turn.", "roll Ines int+enigmas linguistic"),
		define((*Chronicle).stepSideways, grammar.Acts, "step-sideways", "Cross the Gauntlet, either way.", "step-sideways Mara gauntlet=active-caern mindset"),
		define((*Chronicle).equip, grammar.GMOnly, "equip", "Give the merit Exceptional Equipment, with its item.", `equip Kit rifle points=2 origin="her mother's" traits="never jams"`),
		define((*Chronicle).hack, grammar.GMOnly, "hack", "Start a hack.", "hack Kit security=8 admin=Root gear=scripts,broadband"),
		define((*Chronicle).virus, grammar.Acts, "virus", "Start writing a virus.", "virus Kit encryption=3 potency=2 speed=2 intelligence=3 countermeasures=2 name=moth"),
		define((*Chronicle).work, grammar.Acts, "work", "Make the next roll of a hack or a virus, or many.", "work Kit until=break"),
		define((*Chronicle).rest, grammar.Acts, "rest", "Take a break from a virus.", "rest Kit"),
		define((*Chronicle).sleep, grammar.Acts, "sleep", "Have a night's sleep, which ends fatigue.", "sleep Kit"),
		define((*Chronicle).abandon, grammar.Acts, "abandon", "Give up a hack or a virus.", "abandon Kit"),
		define((*Chronicle).downtime, grammar.GMOnly, "downtime", "Ration a character's own time.", "downtime Kit 3d"),
		define((*Chronicle).unleash, grammar.Acts, "unleash", "Roll a finished virus.", "unleash Kit moth evade vs=Root"),
		define((*Chronicle).store, grammar.Acts, "store", "Put goods in a store.", "store Kit water size=60"),
		define((*Chronicle).discard, grammar.Acts, "discard", "Take goods out of a store.", "discard Kit water size=10"),
		define((*Chronicle).cache, grammar.Acts, "cache", "Set some space apart as a cache, or change its size.", "cache Kit culvert size=50"),
		define((*Chronicle).reveal, grammar.Acts, "reveal", "Let someone know of a store.", "reveal Kit Mara in=culvert"),
		define((*Chronicle).trade, grammar.Acts, "trade", "Barter goods, both ways at once or not at all.", "trade Kit Mara give=water:10 get=fuel"),
	}
}
