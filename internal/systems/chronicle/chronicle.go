// Package chronicle holds what games share between their fights: making characters, approvals, awards, Renown and rank.
package chronicle

import (
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
)

// A Game is what these commands need of a system.
type Game interface {
	common.Game
	ruleset.Creation
	// Award changes the account of a key by an amount, as the game's rules allow.
	Award(c rules.Character, key string, amount int)
	// Awarded follows an award, to point out what c can now do.
	Awarded(t *rules.Table, c rules.Character)
	// Recover gives back what returns between sessions. It takes a word of the game's vocabulary "recovery".
	Recover(t *rules.Table, cast []rules.Character, recovery string)
}

// Examples are lines for the commands whose keys are the system's own.
type Examples struct {
	Build, Award, EndSession string
}

// WithCommands adds the chronicle's commands to a system's own, which are those that a request can ask for.
func WithCommands(own []*ruleset.Command, example Examples) []*ruleset.Command {
	return append(own,
		ruleset.Define(build, grammar.Verb{
			Name: "build", Label: "Make a character", Use: grammar.Anyone, Example: example.Build,
			Summary: "Start a draft of a new character, or change it. Each player has one draft at a time.",
		}),
		ruleset.Define(submit, grammar.Verb{
			Name: "submit", Label: "Send the draft to the GM", Use: grammar.Anyone, Example: "submit",
			Summary: "Send your draft to the GM for approval.",
		}),
		ruleset.Define(withdraw, grammar.Verb{
			Name: "withdraw", Label: "Withdraw a request", Use: grammar.Anyone, Example: "withdraw Wren",
			Summary: "Throw away a draft, or take back a request.",
		}),
		ruleset.Define(commandList(own).approve, grammar.Verb{
			Name: "approve", Example: "approve Wren",
			Summary: "Approve a new character, or do what a player has asked for.",
		}),
		ruleset.Define(sendBack, grammar.Verb{
			Name: "send-back", Label: "Send back", Example: `send-back Wren reason="one Gift too many"`,
			Summary: "Return a draft to its player, or turn a request down.",
		}),
		ruleset.Define(award, grammar.Verb{
			Name: "award", Label: "Give an award", Example: example.Award,
			Summary: "Give experience or the like, with a reason for the ledger.",
		}),
		ruleset.Define(endSession, grammar.Verb{
			Name: "end-session", Label: "End the session", Example: example.EndSession, IsTableWide: true,
			Summary: "Give everyone their awards, let them recover, and close the session.",
		}),
	)
}
