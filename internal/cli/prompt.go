package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/reeflective/readline"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/words"
)

// playAtPrompt plays line by line. A question waits for a later line, and a mistake does not end the session.
func (a *app) playAtPrompt(ctx context.Context, session *scene.Session) error {
	if err := session.Start(ctx); err != nil {
		return err
	}
	p := a.printer()
	live := isTerminal(a.in) && isTerminal(a.out) && !a.json
	read := plainLines(a.in)
	if live {
		read = a.editedLines(ctx, session, p)
	}
	if err := a.greet(ctx, session, p, live); err != nil {
		return err
	}
	var failure error
	for number := 1; ; number++ {
		line, err := read()
		if errors.Is(err, io.EOF) || words.Index([]string{"quit", "exit"}, strings.TrimSpace(line)) >= 0 {
			return failure
		}
		if err != nil {
			return err
		}
		step := session.Do(ctx, line)
		if !live && !a.json {
			p.echo(step)
		}
		if err := a.show(p, step); err != nil {
			return err
		}
		if journal.Failed(step.Err) && !live {
			return step.Err
		}
		if step.Err != nil && !a.json {
			p.failure(step.Err)
		}
		// A script gets its first mistake as the exit status. A person at a terminal has already seen it.
		if step.Err != nil && !live && failure == nil {
			failure = &scene.Error{Name: "standard input", Line: number, Err: step.Err}
		}
	}
}

// greet shows where the game stands, and asks again whatever was being asked.
func (a *app) greet(ctx context.Context, session *scene.Session, p *printer, live bool) error {
	shown, err := session.Table.Do(ctx, play.Request{Seat: session.Seat, Line: "show", Odds: true})
	if err != nil || a.json {
		return err
	}
	if session.Scratch == nil {
		p.entries(shown.Meanwhile)
		p.view(shown.Table)
	} else if live {
		title := p.bold.Render(session.Table.System().Title)
		p.line("", title+p.faint.Render(", on a scratch table that is not kept (snarl new makes one that is)."))
	}
	if live {
		p.line("", p.faint.Render("Tab completes, help lists the verbs, quit leaves."))
	}
	return nil
}

func plainLines(in io.Reader) func() (string, error) {
	scanner := bufio.NewScanner(in)
	return func() (string, error) {
		if scanner.Scan() {
			return strings.TrimPrefix(scanner.Text(), "\ufeff"), nil
		}
		if err := scanner.Err(); err != nil {
			return "", fmt.Errorf("standard input: %w", err)
		}
		return "", io.EOF
	}
}

// editedLines reads from a terminal, with completion and history.
func (a *app) editedLines(ctx context.Context, session *scene.Session, p *printer) func() (string, error) {
	shell := readline.NewShell()
	for name, value := range map[string]any{"completion-ignore-case": true, "history-autosuggest": false} {
		_ = shell.Config.Set(name, value) // It only fills a map, and cannot fail.
	}
	if path, err := a.dbPath(); err == nil && !sqlstore.IsURL(path) {
		// The prompt works without a history file, so a folder that cannot be made is no error.
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err == nil {
			shell.History.AddFromFile("history", strings.TrimSuffix(path, filepath.Ext(path))+".history")
		}
	}
	prompt := ""
	shell.Prompt.Primary(func() string { return prompt })
	shell.Completer = func(line []rune, cursor int) readline.Completions {
		return completions(session, string(line[:cursor]))
	}
	return func() (string, error) {
		view, err := session.Table.SeenBy(ctx, session.Seat)
		if err != nil {
			return "", err
		}
		prompt = p.prompt(view.View())
		line, err := shell.Readline()
		if errors.Is(err, readline.ErrInterrupt) {
			return "", nil
		}
		return line, err
	}
}

func completions(session *scene.Session, typed string) readline.Completions {
	var list []readline.Completion
	word := typed[lexicon.WordStart(typed):]
	for _, c := range session.Table.Complete(session.Seat, typed) {
		shown := c.Word[strings.LastIndexAny(word, "=,+")+1:]
		if !strings.HasSuffix(c.Word, "=") {
			c.Word += " "
		}
		list = append(list, readline.Completion{Value: c.Word, Display: shown, Description: c.Help})
	}
	found := readline.CompleteRaw(list)
	found.PREFIX = word
	return found
}
