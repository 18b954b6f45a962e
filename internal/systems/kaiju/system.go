// Package kaiju is the Kaiju game, from a bad day at work to the morning after.
// Each file holds one topic of the rules.
package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/schema"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
)

// System returns the game.
func System() *ruleset.System {
	prompts := []*rules.Prompt{
		askBoost, askCelestial, askReservoir, askOverflow, askWarning, askRoar, askDefence, askRiposte,
		askCalled, askLower, askAmount, askReact, askGuard, askStrike, askProceed, askCare, askAllow, askShare,
		rules.AskLeave, effects.AskInvoke, effects.AskPick,
	}
	shared := common.Commands(prompts, common.Examples{
		Add:    "add Roy wil=13 kaiju.str=30 powers=giant-size,roar emotion=anger",
		Set:    "set Roy primal+=2",
		Always: "always Roy defence=parry riposte=yes",
	})
	powers := effects.Commands(starterYAML, `define stone-skin primal=2 lasts=fight modifiers="{armour: 3}"`)
	own := slices.Concat(shared, lifeCommands(), fightCommands(), powers)
	commands := chronicle.WithCommands(own, chronicle.Examples{
		Build:      "build name=Roy emotion=anger wil=13 kaiju.str=30 powers+=roar",
		Award:      `award Roy xp=1 reason="saved the bridge"`,
		EndSession: `end-session xp=1 Roy.kp=1 Roy.reason="saved the bridge"`,
	})
	return &ruleset.System{
		Name: "kaiju", Title: "The Kaiju game", Rules: book, Prompts: prompts,
		Situational: []string{"attack", "use"},
		New:         newGame, Empty: emptyGame, Files: common.Files(prompts),
		PowerKeys: datafile.Keys[power](), Shelf: effects.ShelfOf, Upgrades: upgrades,
		DataSchema: func() *schema.Node { return effects.Schema(baseData(), baseData().catalogue.Dictionary) },
		Commands:   commands,
	}
}

func gm[A any](run func(*Game, *rules.Table, *A), name, summary, example string) *ruleset.Command {
	return ruleset.Define(withCrashes(run), grammar.Verb{Name: name, Summary: summary, Example: example})
}

func acts[A any](run func(*Game, *rules.Table, *A), name, summary, example string) *ruleset.Command {
	verb := grammar.Verb{Name: name, Use: grammar.Acts, Summary: summary, Example: example}
	return ruleset.Define(withCrashes(run), verb)
}

// labelled gives a command's button other words than its name.
func labelled(label string, command *ruleset.Command) *ruleset.Command {
	command.Label = label
	return command
}

func lifeCommands() []*ruleset.Command {
	return []*ruleset.Command{
		acts((*Game).rollCommand, "roll",
			"Make a check, or roll any dice. It takes no action.", "roll Roy rog difficulty=12 primal=2"),
		gm((*Game).groupCheck, "group-check",
			"Roll once against several characters.", `group-check awa Roy Jake difficulty=12 say="A man is watching."`),
		labelled("Stress or relief", gm((*Game).gain, "gain",
			"Give energy, which may set off an eruption.", "gain Roy source=bad-news trigger")),
		labelled("End a lasting stress", gm((*Game).relieve, "relieve",
			"End a sustained source.", "relieve Roy trouble")),
		labelled("Burn off Primal", acts((*Game).burnOffCommand, "burn-off",
			"Spend Celestial to be rid of Primal.", "burn-off Roy 2")),
		labelled("Give energy", acts((*Game).bestow, "bestow",
			"Give one's own energy to another.", "bestow June Roy celestial=2")),
		labelled("Convert energy", acts((*Game).convert, "convert",
			"Turn so much of one energy into the other.", "convert Roy primal=3")),
		labelled("Harvest Primal", gm((*Game).harvest, "harvest",
			"Draw Primal from the surroundings.", "harvest Roy primal=3")),
		acts((*Game).steerCommand, "steer", "Try again to steer a rampage, outside a fight.", "steer Roy celestial=1"),
		acts((*Game).comeDownCommand, "come-down", "Try to end an eruption, or cut a walk short.", "come-down Roy"),
		acts((*Game).talkDown, "talk-down", "Give a Kaiju a roll to steer or come down.", "talk-down June Roy"),
		acts((*Game).walkAbroad, "walk-abroad", "Take the Kaiju form in peace.", "walk-abroad Roy"),
		acts((*Game).intimidate, "intimidate", "Try to cow someone, with Willpower.", "intimidate Jake Boss primal=1"),
		labelled("Use a power", acts((*Game).use, "use",
			"Use a power on the sheet.", "use Roy mothers-touch Jake")),
		labelled("Give a condition", gm((*Game).conditionCommand, "condition",
			"Put a character in a condition, with a modifier and an end if wanted.",
			"condition Roy dizzy bonus=-2 lasts=3")),
		gm((*Game).wake, "wake", "Bring round one who is knocked out.", "wake Roy"),
		labelled("Give a wound", gm((*Game).hurt, "hurt", "Give a wound, with no roll.", "hurt Roy 3")),
		gm((*Game).heal, "heal", "Heal wound points.", "heal Roy 2"),
		gm((*Game).banish, "banish", "Send a Kaiju to the Deep Water.", "banish Zed"),
		gm((*Game).recall, "recall", "Bring back one who is banished.", "recall Zed"),
		labelled("Reward focus", gm((*Game).feed, "focus", "Give the XP for getting one's focus.", "focus Zed")),
		labelled("Change the story", gm((*Game).story, "story",
			"Put a lasting change on a sheet, or take one off.", `story Roy add="Scarred, and proud of it."`)),
		labelled("Spend XP or KP", acts((*Game).advance, "advance",
			"Raise a rating, or buy a power.", "advance Roy wil")),
	}
}

func fightCommands() []*ruleset.Command {
	return []*ruleset.Command{
		labelled("Start a fight", gm((*Game).fight, "fight", "Start a fight, and roll initiative.", "fight Roy Zed")),
		labelled("Join a fight", gm((*Game).join, "join", "Bring characters into a fight.", "join Jake")),
		labelled("Leave the fight", gm((*Game).leave, "leave",
			"Take characters out of a fight, with their reward.", "leave Zed")),
		labelled("End go", acts((*Game).next, "next", "End a go.", "next")),
		labelled("Next round", gm((*Game).round, "round", "Skip to the next round, with its upkeep.", "round")),
		labelled("End the fight", gm((*Game).end, "end", "End a fight, and give its rewards.", "end")),
		acts((*Game).attack, "attack",
			"Attack, with any ripostes, stun and wound.", "attack Roy Zed called=power defence=dodge"),
		acts((*Game).defend, "defend", "Give up a go for +3 to this round's defences.", "defend Roy"),
		acts((*Game).guard, "guard",
			"Give up a go to guard someone or a place.", "guard Roy the bridge"),
		acts((*Game).approach, "approach",
			"Go to someone or something, past any guard. It takes no action.", "approach Zed the bridge by=flying"),
		labelled("Hold action", acts((*Game).hold, "hold",
			"End a go, and keep its action for later.", "hold Roy")),
		acts((*Game).distract, "distract", "Hinder someone by drawing their eye.", "distract Jake Zed"),
		labelled("Muster Primal", acts((*Game).muster, "muster", "Gain 1d4 Primal.", "muster Roy")),
		labelled("Use terrain", acts((*Game).terrain, "terrain",
			"Use what is around.", `terrain Roy delay Zed say="He pulls the pylon down on him."`)),
		labelled("Other action", acts((*Game).act, "act",
			"Spend an action on anything else.", "act Roy flattens the car park")),
		labelled("Break free", acts((*Game).escape, "escape", "Try to break a hold, or to get unstuck.", "escape Zed")),
		acts((*Game).throw, "throw", "Throw one who is held.", "throw Roy Zed"),
		labelled("Take something", acts((*Game).take, "take",
			"Take something from one who is held.", "take Roy Zed the amulet")),
		labelled("Release hold", acts((*Game).release, "release",
			"Let go of whomever a character holds.", "release Roy")),
		acts((*Game).coupDeGrace, "coup-de-grace",
			"Kill a Kaiju or a touchstone who is knocked out. It takes no action.", "coup-de-grace Roy Zed"),
	}
}
