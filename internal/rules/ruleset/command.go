package ruleset

import (
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// A Command is a verb with the rule that carries it out.
type Command struct {
	*grammar.Verb
	bind func(syntax.Line, grammar.Scope) (*Call, error)
}

// A Call is a command with its arguments read.
type Call struct {
	grammar.Bound
	// Args points to the command's argument struct.
	Args any
	Run  func(Game, *rules.Table)
}

// Define makes a command of a rule. G is the system's own game type, and A the argument struct.
func Define[G Game, A any](run func(G, *rules.Table, *A), v grammar.Verb) *Command {
	verb := grammar.Describe[A](v)
	return &Command{Verb: verb, bind: func(line syntax.Line, scope grammar.Scope) (*Call, error) {
		args, bound, err := grammar.Bind[A](verb, line, scope)
		if err != nil {
			return nil, err
		}
		// A rule may change its arguments, and odds run it many times, so each run gets a fresh copy.
		scratch := new(A)
		return &Call{Bound: bound, Args: args, Run: func(g Game, t *rules.Table) {
			*scratch = *args
			run(g.(G), t, scratch)
		}}, nil
	}}
}

// Bind reads a line as this command.
func (c *Command) Bind(line syntax.Line, scope grammar.Scope) (*Call, error) {
	return c.bind(line, scope)
}
