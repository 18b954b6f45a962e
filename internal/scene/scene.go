// Package scene gives a table the lines of a scene file, or of a prompt.
package scene

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/expect"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Session gives one seat's lines to a table, from a scene file or a prompt.
// To the command language it adds "system NAME" and "! COMMAND".
type Session struct {
	// Table is nil until a scratch table is needed.
	Table *play.Table
	// Scratch makes scratch tables. It is nil if the session keeps to a stored Table.
	Scratch *play.Host
	// System is the game of a scratch table that no line has chosen. If empty, it is the host's first.
	System string
	Seat   rules.Seat
	File   func(name string) (string, error)

	scratches int
}

// A Step is one line and what came of it.
type Step struct {
	Line string
	seen.Result
	// Refused is set if a rule refused the line, whether or not "!" expected that.
	Refused *rules.Refusal
	// Err is set if the line failed.
	Err error
}

// Do carries out one line. Its questions wait.
func (s *Session) Do(ctx context.Context, line string) Step { return s.do(ctx, line, play.Request{}) }

// do carries out a line. The request says how its questions are treated.
func (s *Session) do(ctx context.Context, text string, request play.Request) Step {
	step := Step{Line: strings.TrimSpace(text)}
	command, mustFail := strings.CutPrefix(step.Line, "!")
	if line, err := syntax.ParseLine(command); err == nil && words.Same(line.Verb, "system") && !mustFail {
		step.Result, step.Err = s.system(ctx, line)
		return step
	}
	step.Err = s.Start(ctx)
	if step.Err != nil {
		return step
	}
	request.Seat, request.Line = s.Seat, strings.TrimSpace(command)
	request.Odds, request.File = true, s.File
	step.Result, step.Err = s.Table.Do(ctx, request)
	step.Refused, _ = errors.AsType[*rules.Refusal](step.Err)
	switch {
	case mustFail && step.Refused != nil:
		step.Err = nil
	case mustFail && step.Err == nil:
		step.Err = &expect.Unmet{Text: "this should have been refused, but it went through"}
	}
	return step
}

// Start makes a scratch table, if there is no table yet.
func (s *Session) Start(ctx context.Context) error {
	if s.Table != nil {
		return nil
	}
	return s.fresh(ctx, cmp.Or(s.System, s.Scratch.Systems[0].Name))
}

// fresh moves the session to a new scratch table.
func (s *Session) fresh(ctx context.Context, system string) error {
	s.scratches++
	name := "scratch"
	if s.scratches > 1 {
		name = fmt.Sprint("scratch ", s.scratches)
	}
	table, err := s.Scratch.Create(ctx, name, system)
	if err == nil {
		s.Table = table
	}
	return err
}

func (s *Session) system(ctx context.Context, line syntax.Line) (seen.Result, error) {
	if len(line.Tokens) != 1 || line.Tokens[0].Key != "" {
		return seen.Result{}, errors.New("system takes one name (example: system w20)")
	}
	name := line.Tokens[0].Value
	if s.Scratch == nil {
		if plays := s.Table.System().Name; !words.Same(name, plays) {
			return seen.Result{}, fmt.Errorf("the table %s plays %s, not %s", s.Table.Name(), plays, words.Quote(name))
		}
		return seen.Result{}, nil
	}
	if err := s.fresh(ctx, name); err != nil {
		return seen.Result{}, err
	}
	note := seen.Note{Rule: rules.RuleHelp.ID, Text: "A fresh table: " + s.Table.System().Title + "."}
	return seen.Result{Notes: []seen.Note{note}}, nil
}

// An Error is the line at which a scene stopped.
type Error struct {
	Name string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Play runs a scene up to its first failure, and shows each line as it goes,
// comments and blank ones too. A question takes its default, unless the scene
// goes on to answer it.
func (s *Session) Play(ctx context.Context, name, text string, show func(Step)) error {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		step := Step{Line: strings.TrimSpace(line)}
		if IsCommand(line) {
			step = s.do(ctx, line, play.Request{Defaults: !answersFollow(lines[i+1:]), Scripted: true})
		}
		show(step)
		if step.Err != nil {
			return &Error{name, i + 1, step.Err}
		}
	}
	return nil
}

// IsCommand reports whether a line is more than a comment or a blank.
func IsCommand(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && line[0] != '#'
}

// answersFollow reports whether the next thing that a scene does is about a question.
func answersFollow(lines []string) bool {
	for _, text := range lines {
		line, _ := syntax.ParseLine(strings.TrimPrefix(strings.TrimSpace(text), "!"))
		verb := strings.ToLower(line.Verb)
		if IsCommand(text) && verb != "expect" && verb != "show" {
			return slices.Contains([]string{"answer", "pending", "why", "cancel"}, verb)
		}
	}
	return false
}
