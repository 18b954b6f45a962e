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
		Situational: []string{"unleash"},
		Prompts:     []*rules.Prompt{askTrade, askProceed, askWithstand, askConsent},
		Data:        []rules.File{{Name: "data.yaml", Text: dataYAML}},
		New: func() w20.Variant {
			return &Chronicle{House: HouseRules{
				Gauntlet: true, Healing: true, Pregnancy: true, Languages: true,
				Merits: true, Hacking: true, Viruses: true, Resources: true,
			}}
		},
	})
}

// define makes a command of one of the chronicle's own rules.
func define[A any](run func(*Chronicle, *rules.Table, *w20.Game, *A), verb grammar.Verb) *ruleset.Command {
	return ruleset.Define(func(g *w20.Game, t *rules.Table, a *A) { run(g.Variant.(*Chronicle), t, g, a) }, verb)
}

func commands() []*ruleset.Command {
	return []*ruleset.Command{
		define((*Chronicle).roll, grammar.Verb{
			Name: "roll", Use: grammar.Acts,
			Summary: "Roll a character's traits, or any dice. It takes no action and needs no turn.",
			Example: "roll Ines int+enigmas linguistic",
		}),
		define((*Chronicle).act, grammar.Verb{
			Name: "act", Label: "Other action", Use: grammar.Acts,
			Summary: "Spend an action on anything else.",
			Example: "act Ines int+enigmas linguistic",
		}),
		define((*Chronicle).stepSideways, grammar.Verb{
			Name: "step-sideways", Label: "Step sideways", Use: grammar.Acts,
			Summary: "Cross the Gauntlet, either way.",
			Example: "step-sideways Mara gauntlet=active-caern mindset",
		}),
		define((*Chronicle).equip, grammar.Verb{
			Name: "equip", Label: "Give equipment",
			Summary: "Give the merit Exceptional Equipment, with its item.",
			Example: `equip Kit rifle points=2 origin="her mother's" traits="never jams"`,
		}),
		define((*Chronicle).hack, grammar.Verb{
			Name: "hack", Label: "Start a hack",
			Summary: "Start a hack.",
			Example: "hack Kit security=8 admin=Root gear=scripts,broadband",
		}),
		define((*Chronicle).virus, grammar.Verb{
			Name: "virus", Label: "Write a virus", Use: grammar.Acts,
			Summary: "Start writing a virus.",
			Example: "virus Kit encryption=3 potency=2 speed=2 intelligence=3 countermeasures=2 name=moth",
		}),
		define((*Chronicle).work, grammar.Verb{
			Name: "work", Use: grammar.Acts,
			Summary: "Make the next roll of a hack, a virus or another project, or many.",
			Example: "work Kit until=break",
		}),
		define((*Chronicle).rest, grammar.Verb{
			Name: "rest", Use: grammar.Acts,
			Summary: "Take a break from a virus, or spend downtime on rest, and heal.",
			Example: "rest Kit",
		}),
		define((*Chronicle).sleep, grammar.Verb{
			Name: "sleep", Use: grammar.Acts,
			Summary: "Have a night's sleep, which ends fatigue.",
			Example: "sleep Kit",
		}),
		define((*Chronicle).abandon, grammar.Verb{
			Name: "abandon", Label: "Abandon the project", Use: grammar.Acts,
			Summary: "Give up a hack, a virus or another project.",
			Example: "abandon Kit",
		}),
		define((*Chronicle).unleash, grammar.Verb{
			Name: "unleash", Label: "Unleash a virus", Use: grammar.Acts,
			Summary: "Roll a finished virus.",
			Example: "unleash Kit moth evade vs=Root",
		}),
		define((*Chronicle).store, grammar.Verb{
			Name: "store", Label: "Store goods", Use: grammar.Acts,
			Summary: "Put goods in a store.",
			Example: "store Kit water size=60",
		}),
		define((*Chronicle).discard, grammar.Verb{
			Name: "discard", Label: "Take out goods", Use: grammar.Acts,
			Summary: "Take goods out of a store.",
			Example: "discard Kit water size=10",
		}),
		define((*Chronicle).cache, grammar.Verb{
			Name: "cache", Label: "Set up a cache", Use: grammar.Acts,
			Summary: "Set some space apart as a cache, or change its size.",
			Example: "cache Kit culvert size=50",
		}),
		define((*Chronicle).reveal, grammar.Verb{
			Name: "reveal", Label: "Reveal a store", Use: grammar.Acts,
			Summary: "Let someone know of a store.",
			Example: "reveal Kit Mara in=culvert",
		}),
		define((*Chronicle).trade, grammar.Verb{
			Name: "trade", Use: grammar.Acts,
			Summary: "Barter goods, both ways at once or not at all.",
			Example: "trade Kit Mara give=water:10 get=fuel",
		}),
	}
}
