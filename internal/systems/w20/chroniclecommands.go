package w20

import (
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules/ruleset"
)

func packCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).formPack, grammar.Verb{
			Name: "pack", Label: "Form a pack",
			Summary: "Form a pack, or change its members, its totem or its name.",
			Example: "pack Rust members=Mara,Kesh totem=falcon",
		}),
		ruleset.Define((*Game).breakBan, grammar.Verb{
			Name: "break-ban", Label: "Break the ban",
			Summary: "Suspend all that a pack has from its totem.",
			Example: "break-ban Rust",
		}),
		ruleset.Define((*Game).atone, grammar.Verb{
			Name:    "atone",
			Summary: "Give a pack its totem's favour back.",
			Example: "atone Rust",
		}),
		ruleset.Define((*Game).claimBoon, grammar.Verb{
			Name: "claim-boon", Label: "Claim the pack boon", Use: grammar.Acts,
			Summary: "Take the totem's pack boon for this scene. It takes no action.",
			Example: "claim-boon Mara",
		}),
		ruleset.Define((*Game).giveUpBoon, grammar.Verb{
			Name: "give-up-boon", Label: "Give up the pack boon", Use: grammar.Acts,
			Summary: "Let another of the pack claim the boon.",
			Example: "give-up-boon Mara",
		}),
		ruleset.Define((*Game).chooseBoon, grammar.Verb{
			Name: "choose-boon", Label: "Choose a boon", Use: grammar.Acts,
			Summary: "Choose among the boons of a totem that offers several. The choice is permanent.",
			Example: "choose-boon Mara strong",
		}),
		ruleset.Define((*Game).draw, grammar.Verb{
			Name: "draw", Label: "Draw on the pack's pool", Use: grammar.Acts,
			Summary: "Take points from the totem's pool, in place of those that have been spent.",
			Example: "draw Mara 2",
		}),
	}
}

func downtimeCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).refresh, grammar.Verb{
			Name: "refresh", Label: "Give points back",
			Summary: "Give back Willpower or Gnosis, after a night, a story or a sacred hunt.",
			Example: "refresh Mara Kesh after=story",
		}),
		ruleset.Define((*Game).meditate, grammar.Verb{
			Name: "meditate", Use: grammar.Acts,
			Summary: "Meditate, to regain Gnosis.",
			Example: "meditate Mara hours=2",
		}),
		ruleset.Define((*Game).rationDowntime, grammar.Verb{
			Name: "downtime", Label: "Set downtime",
			Summary: "Ration a character's own time.",
			Example: "downtime Mara 3d",
		}),
		ruleset.Define((*Game).Rest, grammar.Verb{
			Name: "rest", Use: grammar.Acts,
			Summary: "Spend downtime on rest, and heal.",
			Example: "rest Mara 3d",
		}),
		ruleset.Define((*Game).startProject, grammar.Verb{
			Name: "project", Label: "Start a project", Use: grammar.Acts,
			Summary: "Start a long task, to work at in downtime.",
			Example: "project Mara a new klaive pool=dexterity+crafts target=15 each=4h",
		}),
		ruleset.Define((*Game).work, grammar.Verb{
			Name: "work", Use: grammar.Acts,
			Summary: "Make the next roll of a project, or many.",
			Example: "work Mara until=done",
		}),
		ruleset.Define((*Game).Abandon, grammar.Verb{
			Name: "abandon", Label: "Abandon the project", Use: grammar.Acts,
			Summary: "Give up a project.",
			Example: "abandon Mara",
		}),
	}
}
