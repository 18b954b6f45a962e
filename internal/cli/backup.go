package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/words"
)

var errNoTables = errors.New("there are no tables; name the database with --db")

func (a *app) backupCommand() *cobra.Command {
	var output string
	var names []string
	cmd := &cobra.Command{
		Use: "backup", Short: "Write whole tables to one file, even while they are in play",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  snarl backup -o chronicle.backup\n  snarl backup --table friday -o friday.backup",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if output == "" && isTerminal(a.out) {
				return errors.New("say where the backup goes, with -o FILE")
			}
			return a.withHost(cmd.Context(), false, func(host play.Host) error {
				var tables []journal.Table
				err := a.write(output, func(w io.Writer) (err error) {
					tables, err = backup.Write(cmd.Context(), host.Store, w, names)
					if err == nil && len(tables) == 0 {
						return errNoTables
					}
					return err
				})
				if err != nil || output == "" || output == "-" {
					return err
				}
				return a.listTables("Backed up", tables)
			})
		},
	}
	a.tablesFlag(cmd, &names)
	outputFlag(cmd, &output)
	return cmd
}

func (a *app) verifyCommand() *cobra.Command {
	var names []string
	cmd := &cobra.Command{
		Use: "verify", Short: "Check that each table's journal gives its state, and that the state is possible",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withHost(cmd.Context(), false, func(host play.Host) error {
				tables, err := journal.FindAll(cmd.Context(), host.Store, names)
				if err != nil {
					return err
				}
				if len(tables) == 0 {
					return errNoTables
				}
				var sound []journal.Table
				for _, table := range tables {
					if err := host.Verify(cmd.Context(), table); err != nil {
						fmt.Fprintln(a.errOut, "snarl: "+printable(err.Error()))
					} else {
						sound = append(sound, table)
					}
				}
				if err := a.listTables("Sound", sound); err != nil || len(sound) == len(tables) {
					return err
				}
				return fmt.Errorf("%s failed the check", words.Count(len(tables)-len(sound), "table", "tables"))
			})
		},
	}
	a.tablesFlag(cmd, &names)
	return cmd
}
