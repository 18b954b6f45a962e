package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/sim"
)

// simulateFlags holds the flags of snarl simulate.
type simulateFlags struct {
	dialect              dice.Dialect
	table, fighter, roll string
	rounds, show         int
	sim.Run
}

func (a *app) simulateCommand() *cobra.Command {
	var s simulateFlags
	cmd := &cobra.Command{
		Use: "simulate [FILE]", Short: "Play a scene's fight out many times", Args: needs(0, 1),
		Long: "Play out the fight that a scene sets up, or a stored table's present one, by each fighter's tactics.",
		Example: "  snarl simulate examples/pack-and-fomori.snarl -n 100000\n" +
			"  snarl simulate --table friday\n" +
			"  snarl simulate raid.snarl --seed 7 --show 1\n" +
			"  snarl simulate --roll 500d100kh250",
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := s.check(len(files)); err != nil {
				return err
			}
			if a.dice == nil {
				a.seedDice(rand.Uint64N(1_000_000)) // This is short enough to type back.
			}
			if s.roll != "" {
				return a.simulateRoll(cmd.Context(), s)
			}
			setup, err := a.setUpFight(cmd.Context(), s, files)
			switch {
			case err != nil:
				return err
			case s.show > 0:
				return a.showFight(setup, s.show)
			}
			return a.simulate(cmd.Context(), setup, s.Run)
		},
	}
	flags := cmd.Flags()
	flags.IntVarP(&s.Fights, "fights", "n", sim.UsualFights, "how many to play")
	flags.IntVar(&s.Workers, "workers", 0, "how many to play at once (default all cores)")
	flags.IntVar(&s.rounds, "rounds", sim.UsualRounds, "count a fight as unfinished after this many rounds")
	flags.IntVar(&s.show, "show", 0, "print this one fight in full, counting from 1")
	flags.StringVarP(&s.table, "table", "t", "", "simulate this stored table's fight, and change nothing")
	flags.StringVar(&s.fighter, "fighter", "", "someone in the fight, if several are on")
	flags.StringVar(&s.roll, "roll", "", "roll dice notation that is too large for exact odds, in place of a fight")
	dialectFlag(cmd, &s.dialect)
	a.seedFlag(cmd)
	return cmd
}

func (s simulateFlags) check(files int) error {
	subjects := files
	if s.table != "" {
		subjects++
	}
	if s.roll != "" {
		subjects++
	}
	switch {
	case subjects != 1:
		return errors.New("give exactly one of these: a scene FILE, --table NAME, or --roll EXPR")
	case s.Fights < 1 || s.Fights > sim.MaxFights:
		return fmt.Errorf("-n must be from 1 to %d, not %d", sim.MaxFights, s.Fights)
	case s.Workers < 0 || s.Workers > sim.MaxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d, not %d", sim.MaxWorkers, s.Workers)
	case s.rounds < 1 || s.rounds > sim.MaxRounds:
		return fmt.Errorf("--rounds must be from 1 to %d, not %d", sim.MaxRounds, s.rounds)
	case s.show < 0:
		return errors.New("--show counts fights from 1")
	}
	return nil
}

// setUpFight plays the scene in silence. If that starts no fight, everyone in it fights.
func (a *app) setUpFight(ctx context.Context, s simulateFlags, files []string) (sim.Setup, error) {
	setup := sim.Setup{Seed: a.seed, Rounds: s.rounds}
	scenes, err := a.readScenes(files)
	if err != nil {
		return setup, err
	}
	err = a.withSession(ctx, sessionFlags{table: s.table}, func(session *scene.Session, _ play.Host) (err error) {
		for _, file := range scenes {
			session.File = fileReader(file.folder)
			if err := session.Play(ctx, file.name, file.text, func(scene.Step) {}); err != nil {
				return err
			}
			noFight := session.Do(ctx, "expect table fights=0").Err == nil
			if noFight {
				start := play.Request{Seat: rules.GM, Line: "fight", Defaults: true}
				if _, err := session.Table.Do(ctx, start); err != nil {
					return fmt.Errorf("%s: %w", file.name, err)
				}
			}
		}
		setup.Game, setup.Fight, err = session.Table.Rehearsal(s.fighter)
		return err
	})
	return setup, err
}

func (a *app) simulate(ctx context.Context, setup sim.Setup, run sim.Run) error {
	bar := progressbar.NewOptions(run.Fights,
		progressbar.OptionSetWriter(a.errOut),
		progressbar.OptionSetVisibility(isTerminal(a.errOut)),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionShowCount(),
	)
	if isTerminal(a.errOut) {
		run.Progress = func(fights int) { _ = bar.Add(fights) } // A bar that cannot be drawn harms nothing.
	}
	report, err := sim.Play(ctx, setup, run)
	_ = bar.Finish()
	switch {
	case err != nil:
		return err
	case a.json:
		return a.writeJSON(report)
	}
	a.printer().simulation(report)
	return nil
}

func (a *app) showFight(setup sim.Setup, n int) error {
	told, err := sim.Tell(setup, n)
	if err != nil {
		return err
	}
	notes := make([]seen.Note, len(told))
	for i, note := range told {
		notes[i] = seen.Note{Rule: note.Rule, Text: note.Text, Roll: note.Roll}
	}
	if a.json {
		return a.writeJSON(seen.Result{Notes: notes})
	}
	a.printer().notes("", notes)
	return nil
}

func (a *app) simulateRoll(ctx context.Context, s simulateFlags) error {
	expr, err := s.dialect.Parse(s.roll)
	if err != nil {
		return err
	}
	rolls, err := sim.Roll(ctx, expr, a.seed, s.Run)
	switch {
	case err != nil:
		return err
	case a.json:
		return a.writeJSON(rolls)
	}
	p := a.printer()
	facts := fmt.Sprintf("  %d rolls, mean %s, botch %s",
		rolls.Rolls, mean(rolls.Totals), odds.Percent(rolls.Botches.P))
	p.line("", p.bold.Render(expr.String())+facts)
	p.remark("", rolls.Remark)
	p.histogram("total", rolls.Totals)
	return nil
}
