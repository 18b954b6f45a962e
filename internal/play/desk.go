package play

import (
	"fmt"
	"sync"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A deskVerb is about the table itself (its questions, its log) and so runs no rule.
type deskVerb struct {
	*rules.Verb
	run func(*turn) error
}

func desk[A any](run func(*turn, *A) error, v rules.Verb) deskVerb {
	verb := rules.Describe[A](v)
	return deskVerb{verb, func(t *turn) error {
		args, bound, err := rules.Bind[A](verb, t.line, scope(t.Game, t.Seat))
		if err != nil {
			return err
		}
		if taker, ok := any(args).(interface{ take([]rules.Token) }); ok {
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
			desk((*turn).answer, rules.Verb{Name: "answer", Use: rules.Anyone, Example: "answer Mara dodge",
				Summary: "Answer a question, or take its default if no answer is given. The answer alone will do, too."}),
			desk((*turn).pending, rules.Verb{Name: "pending", Use: rules.Looks, Summary: "List the questions that wait.", Example: "pending"}),
			desk((*turn).why, rules.Verb{Name: "why", Use: rules.Looks, Example: "why",
				Summary: "Say why the waiting questions do not offer their other answers."}),
			desk((*turn).cancel, rules.Verb{Name: "cancel", Example: "cancel Mara",
				Summary: "Drop an action that waits for an answer, as if it had never begun."}),
			desk((*turn).undo, rules.Verb{Name: "undo", Use: rules.Anyone, Summary: "Take back your last action, or the one named.", Example: "undo"}),
			desk((*turn).redo, rules.Verb{Name: "redo", Use: rules.Anyone, Summary: "Bring back what you last undid, with the same dice.", Example: "redo"}),
			desk((*turn).show, rules.Verb{Name: "show", Use: rules.Looks, Summary: "Show a sheet, or the whole table.", Example: "show Mara"}),
			desk((*turn).moves, rules.Verb{Name: "moves", Use: rules.Looks, Summary: "List what a character may do now.", Example: "moves Mara"}),
			desk((*turn).odds, rules.Verb{Name: "odds", Use: rules.Looks, Example: "odds attack Mara Thug",
				Summary: "Give the chances of what a command would do, with a row for each answer of the other side."}),
			desk((*turn).showLog, rules.Verb{Name: "log", Use: rules.Looks, Summary: "Show the latest entries of the log.", Example: "log 20"}),
			desk((*turn).options, rules.Verb{Name: "options", Use: rules.Looks, Summary: "List the house rules and how they are set.", Example: "options"}),
			desk((*turn).rule, rules.Verb{Name: "rule", Use: rules.Looks, Summary: "Look up rules by id or by words.", Example: "rule undo"}),
			desk((*turn).help, rules.Verb{Name: "help", Use: rules.Looks, Summary: "List the verbs, or explain one.", Example: "help add"}),
			desk((*turn).expect, rules.Verb{Name: "expect", Example: "expect last successes=2",
				Summary: "Check a character, the table, or the last command's last roll."}),
		}
	})
	return deskList
}
