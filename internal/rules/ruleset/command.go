package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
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
		runWith := func(g Game, t *rules.Table, given *A) {
			*scratch = *given
			run(g.(G), t, scratch)
		}
		call := &Call{Bound: bound, Args: args, Run: func(g Game, t *rules.Table) { runWith(g, t, args) }}
		if len(bound.Actors) > 1 {
			each := grammar.ForEachActor(verb, args, bound)
			call.Run = forEach(bound.Actors, func(g Game, t *rules.Table, i int) { runWith(g, t, &each[i]) })
		}
		return call, nil
	}}
}

// Bind reads a line as this command.
func (c *Command) Bind(line syntax.Line, scope grammar.Scope) (*Call, error) {
	return c.bind(line, scope)
}

// Command returns the command that a word means, or nil.
func (s *System) Command(verb string) *Command {
	for _, command := range s.Commands {
		if command.Name == verb { // Most lines spell it exactly.
			return command
		}
	}
	if i := words.Index(grammar.Names(s.Verbs()), verb); i >= 0 {
		return s.Commands[i]
	}
	return nil
}

// Prompt finds the prompt of a stored question by its key and rule, or returns nil.
func (s *System) Prompt(key, rule string) *rules.Prompt {
	for _, prompt := range s.Prompts {
		if prompt.Key == key && prompt.Rule.ID == rule {
			return prompt
		}
	}
	return nil
}

// Verbs lists the verbs of the system's commands.
func (s *System) Verbs() []*grammar.Verb {
	verbs := make([]*grammar.Verb, len(s.Commands))
	for i, command := range s.Commands {
		verbs[i] = command.Verb
	}
	return verbs
}

// Perform runs a call. An act is refused unless its author plays the character, and the character is free.
func (c *Command) Perform(g Game, t *rules.Table, call *Call) {
	if c.Use == grammar.Acts {
		for _, actor := range call.Actors {
			t.RequireSeat(actor)
			t.Engage(actor)
		}
	}
	call.Run(g, t)
	if t.Stopped() {
		t.Restate(call.Blame(t.Err()))
	}
}

// ScopeOf lets a seat name the characters that it can see.
func ScopeOf(g Game, seat rules.Seat) grammar.Scope {
	character := func(typed string) (rules.Character, error) { return seat.Find(g.Cast(), typed) }
	group := func(typed string, able bool) (names []string) {
		scenes := ScenesOf(g, seat)
		for _, c := range seat.Members(g.Cast(), typed) {
			if !able || !g.Glance(c).Down && slices.Contains(scenes, c.Who().In) {
				names = append(names, c.Who().Name)
			}
		}
		return names
	}
	return grammar.Scope{Character: character, Group: group}
}
