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
}

// Commands returns the common commands for a system that asks the given prompts.
func Commands(prompts []*rules.Prompt, example Examples) []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define(add, grammar.Verb{Name: "add", Summary: "Add a character, or a crowd of them.", Example: example.Add}),
		ruleset.Define(set, grammar.Verb{Name: "set", Use: grammar.Anyone, Example: example.Set,
			Summary: "Change a sheet, or the table. Numbers and lists also take += and -=."}),
		ruleset.Define(remove, grammar.Verb{Name: "remove", Summary: "Take characters out of the game.", Example: "remove Thug"}),
		ruleset.Define(standing(prompts).always, grammar.Verb{Name: "always", Use: grammar.Anyone, Example: example.Always,
			Summary: "Give a character standing answers, used whenever they are on offer. The answer ask takes one back."}),
		ruleset.Define(option, grammar.Verb{Name: "option", Summary: "Change house rules.", Example: "option prompt-timeout=12h"}),
		ruleset.Define(load, grammar.Verb{Name: "load", Example: "load house-rules.yaml",
			Summary: "Extend or change the system's data from a YAML file. The table keeps a copy."}),
		ruleset.Define(scene, grammar.Verb{Name: "scene", Summary: "Start a new scene.", Example: "scene At the caern"}),
		ruleset.Define(wait, grammar.Verb{Name: "wait", Summary: "Move the game clock, with all that falls due.", Example: "wait 5m"}),
		ruleset.Define(note, grammar.Verb{Name: "note", Use: grammar.Anyone, Summary: "Write in the log.", Example: "note The door was open."}),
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
