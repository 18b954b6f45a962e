// Package larp is one troupe's live-action Garou combat. Each file holds one topic of the rules.
package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
)

// System returns the game.
func System() *ruleset.System {
	prompts := []*rules.Prompt{
		askResist, askReact, askCounter, askBid, askNegative, askThrow, askRetest, askCancel, askContinue,
		rules.AskLeave, effects.AskInvoke, effects.AskPick,
	}
	shared := common.Commands(prompts, common.Examples{
		Add:    "add Ash physical=brawny:3,quick:2,tough:4 rage=4 brawl=2 dodge=2",
		Set:    "set Ash physical-=2 near=Bram",
		Always: "always Ash resist=soak cancel=no",
	})
	powers := effects.Commands(starterYAML, "define iron-jaw cost.rage=1 lasts=scene retest=physical")
	own := slices.Concat(shared, fightCommands(), actionCommands(), troupeCommands(), common.SceneCommands(), powers)
	commands := chronicle.WithCommands(own, chronicle.Examples{
		Build:      "build name=Wren auspice=theurge tribe=Uktena mental=clever:4,wise:3 occult=2",
		Award:      `award Ash glory=2 reason="held the gate"`,
		EndSession: `end-session xp=2 reason="the moot" Ash.glory=2 Ash.reason="held the gate"`,
	})
	return &ruleset.System{
		Name:        "larp",
		Title:       "Live-action Garou combat",
		Rules:       book,
		Prompts:     prompts,
		Situational: []string{"attack", "challenge"},
		ResultKeys:  []string{"throws"},
		ResultWords: throwChance{}.Results(),
		DiceVerbs:   []string{"roll"},
		New:         newGame,
		Empty:       emptyGame,
		Files:       common.Files(prompts),
		Commands:    commands,
		PowerKeys:   datafile.Keys[power](),
		Shelf:       effects.ShelfOf,
		DataSchema:  dataSchema,
		Upgrades:    upgrades,
	}
}

func fightCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).fight, grammar.Verb{
			Name: "fight", Label: "Start a fight", Example: "fight Ash Bram surprise=Ash",
			Summary: "Start a fight.",
		}),
		ruleset.Define((*Game).join, grammar.Verb{
			Name: "join", Label: "Join the fight", Example: "join Cole",
			Summary: "Bring characters into a fight.",
		}),
		ruleset.Define((*Game).leave, grammar.Verb{
			Name: "leave", Label: "Leave the fight", Example: "leave Bram",
			Summary: "Take characters out of a fight.",
		}),
		ruleset.Define((*Game).next, grammar.Verb{
			Name: "next", Label: "End go", Use: grammar.Acts, Example: "next",
			Summary: "End a go. In a Rage round, one who has done nothing passes.",
		}),
		ruleset.Define((*Game).skipRound, grammar.Verb{
			Name: "round", Label: "Next round", Example: "round",
			Summary: "Skip to the next round, with its healing.",
		}),
		ruleset.Define((*Game).end, grammar.Verb{
			Name: "end", Label: "End the fight", Example: "end",
			Summary: "End a fight.",
		}),
		ruleset.Define(orRecorded((*Game).frenzy), grammar.Verb{
			Name: "frenzy", Label: "Frenzy test", Example: "frenzy Ash throws=tie",
			Summary: "Call for a frenzy test, of Willpower against Rage.",
		}),
		ruleset.Define((*Game).hurt, grammar.Verb{
			Name: "hurt", Label: "Deal damage", Example: "hurt Ash 2L",
			Summary: "Deal damage.",
		}),
		ruleset.Define((*Game).heal, grammar.Verb{
			Name: "heal", Example: "heal Ash 2L",
			Summary: "Heal damage.",
		}),
		ruleset.Define((*Game).condition, grammar.Verb{
			Name: "condition", Label: "Give a condition", Example: "condition Bram dazed traits=-2 lasts=3",
			Summary: "Put a character in a condition, with a modifier and an end if you like. " +
				"A plain length is in rounds.",
		}),
		ruleset.Define((*Game).rageRound, grammar.Verb{
			Name: "rage-round", Label: "Who is in?", Example: "rage-round Ash Cole",
			Summary: "Say who buys an action in this Rage round. All the others pass.",
		}),
		ruleset.Define((*Game).mob, grammar.Verb{
			Name: "mob", Label: "Attack as a mob", Example: "mob Ash,Cole Bram resist=dodge",
			Summary: "Have several attack one at once, against a single throw.",
		}),
		ruleset.Define(orRecorded((*Game).rageHeal), grammar.Verb{
			Name: "rage-heal", Label: "Heal by Rage", Use: grammar.Acts, Example: "rage-heal Ash",
			Summary: "Spend Rage to try to get up from Incapacitated. It takes no action.",
		}),
	}
}

func troupeCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).refresh, grammar.Verb{
			Name: "refresh", Label: "New game night", Example: "refresh",
			Summary: "Start a game night: lost traits and ability levels come back, and a point of Willpower.",
		}),
		ruleset.Define((*Game).signIn, grammar.Verb{
			Name: "sign-in", Label: "Sign in", Example: "sign-in Ash Bram",
			Summary: "Record that characters have come to the game night, and refresh them.",
		}),
		ruleset.Define((*Game).setMoon, grammar.Verb{
			Name: "moon", Label: "Set the moon", Example: "moon full", IsTableWide: true,
			Summary: "Set the moon, for Rage-healing. Until it is set, the real one counts.",
		}),
		ruleset.Define((*Game).meditate, grammar.Verb{
			Name: "meditate", Use: grammar.Acts, Example: "meditate Ash",
			Summary: "Spend a level of Meditation, to regain a point of Gnosis.",
		}),
		ruleset.Define((*Game).advance, grammar.Verb{
			Name: "advance", Label: "Spend XP", Use: grammar.Acts, Example: "advance Ash physical adjective=quick",
			Summary: "Spend experience, or gain permanent Renown or a rank.",
		}),
	}
}

func actionCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).attack, grammar.Verb{
			Name: "attack", Use: grammar.Acts, Example: "attack Ash Bram resist=dodge throws=win",
			Summary: "Attack, through every retest to the damage; or record how an attack came out.",
		}),
		ruleset.Define(orRecorded((*Game).challengeCommand), grammar.Verb{
			Name: "challenge", Use: grammar.Acts, Example: "challenge Ash Bram social ability=intimidation",
			Summary: "Call any other challenge: against someone, static, or a simple test.",
		}),
		ruleset.Define(movingOn((*Game).move), grammar.Verb{
			Name: "move", Use: grammar.Acts, Example: "move Ash 3",
			Summary: "Take steps.",
		}),
		ruleset.Define(movingOn((*Game).act), grammar.Verb{
			Name: "act", Label: "Athletic act", Use: grammar.Acts, Example: "act Ash climbs the fence",
			Summary: "Spend an action on something athletic.",
		}),
		ruleset.Define((*Game).hold, grammar.Verb{
			Name: "hold", Label: "Hold action", Use: grammar.Acts, Example: "hold Ash",
			Summary: "End a go, and keep the Normal Action for any later moment of the turn.",
		}),
		ruleset.Define((*Game).standBy, grammar.Verb{
			Name: "stand-by", Label: "Stand by", Use: grammar.Acts, Example: "stand-by Cole Bram",
			Summary: "Be asked whether to step in when someone is attacked or challenged, until the fight ends. " +
				"It takes no action.",
		}),
		ruleset.Define(orRecorded((*Game).use), grammar.Verb{
			Name: "use", Label: "Use a power", Use: grammar.Acts, Example: "use Ash bramble-hide personal",
			Summary: "Use a gift, fetish or talen.",
		}),
		ruleset.Define((*Game).spend, grammar.Verb{
			Name: "spend", Label: "Spend points", Use: grammar.Acts, Example: "spend Ash rage=1",
			Summary: "Spend points on something that is not in the table's data.",
		}),
		ruleset.Define(movingOn((*Game).shift), grammar.Verb{
			Name: "shift", Label: "Shift form", Use: grammar.Acts, Example: "shift Ash crinos rage",
			Summary: "Change form.",
		}),
		ruleset.Define(orRecorded((*Game).stepSideways), grammar.Verb{
			Name: "step-sideways", Label: "Step sideways", Use: grammar.Acts, Example: "step-sideways Ash gauntlet=7",
			Summary: "Cross the Gauntlet, either way, by winning a static Gnosis challenge.",
		}),
		ruleset.Define(orRecorded((*Game).escape), grammar.Verb{
			Name: "escape", Use: grammar.Acts, Example: "escape Bram",
			Summary: "Try to break a grapple.",
		}),
		ruleset.Define((*Game).release, grammar.Verb{
			Name: "release", Label: "Let go", Use: grammar.Acts, Example: "release Ash",
			Summary: "Let go of whomever a character holds.",
		}),
		ruleset.Define(common.Roll, grammar.Verb{
			Name: "roll", Label: "Roll dice", Use: grammar.Acts, Example: "roll 2d6",
			Summary: "Roll any dice.",
		}),
	}
}
