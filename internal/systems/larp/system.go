// Package larp is one troupe's live-action Garou combat. Each file holds one topic of the rules.
package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
)

// System returns the game.
func System() *rules.System {
	prompts := []*rules.Prompt{askResist, askReact, askCounter, askBid, askNegative, askThrow, askRetest, askCancel, askContinue}
	shared := common.Commands(prompts, common.Examples{
		Add:    "add Ash physical=brawny:3,quick:2,tough:4 rage=4 brawl=2 dodge=2",
		Set:    "set Ash physical-=2 near=Bram",
		Always: "always Ash resist=soak cancel=no",
	})
	return &rules.System{
		Name: "larp", Title: "Live-action Garou combat", Rules: book, Prompts: prompts, ResultKeys: []string{"throws"}, New: newGame, Files: common.Files(prompts),
		Commands: slices.Concat(shared, fightCommands(), actionCommands()),
	}
}

func fightCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).fight, rules.Verb{Name: "fight", Example: "fight Ash Bram surprise=Ash", Summary: "Start a fight."}),
		rules.Define((*Game).join, rules.Verb{Name: "join", Example: "join Cole", Summary: "Bring characters into a fight."}),
		rules.Define((*Game).leave, rules.Verb{Name: "leave", Example: "leave Bram", Summary: "Take characters out of a fight."}),
		rules.Define((*Game).next, rules.Verb{Name: "next", Use: rules.Acts, Example: "next", Summary: "End a go. In a Rage round, one who has done nothing passes."}),
		rules.Define((*Game).skipRound, rules.Verb{Name: "round", Example: "round", Summary: "Skip to the next round, with its healing."}),
		rules.Define((*Game).end, rules.Verb{Name: "end", Example: "end", Summary: "End a fight."}),
		rules.Define((*Game).frenzy, rules.Verb{Name: "frenzy", Example: "frenzy Ash throws=tie", Summary: "Call for a frenzy test."}),
		rules.Define((*Game).hurt, rules.Verb{Name: "hurt", Example: "hurt Ash 2L", Summary: "Deal damage."}),
		rules.Define((*Game).heal, rules.Verb{Name: "heal", Example: "heal Ash 2L", Summary: "Heal damage."}),
		rules.Define((*Game).refresh, rules.Verb{Name: "refresh", Example: "refresh", Summary: "Start a game night: lost traits and ability levels come back."}),
	}
}

func actionCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).attack, rules.Verb{Name: "attack", Use: rules.Acts, Example: "attack Ash Bram resist=dodge throws=win", Summary: "Attack, through every retest to the damage."}),
		rules.Define((*Game).challengeCommand, rules.Verb{Name: "challenge", Use: rules.Acts, Example: "challenge Ash Bram social ability=intimidation",
			Summary: "Call any other challenge: against someone, static, or a simple test."}),
		rules.Define((*Game).move, rules.Verb{Name: "move", Use: rules.Acts, Example: "move Ash 3", Summary: "Take steps."}),
		rules.Define((*Game).act, rules.Verb{Name: "act", Use: rules.Acts, Example: "act Ash climbs the fence", Summary: "Spend an action on something athletic."}),
		rules.Define((*Game).hold, rules.Verb{Name: "hold", Use: rules.Acts, Example: "hold Ash", Summary: "End a go, and keep the Normal Action for any later moment of the turn."}),
		rules.Define((*Game).use, rules.Verb{Name: "use", Use: rules.Acts, Example: "use Ash bramble-hide personal", Summary: "Use a gift, fetish or talen."}),
		rules.Define((*Game).spend, rules.Verb{Name: "spend", Use: rules.Acts, Example: "spend Ash rage=1", Summary: "Spend points on something that is not in the table's data."}),
		rules.Define((*Game).shift, rules.Verb{Name: "shift", Use: rules.Acts, Example: "shift Ash crinos rage", Summary: "Change form."}),
		rules.Define((*Game).stepSideways, rules.Verb{Name: "step-sideways", Use: rules.Acts, Example: "step-sideways Ash gauntlet=7", Summary: "Cross the Gauntlet, either way."}),
		rules.Define((*Game).escape, rules.Verb{Name: "escape", Use: rules.Acts, Example: "escape Bram", Summary: "Try to break a grapple."}),
		rules.Define((*Game).release, rules.Verb{Name: "release", Use: rules.Acts, Example: "release Ash", Summary: "Let go of whomever a character holds."}),
		rules.Define(common.Roll, rules.Verb{Name: "roll", Use: rules.Acts, Example: "roll 2d6", Summary: "Roll any dice."}),
	}
}
