package play

import (
	"fmt"
	"sync"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// A deskVerb is about the table itself (its questions, its log) and so runs no rule.
type deskVerb struct {
	*grammar.Verb
	run func(*turn) error
}

func desk[A any](run func(*turn, *A) error, v grammar.Verb) deskVerb {
	verb := grammar.Describe[A](v)
	return deskVerb{verb, func(t *turn) error {
		args, bound, err := grammar.Bind[A](verb, t.line, scope(t.Game, t.Seat))
		if err != nil {
			return err
		}
		if taker, ok := any(args).(interface{ take([]syntax.Token) }); ok {
			taker.take(bound.Rest)
		} else if len(bound.Rest) > 0 {
			return verb.Misuse(fmt.Errorf("%s does not go with it", words.Quote(bound.Rest[0].Key)))
		}
		return run(t, args)
	}}
}

var (
	deskOnce sync.Once
	deskList []deskVerb
)

// deskVerbs is a function because help, which is one of them, lists them.
func deskVerbs() []deskVerb {
	deskOnce.Do(func() {
		deskList = []deskVerb{
			desk((*turn).answer, grammar.Verb{Name: "answer", Use: grammar.Anyone, Example: "answer Mara dodge",
				Summary: "Answer a question, or take its default if no answer is given. The answer alone will do, too."}),
			desk((*turn).pending, grammar.Verb{Name: "pending", Use: grammar.Looks, Summary: "List the questions that wait.", Example: "pending"}),
			desk((*turn).why, grammar.Verb{Name: "why", Use: grammar.Looks, Example: "why",
				Summary: "Say why the waiting questions do not offer their other answers."}),
			desk((*turn).cancel, grammar.Verb{Name: "cancel", Example: "cancel Mara",
				Summary: "Drop an action that waits for an answer, as if it had never begun."}),
			desk((*turn).undo, grammar.Verb{Name: "undo", Use: grammar.Anyone, Summary: "Take back your last action, or the one named.", Example: "undo"}),
			desk((*turn).redo, grammar.Verb{Name: "redo", Use: grammar.Anyone, Summary: "Bring back what you last undid, with the same dice.", Example: "redo"}),
			desk((*turn).show, grammar.Verb{Name: "show", Use: grammar.Looks, Summary: "Show a sheet, or the whole table.", Example: "show Mara"}),
			desk((*turn).moves, grammar.Verb{Name: "moves", Use: grammar.Looks, Summary: "List what a character may do now.", Example: "moves Mara"}),
			desk((*turn).odds, grammar.Verb{Name: "odds", Use: grammar.Looks, Example: "odds attack Mara Thug",
				Summary: "Give the chances of what a command would do, with a row for each answer of the other side."}),
			desk((*turn).showLog, grammar.Verb{Name: "log", Use: grammar.Looks, Summary: "Show the latest entries of the log.", Example: "log 20"}),
			desk((*turn).options, grammar.Verb{Name: "options", Use: grammar.Looks, Summary: "List the house rules and how they are set.", Example: "options"}),
			desk((*turn).rule, grammar.Verb{Name: "rule", Use: grammar.Looks, Summary: "Look up rules by id or by words.", Example: "rule undo"}),
			desk((*turn).help, grammar.Verb{Name: "help", Use: grammar.Looks, Summary: "List the verbs, or explain one.", Example: "help add"}),
			desk((*turn).expect, grammar.Verb{Name: "expect", Example: "expect last successes=2",
				Summary: "Check a character, the table, or the last command's last roll."}),
		}
	})
	return deskList
}
