// Package cli is the snarl program's command line. It parses and presents, and holds no rule.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/expect"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// An app is one run of the program.
type app struct {
	systems     []*ruleset.System
	in          io.Reader
	out, errOut io.Writer

	db            string
	json, verbose bool
	seed          uint64
	// dice is nil unless the dice are seeded.
	dice dice.Source
}

// Run runs the program, and returns its exit status: 0, 1 for a refusal or a
// failed expectation, and 2 for anything else that went wrong.
func Run(ctx context.Context, systems []*ruleset.System, args []string, in io.Reader, out, errOut io.Writer) int {
	a := &app{systems: systems, in: in, out: out, errOut: errOut}
	root := a.root()
	root.SetArgs(protectNegativeDice(args))
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(errOut, "snarl: "+printable(err.Error()))
	_, refused := errors.AsType[*rules.Refusal](err)
	_, unmet := errors.AsType[*expect.Unmet](err)
	if refused || unmet {
		return 1
	}
	return 2
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "snarl",
		Short: "Snarl referees role-playing games about the beast within",
		Example: `  snarl play                     try it on a scratch table
  snarl new friday               make a table that is kept
  snarl play --table friday      play on it
  snarl roll 7 vs 6 specialty`,
		Version: version(), SilenceUsage: true, SilenceErrors: true,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			var names []string
			for _, sub := range cmd.Commands() {
				names = append(names, sub.Name())
			}
			return words.Unknown("command", names, args[0])
		},
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			if cmd.Flags().Changed("seed") {
				a.seedDice(a.seed)
			}
		},
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.PersistentFlags().StringVar(&a.db, "db", "",
		"the SQLite file or postgres:// URL that holds the tables (default $SNARL_DB, or a file in your data folder)")
	root.PersistentFlags().BoolVar(&a.json, "json", false, "write JSON")
	root.AddCommand(
		a.playCommand(), a.newCommand(), a.tablesCommand(), a.serveCommand(), a.discordCommand(), a.doCommand(),
		a.renameCommand(), a.deleteCommand(), a.undeleteCommand(),
		a.importCommand(), a.exportCommand(), a.backupCommand(), a.restoreCommand(), a.verifyCommand(),
		a.rollCommand(), a.oddsCommand(), a.simulateCommand(), a.rulesCommand(), a.moonCommand(), a.versionCommand(),
	)
	return root
}

func (a *app) seedDice(seed uint64) {
	a.seed = seed
	a.dice = rand.New(rand.NewPCG(seed, 0))
}

func (a *app) seedFlag(cmd *cobra.Command) {
	cmd.Flags().Uint64Var(&a.seed, "seed", 0, "roll the same dice each time, from this number")
}

func (a *app) systemFlag(cmd *cobra.Command, name *string, usage string) {
	var names []string
	for _, system := range a.systems {
		names = append(names, system.Name)
	}
	cmd.Flags().StringVar(name, "system", *name, usage+": "+words.Or(names))
	completeChoices(cmd, "system", names)
}

// completeFlag tells shells how to complete the value of a flag that the command already has.
func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(flag, complete) // It fails only for a missing or repeated flag.
}

// completeChoices is [completeFlag] for a flag whose values are known ahead.
func completeChoices(cmd *cobra.Command, flag string, choices []string) {
	completeFlag(cmd, flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// needs checks the number of arguments, and answers a wrong one with the usage. A negative most means no limit.
func needs(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("usage: %s", strings.TrimSuffix(cmd.UseLine(), " [flags]"))
		}
		return nil
	}
}

func (a *app) writeJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
