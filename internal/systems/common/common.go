// Package common holds the commands that every system has: keeping sheets,
// options and data files, the clock, notes and free rolls.
package common

import (
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Game is what these commands need of a system.
type Game interface {
	ruleset.Game
	// Add puts a new character in the cast: a blank one, or a copy of like.
	Add(p rules.Persona, like rules.Character) rules.Character
	// Edited follows a change to a sheet, to fill in defaults and refuse what cannot be.
	Edited(t *rules.Table, c rules.Character, edit Edit)
	// Remove takes a character out of the game.
	Remove(t *rules.Table, c rules.Character)
	// Pass does all that falls due in the span that the clock has just moved.
	Pass(t *rules.Table, span rules.Span)
	// NewScene ends what lasts a scene.
	NewScene(t *rules.Table)
	// Load lays a data file over the system's tables.
	Load(t *rules.Table, file rules.File)
	// PlayGo plays the go of c, who is in a fight, and ends it. It calls act whenever c has a moment to do
	// something, as [ruleset.Rehearsal.Play] does. It refuses if the go is another's.
	PlayGo(t *rules.Table, c rules.Character, act func(rules.Character))
}

// Commands returns the common commands for a system that asks the given prompts.
func Commands(prompts []*rules.Prompt, example Examples) []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define(add, grammar.Verb{
			Name: "add", Label: "Add character", Example: example.Add,
			Summary: "Add a character, or a crowd of them.",
		}),
		ruleset.Define(set, grammar.Verb{
			Name: "set", Label: "Edit", Use: grammar.Anyone, Example: example.Set,
			Summary: "Change a sheet, or the table.",
		}),
		ruleset.Define(remove, grammar.Verb{
			Name: "remove", Label: "Remove from the game", Example: "remove Thug",
			Summary: "Take characters out of the game.",
		}),
		ruleset.Define(promptList(prompts).always, grammar.Verb{
			Name: "always", Label: "Standing answers", Use: grammar.Anyone, Example: example.Always,
			Summary: "Give a character standing answers, used whenever they are on offer.",
		}),
		ruleset.Define(autoplay, grammar.Verb{
			Name: "autoplay", Label: "Let tactics play", Example: "autoplay Thug",
			Summary: "Let a character's tactics play its go, and end it.",
		}),
		ruleset.Define(option, grammar.Verb{
			Name: "option", Label: "House rules", Example: "option prompt-timeout=12h", IsTableWide: true,
			Summary: "Change house rules.",
		}),
		ruleset.Define(load, grammar.Verb{
			Name: "load", Label: "Load a data file", Example: "load house-rules.yaml",
			Summary: "Extend or change the system's data from a YAML file. The table keeps a copy.",
		}),
		ruleset.Define(scene, grammar.Verb{
			Name: "scene", Label: "New scene", Example: "scene At the caern",
			Summary: "Start a new scene.",
		}),
		ruleset.Define(wait, grammar.Verb{
			Name: "wait", Label: "Let time pass", Example: "wait 5m",
			Summary: "Move the game clock, with all that falls due.",
		}),
		ruleset.Define(note, grammar.Verb{
			Name: "note", Label: "Write a note", Use: grammar.Anyone, Example: "note The door was open.",
			Summary: "Write in the log.",
		}),
		ruleset.Define(whisper, grammar.Verb{
			Name: "whisper", Use: grammar.Anyone, Example: "whisper gm I pocket the key.",
			Summary: "Write what only some characters' players, and the GM, can read.",
		}),
	}
}

// Examples are lines for the commands whose keys are the system's own.
type Examples struct {
	Add, Set, Always string
}

// CheckSheets returns the first thing that is impossible about any sheet.
func CheckSheets[C any](cast []C, checkSheet func(C) error) error {
	for _, c := range cast {
		if err := checkSheet(c); err != nil {
			return err
		}
	}
	return nil
}
