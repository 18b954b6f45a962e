package play

import (
	"fmt"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A tableVerb is about the table itself, such as its questions or its log, and so runs no rule.
type tableVerb struct {
	*grammar.Verb
	run func(*turn) error
}

// carryOut carries the verb out or, if it only looks, leaves that until the table is free.
func (v *tableVerb) carryOut(t *turn) error {
	if err := v.RefuseUnlessFor(t.Seat); err != nil {
		return err
	}
	if v.Use == grammar.Looks {
		t.look = v.run
		return nil
	}
	return v.run(t)
}

// An extrasTaker is an argument struct that also takes the keys that go with any command.
type extrasTaker interface{ takeExtras([]syntax.Token) }

func define[A any](run func(*turn, *A) error, v grammar.Verb) tableVerb {
	verb := grammar.Describe[A](v)
	return tableVerb{verb, func(t *turn) error {
		args, bound, err := grammar.Bind[A](verb, t.line, t.scope())
		if err != nil {
			return err
		}
		if taker, ok := any(args).(extrasTaker); ok {
			taker.takeExtras(bound.Rest)
		} else if len(bound.Rest) > 0 {
			return verb.Misuse(fmt.Errorf("%s does not go with it", words.Quote(bound.Rest[0].Key)))
		}
		return run(t, args)
	}}
}

var tableVerbs []tableVerb

// The list is filled in here because help, which is in it, reads it.
func init() {
	type verb = grammar.Verb
	const anyone, looks = grammar.Anyone, grammar.Looks
	tableVerbs = []tableVerb{
		define((*turn).answer, verb{Name: "answer", Use: anyone, Example: "answer Mara dodge",
			Summary: "Answer a question, or take its default if no answer is given. The answer alone will do, too."}),
		define((*turn).pending, verb{Name: "pending", Label: "Waiting questions", Use: looks, Example: "pending",
			Summary: "List the questions that wait."}),
		define((*turn).why, verb{Name: "why", Label: "Why not?", Use: looks, Example: "why",
			Summary: "Say why the waiting questions do not offer their other answers."}),
		define((*turn).cancel, verb{Name: "cancel", Example: "cancel Mara",
			Summary: "Drop an action that waits for an answer, as if it had never begun."}),
		define((*turn).undo, verb{Name: "undo", Use: anyone, Example: "undo",
			Summary: "Take back your last action, or an earlier one. The GM can unwind all that came after it, too."}),
		define((*turn).redo, verb{Name: "redo", Use: anyone, Example: "redo",
			Summary: "Bring back what you last undid, with the same dice."}),
		define((*turn).show, verb{Name: "show", Use: looks, Example: "show Mara",
			Summary: "Show a sheet, or the whole table."}),
		define((*turn).moves, verb{Name: "moves", Use: looks, Example: "moves Mara",
			Summary: "List what a character may do now."}),
		define((*turn).odds, verb{Name: "odds", Use: looks, Example: "odds attack Mara Thug",
			Summary: "Give the chances of what a command would do, with a row for each answer of the other side."}),
		define((*turn).showLog, verb{Name: "log", Use: looks, Example: "log 20",
			Summary: "Show the latest entries of the log."}),
		define((*turn).recap, verb{Name: "recap", Use: looks, Example: "recap scene",
			Summary: "Sum up a session or a scene: who fought, frenzied, fell and gained what."}),
		define((*turn).ledger, verb{Name: "ledger", Use: looks, Example: "ledger Mara",
			Summary: "List all that a character has gained and spent."}),
		define((*turn).requests, verb{Name: "requests", Label: "What waits for approval", Use: looks,
			Example: "requests", Summary: "List what waits for the GM's approval, or show one draft in full."}),
		define((*turn).options, verb{Name: "options", Label: "List house rules", Use: looks, Example: "options",
			Summary: "List the house rules and how they are set."}),
		define((*turn).rule, verb{Name: "rule", Label: "Look up a rule", Use: looks, Example: "rule undo",
			Summary: "Look up rules by id or by words."}),
		define((*turn).help, verb{Name: "help", Use: looks, Example: "help add",
			Summary: "List the verbs, or explain one."}),
		define((*turn).expect, verb{Name: "expect", Example: "expect last successes=2",
			Summary: "Check a character, the table, or the last command's last roll."}),
	}
}

func findTableVerb(typed string) *tableVerb {
	for i := range tableVerbs {
		if words.Means(typed, tableVerbs[i].Name) {
			return &tableVerbs[i]
		}
	}
	return nil
}

// Verbs lists a system's verbs, then those of the table itself.
func Verbs(system *ruleset.System) []*grammar.Verb {
	verbs := system.Verbs()
	for _, verb := range tableVerbs {
		verbs = append(verbs, verb.Verb)
	}
	return verbs
}
