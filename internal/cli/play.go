package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/textfile"
)

const maxScene = 4 << 20

func (a *app) playCommand() *cobra.Command {
	var s sessionFlags
	var system string
	cmd := &cobra.Command{
		Use: "play [FILE...]", Short: "Play at a prompt, or run scene files",
		Long: "With no file, play at a prompt. With files (- is standard input), run them as scenes.\n" +
			"Without --table nothing is kept. With it, a mistake in any file leaves the table as it was.",
		RunE: func(cmd *cobra.Command, files []string) error {
			if s.table != "" && system != "" {
				return errors.New("--system is for scratch tables; a stored table has its own")
			}
			scenes, err := a.readScenes(files)
			if err != nil {
				return err
			}
			ctx := cmd.Context()
			return a.withSession(ctx, s, func(session *scene.Session, host play.Host) error {
				session.System = system
				switch {
				case len(scenes) == 0:
					return a.playAtPrompt(ctx, session)
				case s.table != "":
					return a.playAtomically(ctx, session, host, scenes)
				}
				return a.playScenes(ctx, session, scenes, a.printer())
			})
		},
	}
	a.addSessionFlags(cmd, &s)
	a.systemFlag(cmd, &system, "the game of a scratch table")
	return cmd
}

type sceneFile struct{ name, folder, text string }

func (a *app) readScenes(files []string) ([]sceneFile, error) {
	scenes := make([]sceneFile, len(files))
	for i, file := range files {
		s := sceneFile{name: file, folder: filepath.Dir(file)}
		var err error
		if file == "-" {
			s.name = "standard input"
			s.text, err = textfile.Read(a.in, maxScene)
		} else {
			s.text, err = textfile.Open(file, maxScene)
		}
		if err == nil && strings.TrimSpace(s.text) == "" {
			err = errors.New("it is empty")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
		scenes[i] = s
	}
	return scenes, nil
}

// fileReader reads the data files that lines name, from a folder.
func fileReader(folder string) func(string) (string, error) {
	return func(name string) (string, error) {
		if !filepath.IsAbs(name) {
			name = filepath.Join(folder, name)
		}
		text, err := textfile.Open(name, rules.MaxFileSize)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		return text, nil
	}
}

func (a *app) playScenes(ctx context.Context, session *scene.Session, scenes []sceneFile, p *printer) error {
	for _, s := range scenes {
		session.File = fileReader(s.folder)
		if session.Scratch != nil {
			session.Table = nil // Each scene gets a scratch table of its own.
		}
		var writeErr error
		err := session.Play(ctx, s.name, s.text, func(step scene.Step) {
			if !a.json {
				p.echo(step)
			}
			writeErr = cmp.Or(writeErr, a.show(p, step))
		})
		if err := cmp.Or(err, writeErr); err != nil {
			return err
		}
	}
	return nil
}

// playAtomically runs scenes on a stored table in one transaction, and shows nothing that was not kept.
func (a *app) playAtomically(ctx context.Context, session *scene.Session, host play.Host, scenes []sceneFile) error {
	var held bytes.Buffer
	// The printer is made first, so that it takes its colours and width from the real output.
	p := a.printer()
	p.out = &held
	holding := *a
	holding.out = &held
	err := host.Store.Atomically(ctx, func(tx journal.Store) (err error) {
		host.Store = tx
		session.Table, err = host.Open(ctx, session.Table.Name())
		if err != nil {
			return err
		}
		return holding.playScenes(ctx, session, scenes, p)
	})
	if err != nil {
		return fmt.Errorf("%w; the table is as it was", err)
	}
	_, err = held.WriteTo(a.out)
	return err
}

// A stepJSON is one line of --json output.
type stepJSON struct {
	Line string `json:"line"`
	seen.Result
	Refused *rules.Refusal `json:"refused,omitempty"`
	// Error is bad input, or a failed expectation.
	Error string `json:"error,omitempty"`
}

// show writes what came of a line. The caller reports its failure, if it failed.
func (a *app) show(p *printer, step scene.Step) error {
	if !scene.IsCommand(step.Line) {
		return nil
	}
	if !a.json {
		p.step(step)
		return nil
	}
	line := stepJSON{Line: step.Line, Result: step.Result, Refused: step.Refused}
	if line.Notes == nil {
		line.Notes = []seen.Note{}
	}
	if step.Err != nil && step.Refused == nil {
		line.Error = strings.TrimSpace(step.Err.Error())
	}
	return a.writeJSON(line)
}
